import { useState } from "preact/hooks";
import { t } from "../../browser/language.ts";
import { Select } from "../../widgets/fields.tsx";
import { CommandButton } from "../command-button.tsx";
import { useLiveGame } from "../live-game.ts";
import { PairPicker } from "../pair-picker.tsx";
import { MatchTag, PairText } from "../pairs.tsx";

/** Settle a pair of any scored round, or reverse what was settled. */
export function Rulings() {
  const { room } = useLiveGame();
  const [round, setRound] = useState<number | null>(null);
  if (room.scored_rounds === 0) return null;
  const inWords = (round: number) => t("round.of", { round, rounds: room.rounds });
  const rulings = room.rulings.filter((ruling) => ruling.round === round);
  // The view holds only the latest rulings, so an older one is reversed by picking its pair.
  const isListed = (...pair: string[]) =>
    rulings.some(({ a, b }) => pair.includes(a) && pair.includes(b));
  return (
    <details
      onToggle={({ currentTarget }) => setRound(currentTarget.open ? room.scored_rounds : null)}
    >
      <summary>{t("rulings.title")}</summary>
      {round && (
        <div class="stack">
          <Select
            label={t("scores.round")}
            value={round}
            options={Array.from({ length: room.scored_rounds }, (_, i) => [i + 1, inWords(i + 1)])}
            onChange={setRound}
          />
          <ul class="rows rulings" aria-live="polite">
            {rulings.map(({ a, b, match }) => (
              <li key={`${a}\n${b}`}>
                <div>
                  <PairText a={a} b={b} />
                </div>
                <MatchTag match={match} />
                <CommandButton command={{ type: "overrule", round, a, b, match: !match }}>
                  {t("rulings.reverse")}
                </CommandButton>
              </li>
            ))}
          </ul>
          <PairPicker
            key={`${round} ${JSON.stringify(rulings.map(({ a, b }) => [a, b]))}`}
            round={round}
            offers={(a, b) => !(b.ruled && isListed(a, b.answer))}
          >
            {(pair, match) => (
              <CommandButton command={{ type: "overrule", round, ...pair, match: !match }}>
                {t(match ? "rulings.refuse" : "rulings.allow")}
              </CommandButton>
            )}
          </PairPicker>
        </div>
      )}
    </details>
  );
}
