import { t } from "../../browser/language.ts";
import { CommandButton } from "../command-button.tsx";
import { useLiveGame } from "../live-game.ts";
import { MatchTag, PairPicker, PairText } from "../pairs.tsx";

/** Settle any pair of the round on show, or reverse what was settled earlier in the game. */
export function Rulings() {
  const { room, stage, progress } = useLiveGame();
  if (stage.kind !== "scores" && room.rulings.length === 0) return null;
  return (
    <details>
      <summary>{t("rulings.title")}</summary>
      <div class="stack">
        {stage.kind === "scores" && (
          <PairPicker stage={stage}>
            {(pair) => (
              <div class="pair">
                {[true, false].map((match) => (
                  <CommandButton
                    key={match}
                    command={{ type: "overrule", round: progress.round, ...pair, match }}
                  >
                    {t(match ? "ballot.yes" : "ballot.no")}
                  </CommandButton>
                ))}
              </div>
            )}
          </PairPicker>
        )}
        <ul class="rows">
          {room.rulings.map(({ round, a, b, match }) => (
            <li key={`${round}\n${a}\n${b}`}>
              <div>
                <PairText a={a} b={b} />
                <p class="hint">{t("round.of", { round, rounds: room.rounds })}</p>
              </div>
              <MatchTag match={match} />
              <CommandButton command={{ type: "overrule", round, a, b, match: !match }}>
                {t("rulings.reverse")}
              </CommandButton>
            </li>
          ))}
        </ul>
      </div>
    </details>
  );
}
