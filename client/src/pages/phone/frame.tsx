import { useLayoutEffect, useRef } from "preact/hooks";
import { Avatar } from "../../art/avatar.tsx";
import { Icon } from "../../art/icons.tsx";
import { t } from "../../browser/language.ts";
import { useIsLaptop } from "../../browser/laptop.ts";
import { useRootClass } from "../../browser/root-class.ts";
import { hideCodeInAddress, hostedRoom, noteHostedRoom } from "../../browser/routes.ts";
import { Celebrations } from "../../game/celebrations.tsx";
import { inTiebreak, seatOf, teamName, teamOf, underWay } from "../../game/game.ts";
import { RoundLabel } from "../../game/round-label.tsx";
import { SoundButton } from "../../game/sound-controls.tsx";
import { CrowdNotice } from "../../room/crowd.tsx";
import { HostButton, ModeratorButton } from "../../room/host/menu.tsx";
import { SeatOffers } from "../../room/host/seat-offers.tsx";
import { useCardMemory } from "../../room/host/use-card-memory.ts";
import { LinkNotice } from "../../room/invitation.tsx";
import { Lineup } from "../../room/lineup.tsx";
import { type LiveGame, useLiveGame } from "../../room/live-game.ts";
import { ConnectionNotice, PauseNotice, RefusalNotice } from "../../room/notices.tsx";
import { ReactionButtons, Reactions } from "../../room/reactions.tsx";
import { ReviewNotice } from "../../room/review/held.tsx";
import { RingerSplash } from "../../room/ringer-splash.tsx";
import { Timer } from "../../room/timer.tsx";
import { definitionOf, urgentStep } from "../../stages/stages.tsx";
import { useCues } from "../../stages/use-cues.ts";
import { DialogButton } from "../../widgets/dialog.tsx";
import { CrowdMenu, PlayerMenu } from "./menu.tsx";

/** The screen of a seat, or of one of the crowd: the bar, the headline and the stage. */
export function PhoneFrame({ onLeaveCrowd }: { onLeaveCrowd: () => void }) {
  const game = useLiveGame();
  const { session, room, stage, progress, you, isHost } = game;
  const me = seatOf(room, you?.seat ?? null);
  useRootClass("large-text", room.settings.large_text);
  const owns = you?.seat === room.owner;
  useLayoutEffect(() => {
    if (owns) noteHostedRoom(session.code);
  }, [owns, session]);
  // Whoever has handed the room over is still on air.
  const hidden = room.settings.hide_code && (owns || hostedRoom() === session.code);
  useLayoutEffect(() => hideCodeInAddress(hidden), [hidden]);
  const main = useRef<HTMLElement>(null);
  const scene = `${progress.round} ${stage.kind}`;
  useLayoutEffect(() => {
    main.current?.scrollTo(0, 0);
  }, [scene, progress.paused]);
  const endedRace = useCues(game);
  useCardMemory(game);
  const hint = useHint(game);
  const team = teamOf(room, game.ownSeat);
  const isLaptop = useIsLaptop();
  const shown = definitionOf(stage);
  const isBusy = stage.kind === "lobby" ? isHost : you?.takes_part && !you.ready;
  const mayReact = shown.reactions === "waiting" ? !isBusy : shown.reactions;
  return (
    <div class="handheld" data-stage={stage.kind} data-step={progress.step}>
      <header class="bar">
        <DialogButton
          class="bar-button"
          title={t("menu.title")}
          givesWayTo={urgentStep(game)}
          face={
            <>
              <Icon name="menu" />
              {me && <Avatar seat={me} />}
            </>
          }
        >
          {() => (session.inCrowd ? <CrowdMenu onLeave={onLeaveCrowd} /> : <PlayerMenu />)}
        </DialogButton>
        <RoundLabel />
        <Timer calm={!shown.is.urgent} />
        <SoundButton />
        {isHost && <HostButton canSwapCard={shown.is.redealable} givesWayTo={urgentStep(game)} />}
        {!isHost && you?.seat === room.moderator && (
          <ModeratorButton givesWayTo={urgentStep(game)} />
        )}
      </header>
      <Celebrations revealsAnswers={shown.is.reveal} />
      {endedRace && <RingerSplash result={endedRace} />}
      {shown.reactions && <Reactions />}
      <ConnectionNotice />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <main ref={main} tabIndex={0}>
        <h1 class="headline" aria-live="polite">
          {shown.headline(game, stage)}
        </h1>
        <p class="unseen announcer" aria-live="polite" aria-atomic="true">
          {shown.announcement?.(game, stage)}
        </p>
        <PauseNotice />
        {session.inCrowd ? <CrowdNotice /> : <LinkNotice />}
        <SeatOffers cramped={shown.is.cramped} />
        <ReviewNotice cramped={shown.is.cramped} />
        {stage.kind === "lobby" && you?.asked_name && (
          <p class="aside" role="status">
            {t("review.your-name", { asked: you.asked_name, name: me?.name ?? "" })}
          </p>
        )}
        {team && (stage.kind === "lobby" || stage.kind === "choosing") && (
          <p class={`aside team team-${team}`}>{t("teams.yours", { team: teamName(team) })}</p>
        )}
        {underWay(stage) && me?.playing && !you?.in_round && (
          <p class="aside">
            {t(progress.round < room.rounds ? "late.next-round" : "late.next-game")}
          </p>
        )}
        {hint && (
          <p class="tip" role="status">
            {hint}
          </p>
        )}
        <div class="stage" key={scene}>
          <shown.Phone stage={stage} />
        </div>
      </main>
      {mayReact && <ReactionButtons />}
      {isLaptop && shown.tv.lineup && <Lineup />}
      <RefusalNotice />
    </div>
  );
}

/** A hint stays for the round in which it first comes. */
function useHint(game: LiveGame): string | null {
  const { room, stage, progress } = game;
  const firstRounds = useRef(new Map<string, number>()).current;
  const hint =
    room.settings.hints &&
    !game.session.inCrowd &&
    !inTiebreak(stage) &&
    definitionOf(stage).hint?.(game, stage);
  if (!hint) return null;
  if (!firstRounds.has(hint)) firstRounds.set(hint, progress.round);
  return firstRounds.get(hint) === progress.round ? t(hint) : null;
}
