import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../browser/language.ts";
import { AnswerBox, LetterKeys } from "../game/answer-box.tsx";
import type { Sheet } from "../protocol.gen.ts";

export const BLANK: Sheet = ["", "", ""];

export function repeats(answers: Sheet, box: number): boolean {
  const keys = answers.map((text) => text.normalize().trim().replace(/\s+/g, " ").toLowerCase());
  return Boolean(keys[box]) && keys.indexOf(keys[box] as string) < box;
}

interface Props {
  answers: Sheet;
  locked?: boolean;
  takesFocus?: boolean;
  /** The language whose accented letters to offer, if any. */
  letters?: string | undefined;
  onChange: (answers: Sheet) => void;
  onDone: () => void;
}

/** Three ruled lines. */
export function Answers({ answers, locked = false, takesFocus, letters, onChange, onDone }: Props) {
  const sheet = useRef<HTMLDivElement>(null);
  const inputs = () => [...(sheet.current?.querySelectorAll("input") ?? [])];
  useLayoutEffect(() => {
    if (takesFocus && !locked) (inputs().find((input) => !input.value) ?? inputs()[0])?.focus();
  }, []);

  function next(box: number) {
    const following = inputs()[box + 1] ?? inputs().find((input, i) => i < box && !input.value);
    if (following) following.focus();
    else if (answers[box]) onDone();
  }

  return (
    <div ref={sheet} class="paper answers">
      {answers.map((answer, box) => (
        <AnswerBox
          key={box}
          label={t("writing.answer", { number: box + 1 })}
          mark={String(box + 1)}
          value={answer}
          warning={repeats(answers, box) ? t("writing.repeat") : ""}
          readOnly={locked}
          first={box === 0}
          last={box === 2}
          onInput={(text) => onChange(answers.map((old, i) => (i === box ? text : old)) as Sheet)}
          onEnter={() => next(box)}
        />
      ))}
      {letters && !locked && <LetterKeys language={letters} />}
    </div>
  );
}
