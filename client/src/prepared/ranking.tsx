import { seconds, t } from "../browser/language.ts";
import type { ChallengeView } from "../protocol.gen.ts";

export function Ranking({
  view: { table, you, count, hide_table, desk },
}: {
  view: ChallengeView;
}) {
  const isWhole = !hide_table || desk !== null;
  const hasTie = new Set(table.map(({ total }) => total)).size < table.length;
  return (
    <div class="paper standings">
      <table aria-label={t("scores.table")}>
        <thead>
          <tr>
            <th scope="col">{t("scores.player")}</th>
            <th scope="col">{t("prepared.challenge.time")}</th>
            <th scope="col">{t("scores.total")}</th>
          </tr>
        </thead>
        <tbody>
          {table.map(({ player, name, place, rounds, reaction_ms, total }) => (
            <tr key={player} class={player === you ? "mine" : ""}>
              <th scope="row" data-place={isWhole ? place : ""}>
                <bdi translate={false}>{name}</bdi>{" "}
                {rounds < count && (
                  <small class="tag">
                    {t("prepared.challenge.so-far", { done: rounds, count })}
                  </small>
                )}
              </th>
              <td>{reaction_ms === null ? "—" : seconds(reaction_ms)}</td>
              <td class="total">{total}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {hasTie && <p class="hint">{t("prepared.challenge.ties")}</p>}
    </div>
  );
}
