import type { ComponentChildren } from "preact";
import { t } from "../browser/language.ts";
import { Countdown } from "../game/countdown.tsx";
import { SoundButton } from "../game/sound-controls.tsx";
import type { Trouble } from "../net/http.ts";
import type { PlayersMove, PreparedPlay } from "../protocol.gen.ts";
import type { Step } from "./kept.ts";

/** What each screen of play is given. */
export interface Playing {
  play: PreparedPlay;
  language: string;
  trouble: Trouble | undefined;
  step: Step;
  note: (changes: Partial<Step>) => void;
  end: (move: PlayersMove) => void;
}

interface Props {
  playing: Playing;
  stage: "writing" | "revealing" | "scores";
  round: number;
  headline: string;
  timer?: { deadline: number; duration: number; calm?: boolean } | undefined;
  children: ComponentChildren;
}

export function Frame({ playing, stage, round, headline, timer, children }: Props) {
  const { play, step, trouble } = playing;
  return (
    <div class="handheld solo" data-stage={stage} data-step={step.name}>
      <header class="bar">
        <p class="round">{t("round.of", { round: round + 1, rounds: play.count })}</p>
        <SoundButton />
        {timer && (
          <Countdown
            msLeft={() => timer.deadline - Date.now()}
            duration={timer.duration}
            calm={timer.calm ?? false}
            running
            yours
          />
        )}
      </header>
      {trouble && (
        <p class="offline" role="alert">
          {t(`refusal.${trouble}`)}
        </p>
      )}
      <main>
        <h1 class="headline" tabIndex={-1}>
          {headline}
        </h1>
        <div class="stage">{children}</div>
      </main>
    </div>
  );
}
