import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { isolated, optionalText, t } from "../browser/language.ts";
import { nameOf, namesOf } from "../game/game.ts";
import type { BallotPair, PairView, Scores, VoteResult } from "../protocol.gen.ts";
import { Select } from "../widgets/fields.tsx";
import { useLiveGame } from "./live-game.ts";

export function PairText({ a, b }: { a: string; b: string }) {
  return (
    <p class="pair-text">
      <bdi class="pencil">{a}</bdi> <span>{t("pair.and")}</span> <bdi class="pencil">{b}</bdi>
    </p>
  );
}

/** What the judge made of a pair and why, and whose answers they are. */
export function JudgeSays({ pair }: { pair: BallotPair | PairView }) {
  const { room } = useLiveGame();
  // "No: just a typo" would make no sense.
  const strict = room.settings.strict_spelling && pair.verdict === "no";
  const reason =
    (strict && optionalText(`reason.strict.${pair.reason}`)) ||
    optionalText(`reason.${pair.reason}`);
  const parts = [t(`verdict.${pair.verdict}`), reason].filter(Boolean);
  return (
    <p class="hint">
      {parts.join(": ")}.{" "}
      {pair.seats.length > 0 && t("pair.concerns", { names: namesOf(room, pair.seats) })}
    </p>
  );
}

export function countsAsMatch(pair: PairView): boolean {
  return pair.ruling ?? pair.verdict === "match";
}

export function VoteResults({ votes }: { votes: VoteResult[] }) {
  if (votes.length === 0) return null;
  return (
    <section class="paper">
      <h2>{t("votes.title")}</h2>
      <ul class="rows">
        {votes.map((vote) => (
          <li key={`${vote.a}\n${vote.b}`}>
            <div>
              <PairText {...vote} />
              <p class="hint">{t("votes.count", { yes: vote.yes, no: vote.no })}</p>
            </div>
            <MatchTag match={vote.match} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function MatchTag({ match }: { match: boolean }) {
  return <span class={match ? "tag yes" : "tag no"}>{t(match ? "pair.counts" : "pair.not")}</span>;
}

interface PickerProps {
  stage: Scores;
  children: (pair: { a: string; b: string }) => ComponentChildren;
}

/** Picks any two answers of the round. With the bell, the first is the ringleader's. */
export function PairPicker({ stage, children }: PickerProps) {
  const { room, you } = useLiveGame();
  const bell = room.settings.mode === "bell";
  const answers = stage.sheets
    .flatMap(({ seat, answers }) => answers.filter(Boolean).map((text) => ({ seat, text })))
    .sort((a, b) => Number(b.seat === you?.seat) - Number(a.seat === you?.seat));
  const [first, setFirst] = useState(0);
  const [second, setSecond] = useState(0);
  const firsts = answers.filter(({ seat }) => !bell || seat === stage.leader);
  const a = firsts[first];
  const seconds = answers.filter(({ seat }) => seat !== a?.seat);
  const b = seconds[second] ?? seconds[0];
  if (!a || !b) return <p>{t("challenge.nothing")}</p>;
  const options = (list: typeof answers) =>
    list.map(
      ({ seat, text }, index) => [index, `${isolated(text)} (${nameOf(room, seat)})`] as const,
    );
  return (
    <>
      <Select
        label={t(bell ? "challenge.leaders" : "challenge.first")}
        value={first}
        options={options(firsts)}
        onChange={setFirst}
      />
      <Select
        label={t("challenge.second")}
        value={seconds.indexOf(b)}
        options={options(seconds)}
        onChange={setSecond}
      />
      {children({ a: a.text, b: b.text })}
    </>
  );
}
