import { useEffect, useState } from "preact/hooks";
import { language, t } from "../browser/language.ts";
import { urlOf } from "../browser/routes.ts";
import { request, type Trouble } from "../net/http.ts";
import type { DailyView, LineKind, PlayersMove, PreparedRound } from "../protocol.gen.ts";
import { Button } from "../widgets/buttons.tsx";
import { CopyButton } from "../widgets/copy-button.tsx";
import { TroubleText } from "../widgets/fields.tsx";
import { dayOf, endOf, extendStreak } from "./days.ts";
import { read, write } from "./kept.ts";
import { HowItGoes, MakeOne, Page, Waiting } from "./parts.tsx";
import { deadRingerIn, lineFor, OwnScore, RoundSheet } from "./result.tsx";
import { Run } from "./run.tsx";
import { useIsSeen } from "./timers.ts";

interface Played {
  day: string;
  moves: PlayersMove[];
  /** When the last move was made, while there are more to make. */
  interrupted: number | null;
}

/** A game that midnight fell in is resumed for this long. */
const RESUMES_MS = 600_000;
const SQUARES: Partial<Record<LineKind, string>> = { ringer: "🔔", match: "🟩", false_ring: "🟥" };

function todays(key: string): Played | null {
  const played = read<Played>(key);
  const isFresh = played?.interrupted && Date.now() - played.interrupted < RESUMES_MS;
  return played && (isFresh || played.day >= dayOf(Date.now())) ? played : null;
}

export function DailyPage() {
  const key = `daily:${language()}`;
  const [played, setPlayed] = useState(() => todays(key));
  const [view, setView] = useState<DailyView>();
  const [trouble, setTrouble] = useState<Trouble>();

  async function send(day: string, moves: PlayersMove[]) {
    const body = { language: language(), day, moves };
    const reply = await request<DailyView>("internal/daily", { body });
    if (!reply.value) return reply.trouble;
    const isOver = reply.value.boards.length > 0;
    const now: Played = { day, moves, interrupted: isOver ? null : Date.now() };
    write(key, now);
    if (isOver) extendStreak(day);
    setPlayed(now);
    setView(reply.value);
  }

  async function open() {
    // Another tab may have played since this one was opened.
    const known = todays(key);
    if (!known) write(`step:${key}`, null);
    setTrouble(await send(known?.day ?? dayOf(Date.now()), known?.moves ?? []));
  }
  useEffect(() => {
    if (played) open();
  }, []);

  // A phone keeps yesterday's tab open, and its owner comes back to it for today's.
  const isSeen = useIsSeen();
  useEffect(() => {
    if (!isSeen || !played || played.interrupted || played.day >= dayOf(Date.now())) return;
    setPlayed(null);
    setView(undefined);
  }, [isSeen]);

  if (played && view) {
    return (
      <Run
        place={`step:${key}`}
        play={view.play}
        language={language()}
        headline={t("prepared.writing.house")}
        send={(move) => send(played.day, [...played.moves, move])}
      >
        <DailyEnd day={played.day} view={view} />
      </Run>
    );
  }
  return (
    <Page title={t("home.daily")}>
      {played && !trouble ? (
        <Waiting trouble={undefined} />
      ) : (
        <div class="paper stack">
          <p>{t("daily.what")}</p>
          <HowItGoes />
          <TroubleText trouble={trouble} />
          <Button class="primary" onPress={open}>
            {t(played ? "prepared.retry" : "lobby.start")}
          </Button>
          <p class="hint">{t("prepared.how.points")}</p>
          <p class="hint">{t("daily.model")}</p>
        </div>
      )}
    </Page>
  );
}

function gridRow(round: PreparedRound): string {
  const kinds = round.revealed.map((_, reveal) => lineFor(round, reveal)?.kind);
  const squares = kinds.map((kind) => (kind && SQUARES[kind]) ?? "⬜");
  return squares.join("") + (deadRingerIn(round) ? "⭐" : "");
}

function DailyEnd({ day, view: { play, boards } }: { day: string; view: DailyView }) {
  const date = new Date(endOf(day)).toLocaleDateString(language(), {
    day: "numeric",
    month: "long",
  });
  const grid = play.rounds.map(gridRow).join("\n");
  const points = t("points", { count: play.total });
  const shared = [`Dead Ringer · ${date} · ${points}`, grid, urlOf("daily")].join("\n");
  return (
    <Page title={t("home.daily")}>
      <section class="paper stack centred share">
        <h2>
          {date} · {t("daily.streak", { count: extendStreak(day) })}
        </h2>
        <p class="grid">{grid}</p>
        <p class="hint">{t("daily.legend")}</p>
        <CopyButton text={shared} label={t("daily.copy")} />
        <p class="hint">{t("daily.tomorrow")}</p>
      </section>
      <OwnScore total={play.total} />
      {play.rounds.map((round, index) => (
        <RoundSheet key={index} round={round}>
          <h3>{t("daily.boards")}</h3>
          <ol class="board">
            {boards[index]?.map(({ text, is_own }) => (
              <li key={text} class={round.revealed.includes(text) ? "led" : ""}>
                {text} {is_own && <small class="tag yes">{t("daily.yours")}</small>}
              </li>
            ))}
          </ol>
        </RoundSheet>
      ))}
      <p class="hint centred">{t("daily.model")}</p>
      <MakeOne label={t("home.challenge")} />
    </Page>
  );
}
