import { signed, t } from "../browser/language.ts";
import { teamName, teamOf, teamStandings, useGame } from "./game.ts";

export function TeamTag({ team }: { team: number | undefined }) {
  return team ? <span class={`tag team team-${team}`}>{teamName(team)}</span> : null;
}

/** `withRound` adds what each has just gained. */
export function TeamScores({ withRound }: { withRound?: boolean }) {
  const { room, ownSeat } = useGame();
  if (room.teams.length === 0) return null;
  return (
    <ol class="team-scores" aria-label={t("teams.title")}>
      {teamStandings(room).map(({ team: { team, total, points } }) => (
        <li key={team} class={`team team-${team} ${team === teamOf(room, ownSeat) ? "mine" : ""}`}>
          {teamName(team)} <b>{total}</b>{" "}
          {withRound && points !== null && <small>{signed(points)}</small>}
        </li>
      ))}
    </ol>
  );
}
