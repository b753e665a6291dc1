import { signed, t } from "../browser/language.ts";
import { namesOf, teamName, teamOf, teamStandings, useGame } from "./game.ts";
import { Player } from "./player.tsx";

export function TeamTag({ team }: { team: number | undefined }) {
  return team ? <span class={`tag team team-${team}`}>{teamName(team)}</span> : null;
}

/** Who is in each team, for a screen that everybody reads. */
export function TeamRosters() {
  const { room } = useGame();
  const members = room.teams.reduce((count, { seats }) => count + seats.length, 0);
  const size = members > 36 ? "packed" : members > 16 ? "busy" : "";
  return (
    <ul class={`rosters ${size}`}>
      {room.teams.map(({ team, seats }) => (
        <li key={team} class={`team team-${team}`}>
          <b>{teamName(team)}</b>
          {seats.map((id) => (
            <Player key={id} id={id} />
          ))}
        </li>
      ))}
    </ul>
  );
}

/** `withRound` adds what each has just gained. */
export function TeamScores({ withRound, withNames }: { withRound?: boolean; withNames?: boolean }) {
  const { room, ownSeat } = useGame();
  if (room.teams.length === 0) return null;
  return (
    <ol class="team-scores" aria-label={t("teams.title")}>
      {teamStandings(room).map(({ team: { team, seats, total, points } }) => (
        <li key={team} class={`team team-${team} ${team === teamOf(room, ownSeat) ? "mine" : ""}`}>
          {teamName(team)} <b>{total}</b> {withRound && !!points && <small>{signed(points)}</small>}
          {withNames && seats.length <= 3 && <small>{namesOf(room, seats)}</small>}
        </li>
      ))}
    </ol>
  );
}
