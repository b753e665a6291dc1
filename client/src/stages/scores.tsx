import { signed, t } from "../browser/language.ts";
import { Category } from "../game/card.tsx";
import { DeadRingerBanner } from "../game/celebrations.tsx";
import { placesShown, standings } from "../game/game.ts";
import { Standings } from "../game/standings.tsx";
import { TeamScores } from "../game/teams.tsx";
import { SharedScore } from "../game/together.tsx";
import type { Scores, Sheet, SheetView } from "../protocol.gen.ts";
import { Challenges } from "../room/challenges.tsx";
import { CommandButton } from "../room/command-button.tsx";
import { CrowdSaid, OwnCrowdSheet } from "../room/crowd.tsx";
import { type LiveGame, useLiveGame } from "../room/live-game.ts";
import { WaitingFor } from "../room/notices.tsx";
import { VoteResults } from "../room/pairs.tsx";
import { ScoreSheet } from "../room/score-sheet.tsx";

/** As in rules/model/veil.py. */
const MASK = "•••";
const TV = { rows: 8, columns: 4 };

export function ScoresScreen({ stage }: { stage: Scores }) {
  const { session, room, progress, you } = useLiveGame();
  const ready = you?.ready || session.pending("continue").length > 0;
  const sheetOf = (seat?: number) => stage.sheets.find((sheet) => sheet.seat === seat);
  const own = sheetOf(you?.seat);
  return (
    <>
      <DeadRingerBanner stage={stage} />
      <TeamScores withRound />
      <div class="columns">
        {you?.in_crowd && <OwnCrowdSheet you={you} score={you.in_crowd} />}
        {(own || stage.votes.length > 0) && (
          <div class="stack">
            <VoteResults votes={stage.votes} />
            {own && (
              <ScoreSheet
                sheet={unmasked(own, you?.answers)}
                leader={room.settings.mode !== "no-bell" ? sheetOf(stage.leader) : undefined}
              />
            )}
            <Corrections />
            <Challenges stage={stage} />
          </div>
        )}
        {room.settings.mode === "together" ? (
          <SharedScore gained={sheetOf(stage.leader)?.points} />
        ) : (
          <Standings sheets={stage.sheets} />
        )}
      </div>
      <CrowdSaid />
      {!session.inCrowd && (
        <div class="dock">
          <WaitingFor />
          {you?.takes_part && (
            <CommandButton
              class="primary"
              command={{ type: "continue", step: progress.step }}
              disabled={ready}
            >
              {t("scores.continue")}
            </CommandButton>
          )}
        </div>
      )}
    </>
  );
}

function Corrections() {
  const corrections = useLiveGame().you?.corrections;
  if (!corrections) return null;
  return (
    <ul class="paper corrections">
      {corrections.map(({ answer, spelling }) => (
        <li key={answer}>
          {t(spelling ? "marks.spelling" : "marks.off-list", { answer, spelling })}
        </li>
      ))}
    </ul>
  );
}

/** A player may read their own answers, although nobody else can. */
function unmasked(sheet: SheetView, typed: Sheet | undefined): SheetView {
  const answers = sheet.answers.map(
    (shown, box) => (shown.startsWith(MASK) && typed?.[box]) || shown,
  );
  return { ...sheet, answers: answers as Sheet };
}

export function scoresAnnouncement({ room, you }: LiveGame, stage: Scores): string {
  const sheet = stage.sheets.find(({ seat }) => seat === you?.seat);
  const own = standings(room).find(({ seat }) => seat.id === you?.seat);
  if (!sheet || !own) return "";
  return t("heard.score", {
    points: signed(sheet.points),
    total: own.seat.total,
    place: own.place,
  });
}

/** One column has room for the reasons. More players make more columns. */
export function TvScores({ stage }: { stage: Scores }) {
  const { room } = useLiveGame();
  const ranked = standings(room).length;
  const shown = Math.min(ranked, placesShown(room, TV.rows * TV.columns));
  const columns = Math.ceil(shown / TV.rows);
  const size = columns > 1 ? "wide" : shown > 4 ? "long" : "";
  if (room.settings.mode === "together") {
    return (
      <>
        <Category topic={stage.topic} />
        <SharedScore gained={stage.sheets[0]?.points} />
        <VoteResults votes={stage.votes} />
      </>
    );
  }
  return (
    <>
      <Category topic={stage.topic} />
      <TeamScores withRound />
      <div
        class={`pad ${size}`}
        style={{ "--lines": Math.ceil(shown / columns), "--columns": columns }}
      >
        <Standings
          sheets={stage.sheets}
          most={shown}
          reasons={columns > 1 ? undefined : (sheet) => <Reasons sheet={sheet} />}
        />
      </div>
      <CrowdSaid />
      <VoteResults votes={stage.votes} />
      {ranked > shown && <p class="waiting">{t("scores.more", { count: ranked - shown })}</p>}
    </>
  );
}

function Reasons({ sheet: { lines } }: { sheet: SheetView }) {
  return (
    <>
      {[...new Set(lines.map((line) => line.kind))].map((kind) => {
        const times = lines.filter((line) => line.kind === kind).length;
        return (
          <span key={kind} class={`tag ${kind}`}>
            {t(`kind.${kind}`)}
            {times > 1 && ` ×${times}`}
          </span>
        );
      })}
    </>
  );
}

export function ScoresHostMoves() {
  const { step } = useLiveGame().progress;
  return <CommandButton command={{ type: "move_on", step }}>{t("scores.continue")}</CommandButton>;
}
