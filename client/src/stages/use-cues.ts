// What is heard and felt as the game moves on. A screen that has just loaded saw nothing happen.
import { useEffect, useRef } from "preact/hooks";
import { seated } from "../game/game.ts";
import type { RaceResult, Stage } from "../protocol.gen.ts";
import type { LiveGame } from "../room/live-game.ts";
import { outputDelay, play, vibrate } from "../sound/speaker.ts";
import { definitionOf } from "./stages.tsx";

/** Runs after the paint, so that no sound holds up a picture. */
export function useCues(game: LiveGame): void {
  const previous = useRef(game);
  useEffect(() => {
    const before = previous.current;
    previous.current = game;
    if (game.progress.step !== before.progress.step) cueStep(game, before);
    if (game.stage.kind === "lobby" && before.stage.kind === "lobby") cueArrival(game, before);
  }, [game]);

  const shownAt = game.progress.paused ? undefined : raceOf(game.stage)?.shown_at;
  useEffect(() => {
    const left = shownAt === undefined ? 0 : (shownAt - game.session.clock.now()) / 1000;
    if (left <= 0) return;
    return play(game, "roll", { amount: Math.max(left - outputDelay(), 0) });
  }, [shownAt]);
}

function raceOf(stage: Stage) {
  return stage.kind === "revealing" ? stage.race : null;
}

function cueArrival(game: LiveGame, before: LiveGame): void {
  const known = new Set(seated(before.room).map((seat) => seat.id));
  const newcomer = seated(game.room).find((seat) => !known.has(seat.id));
  if (newcomer) play(game, "join", { amount: newcomer.look });
}

function cueStep(game: LiveGame, before: LiveGame): void {
  const { stage, you } = game;
  const race = raceOf(before.stage);
  const result = race && "results" in stage && stage.results[race.position];
  if (result) cueResult(game, before, result);
  else definitionOf(stage).cue?.(game, Boolean(you?.takes_part));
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
  if (unheard && !game.you) play(game, "bell");
  if (scored) play(game, "ringer", { after: 0.2 });
  if (rangFalsely) play(game, "falseRing", { after: 0.45 });
  if (entries.length === 0) play(game, "nobody");
  if (own.length > 0 && rangFalsely) vibrate(game, 350);
  if (own.length > 0 && scored) vibrate(game, [30, 50, 70]);
}
