// Everybody's answers: first the last race, then who thought alike, then who stood alone.
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Avatar } from "../art/avatar.tsx";
import { Icon } from "../art/icons.tsx";
import { t } from "../browser/language.ts";
import { Category } from "../game/card.tsx";
import { nameOf, namesOf, seatOf } from "../game/game.ts";
import { RevealPlate } from "../game/plate.tsx";
import { Player } from "../game/player.tsx";
import type { Show, Written } from "../protocol.gen.ts";
import { Hearts } from "../room/awards.tsx";
import { CommandButton } from "../room/command-button.tsx";
import { CrowdSaid } from "../room/crowd.tsx";
import { type LiveGame, useLiveGame } from "../room/live-game.ts";
import { RaceTimes } from "../room/race.tsx";
import { useBeat } from "../room/use-beat.ts";
import { play } from "../sound/speaker.ts";

/** As in rules/phases/show.py. */
const LAST_RACE_MS = 3000;
const MOST_NAMED = 4;
const TV = { groups: 6, lonePerPage: 12, pageMs: 4000, groupsShare: 0.4 };

const lastRaceMs = (stage: Show) => (stage.results.length > 0 ? LAST_RACE_MS : 0);

export function ShowScreen({ stage }: { stage: Show }) {
  const { you, isHost } = useLiveGame();
  if (useBeat([lastRaceMs(stage)]) === 0) return <LastRace stage={stage} most={4} />;
  return (
    <>
      <Category topic={stage.topic} />
      {you?.takes_part && <p class="waiting">{t("show.pick")}</p>}
      <div class="columns">
        <Groups stage={stage} groups={stage.groups} />
        <Lone lone={stage.lone} />
      </div>
      <CrowdSaid />
      {isHost && <ShowHostMoves />}
    </>
  );
}

export function TvShow({ stage }: { stage: Show }) {
  const { groups, lone } = stage;
  const start = lastRaceMs(stage);
  const total = useLiveGame().progress.duration_ms - start;
  const groupsMs = groups.length > 0 ? total * TV.groupsShare : 0;
  const loneMs = total - groupsMs;
  const pages = Math.min(
    Math.ceil(lone.length / TV.lonePerPage),
    Math.ceil(loneMs / TV.pageMs) - 1,
  );
  const turns = Array.from(
    { length: pages },
    (_, page) => start + groupsMs + (page * loneMs) / pages,
  );
  const beat = useBeat([start, ...turns]);
  if (beat === 0) return <LastRace stage={stage} most={5} />;
  const perPage = Math.min(Math.ceil(lone.length / pages), TV.lonePerPage);
  const more = beat === 1 ? groups.length - TV.groups : lone.length - pages * perPage;
  return (
    <>
      <Category topic={stage.topic} />
      {beat === 1 ? (
        <Groups stage={stage} groups={groups.slice(0, TV.groups)} />
      ) : (
        <Lone key={beat} lone={lone.slice((beat - 2) * perPage, (beat - 1) * perPage)} />
      )}
      <CrowdSaid />
      <p class="waiting">
        {more > 0 && `${t("scores.more", { count: more })} · `}
        {t("show.pick.tv")}
      </p>
    </>
  );
}

function LastRace({ stage, most }: { stage: Show; most: number }) {
  const last = stage.results[stage.results.length - 1];
  return (
    <>
      <Category topic={stage.topic} />
      <div class="last-race">
        <RevealPlate race={null} results={stage.results} answer={null} />
        {last && <RaceTimes result={last} most={most} />}
      </div>
    </>
  );
}

function Groups({ stage, groups }: { stage: Show; groups: Written[] }) {
  const game = useLiveGame();
  if (groups.length === 0) return null;
  return (
    <section class="stack">
      <h2 class="heading verdict">{commonest(game, stage)}</h2>
      <Notes kind="groups" written={groups}>
        {({ seats, variants }) => (
          <>
            {variants.length > 0 && (
              <small class="hint fitted">{variants.slice(0, 3).join(" · ")}</small>
            )}{" "}
            <span class={seats.length > MOST_NAMED ? "gathered many" : "gathered"}>
              {seats.map((id) => {
                const seat = seatOf(game.room, id);
                if (seats.length <= MOST_NAMED) return <Player key={id} id={id} mood="happy" />;
                return seat && <Avatar key={id} seat={seat} mood="happy" />;
              })}
            </span>
            {seats.length > MOST_NAMED && <small class="fitted">{namesOf(game.room, seats)}</small>}
          </>
        )}
      </Notes>
    </section>
  );
}

function Lone({ lone }: { lone: Written[] }) {
  if (lone.length === 0) return null;
  return (
    <section class="stack">
      <h2 class="heading verdict">{t("show.lone")}</h2>
      <Notes kind="lone" written={lone}>
        {({ seats }) => seats.map((id) => <Player key={id} id={id} />)}
      </Notes>
    </section>
  );
}

/** An answer to a note. On a phone, anybody else's is a button that makes it the favourite. */
function Notes(props: {
  kind: "groups" | "lone";
  written: Written[];
  children: (written: Written) => ComponentChildren;
}) {
  const game = useLiveGame();
  const { session, progress, you } = game;
  const { step } = progress;
  const favourite = session.pending("favour").pop()?.key ?? you?.favourite;
  useEffect(() => {
    if (!game.isTv) return;
    for (const rank of props.written.slice(0, 6).keys()) {
      play(game, "pop", { after: rank * 0.25, amount: rank });
    }
  }, []);
  return (
    <ul class={`notes ${props.kind} ${props.written.length > 6 ? "many" : ""}`}>
      {props.written.map((written, rank) => {
        const { key, answer, seats } = written;
        const hearts = progress.hearts.find((each) => each.key === key)?.count;
        const canPick = you?.takes_part && !seats.includes(you.seat);
        const Note = canPick ? "button" : "div";
        const pick = canPick && {
          type: "button" as const,
          "aria-pressed": favourite === key,
          onClick: () => session.send({ type: "favour", step, key }),
        };
        return (
          <li key={key} style={{ "--rank": Math.min(rank, 8) }}>
            <Note class="paper note" {...pick}>
              <bdi class="pencil fitted">{answer}</bdi> {props.children(written)}{" "}
              {hearts ? <Hearts count={hearts} /> : canPick && <Icon name="heart" />}
            </Note>
          </li>
        );
      })}
    </ul>
  );
}

/** "11 of you said toast. Priya didn't." */
export function commonest({ room }: LiveGame, { groups: [top], leader, results }: Show): string {
  if (!top) return t("show.none");
  const said = t("show.said", { count: top.seats.length, answer: top.answer });
  if (results.length === 0) return said;
  const name = nameOf(room, leader);
  return `${said} ${t(top.seats.includes(leader) ? "show.leader-too" : "show.leader-not", { name })}`;
}

export function ShowHostMoves() {
  const { step } = useLiveGame().progress;
  return (
    <CommandButton class="small outline" command={{ type: "move_on", step }}>
      {t("show.skip")}
    </CommandButton>
  );
}
