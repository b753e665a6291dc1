import { useEffect } from "preact/hooks";
import { t } from "../browser/language.ts";
import type { PairView, Scores } from "../protocol.gen.ts";
import { DialogButton } from "../widgets/dialog.tsx";
import { CommandButton } from "./command-button.tsx";
import { useLiveGame } from "./live-game.ts";
import { PairPicker } from "./pair-picker.tsx";
import { PairText } from "./pairs.tsx";

const MOST_OFFERED = 2;

/** What is already going to the vote, the reader's own doubtful pairs, and any other challenge. */
export function Challenges({ stage }: { stage: Scores }) {
  const { room, progress, you } = useLiveGame();
  const toVote = stage.pairs.filter((pair) => pair.on_ballot);
  const claims = you?.can_challenge
    ? claimsOf(stage, you.seat, room.settings.mode !== "no-bell")
    : [];
  const rows = [...toVote, ...claims.slice(0, MOST_OFFERED)].map(({ a, b, on_ballot }) => (
    <li key={`${a}\n${b}`}>
      <div>
        <PairText a={a} b={b} />
      </div>
      {on_ballot ? (
        <span class="tag">{t("race.to-vote")}</span>
      ) : (
        <CommandButton command={{ type: "challenge", step: progress.step, a, b }}>
          {t("calls.claim")}
        </CommandButton>
      )}
    </li>
  ));
  return (
    <>
      {rows.length > 0 && (
        <section class="paper">
          <h2>{t("calls.title")}</h2>
          <ul class="rows">{rows}</ul>
        </section>
      )}
      {you?.can_challenge && (
        <DialogButton class="button small outline" title={t("challenge.title")}>
          {(close) => <ChallengeForm toVote={toVote} close={close} />}
        </DialogButton>
      )}
    </>
  );
}

/** Pairs that the judge was unsure of, and that would win this seat a point. */
function claimsOf(stage: Scores, seat: number, isLed: boolean): PairView[] {
  const sheetOf = (writer: number) => stage.sheets.find((sheet) => sheet.seat === writer);
  const own = sheetOf(seat);
  if (!own || (isLed && seat === stage.leader)) return [];
  const unscored = (answers: string[] = [], place: "own" | "reveal") =>
    answers
      .filter((_, box) => !own.lines.some((line) => line[place] === box && line.points > 0))
      .map((answer) => answer.toLowerCase());
  const mine = unscored(own.answers, "own");
  const missed = unscored(sheetOf(stage.leader)?.answers, "reveal");
  return stage.pairs.filter(({ a, b, verdict, ruling, on_ballot }) => {
    if (verdict !== "unsure" || ruling !== null || on_ballot) return false;
    const [first, second] = [a.toLowerCase(), b.toLowerCase()];
    return isLed
      ? missed.includes(first) && mine.includes(second)
      : mine.includes(first) || mine.includes(second);
  });
}

function ChallengeForm({ toVote, close }: { toVote: PairView[]; close: () => void }) {
  const { session, progress } = useLiveGame();
  const { step, round } = progress;
  useEffect(() => session.send({ type: "open_challenge", step }), []);
  const isAsked = (...pair: string[]) =>
    toVote.some(({ a, b }) => pair.includes(a) && pair.includes(b));
  return (
    <>
      <p class="hint">{t("challenge.how")}</p>
      <PairPicker round={round} offers={(a, b) => !b.ruled && !isAsked(a, b.answer)}>
        {(pair) => (
          <CommandButton
            class="primary"
            command={{ type: "challenge", step, ...pair }}
            after={close}
          >
            {t("challenge.send")}
          </CommandButton>
        )}
      </PairPicker>
    </>
  );
}
