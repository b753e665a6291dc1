import { useLayoutEffect, useMemo } from "preact/hooks";
import { Icon } from "../../art/icons.tsx";
import { t } from "../../browser/language.ts";
import { useRootClass } from "../../browser/root-class.ts";
import { hideCodeInAddress } from "../../browser/routes.ts";
import { Celebrations, DeadRingerBanner } from "../../game/celebrations.tsx";
import { GameContext } from "../../game/game.ts";
import { RoundLabel } from "../../game/round-label.tsx";
import { SoundButton, SoundSettings } from "../../game/sound-controls.tsx";
import { watchGreeting } from "../../net/seats.ts";
import { CrowdLine } from "../../room/crowd.tsx";
import { SeatOffers } from "../../room/host/seat-offers.tsx";
import { InvitedCode, LinkNotice } from "../../room/invitation.tsx";
import { Lineup } from "../../room/lineup.tsx";
import { gameOf, type LiveGame, useLiveGame, useSession } from "../../room/live-game.ts";
import { ConnectionNotice, PauseNotice } from "../../room/notices.tsx";
import { Reactions } from "../../room/reactions.tsx";
import { RingerSplash } from "../../room/ringer-splash.tsx";
import { Timer } from "../../room/timer.tsx";
import { unlock } from "../../sound/speaker.ts";
import { definitionOf } from "../../stages/stages.tsx";
import { useCues } from "../../stages/use-cues.ts";
import { DialogButton } from "../../widgets/dialog.tsx";
import { Connecting, DeadEnd } from "../front/dead-end.tsx";
import { Fit } from "./fit.tsx";
import { HostDesk, TakeControls, useHostSeat } from "./host-desk.tsx";

/** /r/CODE/tv: the screen that the whole room looks at. */
export function TvPage({ code, hosting }: { code: string; hosting: boolean }) {
  const greeting = useMemo(() => watchGreeting(code), [code]);
  const session = useSession(code, greeting);
  const game = session && gameOf(session);
  const host = useHostSeat(code, hosting);
  if (session?.ended === "room_full") return <DeadEnd trouble="too_many_tvs" />;
  if (session?.ended) return <DeadEnd trouble={session.ended} />;
  if (!game) return <Connecting />;
  return (
    <GameContext.Provider value={game}>
      <Tv host={host} />
    </GameContext.Provider>
  );
}

/** `host` is the game as its host sees it, when they run it from this screen. */
function Tv({ host }: { host: LiveGame | null }) {
  const game = useLiveGame();
  const { room, stage, progress } = game;
  const hidden = room.settings.hide_code;
  useRootClass("on-tv", true);
  const endedRace = useCues(game);
  const shown = definitionOf(stage);
  // Some TVs and kiosks need no tap.
  useLayoutEffect(unlock, []);
  useLayoutEffect(() => hideCodeInAddress(hidden), [hidden]);
  return (
    <div class="tv" data-stage={stage.kind} data-step={progress.step}>
      <header class="bar">
        <RoundLabel />
        <SoundButton />
        <DialogButton class="bar-button" title={t("sound.extras")} face={<Icon name="music" />}>
          {() => <SoundSettings extras={["music", "voice"]} />}
        </DialogButton>
        {!(hidden || room.crowd_invited) && stage.kind !== "lobby" && (
          <p class="tv-code">
            {t("code.label")}{" "}
            <b translate={false}>
              <InvitedCode />
            </b>
          </p>
        )}
        {shown.tv.timerInBar && <Timer calm={!shown.is.urgent} />}
        {host ? (
          <GameContext.Provider value={host}>
            <HostDesk />
          </GameContext.Provider>
        ) : (
          <TakeControls />
        )}
      </header>
      <Celebrations revealsAnswers={shown.is.reveal} />
      {endedRace && <RingerSplash result={endedRace} />}
      {shown.reactions && <Reactions />}
      <ConnectionNotice />
      <main>
        <div class="masthead">
          <h1 class="headline" aria-live="polite">
            {shown.headline(game, stage)}
          </h1>
          {stage.kind === "scores" && <DeadRingerBanner stage={stage} />}
        </div>
        <GameContext.Provider value={host ?? game}>
          <PauseNotice />
          <LinkNotice />
          <SeatOffers cramped={shown.is.cramped} />
        </GameContext.Provider>
        <Fit key={`${progress.round} ${stage.kind}`}>
          {shown.tv.host === "phone" && host?.stage.kind === stage.kind && host.you?.takes_part ? (
            <GameContext.Provider value={host}>
              <shown.Phone stage={host.stage} />
            </GameContext.Provider>
          ) : (
            <shown.Tv stage={stage} />
          )}
        </Fit>
      </main>
      {shown.tv.lineup && <Lineup />}
      <CrowdLine />
    </div>
  );
}
