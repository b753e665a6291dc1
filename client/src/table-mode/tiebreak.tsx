import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../browser/language.ts";
import { Category } from "../game/card.tsx";
import { nameOf, namesOf } from "../game/game.ts";
import { Player } from "../game/player.tsx";
import type { Ballot, Guessing } from "../protocol.gen.ts";
import { Submit } from "../widgets/buttons.tsx";
import { Form, TextField, TroubleText } from "../widgets/fields.tsx";
import { Dock, MoveButton } from "./controls.tsx";
import { useTable } from "./store.ts";

export function GuessingScreen({ stage }: { stage: Guessing }) {
  const { room } = useTable().view;
  const byHouse = stage.writer === null;
  const misses = stage.guesses.map((guess, turn) => (
    <li key={turn}>
      <Player id={guess.seat} />
      <span class={guess.text ? "pencil fitted" : "hint"}>
        {guess.text || t(byHouse ? "tiebreak.passed" : "table.guess.missed")}
      </span>
    </li>
  ));
  return (
    <>
      <Category topic={stage.topic} />
      {byHouse && <TypedGuess />}
      <p class="aside">
        {t("tiebreak.tied", { names: namesOf(room, stage.tied) })}{" "}
        {byHouse ? t("tiebreak.house") : t("tiebreak.writer", { name: nameOf(room, stage.writer) })}
      </p>
      <p class="hint centred">
        {t("tiebreak.card", { number: stage.card })}
        {stage.last_secret && `. ${t("tiebreak.missed", { answer: stage.last_secret })}`}
      </p>
      {misses.length > 0 && <ol class="paper rows">{misses.reverse()}</ol>}
      {!byHouse && <HitOrMiss hit={t("table.guess.hit")} miss={t("table.guess.miss")} />}
    </>
  );
}

/** Nobody at the table knows the house's secret, so the judge must read the guess. */
function TypedGuess() {
  const { store } = useTable();
  const [text, setText] = useState("");
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.querySelector("input")?.focus(), []);
  return (
    <div ref={box} class="paper">
      <Form onSubmit={() => text.trim() && store.play({ type: "guessed", text })}>
        <TextField
          label={t("tiebreak.your-guess")}
          autocapitalize="none"
          value={text}
          onInput={setText}
        />
        <TroubleText trouble={store.trouble} />
        <div class="buttons">
          <MoveButton class="" move={{ type: "guessed", text: "" }}>
            {t("table.guess.pass")}
          </MoveButton>
          <Submit>{t("tiebreak.guess")}</Submit>
        </div>
      </Form>
    </div>
  );
}

export function VoteScreen({ stage }: { stage: Ballot }) {
  return (
    <>
      <Category topic={stage.topic} />
      {stage.pairs.map((pair) => (
        <div key={pair.a} class="paper stack centred lead">
          <p>{t("winner.secret", { answer: pair.a })}</p>
          <p>{t("table.guess.was", { answer: pair.b })}</p>
        </div>
      ))}
      <p class="hint centred">{t("table.vote.how")}</p>
      <HitOrMiss hit={t("ballot.yes")} miss={t("ballot.no")} />
    </>
  );
}

function HitOrMiss({ hit, miss }: { hit: string; miss: string }) {
  return (
    <Dock>
      <MoveButton class="outline" move={{ type: "decided", hit: false }}>
        {miss}
      </MoveButton>
      <MoveButton move={{ type: "decided", hit: true }}>{hit}</MoveButton>
    </Dock>
  );
}
