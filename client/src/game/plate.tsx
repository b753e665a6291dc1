import { t } from "../browser/language.ts";
import type { Race, RaceResult } from "../protocol.gen.ts";

/** Where the ringleader's answer appears. Screen readers announce it at once. */
export function RevealPlate(props: {
  race: Race | null;
  results: RaceResult[];
  answer: string | null;
}) {
  const { race, results, answer } = props;
  const last = results[results.length - 1];
  const state = answer !== null ? "shown" : race ? "rolling" : last ? "past" : "face-down";
  const position = (race ?? last)?.position;
  const letters = (answer ?? last?.answer ?? "").length;
  return (
    <div class={`plate ${state}`} style={{ "--letters": letters }}>
      <small>{position !== undefined && t("race.position", { number: position + 1 })}</small>
      <p class="fitted" aria-live="assertive" translate={false}>
        {answer}
      </p>
      {state === "past" && (
        <p class="fitted" translate={false}>
          {last?.answer}
        </p>
      )}
      {(state === "rolling" || state === "face-down") && (
        <span class="dots" aria-hidden="true">
          <i />
          <i />
          <i />
        </span>
      )}
    </div>
  );
}
