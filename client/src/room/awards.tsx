import { Icon } from "../art/icons.tsx";
import { seconds, t } from "../browser/language.ts";
import { nameOf, namesOf } from "../game/game.ts";
import { Player } from "../game/player.tsx";
import type { Award, Favourite, RoomView } from "../protocol.gen.ts";
import { useLiveGame } from "./live-game.ts";

export function awardInWords(room: RoomView, { kind, count, answer, other }: Award) {
  const values = { count, answer, time: seconds(count), name: nameOf(room, other) };
  return { title: t(`award.${kind}`), reason: t(`award.${kind}.why`, values) };
}

export function Awards({ awards }: { awards: Award[] }) {
  const { room, you } = useLiveGame();
  return (
    <ul class="awards">
      {awards.map((award) => {
        const { title, reason } = awardInWords(room, award);
        return (
          <li key={award.seat} class={award.seat === you?.seat ? "mine" : undefined}>
            <Player id={award.seat} mood="happy" /> <b class="fitted">{title}</b>{" "}
            <p class="fitted">{reason}</p>
          </li>
        );
      })}
    </ul>
  );
}

export function Favourites({ favourites }: { favourites: Favourite[] }) {
  const { room } = useLiveGame();
  if (favourites.length === 0) return null;
  return (
    <section class="favourites">
      <h2 class="heading">{t("winner.favourites")}</h2>
      <ul>
        {favourites.map(({ topic, written, hearts }) => (
          <li key={`${topic.text}\n${written.key}`} class="paper note">
            <small class="hint fitted">{topic.text}</small>{" "}
            <bdi class="pencil fitted">{written.answer}</bdi>{" "}
            <span class="fitted">{namesOf(room, written.seats)}</span> <Hearts count={hearts} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Hearts({ count }: { count: number }) {
  return (
    <b key={count} class="hearts" role="img" aria-label={t("show.hearts", { count })}>
      <Icon name="heart" />
      {count}
    </b>
  );
}
