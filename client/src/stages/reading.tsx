import { t } from "../browser/language.ts";
import { Category } from "../game/card.tsx";
import { nameOf } from "../game/game.ts";
import type { Reading } from "../protocol.gen.ts";
import type { LiveGame } from "../room/live-game.ts";
import { Pencilled, ScoreSheet } from "../room/score-sheet.tsx";

/** Without the bell. The sheet being read comes first. A TV shows the same, larger. */
export function ReadingScreen({ stage, most }: { stage: Reading; most?: number }) {
  const shown = stage.tally.slice(0, most);
  const top = Math.max(...shown.map((entry) => entry.writers));
  const more = stage.tally.length - shown.length;
  return (
    <>
      <Category topic={stage.topic} />
      {stage.tally.length > 0 ? (
        <ul class="paper tally">
          {shown.map(({ answer, writers, ticked }, rank) => (
            <li
              key={answer}
              class={ticked ? undefined : "alone"}
              style={{ "--share": writers / top, "--rank": rank, "--letters": answer.length }}
            >
              <Pencilled answer={answer} scored={ticked} />
              <span class="hint">{t("players", { count: writers })}</span>
            </li>
          ))}
        </ul>
      ) : (
        <div class="sheets" aria-live="polite">
          {[...stage.sheets]
            .reverse()
            .slice(0, most)
            .map((sheet) => (
              <ScoreSheet key={sheet.seat} sheet={sheet} />
            ))}
        </div>
      )}
      {more > 0 && <p class="waiting">{t("scores.more", { count: more })}</p>}
    </>
  );
}

export function TvReading({ stage }: { stage: Reading }) {
  return <ReadingScreen stage={stage} most={stage.tally.length > 0 ? 12 : 3} />;
}

export function readingHeadline({ room }: LiveGame, { sheets, tally }: Reading): string {
  const reader = sheets[sheets.length - 1];
  if (!reader || tally.length > 0) return t("now.tally");
  return t("now.reading", { name: nameOf(room, reader.seat) });
}
