import { useLayoutEffect, useMemo } from "preact/hooks";
import { SeatOffers } from "../host/seat-offers.tsx";
import { t } from "../language.ts";
import { watchGreeting } from "../net/seats.ts";
import { Card } from "../parts/card.tsx";
import { ConnectionNotice } from "../parts/notices.tsx";
import { PauseNotice } from "../parts/pause.tsx";
import { useRootClass } from "../parts/root-class.ts";
import { RoundLabel } from "../parts/round-label.tsx";
import { Timer } from "../parts/timer.tsx";
import { type Game, GameContext, gameOf, useGame, useSession } from "../room/game.ts";
import { headline } from "../room/headline.ts";
import { hideCodeInAddress } from "../routes.ts";
import { BallotScreen } from "../screens/ballot.tsx";
import { Connecting, DeadEnd } from "../screens/dead-end.tsx";
import { ReadingScreen } from "../screens/reading.tsx";
import { TiebreakScreen } from "../screens/tiebreak.tsx";
import { SoundButton } from "../staging/controls.tsx";
import { DeadRingerBanner } from "../staging/dead-ringer.tsx";
import { unlock } from "../staging/speaker.ts";
import { Staging } from "../staging/staging.tsx";
import { Crowd } from "./crowd.tsx";
import { Fit } from "./fit.tsx";
import { HostDesk, TakeControls, useHostSeat } from "./host-desk.tsx";
import { TvLobby } from "./lobby.tsx";
import { TvRevealing } from "./revealing.tsx";
import { TvScores } from "./scores.tsx";
import { TvWinner } from "./winner.tsx";
import { TvWriting } from "./writing.tsx";

/** /r/CODE/tv: the screen that the whole room looks at. */
export function TvPage({ code, hosting }: { code: string; hosting: boolean }) {
  const session = useSession(
    code,
    useMemo(() => watchGreeting(code), [code]),
  );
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
function Tv({ host }: { host: Game | null }) {
  const game = useGame();
  const { session, room, stage, progress } = game;
  const hidden = room.settings.hide_code;
  useRootClass("on-tv", true);
  // Some TVs and kiosks need no tap.
  useLayoutEffect(unlock, []);
  useLayoutEffect(() => hideCodeInAddress(hidden), [hidden]);
  return (
    <div class="tv" data-stage={stage.kind} data-step={progress.step}>
      <header class="bar">
        <RoundLabel />
        <SoundButton />
        {!hidden && stage.kind !== "lobby" && (
          <p class="tv-code">
            {t("code.label")} <b>{session.code}</b>
          </p>
        )}
        {stage.kind !== "writing" && <Timer />}
        {host ? (
          <GameContext.Provider value={host}>
            <HostDesk />
          </GameContext.Provider>
        ) : (
          <TakeControls />
        )}
      </header>
      <Staging />
      <ConnectionNotice />
      <main>
        <h1 class="headline" aria-live="polite">
          {headline(game)}
        </h1>
        {stage.kind === "scores" && <DeadRingerBanner stage={stage} />}
        <GameContext.Provider value={host ?? game}>
          <PauseNotice />
          <SeatOffers />
        </GameContext.Provider>
        <Fit key={`${progress.round} ${stage.kind}`}>
          {host?.stage.kind === "ballot" && host.you?.takes_part ? (
            <GameContext.Provider value={host}>
              <BallotScreen stage={host.stage} />
            </GameContext.Provider>
          ) : (
            <TvStage />
          )}
        </Fit>
      </main>
      {!["lobby", "scores", "finished"].includes(stage.kind) && <Crowd />}
    </div>
  );
}

function TvStage() {
  const { stage } = useGame();
  switch (stage.kind) {
    case "lobby":
      return <TvLobby />;
    case "choosing":
      return <Card stage={stage} />;
    case "writing":
      return <TvWriting stage={stage} />;
    case "revealing":
      return <TvRevealing stage={stage} />;
    case "reading":
      return <ReadingScreen stage={stage} most={stage.tally.length > 0 ? 12 : 3} />;
    case "scores":
      return <TvScores stage={stage} />;
    case "ballot":
      return <BallotScreen stage={stage} most={4} />;
    case "guessing":
      return <TiebreakScreen stage={stage} />;
    case "finished":
      return <TvWinner stage={stage} />;
  }
}
