// What is heard and felt as the game moves on. A screen that has just loaded saw nothing happen.
import { useEffect, useRef, useState } from "preact/hooks";
import { useChanges } from "../browser/changes.ts";
import { seated } from "../game/game.ts";
import type { RaceResult, Stage } from "../protocol.gen.ts";
import type { LiveGame } from "../room/live-game.ts";
import { playMusic } from "../sound/music.ts";
import {
  extraIsOn,
  outputDelay,
  outputFor,
  play,
  speakerChanges,
  vibrate,
} from "../sound/speaker.ts";
import { definitionOf } from "./stages.tsx";

const SPLASH_MS = 1700;

/** Runs after the paint, so that no sound holds up a picture. Returns a race that has just ended. */
export function useCues(game: LiveGame): RaceResult | null {
  const previous = useRef(game);
  const [ended, setEnded] = useState<{ step: number; result: RaceResult } | null>(null);
  useEffect(() => {
    const before = previous.current;
    previous.current = game;
    const { stage, progress, you } = game;
    if (stage.kind === "lobby" && before.stage.kind === "lobby") cueArrival(game, before);
    if (progress.step === before.progress.step) return;
    const result = freshResult(stage, before.stage);
    setEnded(result ? { step: progress.step, result } : null);
    if (result) cueResult(game, before, result);
    else definitionOf(stage).cue?.(game, Boolean(you?.takes_part));
  }, [game]);
  useEffect(() => {
    const timer = setTimeout(() => setEnded(null), SPLASH_MS);
    return () => clearTimeout(timer);
  }, [ended]);
  useMusic(game);

  const shownAt = game.progress.paused ? undefined : raceOf(game.stage)?.shown_at;
  useEffect(() => {
    const left = shownAt === undefined ? 0 : (shownAt - game.session.clock.now()) / 1000;
    if (left <= 0) return;
    return play(game, "roll", { amount: Math.max(left - outputDelay(), 0) });
  }, [shownAt]);
  return ended?.step === game.progress.step ? ended.result : null;
}

function useMusic(game: LiveGame): void {
  useChanges(speakerChanges);
  const output = extraIsOn(game, "music") && !game.progress.paused && outputFor(game);
  const { music } = definitionOf(game.stage);
  useEffect(() => (output && music ? playMusic(output, music) : undefined), [output, music]);
}

/** A race's result comes only once its calls are settled. */
function freshResult(stage: Stage, before: Stage): RaceResult | undefined {
  const wasOpen = ["revealing", "naming", "ballot"].includes(before.kind);
  const isClosed = stage.kind === "show" || (stage.kind === "revealing" && !stage.race);
  return wasOpen && isClosed ? stage.results[stage.results.length - 1] : undefined;
}

function raceOf(stage: Stage) {
  return stage.kind === "revealing" ? stage.race : null;
}

function cueArrival(game: LiveGame, before: LiveGame): void {
  const known = new Set(seated(before.room).map((seat) => seat.id));
  const newcomer = seated(game.room).find((seat) => !known.has(seat.id));
  if (newcomer) play(game, "join", { amount: newcomer.look });
}

/** A phone tells its owner's fate, and the TV everybody's. */
function cueResult(game: LiveGame, before: LiveGame, { entries }: RaceResult): void {
  const own = entries.filter((entry) => entry.seat === game.you?.seat);
  const heard = own.length > 0 ? own : entries;
  const rangFalsely = heard.some((entry) => entry.kind === "false_ring" && !entry.to_vote);
  const scored = heard.some((entry) => entry.points > 0);
  // The ring that ends a race arrives with its result.
  const unheard = entries.some(
    (entry) => entry.reaction_ms !== null && !before.progress.rung.includes(entry.seat),
  );
  if (unheard && !game.you && raceOf(before.stage)) play(game, "bell");
  if (scored) play(game, "ringer", { after: 0.2 });
  if (rangFalsely) play(game, "falseRing", { after: 0.45 });
  if (entries.length === 0) play(game, "nobody");
  if (own.length > 0 && rangFalsely) vibrate(game, 350);
  if (own.length > 0 && scored) vibrate(game, [30, 50, 70]);
}
