import { colourOf } from "../art/avatar.tsx";
import { Icon } from "../art/icons.tsx";
import { seconds, t } from "../browser/language.ts";
import type { Finished } from "../protocol.gen.ts";
import { nameOf, namesOf, standings, useGame } from "./game.ts";
import { Player } from "./player.tsx";

export function Podium({ stage }: { stage: Finished }) {
  const { room } = useGame();
  return (
    <ol class="podium">
      {standings(room, stage.winners)
        .slice(0, 3)
        .map(({ seat, place }) => (
          <li key={seat.id} style={{ "--player": colourOf(seat), "--place": place }}>
            {stage.winners.includes(seat.id) && <Icon name="crown" />}
            <Player id={seat.id} />
            <p class="step">
              <b>{place}</b> {t("points", { count: seat.total })}
            </p>
          </li>
        ))}
    </ol>
  );
}

export function Mentions({ stage }: { stage: Finished }) {
  const { room } = useGame();
  const { kindred, fastest, tiebreak_answer } = stage;
  const mentions = [
    tiebreak_answer && [t("round.tiebreak"), t("winner.secret", { answer: tiebreak_answer })],
    kindred && [
      t("winner.kindred"),
      t("winner.kindred.who", { names: namesOf(room, kindred.seats), count: kindred.shared }),
    ],
    fastest && [
      t("winner.fastest"),
      t("winner.fastest.who", {
        name: nameOf(room, fastest.seat),
        time: seconds(fastest.reaction_ms),
        answer: fastest.answer,
      }),
    ],
  ].filter((mention) => Array.isArray(mention));
  return (
    <dl class="mentions">
      {mentions.map(([title, text]) => (
        <div key={title}>
          <dt>{title}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
