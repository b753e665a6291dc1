import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../browser/language.ts";
import { AccentKeys, AnswerBox } from "../game/answer-box.tsx";
import { Category, TieNews } from "../game/card.tsx";
import { nameOf } from "../game/game.ts";
import { Player } from "../game/player.tsx";
import type { Guessing, You } from "../protocol.gen.ts";
import { useLiveGame } from "../room/live-game.ts";
import { useDraft } from "../room/use-draft.ts";
import { Button } from "../widgets/buttons.tsx";

const GUESSES_SHOWN = 6;

/** A TV shows the same, with no box to type in. */
export function GuessingScreen({ stage }: { stage: Guessing }) {
  const { room, progress, you } = useLiveGame();
  return (
    <>
      <Category topic={stage.topic} />
      {stage.guesser === you?.seat && <GuessBox key={progress.step} you={you} />}
      {stage.guesses.length < stage.tied.length && <TieNews stage={stage} />}
      <p class="aside">
        {stage.writer === null
          ? t("tiebreak.house")
          : t("tiebreak.writer", { name: nameOf(room, stage.writer) })}
      </p>
      <section class="paper guesses">
        <h2>{t("tiebreak.card", { number: stage.card })}</h2>
        <ol class={stage.guesses.length > 2 ? "rows long" : "rows"} aria-live="polite">
          {stage.guesses
            .map((guess, turn) => (
              <li key={turn}>
                <Player id={guess.seat} mood="sad" />
                <span class={guess.text ? "pencil fitted" : "hint"}>
                  {guess.text || t("tiebreak.passed")}
                </span>
              </li>
            ))
            .slice(-GUESSES_SHOWN)}
          <li key={stage.guesses.length}>
            <Player id={stage.guesser} />
            <span class="hint">{t("tiebreak.thinking")}</span>
          </li>
        </ol>
      </section>
    </>
  );
}

function GuessBox({ you }: { you: You }) {
  const { session, progress } = useLiveGame();
  const draft = useDraft(you);
  const [text] = draft.answers;
  const sheet = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => sheet.current?.querySelector("input")?.focus(), []);
  function guess() {
    draft.flush();
    session.send({ type: "guess", step: progress.step, text });
  }
  return (
    <>
      <div ref={sheet} class="paper answers">
        <AnswerBox
          label={t("tiebreak.your-guess")}
          mark="?"
          value={text}
          first
          last
          readOnly={draft.timeUp}
          onInput={(typed) => draft.type(0, typed)}
          onEnter={guess}
        />
        <AccentKeys />
      </div>
      <Button class="primary" onPress={guess}>
        {t("tiebreak.guess")}
      </Button>
    </>
  );
}
