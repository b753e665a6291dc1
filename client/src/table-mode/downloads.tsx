import { Icon } from "../art/icons.tsx";
import { language, t } from "../browser/language.ts";
import { earlierGames, MOST_KEPT } from "./earlier-games.ts";

/** `record` is empty until a round has been scored. */
export function RecordLink({ record, class: look }: { record: string; class: string }) {
  if (!record) return null;
  return (
    <a
      class={`button ${look}`}
      href={`data:application/json;charset=utf-8,${encodeURIComponent(record)}`}
      download="dead-ringer-record.json"
    >
      <Icon name="download" />
      {t("winner.record")}
    </a>
  );
}

export function EarlierGames() {
  const games = earlierGames();
  if (!games?.length) return null;
  const when = new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" });
  return (
    <details class="paper earlier">
      <summary>{t("table.earlier")}</summary>
      <ol>
        {games.map(({ at, players, record }) => (
          <li key={at}>
            <p class="hint">{when.format(at)}</p>
            <p>
              {players.map(({ name, total, won }) => (
                <span key={name}>
                  <bdi>{name}</bdi> <b>{total}</b>{" "}
                  {won && <span class="tag">{t("table.earlier.won")}</span>}
                </span>
              ))}
            </p>
            <RecordLink record={record} class="small" />
          </li>
        ))}
      </ol>
      <p class="hint">{t("table.earlier.kept", { count: MOST_KEPT })}</p>
    </details>
  );
}
