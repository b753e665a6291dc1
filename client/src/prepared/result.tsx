import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { isolated, seconds, signed, t } from "../browser/language.ts";
import { LONE_PHONE } from "../game/game.ts";
import { Reason } from "../game/sheet.tsx";
import type { Line, PreparedRound } from "../protocol.gen.ts";
import { play as sound } from "../sound/speaker.ts";
import { Button } from "../widgets/buttons.tsx";
import { Frame, type Playing } from "./frame.tsx";
import { useDeadline, useIsSeen } from "./timers.ts";

const SCORES_MS = 10_000;

export function lineFor(round: PreparedRound, reveal: number): Line | undefined {
  return round.lines.find((line) => line.reveal === reveal);
}

export function deadRingerIn(round: PreparedRound): Line | undefined {
  return round.lines.find(({ kind }) => kind === "dead_ringer");
}

export function soundOutcome(round: PreparedRound, reveal: number): void {
  const points = lineFor(round, reveal)?.points;
  if (points) sound(LONE_PHONE, points > 0 ? "ringer" : "falseRing");
}

export function Outcome({ round, reveal }: { round: PreparedRound; reveal: number }) {
  const line = lineFor(round, reveal);
  if (!line) return <p class="reason spent">{t("prepared.missed")}</p>;
  const own = line.own === null ? "" : round.own[line.own];
  const reaction = round.reactions[reveal];
  const text = [
    t(`kind.${line.kind}`),
    own && own !== round.revealed[reveal] && t("quoted", { text: own }),
    line.kind === "ringer" && reaction && seconds(reaction),
  ];
  return <Reason line={line} text={text.filter(Boolean).join(" · ")} />;
}

/** The prepared answers, with what each won. */
export function RoundSheet({
  round,
  children,
}: {
  round: PreparedRound;
  children?: ComponentChildren;
}) {
  const bonus = deadRingerIn(round);
  const written = round.own.filter(Boolean);
  return (
    <article class="paper stack round-sheet">
      <h2>
        <bdi>{round.topic.text}</bdi> <b class="points">{signed(round.points)}</b>
      </h2>
      <ol>
        {round.revealed.map((answer, reveal) => (
          <li key={answer}>
            <bdi class="pencil" translate={false}>
              {answer}
            </bdi>
            <Outcome round={round} reveal={reveal} />
          </li>
        ))}
      </ol>
      {bonus && <Reason line={bonus} text={t("kind.dead_ringer")} />}
      <p class="hint">
        {t("prepared.wrote", { answers: written.map(isolated).join(" · ") || "—" })}
      </p>
      {round.corrections.map(({ answer, spelling }) => (
        <p key={answer} class="correction">
          {t(spelling ? "marks.spelling" : "marks.off-list", { answer, spelling })}
        </p>
      ))}
      {children}
    </article>
  );
}

export function ResultScreen(props: {
  playing: Playing;
  round: PreparedRound;
  onContinue: () => void;
}) {
  const { playing, round, onContinue } = props;
  const isSeen = useIsSeen();
  const deadline = useMemo(() => (isSeen ? Date.now() + SCORES_MS : undefined), [isSeen]);
  useDeadline(deadline, onContinue);
  useEffect(() => {
    if (deadRingerIn(round)) sound(LONE_PHONE, "fanfare");
    else soundOutcome(round, 2);
  }, []);
  return (
    <Frame
      playing={playing}
      stage="scores"
      round={playing.play.rounds.length - 1}
      headline={
        deadRingerIn(round) ? t("scores.dead-ringer") : t("points", { count: round.points })
      }
      timer={deadline ? { deadline, duration: SCORES_MS, calm: true } : undefined}
    >
      <RoundSheet round={round} />
      <OwnScore total={playing.play.total} />
      <div class="dock">
        <Button class="primary" onPress={onContinue}>
          {t("scores.continue")}
        </Button>
      </div>
    </Frame>
  );
}

export function OwnScore({ total }: { total: number }) {
  return (
    <div class="paper standings own-score">
      <table aria-label={t("scores.table")}>
        <tbody>
          <tr>
            <th scope="row">{t("scores.total")}</th>
            <td class="total">{total}</td>
          </tr>
        </tbody>
      </table>
    </div>
  );
}
