import { colourOf } from "../art/avatar.tsx";
import { Icon } from "../art/icons.tsx";
import { t } from "../browser/language.ts";
import type { Finished } from "../protocol.gen.ts";
import { standings, useGame } from "./game.ts";
import { Player } from "./player.tsx";
import { TeamScores } from "./teams.tsx";
import { SharedScore } from "./together.tsx";

const MOST_ON_A_STEP = 4;

/** Players who are tied share a step. */
export function Podium({ stage }: { stage: Finished }) {
  const { room } = useGame();
  if (room.settings.mode === "together") return <SharedScore isFinal />;
  if (room.teams.length > 0) return <TeamScores withNames />;
  const ranked = standings(room, stage.winners);
  const steps = [1, 2, 3].map((place) => {
    const seats = ranked.filter((each) => each.place === place).map(({ seat }) => seat);
    const [first] = seats;
    const more = seats.length - MOST_ON_A_STEP;
    return (
      first && (
        <li
          key={place}
          class={seats.length > 1 ? "shared" : undefined}
          style={{ "--player": colourOf(first), "--place": place }}
        >
          {stage.winners.includes(first.id) && <Icon name="crown" />}
          {seats.slice(0, MOST_ON_A_STEP).map(({ id }) => (
            <Player key={id} id={id} mood="happy" />
          ))}
          {more > 0 && <p>{t("names.more", { count: more })}</p>}
          <p class="step">
            <b>{place}</b> {t("points", { count: first.total })}
          </p>
        </li>
      )
    );
  });
  return (
    <div class="winners">
      <ol class="podium">{steps}</ol>
      {stage.tiebreak_answer && (
        <p class="aside">{t("winner.secret", { answer: stage.tiebreak_answer })}</p>
      )}
    </div>
  );
}
