import { flash } from "../browser/flash.ts";
import { tagsOf } from "../browser/language.ts";
import { play, vibrate } from "../sound/speaker.ts";
import { say } from "../sound/voice.ts";
import type { Game } from "./game.ts";

/** What is heard and felt as a stage's step begins. `needed`: the reader has something to do. */
export type Cue = (game: Game, needed: boolean) => void;

export function nudge(sound: "flip" | "prompt"): Cue {
  return (game, needed) => {
    play(game, sound);
    if (!needed) return;
    vibrate(game, [40, 60, 40]);
    // No page can make an iPhone vibrate, and it may well be on silent.
    if (!("vibrate" in navigator)) flash();
  };
}

export function readCategory(game: Game, needed: boolean): void {
  nudge("prompt")(game, needed);
  if (game.stage.kind !== "writing") return;
  const { text, translation } = game.stage.topic;
  for (const [index, tag] of tagsOf(game.room.settings.language).entries()) {
    const words = [text, translation][index];
    if (words) say(game, words, tag);
  }
}

export function cheerWinners(game: Game): void {
  const winners = game.stage.kind === "finished" ? game.stage.winners : [];
  if (winners.length > 0) play(game, "podium");
  if (winners.some((seat) => seat === game.ownSeat)) vibrate(game, [80, 440, 80, 440, 400]);
}
