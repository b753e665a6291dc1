import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../browser/language.ts";
import type { Settings } from "../../protocol.gen.ts";
import { DialogButton } from "../../widgets/dialog.tsx";
import { Chips } from "../../widgets/fields.tsx";
import { useLiveGame } from "../live-game.ts";
import { DeckPanel } from "./panel.tsx";
import { botsOn, summary } from "./reading.tsx";

type Cards = Settings["cards"];

export function isOwn(cards: Cards): cards is "own" | "mixed" {
  return cards === "own" || cards === "mixed";
}

/** Which cards the room plays with, and the way to add a deck of one's own. */
export function DeckChoice(props: {
  cards: Cards;
  choose: (cards: Cards) => void;
  children: ComponentChildren;
}) {
  const { cards, choose, children } = props;
  const own = useLiveGame().room.own_deck;
  const [isKept, setIsKept] = useState(true);
  const choices: Cards[] = ["classic", "children", ...(own ? (["own", "mixed"] as const) : [])];
  return (
    <>
      <Chips
        label={t("settings.cards")}
        value={cards}
        options={choices.map((x) => [x, t(`settings.cards.${x}`)])}
        onChange={choose}
      />
      {children}
      {own && isOwn(cards) && (
        <p class="hint deck-panel">
          {summary(own.name, own.categories)}. {botsOn(own.categories, own.with_answers)}
        </p>
      )}
      {!isKept && <p class="trouble">{t("deck.not_kept")}</p>}
      <DialogButton class="button small" title={t("deck.title")}>
        {(close) => (
          <DeckPanel
            use={(chosen, wasKept) => {
              choose(chosen);
              setIsKept(wasKept);
              close();
            }}
          />
        )}
      </DialogButton>
    </>
  );
}
