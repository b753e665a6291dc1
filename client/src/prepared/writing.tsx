import { useLayoutEffect } from "preact/hooks";
import { t } from "../browser/language.ts";
import { LONE_PHONE } from "../game/game.ts";
import type { PreparedTopic } from "../protocol.gen.ts";
import { play as sound } from "../sound/speaker.ts";
import { Button } from "../widgets/buttons.tsx";
import { Answers, BLANK } from "./answers.tsx";
import { Frame, type Playing } from "./frame.tsx";
import { Category } from "./parts.tsx";
import { useDeadline } from "./timers.ts";

interface Props {
  playing: Playing;
  topic: PreparedTopic;
  headline: string;
  offersLetters: boolean;
}

export function WritingScreen({ playing, topic, headline, offersLetters }: Props) {
  const { play, language, step, note, end } = playing;
  const round = play.rounds.length;
  const { answers = BLANK, deadline, move } = step;
  const lock = () => end({ type: "lock", round, answers });
  useLayoutEffect(() => {
    if (deadline) return;
    note({ deadline: Date.now() + play.writing_ms });
    sound(LONE_PHONE, "flip");
  }, []);
  useDeadline(move ? undefined : deadline, lock);
  const timer = deadline && !move ? { deadline, duration: play.writing_ms } : undefined;
  return (
    <Frame playing={playing} stage="writing" round={round} headline={headline} timer={timer}>
      <Category topic={topic} language={language} />
      <Answers
        answers={answers}
        locked={Boolean(move)}
        takesFocus
        letters={offersLetters ? language : undefined}
        onChange={(typed) => note({ answers: typed })}
        onDone={lock}
      />
      <Button class="primary" disabled={Boolean(move)} onPress={lock}>
        {t("writing.done")}
      </Button>
    </Frame>
  );
}
