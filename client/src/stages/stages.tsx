// Every stage of a room. A new one needs its screens, in a file beside this, and a row here.
import type { FunctionComponent } from "preact";
import { t } from "../browser/language.ts";
import { Card } from "../game/card.tsx";
import { type Cue, cheerWinners, nudge } from "../game/cues.ts";
import { nameOf, winnersHeadline } from "../game/game.ts";
import type { Revealing, Stage, Topic } from "../protocol.gen.ts";
import type { LiveGame } from "../room/live-game.ts";
import { BallotScreen } from "./ballot.tsx";
import { ChoosingScreen, choosingHeadline } from "./choosing.tsx";
import { FinishedHostMoves, FinishedScreen, TvFinished } from "./finished.tsx";
import { GuessingScreen } from "./guessing.tsx";
import { LobbyHostMoves, LobbyScreen, TvLobby } from "./lobby.tsx";
import { ReadingScreen, readingHeadline, TvReading } from "./reading.tsx";
import { RevealingScreen, revealingHeadline, TvRevealing } from "./revealing.tsx";
import { ScoresHostMoves, ScoresScreen, scoresAnnouncement, TvScores } from "./scores.tsx";
import { TvWriting, WritingScreen, writingHeadline } from "./writing.tsx";

interface StageDefinition<S extends Stage> {
  Phone: FunctionComponent<{ stage: S }>;
  Tv: FunctionComponent<{ stage: S }>;
  /** The one line at the top of every screen that says what to do now. */
  headline: (game: LiveGame, stage: S) => string;
  /** Tells a screen reader what the eye takes in below the headline. */
  announcement: ((game: LiveGame, stage: S) => string) | null;
  cue: Cue | null;
  is: {
    /** Closes the menu of a player who takes part. */
    urgent: boolean | ((stage: S) => boolean);
    /** Nothing may push its bell or answer boxes about. */
    cramped: boolean;
    /** Scores that follow it are news, and are celebrated. */
    reveal: boolean;
    /** Whether the host may deal another card. */
    redealable: boolean;
  };
  tv: {
    /** Whether the players stand along the foot. */
    lineup: boolean;
    timerInBar: boolean;
    /** Buttons in the bar for a host at the TV, or "phone" to show them `Phone` if they take part. */
    host: FunctionComponent | "phone" | null;
  };
}

const category = (_: LiveGame, { topic }: { topic: Topic }) =>
  t("heard.category", { category: topic.text });
const isRacing = ({ race }: Revealing) => race !== null;

const STAGES: { [S in Stage as S["kind"]]: StageDefinition<S> } = {
  lobby: {
    Phone: LobbyScreen,
    Tv: TvLobby,
    headline: ({ room, isTv, isHost }) =>
      t(isTv ? "now.lobby.tv" : isHost ? "now.lobby.host" : "now.lobby", {
        name: nameOf(room, room.host),
      }),
    announcement: null,
    cue: null,
    is: { urgent: false, cramped: false, reveal: false, redealable: false },
    tv: { lineup: false, timerInBar: true, host: LobbyHostMoves },
  },
  choosing: {
    Phone: ChoosingScreen,
    Tv: Card,
    headline: choosingHeadline,
    announcement: null,
    cue: nudge("flip"),
    is: { urgent: false, cramped: false, reveal: false, redealable: true },
    tv: { lineup: true, timerInBar: true, host: null },
  },
  writing: {
    Phone: WritingScreen,
    Tv: TvWriting,
    headline: writingHeadline,
    announcement: category,
    cue: nudge("prompt"),
    is: { urgent: true, cramped: true, reveal: false, redealable: true },
    tv: { lineup: true, timerInBar: false, host: null },
  },
  revealing: {
    Phone: RevealingScreen,
    Tv: TvRevealing,
    headline: revealingHeadline,
    announcement: null,
    cue: null,
    is: { urgent: isRacing, cramped: true, reveal: true, redealable: false },
    tv: { lineup: true, timerInBar: true, host: null },
  },
  reading: {
    Phone: ReadingScreen,
    Tv: TvReading,
    headline: readingHeadline,
    announcement: (_, { tally: [top] }) =>
      top ? t("heard.commonest", { answer: top.answer }) : "",
    cue: nudge("flip"),
    is: { urgent: false, cramped: false, reveal: true, redealable: false },
    tv: { lineup: true, timerInBar: true, host: null },
  },
  scores: {
    Phone: ScoresScreen,
    Tv: TvScores,
    headline: (_, { votes }) => t(votes.length > 0 ? "now.scores.voted" : "now.scores"),
    announcement: scoresAnnouncement,
    cue: null,
    is: { urgent: false, cramped: false, reveal: false, redealable: false },
    tv: { lineup: false, timerInBar: true, host: ScoresHostMoves },
  },
  ballot: {
    Phone: BallotScreen,
    Tv: ({ stage }) => <BallotScreen stage={stage} most={4} />,
    headline: ({ room, you }) =>
      you?.takes_part
        ? t("now.ballot.you")
        : t(room.settings.referee ? "now.ballot.referee" : "now.ballot"),
    announcement: (_, { pairs }) => pairs.map(({ a, b }) => t("heard.pair", { a, b })).join(" "),
    cue: nudge("prompt"),
    is: { urgent: false, cramped: false, reveal: false, redealable: false },
    tv: { lineup: true, timerInBar: true, host: "phone" },
  },
  guessing: {
    Phone: GuessingScreen,
    Tv: GuessingScreen,
    headline: ({ room, ownSeat }, { guesser }) =>
      t(guesser === ownSeat ? "now.guessing.you" : "now.guessing", { name: nameOf(room, guesser) }),
    announcement: category,
    cue: nudge("prompt"),
    is: { urgent: false, cramped: true, reveal: false, redealable: false },
    tv: { lineup: true, timerInBar: true, host: null },
  },
  finished: {
    Phone: FinishedScreen,
    Tv: TvFinished,
    headline: winnersHeadline,
    announcement: null,
    cue: cheerWinners,
    is: { urgent: false, cramped: false, reveal: false, redealable: false },
    tv: { lineup: false, timerInBar: true, host: FinishedHostMoves },
  },
};

export function definitionOf(stage: Stage): StageDefinition<Stage> {
  return STAGES[stage.kind] as StageDefinition<Stage>;
}
