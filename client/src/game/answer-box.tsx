import { useId, useState } from "preact/hooks";
import { accentedLetters, t } from "../browser/language.ts";
import { useGame } from "./game.ts";

const LONGEST_ANSWER = 60;
/** Safari ends a composition before the Enter that ended it, which then has only this code. */
const COMPOSING_KEY = 229;
const TOUCH_SCREEN = matchMedia("(pointer: coarse)");

interface Props {
  label: string;
  mark: string;
  value: string;
  warning?: string;
  readOnly?: boolean;
  first: boolean;
  last: boolean;
  onInput: (text: string) => void;
  onEnter: () => void;
}

/** One ruled line to write an answer on. */
export function AnswerBox(props: Props) {
  const { label, mark, value, warning, readOnly, first, last, onInput, onEnter } = props;
  const warningId = useId();
  // An iPhone raises its keyboard only for a tap, whatever has the focus.
  const [tapped, setTapped] = useState(false);
  const asksForTap = first && !tapped && !readOnly && TOUCH_SCREEN.matches;
  return (
    <div class="answer-box">
      <b aria-hidden="true">{mark}</b>
      <input
        type="text"
        aria-label={label}
        aria-describedby={warningId}
        value={value}
        placeholder={asksForTap ? t("writing.tap") : undefined}
        onClick={() => setTapped(true)}
        readOnly={readOnly}
        maxLength={LONGEST_ANSWER}
        autocomplete="off"
        autocapitalize="none"
        enterkeyhint={last ? "done" : "next"}
        // A keyboard that composes words can pass `maxLength`.
        onInput={(event) =>
          onInput([...event.currentTarget.value].slice(0, LONGEST_ANSWER).join(""))
        }
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.isComposing || event.keyCode === COMPOSING_KEY) return;
          event.preventDefault();
          if (!event.repeat) onEnter();
        }}
      />
      <p id={warningId} class="warning" role="status">
        {warning}
      </p>
    </div>
  );
}

export function AccentKeys() {
  const { language, accent_keys } = useGame().room.settings;
  return accent_keys ? <LetterKeys language={language} /> : null;
}

/** Types accented letters into the answer box that was last in use. */
export function LetterKeys({ language }: { language: string }) {
  function insert(letter: string, event: MouseEvent) {
    const sheet = (event.currentTarget as Element).closest(".answers");
    const inputs = [...(sheet?.querySelectorAll("input") ?? [])];
    const input =
      inputs.find((box) => box === document.activeElement) ??
      inputs.reverse().find((box) => box.value) ??
      inputs.pop();
    if (!input || input.value.length >= LONGEST_ANSWER) return;
    input.setRangeText(letter, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
    input.dispatchEvent(new Event("input", { bubbles: true }));
    input.focus();
  }
  return (
    <fieldset class="accent-keys" aria-label={t("writing.accents")}>
      {accentedLetters(language).map((letter) => (
        <button
          key={letter}
          type="button"
          class="button small"
          // Keeps the focus, and so the keyboard, where it is.
          onMouseDown={(event) => event.preventDefault()}
          onClick={(event) => insert(letter, event)}
        >
          {letter}
        </button>
      ))}
    </fieldset>
  );
}
