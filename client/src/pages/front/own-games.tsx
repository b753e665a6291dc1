// The ways back into the rooms where this browser has a seat.
import { useEffect, useState } from "preact/hooks";
import { t } from "../../browser/language.ts";
import { useReply } from "../../net/http.ts";
import { forgetSeat, ownRooms, tokenFor } from "../../net/seats.ts";
import type { Door } from "../../protocol.gen.ts";
import { Link } from "../../widgets/front-page.tsx";

const AN_EVENING_MS = 6 * 3_600_000;
const MOST_LISTED = 10;

/** The room where this browser sat last, if that was this evening. */
export function tonightsRoom(): string | null {
  const [last] = ownRooms();
  return last && Date.now() - last.seenAt < AN_EVENING_MS ? last.code : null;
}

/** Null until the server has said that the seat is still ours. `onLost` follows if it is not. */
function useOwnDoor(code: string, onLost?: () => void): Door | null {
  const reply = useReply<Door>(`r/${code}/seat`, { token: tokenFor(code) });
  const isLost = reply?.trouble === "unknown_seat" || reply?.trouble === "no_such_room";
  useEffect(() => {
    if (!isLost) return;
    forgetSeat(code);
    onLost?.();
  }, [isLost, code, onLost]);
  return reply?.value ?? null;
}

export function ReturnToGame({ code, onLost }: { code: string; onLost: () => void }) {
  const door = useOwnDoor(code, onLost);
  return (
    door && (
      <section class="party stack centred">
        <p>{titleOf(door)}</p>
        <Link to={`r/${code}`} class="button primary">
          {t("home.return")}
        </Link>
      </section>
    )
  );
}

export function OlderGames({ but }: { but: string | null }) {
  const [open, setOpen] = useState(false);
  const rooms = ownRooms().filter(({ code }) => code !== but);
  if (rooms.length === 0) return null;
  return (
    <details class="paper" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("home.older")}</summary>
      <ul class="rows">
        {open &&
          rooms.slice(0, MOST_LISTED).map(({ code }) => <OlderGame key={code} code={code} />)}
      </ul>
    </details>
  );
}

function OlderGame({ code }: { code: string }) {
  const door = useOwnDoor(code);
  return (
    door && (
      <li>
        <Link to={`r/${code}`} class="button small">
          {titleOf(door)}
        </Link>
      </li>
    )
  );
}

function titleOf({ code, host, hide_code }: Door): string {
  return [host && t("join.title", { name: host }), !hide_code && code].filter(Boolean).join(" · ");
}
