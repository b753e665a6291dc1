// Every stage of a room. A new one needs its screens, in a file beside this, and a row here.
import type { FunctionComponent } from "preact";
import { t } from "../browser/language.ts";
import type { MessageCode } from "../browser/message-codes.ts";
import { Card } from "../game/card.tsx";
import { type Cue, cheerWinners, nudge, readCategory } from "../game/cues.ts";
import { nameOf, winnersHeadline } from "../game/game.ts";
import type { Stage, Topic } from "../protocol.gen.ts";
import type { LiveGame } from "../room/live-game.ts";
import { raceAnnouncement } from "../room/race.tsx";
import type { Music } from "../sound/music.ts";
import { BallotScreen } from "./ballot.tsx";
import { ChoosingScreen, choosingHeadline } from "./choosing.tsx";
import { FinishedHostMoves, FinishedScreen, TvFinished } from "./finished.tsx";
import { GuessingScreen } from "./guessing.tsx";
import { LobbyHostMoves, LobbyScreen, TvLobby } from "./lobby.tsx";
import { NamingScreen, namingHeadline } from "./naming.tsx";
import { ReadingScreen, readingHeadline, TvReading } from "./reading.tsx";
import { RevealingScreen, revealingHeadline, TvRevealing } from "./revealing.tsx";
import { ReviewHostMoves, ReviewScreen } from "./review.tsx";
import { ScoresHostMoves, ScoresScreen, scoresAnnouncement, TvScores } from "./scores.tsx";
import { commonest, ShowHostMoves, ShowScreen, TvShow } from "./show.tsx";
import { TvWriting, WritingScreen, writingHeadline } from "./writing.tsx";

type Hint = Extract<MessageCode, `hint.${string}`>;

