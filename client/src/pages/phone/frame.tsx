import { useLayoutEffect, useRef } from "preact/hooks";
import { Avatar } from "../../art/avatar.tsx";
import { Icon } from "../../art/icons.tsx";
import { t } from "../../browser/language.ts";
import { useRootClass } from "../../browser/root-class.ts";
import { hideCodeInAddress, noteHostedRoom } from "../../browser/routes.ts";
import { Celebrations } from "../../game/celebrations.tsx";
import { seatOf, underWay } from "../../game/game.ts";
import { Player } from "../../game/player.tsx";
import { RoundLabel } from "../../game/round-label.tsx";
import { SoundButton, SoundSettings } from "../../game/sound-controls.tsx";
import { Standings } from "../../game/standings.tsx";
import { CommandButton } from "../../room/command-button.tsx";
import { HostButton } from "../../room/host/menu.tsx";
import { SeatOffers } from "../../room/host/seat-offers.tsx";
import { InvitePanel } from "../../room/invitation.tsx";
import { useLiveGame } from "../../room/live-game.ts";
import { ConnectionNotice, PauseNotice, RefusalNotice } from "../../room/notices.tsx";
import { Results } from "../../room/results.tsx";
import { Timer } from "../../room/timer.tsx";
import { definitionOf } from "../../stages/stages.tsx";
import { useCues } from "../../stages/use-cues.ts";
import { DialogButton } from "../../widgets/dialog.tsx";
import { LanguagePicker } from "../../widgets/fields.tsx";
import { HowToPlay } from "../../widgets/how-to-play.tsx";

/** A seated player's screen: the bar, the headline and the stage. */
export function PhoneFrame() {
  const game = useLiveGame();
  const { session, room, stage, progress, you, isHost } = game;
  const me = seatOf(room, you?.seat ?? null);
  useRootClass("large-text", room.settings.large_text);
  const owns = you?.seat === room.owner;
  useLayoutEffect(() => {
    if (owns) noteHostedRoom(session.code);
  }, [owns, session]);
  const hidden = owns && room.settings.hide_code;
  useLayoutEffect(() => hideCodeInAddress(hidden), [hidden]);
  const main = useRef<HTMLElement>(null);
  const scene = `${progress.round} ${stage.kind}`;
  useLayoutEffect(() => {
    main.current?.scrollTo(0, 0);
  }, [scene, progress.paused]);
  useCues(game);
  const shown = definitionOf(stage);
  const isUrgent = typeof shown.is.urgent === "function" ? shown.is.urgent(stage) : shown.is.urgent;
  return (
    <div class="handheld" data-stage={stage.kind} data-step={progress.step}>
      <header class="bar">
        <DialogButton
          class="bar-button"
          title={t("menu.title")}
          givesWayTo={isUrgent && you?.takes_part ? progress.step : undefined}
          face={
            <>
              <Icon name="menu" />
              {me && <Avatar seat={me} />}
            </>
          }
        >
          {() => <PlayerMenu />}
        </DialogButton>
        <RoundLabel />
        <Timer />
        <SoundButton />
        {isHost && <HostButton canSwapCard={shown.is.redealable} />}
      </header>
      <Celebrations revealsAnswers={shown.is.reveal} />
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
        <SeatOffers cramped={shown.is.cramped} />
        {underWay(stage) && me?.playing && !you?.in_round && (
          <p class="aside">{t("late.next-round")}</p>
        )}
        <div class="stage" key={scene}>
          <shown.Phone stage={stage} />
        </div>
      </main>
      <RefusalNotice />
    </div>
  );
}

function PlayerMenu() {
  const { stage, you } = useLiveGame();
  return (
    <>
      {you && <Player id={you.seat} />}
      <SoundSettings />
      <LanguagePicker />
      {stage.kind !== "lobby" && (
        <>
          <Standings />
          <InvitePanel />
        </>
      )}
      {underWay(stage) && <Results />}
      <details>
        <summary>{t("rules.title")}</summary>
        <HowToPlay />
      </details>
      <CommandButton command={{ type: "leave" }} confirm>
        {t("menu.leave")}
      </CommandButton>
    </>
  );
}
