// What a room keeps: each game's downloads, and the standings of those before this one.
import { Icon } from "../art/icons.tsx";
import { language, listOf, t } from "../browser/language.ts";
import { saveFile } from "../browser/save-file.ts";
import { teamName } from "../game/game.ts";
import { request, useReply } from "../net/http.ts";
import { tokenFor } from "../net/seats.ts";
import type { Games, Placing } from "../protocol.gen.ts";
import { Button } from "../widgets/buttons.tsx";
import { ReportButton } from "./host/report.tsx";
import { useLiveGame } from "./live-game.ts";

export function Results() {
  const { session, room } = useLiveGame();
  const asking = { version: room.earlier_games, token: tokenFor(session.code) };
  const games = useReply<Games>(`r/${session.code}/games`, asking)?.value;
  const earlier = games?.earlier.map((placings, index) => (
    <EarlierGame key={index} number={index + 1} placings={placings} />
  ));
  return (
    <>
      {room.scored_rounds > 0 && <Downloads game={room.earlier_games + 1} />}
      {room.earlier_games > 0 && (
        <section class="paper stack">
          <h2>{t("results.earlier")}</h2>
          {earlier?.reverse()}
        </section>
      )}
      {games?.kept_until && (
        <p class="hint centred">
          {t("results.kept", {
            date: new Date(games.kept_until).toLocaleDateString(language(), { dateStyle: "long" }),
          })}
        </p>
      )}
    </>
  );
}

function EarlierGame({ number, placings }: { number: number; placings: Placing[] }) {
  const label = ({ name, team }: Placing) => (team ? teamName(team) : name);
  const hasTeams = placings.some(({ team }) => team);
  const winners = placings.filter(({ won, team }) => won && (team || !hasTeams)).map(label);
  return (
    <details>
      <summary>{t("results.game", { number, names: listOf(winners) })}</summary>
      <ol class="rows">
        {placings.map((placing, row) => (
          <li key={row}>
            <bdi>{label(placing)}</bdi>
            <b>{placing.total}</b>
          </li>
        ))}
      </ol>
      <Downloads game={number} />
      <ReportButton game={number} />
    </details>
  );
}

function Downloads({ game }: { game: number }) {
  const { session } = useLiveGame();
  // A plain link could not carry the seat's token.
  async function save(name: string) {
    const { value, trouble } = await request(`r/${session.code}/${name}?game=${game}`, {
      token: tokenFor(session.code),
      read: (response) => response.blob(),
    });
    if (trouble) return session.complain(trouble);
    saveFile(`dead-ringer-${game > 1 ? `${game}-` : ""}${name}`, value);
  }
  return (
    <div class="downloads">
      <Button onPress={() => save("record.json")}>
        <Icon name="download" />
        {t("winner.record")}
      </Button>
      <Button onPress={() => save("scores.csv")}>
        <Icon name="download" />
        {t("winner.csv")}
      </Button>
    </div>
  );
}