interface StageDefinition<S extends Stage> {
  Phone: FunctionComponent<{ stage: S }>;
  Tv: FunctionComponent<{ stage: S }>;
  /** The one line at the top of every screen that says what to do now. */
  headline: (game: LiveGame, stage: S) => string;
  /** Tells a screen reader what the eye takes in below the headline. */
  announcement: ((game: LiveGame, stage: S) => string) | null;
  /** What to tell a first-timer, where the headline leaves something to explain. */
  hint: ((game: LiveGame, stage: S) => Hint | null) | null;
  cue: Cue | null;
  music: Music | null;
  is: {
    /** Closes the menus of a player who takes part. Otherwise its timer raises no alarm. */
    urgent: boolean;
    /** Nothing may push its bell or answer boxes about. */
    cramped: boolean;
    /** Scores that follow it are news, and are celebrated. */
    reveal: boolean;
    /** Whether the host may deal another card. */
    redealable: boolean;
  };
  /** Whether a phone offers reactions: always, never, or while its player has nothing to do. */
  reactions: boolean | "waiting";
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
const leads = ({ you }: LiveGame, { leader }: { leader: number }) => you?.seat === leader;
const hasBell = ({ room }: LiveGame) => room.settings.mode === "bell";

const STAGES: { [S in Stage as S["kind"]]: StageDefinition<S> } = {
  lobby: {
    Phone: LobbyScreen,
    Tv: TvLobby,
    headline: ({ room, isTv, isHost }) =>
      t(isTv ? "now.lobby.tv" : isHost ? "now.lobby.host" : "now.lobby", {
        name: nameOf(room, room.host),
      }),
    announcement: null,
    hint: null,
    cue: null,
    music: "waiting",
    is: { urgent: false, cramped: false, reveal: false, redealable: false },
    reactions: "waiting",
    tv: { lineup: false, timerInBar: true, host: LobbyHostMoves },
  },
  choosing: {
    Phone: ChoosingScreen,
    Tv: Card,
    headline: choosingHeadline,
    announcement: null,
    hint: (game, stage) => (leads(game, stage) ? "hint.choosing" : null),
    cue: nudge("flip"),
    music: "waiting",
    is: { urgent: true, cramped: false, reveal: false, redealable: true },
    reactions: "waiting",
    tv: { lineup: true, timerInBar: true, host: null },
  },
  writing: {
    Phone: WritingScreen,
    Tv: TvWriting,
    headline: writingHeadline,
    announcement: category,
    hint: (game, stage) =>
      !hasBell(game) ? null : leads(game, stage) ? "hint.leading" : "hint.writing",
    cue: readCategory,
    music: "thinking",
    is: { urgent: true, cramped: true, reveal: false, redealable: true },
    reactions: "waiting",
    tv: { lineup: true, timerInBar: false, host: null },
  },
  review: {
    Phone: ReviewScreen,
    Tv: ReviewScreen,
    headline: ({ you }) => t(you?.takes_part ? "now.review.you" : "now.review"),
    announcement: null,
    hint: null,
    cue: nudge("prompt"),
    music: "suspense",
    is: { urgent: true, cramped: false, reveal: false, redealable: false },
    reactions: "waiting",
    tv: { lineup: true, timerInBar: true, host: ReviewHostMoves },
  },
  revealing: {
    Phone: RevealingScreen,
    Tv: TvRevealing,
    headline: revealingHeadline,
    announcement: (game, { race, results }) => (race ? "" : raceAnnouncement(game, results)),
    hint: (game, stage) =>
      !hasBell(game) ? null : leads(game, stage) ? "hint.revealing" : "hint.ringing",
    cue: null,
    music: null,
    is: { urgent: true, cramped: true, reveal: true, redealable: false },
    reactions: false,
    tv: { lineup: true, timerInBar: true, host: null },
  },
  naming: {
    Phone: NamingScreen,
    Tv: NamingScreen,
    headline: namingHeadline,
    announcement: null,
    hint: ({ you }) => (you?.takes_part ? "hint.naming" : null),
    cue: nudge("prompt"),
    music: "suspense",
    is: { urgent: true, cramped: true, reveal: true, redealable: false },
    reactions: "waiting",
    tv: { lineup: true, timerInBar: true, host: null },
  },
  reading: {
    Phone: ReadingScreen,
    Tv: TvReading,
    headline: readingHeadline,
    announcement: (_, { tally: [top] }) =>
      top ? t("heard.commonest", { answer: top.answer }) : "",
    hint: null,
    cue: nudge("flip"),
    music: "party",
    is: { urgent: false, cramped: false, reveal: true, redealable: false },
    reactions: true,
    tv: { lineup: true, timerInBar: true, host: null },
  },
  show: {
    Phone: ShowScreen,
    Tv: TvShow,
    headline: () => t("now.show"),
    announcement: (game, stage) =>
      `${raceAnnouncement(game, stage.results)} ${commonest(game, stage)}`,
    hint: () => "hint.show",
    cue: null,
    music: "party",
    is: { urgent: false, cramped: false, reveal: true, redealable: false },
    reactions: true,
    tv: { lineup: false, timerInBar: true, host: ShowHostMoves },
  },
  scores: {
    Phone: ScoresScreen,
    Tv: TvScores,
    headline: (_, { votes }) => t(votes.length > 0 ? "now.scores.voted" : "now.scores"),
    announcement: scoresAnnouncement,
    hint: (game) => (hasBell(game) ? "hint.scores" : null),
    cue: null,
    music: "waiting",
    is: { urgent: false, cramped: false, reveal: false, redealable: false },
    reactions: "waiting",
    tv: { lineup: false, timerInBar: true, host: ScoresHostMoves },
  },
  ballot: {
    Phone: BallotScreen,
    Tv: BallotScreen,
    headline: ({ room, you }) =>
      you?.takes_part
        ? t("now.ballot.you")
        : t(room.settings.referee ? "now.ballot.referee" : "now.ballot"),
    announcement: (_, { pairs }) => pairs.map(({ a, b }) => t("heard.pair", { a, b })).join(" "),
    hint: ({ room }) => (room.settings.referee ? null : "hint.ballot"),
    cue: nudge("prompt"),
    music: "suspense",
    is: { urgent: true, cramped: false, reveal: false, redealable: false },
    reactions: "waiting",
    tv: { lineup: true, timerInBar: true, host: "phone" },
  },
  guessing: {
    Phone: GuessingScreen,
    Tv: GuessingScreen,
    headline: ({ room, ownSeat }, { guesser }) =>
      t(guesser === ownSeat ? "now.guessing.you" : "now.guessing", { name: nameOf(room, guesser) }),
    announcement: category,
    hint: null,
    cue: nudge("prompt"),
    music: "suspense",
    is: { urgent: true, cramped: true, reveal: false, redealable: false },
    reactions: "waiting",
    tv: { lineup: true, timerInBar: true, host: null },
  },
  finished: {
    Phone: FinishedScreen,
    Tv: TvFinished,
    headline: winnersHeadline,
    announcement: null,
    hint: null,
    cue: cheerWinners,
    music: "party",
    is: { urgent: false, cramped: false, reveal: false, redealable: false },
    reactions: true,
    tv: { lineup: false, timerInBar: true, host: FinishedHostMoves },
  },
};

export function definitionOf(stage: Stage): StageDefinition<Stage> {
  return STAGES[stage.kind] as StageDefinition<Stage>;
}

/** The step for which this screen's player is needed now, if any. */
export function urgentStep({ stage, progress, you }: LiveGame): number | undefined {
  return definitionOf(stage).is.urgent && you?.takes_part ? progress.step : undefined;
}
