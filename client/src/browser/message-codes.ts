// Only the compiler reads these files. The messages themselves come from the server.
import type deckNotes from "../../../src/deadringer/languages/en/messages/deck_notes.json";
import type decks from "../../../src/deadringer/languages/en/messages/decks.json";
import type game from "../../../src/deadringer/languages/en/messages/game.json";
import type home from "../../../src/deadringer/languages/en/messages/home.json";
import type prepared from "../../../src/deadringer/languages/en/messages/prepared.json";
import type refusals from "../../../src/deadringer/languages/en/messages/refusals.json";
import type report from "../../../src/deadringer/languages/en/messages/report.json";
import type table from "../../../src/deadringer/languages/en/messages/table.json";

export type MessageCode = keyof (typeof deckNotes &
  typeof decks &
  typeof report &
  typeof game &
  typeof home &
  typeof prepared &
  typeof refusals &
  typeof table);
