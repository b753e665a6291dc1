import { useLayoutEffect, useRef } from "preact/hooks";
import { Avatar } from "../art/avatar.tsx";
import { Icon } from "../art/icons.tsx";
import { HostButton } from "../host/menu.tsx";
import { SeatOffers } from "../host/seat-offers.tsx";
import { t } from "../language.ts";
import { DialogButton } from "../parts/dialog.tsx";
import { ConnectionNotice, RefusalNotice } from "../parts/notices.tsx";
import { PauseNotice } from "../parts/pause.tsx";
import { useRootClass } from "../parts/root-class.ts";
import { RoundLabel } from "../parts/round-label.tsx";
import { Timer } from "../parts/timer.tsx";
import { hideCodeInAddress, noteHostedRoom } from "../routes.ts";
import { BallotScreen } from "../screens/ballot.tsx";
import { ChoosingScreen } from "../screens/choosing.tsx";
import { LobbyScreen } from "../screens/lobby.tsx";
import { PlayerMenu } from "../screens/player-menu.tsx";
import { ReadingScreen } from "../screens/reading.tsx";
import { RevealingScreen } from "../screens/revealing.tsx";
import { ScoresScreen } from "../screens/scores.tsx";
import { TiebreakScreen } from "../screens/tiebreak.tsx";
import { WinnerScreen } from "../screens/winner.tsx";
import { WritingScreen } from "../screens/writing.tsx";
import { SoundButton } from "../staging/controls.tsx";
import { Staging } from "../staging/staging.tsx";
import { Announcer } from "./announcer.tsx";
import { seatOf, underWay, useGame } from "./game.ts";
import { headline } from "./headline.ts";

/** A seated player's screen: the bar, the headline and the stage. */
export function Table() {
  const game = useGame();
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
  const isUrgent = stage.kind === "writing" || (stage.kind === "revealing" && stage.race);
  return (
    <div class="table" data-stage={stage.kind} data-step={progress.step}>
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
        {isHost && <HostButton />}
      </header>
      <Staging />
      <ConnectionNotice />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <main ref={main} tabIndex={0}>
        <h1 class="headline" aria-live="polite">
          {headline(game)}
        </h1>
        <Announcer />
        <PauseNotice />
        <SeatOffers />
        {underWay(stage) && me?.playing && !you?.in_round && (
          <p class="aside">{t("late.next-round")}</p>
        )}
        <div class="stage" key={scene}>
          <StageScreen />
        </div>
      </main>
      <RefusalNotice />
    </div>
  );
}

function StageScreen() {
  const { stage, progress } = useGame();
  switch (stage.kind) {
    case "lobby":
      return <LobbyScreen />;
    case "choosing":
      return <ChoosingScreen stage={stage} />;
    case "writing":
      return <WritingScreen key={progress.step} stage={stage} />;
    case "revealing":
      return <RevealingScreen stage={stage} />;
    case "reading":
      return <ReadingScreen stage={stage} />;
    case "scores":
      return <ScoresScreen stage={stage} />;
    case "ballot":
      return <BallotScreen stage={stage} />;
    case "guessing":
      return <TiebreakScreen stage={stage} />;
    case "finished":
      return <WinnerScreen stage={stage} />;
  }
}
