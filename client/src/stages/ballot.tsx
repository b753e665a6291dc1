import { t } from "../browser/language.ts";
import { Category } from "../game/card.tsx";
import type { Ballot } from "../protocol.gen.ts";
import { useLiveGame } from "../room/live-game.ts";
import { WaitingFor } from "../room/notices.tsx";
import { JudgeSays, PairText } from "../room/pairs.tsx";

/** A TV shows the same, with nothing to press. */
export function BallotScreen({ stage, most }: { stage: Ballot; most?: number }) {
  const { you } = useLiveGame();
  return (
    <>
      <Category topic={stage.topic} />
      <ol class="ballot">
        {stage.pairs.slice(0, most).map((pair, index) => (
          <li key={index} class="paper stack centred">
            <PairText {...pair} />
            <JudgeSays pair={pair} />
            {you?.takes_part && (
              <VoteButtons pair={index} label={`${pair.a} ${t("pair.and")} ${pair.b}`} />
            )}
          </li>
        ))}
      </ol>
      <WaitingFor />
    </>
  );
}

function VoteButtons({ pair, label }: { pair: number; label: string }) {
  const { session, progress, you } = useLiveGame();
  const sent = session.pending("vote").filter((vote) => vote.pair === pair);
  const cast = sent.pop()?.match ?? you?.votes[pair];
  return (
    <fieldset class="pair" aria-label={label}>
      {[true, false].map((match) => (
        <button
          key={match}
          type="button"
          class={match ? "button vote yes" : "button vote no"}
          aria-pressed={cast === match}
          onClick={() => session.send({ type: "vote", step: progress.step, pair, match })}
        >
          {t(match ? "ballot.yes" : "ballot.no")}
        </button>
      ))}
    </fieldset>
  );
}
