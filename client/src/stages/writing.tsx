import { useLayoutEffect, useRef } from "preact/hooks";
import { focusHeading } from "../browser/focus.ts";
import { t } from "../browser/language.ts";
import { AccentKeys, AnswerBox } from "../game/answer-box.tsx";
import { Category } from "../game/card.tsx";
import { inTiebreak, nameOf } from "../game/game.ts";
import type { Writing, You } from "../protocol.gen.ts";
import { type LiveGame, useLiveGame } from "../room/live-game.ts";
import { WaitingFor } from "../room/notices.tsx";
import { Timer } from "../room/timer.tsx";
import { useDraft } from "../room/use-draft.ts";
import { Button } from "../widgets/buttons.tsx";

export function WritingScreen({ stage }: { stage: Writing }) {
  const { progress, you } = useLiveGame();
  return (
    <>
      <Category topic={stage.topic} />
      {you?.takes_part ? (
        <AnswerSheet key={progress.step} you={you} boxes={inTiebreak(stage) ? 1 : 3} />
      ) : (
        <WaitingFor />
      )}
    </>
  );
}

function AnswerSheet({ you, boxes }: { you: You; boxes: number }) {
  const { progress } = useLiveGame();
  const draft = useDraft(you);
  const sheet = useRef<HTMLDivElement>(null);
  const answers = draft.answers.slice(0, boxes);
  const locked = draft.done || draft.timeUp || progress.paused !== null;
  const inputs = () => [...(sheet.current?.querySelectorAll("input") ?? [])];
  const interrupted = useRef<HTMLInputElement | undefined>(undefined);

  useLayoutEffect(() => {
    if (locked) {
      const typingIn = inputs().find((input) => input === document.activeElement);
      interrupted.current = draft.done ? undefined : typingIn;
      // Leaving the box puts the keyboard away before the bell appears.
      if (sheet.current?.contains(document.activeElement)) focusHeading();
    } else {
      (interrupted.current ?? inputs().find((input) => !input.value) ?? inputs()[0])?.focus();
    }
  }, [locked]);

  function next(box: number) {
    const following = inputs()[box + 1] ?? inputs().find((input, i) => i < box && !input.value);
    if (following) following.focus();
    else if (!locked && answers[box]) draft.setDone(true);
  }

  return (
    <>
      <div ref={sheet} class="paper answers">
        {answers.map((answer, box) => {
          const warning = you.warnings[box];
          return (
            <AnswerBox
              key={box}
              label={t("writing.answer", { number: box + 1 })}
              mark={String(box + 1)}
              value={answer}
              warning={warning ? t(`writing.${warning}`) : ""}
              readOnly={locked}
              first={box === 0}
              last={box === boxes - 1}
              onInput={(text) => draft.type(box, text)}
              onEnter={() => next(box)}
            />
          );
        })}
        {!locked && <AccentKeys />}
      </div>
      {draft.timeUp ? (
        <p class="aside" role="status">
          {t("writing.time-up")}
        </p>
      ) : (
        <Button
          class={draft.done ? "outline" : "primary"}
          onPress={() => draft.setDone(!draft.done)}
        >
          {t(draft.done ? "writing.change" : "writing.done")}
        </Button>
      )}
      <WaitingFor />
    </>
  );
}

export function writingHeadline({ room, you }: LiveGame, stage: Writing): string {
  const name = nameOf(room, stage.leader);
  const leads = stage.leader === you?.seat;
  if (inTiebreak(stage)) return leads ? t("now.secret.you") : t("now.secret", { name });
  if (you && !you.takes_part) return t("now.writing.others");
  if (room.settings.mode === "no-bell") return t("now.writing.no-bell");
  return leads ? t("now.writing.leader") : t("now.writing", { name });
}

export function TvWriting({ stage }: { stage: Writing }) {
  return (
    <>
      <Category topic={stage.topic} />
      <Timer />
      <WaitingFor />
    </>
  );
}
