import { Icon } from "../art/icons.tsx";
import { signed, t } from "../browser/language.ts";
import { DeadRingerBanner } from "../game/celebrations.tsx";
import { placesShown, standings } from "../game/game.ts";
import { Player } from "../game/player.tsx";
import { Standings } from "../game/standings.tsx";
import type { Line, PairView, Scores, SheetView } from "../protocol.gen.ts";
import { CommandButton } from "../room/command-button.tsx";
import { type LiveGame, useLiveGame } from "../room/live-game.ts";
import { WaitingFor } from "../room/notices.tsx";
import {
  countsAsMatch,
  JudgeSays,
  MatchTag,
  PairPicker,
  PairText,
  VoteResults,
} from "../room/pairs.tsx";
import { LastRace } from "../room/race.tsx";
import { boxOf, Pencilled, ScoreSheets } from "../room/score-sheet.tsx";
import { DialogButton } from "../widgets/dialog.tsx";

export function ScoresScreen({ stage }: { stage: Scores }) {
  const { session, progress, you } = useLiveGame();
  const ready = you?.ready || session.pending("continue").length > 0;
  return (
    <>
      <DeadRingerBanner stage={stage} />
      <div class="columns">
        <VoteResults votes={stage.votes} />
        <LastRace stage={stage} most={4} />
        <Standings sheets={stage.sheets} />
        <JudgesCalls stage={stage} />
      </div>
      <h2 class="heading">{t("scores.sheets", { category: stage.topic.text })}</h2>
      <ScoreSheets stage={stage} />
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
    </>
  );
}

function JudgesCalls({ stage }: { stage: Scores }) {
  const { progress, you } = useLiveGame();
  const mine = (pair: PairView) => Number(you !== null && pair.seats.includes(you.seat));
  if (stage.pairs.length === 0 && !you?.can_challenge) return null;
  return (
    <section class="paper stack">
      <h2>{t("calls.title")}</h2>
      {stage.pairs.length > 0 && (
        <ul class="rows">
          {[...stage.pairs]
            .sort((a, b) => mine(b) - mine(a))
            .map((pair) => (
              <Call key={`${pair.a}\n${pair.b}`} pair={pair} />
            ))}
        </ul>
      )}
      {you?.can_challenge && (
        <DialogButton class="button small" title={t("challenge.title")}>
          {(close) => (
            <>
              <p>{t("challenge.how")}</p>
              <PairPicker stage={stage}>
                {(pair) => (
                  <CommandButton
                    class="primary"
                    command={{ type: "challenge", step: progress.step, ...pair }}
                    after={close}
                  >
                    {t("challenge.send")}
                  </CommandButton>
                )}
              </PairPicker>
            </>
          )}
        </DialogButton>
      )}
    </section>
  );
}

function Call({ pair }: { pair: PairView }) {
  const { progress, you } = useLiveGame();
  const { a, b } = pair;
  const match = countsAsMatch(pair);
  const toVote = pair.on_ballot && pair.ruling === null;
  return (
    <li>
      <div>
        <PairText a={a} b={b} />
        <JudgeSays pair={pair} />
      </div>
      {toVote ? <span class="tag">{t("race.to-vote")}</span> : <MatchTag match={match} />}
      {you?.can_challenge && !pair.on_ballot && pair.ruling === null && (
        <CommandButton command={{ type: "challenge", step: progress.step, a, b }}>
          {t(match ? "calls.dispute" : "calls.claim")}
        </CommandButton>
      )}
    </li>
  );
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

/** One wide pad, with a line for each player. The reasons for each point are on the phones. */
export function TvScores({ stage }: { stage: Scores }) {
  const { room } = useLiveGame();
  const most = placesShown(room);
  const ranked = standings(room);
  const leader = stage.sheets.find(
    (sheet) => room.settings.mode === "bell" && sheet.seat === stage.leader,
  );
  const leaderListed = ranked.slice(0, most).some(({ seat }) => seat.id === leader?.seat);
  return (
    <>
      {leader && !leaderListed && (
        <div class="paper leader-line">
          <Player id={leader.seat} />
          <SheetLine sheet={leader} leads />
        </div>
      )}
      <Standings
        sheets={stage.sheets}
        most={most}
        answers={(sheet) => <SheetLine sheet={sheet} leads={sheet === leader} />}
      />
      <VoteResults votes={stage.votes.slice(0, 2)} />
      <LastRace stage={stage} most={2} />
      <div class="footnotes">
        {ranked.length > most && (
          <p class="waiting">{t("scores.more", { count: ranked.length - most })}</p>
        )}
        <WaitingFor />
      </div>
    </>
  );
}

function SheetLine({ sheet, leads }: { sheet: SheetView; leads: boolean }) {
  const linesOf = (box: number | null) => sheet.lines.filter((line) => boxOf(line, leads) === box);
  return (
    <div class="sheet-line">
      {sheet.answers.map((answer, box) => (
        <span key={box} style={{ "--letters": answer.length }}>
          <Pencilled answer={answer} scored={linesOf(box).some((line) => line.points > 0)} />
          {linesOf(box).some((line) => line.kind === "ringer") && <Icon name="bell" />}
        </span>
      ))}
      <span>
        {leads && <Icon name="crown" />}
        <Extras lines={linesOf(null)} />
      </span>
    </div>
  );
}

/** What belongs to no one answer: a Dead Ringer's bonus, and the cost of false rings. */
function Extras({ lines }: { lines: Line[] }) {
  const points = lines.reduce((sum, line) => sum + line.points, 0);
  if (points === 0) return null;
  return <b class={points > 0 ? "tag" : "tag no"}>{signed(points)}</b>;
}

export function ScoresHostMoves() {
  const { step } = useLiveGame().progress;
  return <CommandButton command={{ type: "move_on", step }}>{t("scores.continue")}</CommandButton>;
}
