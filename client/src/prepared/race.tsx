import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { timeOf } from "../browser/event-time.ts";
import { t } from "../browser/language.ts";
import { Bell } from "../game/bell.tsx";
import { LONE_PHONE } from "../game/game.ts";
import { RevealPlate } from "../game/plate.tsx";
import type { PreparedRound } from "../protocol.gen.ts";
import { play as sound, vibrate } from "../sound/speaker.ts";
import { BellTimer, isFalseStart } from "../timing/bell.ts";
import { ServerClock } from "../timing/clock.ts";
import { Button } from "../widgets/buttons.tsx";
import { Frame, type Playing } from "./frame.tsx";
import { Category } from "./parts.tsx";
import { Outcome, soundOutcome } from "./result.tsx";
import { useDeadline, useIsSeen } from "./timers.ts";

const PAUSE_MS = 1300;
const DRUM_ROLL_MS = 700;
/** With no other screen to keep in step with, it is never synced. */
const CLOCK = new ServerClock();

export function RaceScreen({ playing, round }: { playing: Playing; round: PreparedRound }) {
  const { play, language, step, note, end } = playing;
  const index = play.rounds.length - 1;
  const reveal = round.reactions.length;
  const answer = round.revealed[reveal] ?? "";
  // Whoever saw the answer before a reload may still ring, but has no fair time.
  const [sawItBefore] = useState(Boolean(step.shown));
  const [timer, setTimer] = useState<BellTimer | null>(null);
  const [deadline, setDeadline] = useState<number>();
  const [strikes, setStrikes] = useState(0);
  const isOpen = deadline !== undefined && !step.move;
  const isSeen = useIsSeen();

  const finish = (reaction_ms: number | null) => {
    const false_start = sawItBefore || Boolean(timer?.falseStarted);
    end({ type: "race", round: index, reveal, reaction_ms, false_start });
  };
  useDeadline(isOpen ? deadline : undefined, () => finish(null));

  useEffect(() => soundOutcome(round, reveal - 1), []);
  useEffect(() => {
    if (timer || step.move || !isSeen) return;
    const pause = setTimeout(() => {
      setTimer(new BellTimer(CLOCK, CLOCK.now() + DRUM_ROLL_MS));
      sound(LONE_PHONE, "roll", { amount: DRUM_ROLL_MS / 1000 });
    }, PAUSE_MS);
    return () => clearTimeout(pause);
  }, [isSeen]);
  useLayoutEffect(
    () =>
      timer?.schedule(() => {
        setDeadline(Date.now() + play.bell_ms);
        note({ shown: true });
        requestAnimationFrame(() => timer.painted(performance.now()));
      }),
    [timer],
  );

  function press(event: Event) {
    if (!timer || step.move) return;
    const timing = timer.press(timeOf(event), false);
    const clean = timing && !isFalseStart(timing.reaction_ms);
    if (clean) finish(Math.min(timing.reaction_ms, play.bell_ms));
    setStrikes(strikes + 1);
    sound(LONE_PHONE, clean ? "bell" : "falseStart");
    vibrate(LONE_PHONE, clean ? 45 : [20, 40, 20]);
  }

  const rang = step.move?.type === "race" && step.move.reaction_ms !== null;
  const state = rang ? "rung" : step.move ? "passed" : timer?.falseStarted ? "early" : "";
  const past = round.revealed
    .slice(0, reveal)
    .map((text, position) => ({ position, answer: text }));
  return (
    <Frame
      playing={playing}
      stage="revealing"
      round={index}
      headline={t(timer ? "now.race" : "prepared.ready")}
      timer={isOpen ? { deadline, duration: play.bell_ms } : undefined}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="race-top" tabIndex={0}>
        <div class="race-head">
          <Category topic={round.topic} language={language} />
          <Button class="small outline not-mine" disabled={!isOpen} onPress={() => finish(null)}>
            {t("race.pass")}
          </Button>
        </div>
        <RevealPlate
          race={timer && { position: reveal, answer, shown_at: 0 }}
          results={past.map((result) => ({ ...result, entries: [] }))}
          answer={deadline ? answer : null}
        />
        {!timer && reveal > 0 && (
          <div class="paper outcome-slip" role="status">
            <Outcome round={round} reveal={reveal - 1} />
          </div>
        )}
      </div>
      <div class="race-bottom">
        <ol
          class="own-answers"
          aria-label={t("race.yours")}
          style={{ "--letters": round.own.join("").length }}
        >
          {round.own.map((own, box) => (
            <li key={box}>
              <span class="pencil fitted" translate={false}>
                {own || "—"}
              </span>
            </li>
          ))}
        </ol>
        <Bell
          state={state}
          caption={state && t(`bell.${state}`)}
          racing={timer !== null}
          disabled={!isOpen}
          strikes={strikes}
          press={press}
        />
      </div>
    </Frame>
  );
}
