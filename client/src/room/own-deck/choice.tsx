import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../browser/language.ts";
import { labelOf, type ShelvedDeck, shelvedDecks, titleOf } from "../../game/shelf.ts";
import type { OwnDeckView, Settings } from "../../protocol.gen.ts";
import { Button } from "../../widgets/buttons.tsx";
import { DialogButton } from "../../widgets/dialog.tsx";
import { Alert, Chips } from "../../widgets/fields.tsx";
import { useLiveGame } from "../live-game.ts";
import { Later } from "./later.tsx";
import { botsOn } from "./summary.ts";

type Cards = Settings["cards"];

const loadPanel = () => import("./panel.tsx");

export function isOwn(cards: Cards): cards is "own" | "mixed" {
  return cards === "own" || cards === "mixed";
}

/** Which cards the room plays with, the decks on the shelf, and the way to add one. */
export function DeckChoice(props: {
  cards: Cards;
  choose: (cards: Cards) => void;
  children: ComponentChildren;
}) {
  const { cards, choose, children } = props;
  const { session, room } = useLiveGame();
  const own = room.own_deck;
  const [shelf, setShelf] = useState<ShelvedDeck[]>([]);
  const [trouble, setTrouble] = useState("");
  const [busy, setBusy] = useState(false);
  const lookAtShelf = () => shelvedDecks().then(setShelf);
  useEffect(() => void lookAtShelf(), []);

  async function take(deck: ShelvedDeck) {
    setBusy(true);
    const fault = await loadPanel().then(
      ({ bring }) => bring(session.code, deck),
      () => t("refusal.offline"),
    );
    setBusy(false);
    setTrouble(fault);
    if (!fault) choose("own");
  }
  const opener = (words: boolean) => (
    <DialogButton class="button small" title={t(words ? "deck.words.title" : "deck.title")}>
      {(close) => (
        <Later load={loadPanel}>
          {({ DeckPanel }) => (
            <DeckPanel
              words={words}
              shelf={shelf}
              onShelved={lookAtShelf}
              use={(chosen, isKept) => {
                choose(chosen);
                setTrouble(isKept ? "" : t("deck.not_kept"));
                close();
              }}
            />
          )}
        </Later>
      )}
    </DialogButton>
  );
  const choices: Cards[] = ["classic", "children", ...(own ? (["own", "mixed"] as const) : [])];
  return (
    <>
      {room.settings.preset === "class" && opener(true)}
      <Chips
        label={t("settings.cards")}
        value={cards}
        options={choices.map((x) => [x, t(`settings.cards.${x}`)])}
        onChange={choose}
      />
      {children}
      {own && isOwn(cards) && <InPlay deck={own} settings={room.settings} />}
      {shelf.length > 0 && (
        <fieldset class="chips deck-panel shelf">
          <legend>{t("deck.shelf")}</legend>
          {shelf.map((deck) => (
            <Button key={deck.id} disabled={busy} onPress={() => take(deck)}>
              {labelOf(deck, shelf)}
            </Button>
          ))}
        </fieldset>
      )}
      {trouble && <Alert>{trouble}</Alert>}
      {opener(false)}
    </>
  );
}

function InPlay({ deck, settings }: { deck: OwnDeckView; settings: Settings }) {
  const [name, { categories, with_answers }] = [titleOf(deck), deck];
  if (deck.word_list) return <p class="hint deck-panel">{t("deck.words.in_play", { name })}</p>;
  // The deck can lead only where it has answers.
  const count = Math.ceil(((settings.deck_leads && with_answers) || categories) / 2);
  return (
    <>
      <p class="hint deck-panel">
        {t("deck.summary", { name, count: categories })}. {botsOn(categories, with_answers)}
      </p>
      {settings.cards === "own" && count - deck.dealt < settings.rounds && (
        <p class="deck-notes" role="status">
          {count < settings.rounds
            ? t("deck.short", { count, rounds: settings.rounds })
            : t("deck.running_out", { dealt: deck.dealt, cards: count })}
        </p>
      )}
    </>
  );
}
