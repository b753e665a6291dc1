import { t } from "../../browser/language.ts";
import { teamName, teamOf } from "../../game/game.ts";
import type { DealTeams, SeatView } from "../../protocol.gen.ts";
import { Chips } from "../../widgets/fields.tsx";
import { CommandButton } from "../command-button.tsx";
import { useLiveGame } from "../live-game.ts";

type Count = DealTeams["count"];
const COUNTS: Count[] = [0, 2, 3, 4, 5, 6, 7, 8];

/** One tap deals everybody into so many teams. */
export function TeamDealer() {
  const { session, room } = useLiveGame();
  const count = session.pending("deal_teams").pop()?.count ?? (room.teams.length as Count);
  const most = Math.max(room.seats.filter((seat) => seat.ranked).length / 2, count);
  return (
    <>
      <Chips
        label={t("teams.title")}
        value={count}
        options={COUNTS.filter((n) => n <= most).map((n) => [n, n ? String(n) : t("teams.none")])}
        onChange={(count) => session.send({ type: "deal_teams", count })}
      />
      {count > 0 && (
        <div class="suggestion">
          <p class="hint">{t("teams.what")}</p>
          <CommandButton command={{ type: "deal_teams", count }}>{t("teams.again")}</CommandButton>
        </div>
      )}
    </>
  );
}

export function TeamPicker({ seat }: { seat: SeatView }) {
  const { session, room, stage } = useLiveGame();
  const team = teamOf(room, seat.id);
  if (!team || stage.kind === "finished") return null;
  return (
    <select
      class={`team-picker team-${team}`}
      aria-label={t("teams.of", { name: seat.name })}
      value={team}
      onChange={({ currentTarget }) =>
        session.send({ type: "set_team", seat: seat.id, team: Number(currentTarget.value) })
      }
    >
      {room.teams.map((each) => (
        <option key={each.team} value={each.team}>
          {teamName(each.team)}
        </option>
      ))}
    </select>
  );
}
