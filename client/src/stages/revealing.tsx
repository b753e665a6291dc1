import { useEffect } from "preact/hooks";
import { Avatar } from "../art/avatar.tsx";
import { BellArt } from "../art/bell.tsx";
import { t } from "../browser/language.ts";
import { Category } from "../game/card.tsx";
import { nameOf } from "../game/game.ts";
import { RevealPlate } from "../game/plate.tsx";
import type { Revealing } from "../protocol.gen.ts";
import { BellButton } from "../room/bell-button.tsx";
import { CommandButton } from "../room/command-button.tsx";
import { type LiveGame, useLiveGame } from "../room/live-game.ts";
import { RaceTimes, useRace } from "../room/race.tsx";
import { play } from "../sound/speaker.ts";

export function RevealingScreen({ stage }: { stage: Revealing }) {
  const { room, progress, you } = useLiveGame();
  const hasBell = room.settings.mode === "bell";
  const { timer, answer } = useRace(stage.race);
  const leads = stage.leader === you?.seat;
  const last = stage.results[stage.results.length - 1];
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="race-top" tabIndex={0}>
        <div class="race-head">
          <Category topic={stage.topic} />
          {you?.in_round && hasBell && !leads && (
            <CommandButton
              class="small outline not-mine"
              command={{ type: "pass", step: progress.step }}
              disabled={answer === null || you.ready}
            >
              {t("race.pass")}
            </CommandButton>
          )}
        </div>
        <RevealPlate race={stage.race} results={stage.results} answer={answer} />
        {last && !stage.race && <RaceTimes result={last} most={4} />}
      </div>
      {you && (you.in_round || (you.in_crowd && you.answers.some(Boolean))) && (
        <div class="race-bottom">
          <ol
            class="own-answers"
            aria-label={t("race.yours")}
            style={{ "--letters": you.answers.join("").length }}
          >
            {you.answers.map((own, box) => (
              <li key={box}>
                <span class="pencil fitted" translate={false}>
                  {(!you.warnings[box] && own) || "—"}
                </span>
              </li>
            ))}
          </ol>
          {leads ? (
            <CommandButton
              class="primary reveal"
              command={{ type: "reveal", step: progress.step }}
              disabled={stage.race !== null}
            >
              {t("race.reveal")}
            </CommandButton>
          ) : (
            you.in_round && hasBell && <BellButton timer={timer} open={answer !== null} />
          )}
        </div>
      )}
    </>
  );
}

export function revealingHeadline({ room, you }: LiveGame, stage: Revealing): string {
  const leads = stage.leader === you?.seat;
  if (!stage.race) {
    const waiting = room.settings.mode === "together" && you ? "now.reveal.together" : "now.reveal";
    return leads ? t("now.reveal.you") : t(waiting, { name: nameOf(room, stage.leader) });
  }
  return t(you && (leads || !you.takes_part) ? "now.race.others" : "now.race");
}

/** Past this many, more bells would only be noise. */
const MOST_RINGS = 8;

export function TvRevealing({ stage }: { stage: Revealing }) {
  const hasBell = useLiveGame().room.settings.mode === "bell";
  const { answer } = useRace(stage.race);
  const last = stage.results[stage.results.length - 1];
  return (
    <>
      <Category topic={stage.topic} />
      <div class="tv-split">
        <RevealPlate race={stage.race} results={stage.results} answer={answer} />
        {last && !stage.race ? <RaceTimes result={last} most={5} /> : hasBell && <RoomBell />}
      </div>
    </>
  );
}

/** Rings for each player who does. */
function RoomBell() {
  const game = useLiveGame();
  const rung = game.room.seats
    .filter(({ id }) => game.progress.rung.includes(id))
    .slice(0, MOST_RINGS);
  useEffect(() => {
    if (rung.length > 0) play(game, "bell", { amount: rung.length - 1 });
  }, [rung.length]);
  return (
    <div class={rung.length > 0 ? "tv-bell rung" : "tv-bell"}>
      <BellArt key={rung.length} />
      <p>
        {rung.map((seat) => (
          <Avatar key={seat.id} seat={seat} mood="happy" />
        ))}
      </p>
    </div>
  );
}
