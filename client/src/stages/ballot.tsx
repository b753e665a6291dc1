import { optionalText, t } from "../browser/language.ts";
import { Category } from "../game/card.tsx";
import { namesOf } from "../game/game.ts";
import type { Ballot, BallotPair } from "../protocol.gen.ts";
import { useLiveGame } from "../room/live-game.ts";
import { WaitingFor } from "../room/notices.tsx";

/** A TV shows the same, with nothing to press. */
export function BallotScreen({ stage }: { stage: Ballot }) {
  const { room, you } = useLiveGame();
  return (
    <>
      <Category topic={stage.topic} />
      <ol class={stage.pairs.length > 1 ? "ballot several" : "ballot"}>
        {stage.pairs.map((pair, index) => (
          <li key={index} class="paper">
            <div class="versus">
              <Side answer={pair.a} by={namesOf(room, pair.writers[0])} />
              <b aria-hidden="true">=?</b>
              <Side answer={pair.b} by={namesOf(room, pair.writers[1])} />
            </div>
            {room.settings.strict_spelling && <Spelling pair={pair} />}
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

function Side({ answer, by }: { answer: string; by: string }) {
  return (
    <p>
      <bdi class="pencil fitted">{answer}</bdi> <small class="fitted">{by}</small>
    </p>
  );
}

/** The voters may not notice a misspelling that the judge did. */
function Spelling({ pair }: { pair: BallotPair }) {
  const fault = pair.verdict === "no" && optionalText(`explanation.strict.${pair.reason}`);
  return fault ? <p class="hint centred">{fault}</p> : null;
}

function VoteButtons({ pair, label }: { pair: number; label: string }) {
  const { session, progress, you } = useLiveGame();
  const sent = session
    .pending("vote")
    .filter((vote) => vote.pair === pair && vote.step === progress.step);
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
