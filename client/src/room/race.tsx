import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { moodOf } from "../art/avatar.tsx";
import { seconds, signed, t } from "../browser/language.ts";
import { nameOf } from "../game/game.ts";
import { Player } from "../game/player.tsx";
import type { Race, RaceEntry, RaceResult } from "../protocol.gen.ts";
import { BellTimer } from "../timing/bell.ts";
import { type LiveGame, useLiveGame } from "./live-game.ts";

/** The narrowest of wins, about a blink. */
const PHOTO_FINISH_MS = 100;

/** Who rang and how fast. A long list is cut to its first `most`, and the reader. */
export function RaceTimes({ result, most }: { result: RaceResult; most: number }) {
  const { room, you } = useLiveGame();
  const isShared = room.settings.mode === "together";
  const shown = result.entries.filter((entry, rank) => rank < most || entry.seat === you?.seat);
  const more = result.entries.length - shown.length;
  const slowest = Math.max(1, ...shown.map((entry) => entry.reaction_ms ?? 0));
  if (shown.length === 0) return <p class="waiting">{t("race.nobody")}</p>;
  return (
    <ol class="race-times" aria-label={t("race.times")}>
      {shown.map((entry, rank) => (
        <li
          key={entry.seat}
          class={entry.to_vote ? "to-vote" : entry.kind}
          style={{ "--rank": rank, "--share": Math.max(entry.reaction_ms ?? 0, 0) / slowest }}
        >
          <Player id={entry.seat} mood={entry.to_vote ? undefined : moodOf(entry.points)} />{" "}
          <span class="outcome fitted">{outcome(entry, result.answer)}</span>{" "}
          <span class="time">{entry.reaction_ms !== null && seconds(entry.reaction_ms)}</span>{" "}
          <b class="points">
            {entry.to_vote ? "?" : (!isShared || rank === 0) && signed(entry.points)}
          </b>
          {entry.kind === "ringer" && <PhotoFinish winner={entry} entries={result.entries} />}
        </li>
      ))}
      {more > 0 && <li class="more">{t("names.more", { count: more })}</li>}
    </ol>
  );
}

/** Said when a Ringer only just beat the next player who had the answer and rang cleanly. */
function PhotoFinish({ winner, entries }: { winner: RaceEntry; entries: RaceEntry[] }) {
  const next = entries.find((other) => other.kind === "match" && !other.false_start)?.reaction_ms;
  if (winner.reaction_ms === null || !next) return null;
  const ms = Math.max(next - winner.reaction_ms, 1);
  if (ms > PHOTO_FINISH_MS) return null;
  return <small class="photo-finish"> {t("race.photo-finish", { ms })}</small>;
}

/** For a screen reader: who won the latest race, and how the listener did. */
export function raceAnnouncement({ room, you }: LiveGame, results: RaceResult[]): string {
  const last = results[results.length - 1];
  if (!last) return "";
  if (last.entries.length === 0) return t("race.nobody");
  return last.entries
    .filter((entry, rank) => rank === 0 || entry.kind === "ringer" || entry.seat === you?.seat)
    .map((entry) => `${nameOf(room, entry.seat)}: ${outcome(entry, last.answer)}.`)
    .join(" ");
}

function outcome(entry: RaceEntry, revealed: string): string {
  return [
    t(entry.to_vote ? "race.to-vote" : `kind.${entry.kind}`),
    entry.answer && entry.answer !== revealed && t("quoted", { text: entry.answer }),
    entry.voted && t("race.voted"),
    entry.false_start && t("race.false-start"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** A race's timer, and its answer: null until the instant at which every screen shows it. */
export function useRace(race: Race | null): { timer: BellTimer | null; answer: string | null } {
  const { session, progress } = useLiveGame();
  const paused = progress.paused !== null;
  const shownAt = race?.shown_at;
  const timer = useMemo(
    () => (shownAt === undefined ? null : new BellTimer(session.clock, shownAt)),
    [session, shownAt],
  );
  const [due, setDue] = useState<BellTimer | null>(null);
  useLayoutEffect(
    () =>
      timer?.schedule(() => {
        setDue(timer);
        requestAnimationFrame(() => timer.painted(performance.now()));
      }),
    [timer],
  );
  useLayoutEffect(() => timer?.notePause(paused, performance.now()), [timer, paused]);
  return { timer, answer: race && due === timer ? race.answer : null };
}
