import { useEffect, useRef, useState } from "preact/hooks";
import { passes, RETRY_MS, request, type Trouble } from "../net/http.ts";
import { randomId } from "../net/random-id.ts";
import type { ChallengeMove, ChallengeView } from "../protocol.gen.ts";
import { type Keys, read, write } from "./kept.ts";
import { useIsSeen } from "./timers.ts";

const REFRESH_MS = 10_000;
/** A long table costs the server more, so it is asked for less often. */
const REFRESH_MS_A_ROW = 1000;

export type Send = (move: ChallengeMove) => Promise<Trouble | undefined>;

/** The maker's private link holds their token after the `#`, which no server is sent. */
function tokenFor(code: string): string {
  const keys = read<Keys>(`keys:${code}`) ?? {};
  const known = /^#key=([\w-]{16,})$/.exec(location.hash)?.[1] ?? keys.made?.token ?? keys.token;
  if (known) return known;
  const token = randomId(16);
  write<Keys>(`keys:${code}`, { token });
  return token;
}

/** A challenge as this browser may see it. Its table is kept up to date while it is in sight. */
export function useChallenge(code: string) {
  const path = `internal/challenges/${code}`;
  const [token] = useState(() => tokenFor(code));
  const [view, setView] = useState<ChallengeView>();
  const [trouble, setTrouble] = useState<Trouble>();
  const [tries, setTries] = useState(0);
  const asked = useRef(0);
  const isSeen = useIsSeen();

  async function ask(move?: ChallengeMove): Promise<Trouble | undefined> {
    const number = ++asked.current;
    const reply = await request<ChallengeView>(path, { token, body: move && { move } });
    // A refresh that a move has overtaken would undo it on the screen.
    if (reply.value && (move || number === asked.current)) setView(reply.value);
    if (move) asked.current += 1;
    const isOver = reply.trouble === "no_such_challenge" || reply.trouble === "challenge_barred";
    if (isOver) setView(undefined);
    if (isOver || !move) setTrouble(reply.trouble);
    if (reply.trouble === "challenge_closed") await ask();
    setTries((count) => count + 1);
    return reply.trouble;
  }

  const hasTable = Boolean(view?.desk || view?.table.length);
  useEffect(() => {
    if (!view || (isSeen && hasTable)) ask();
  }, [isSeen]);
  useEffect(() => {
    if (!isSeen || !(trouble ? passes(trouble) : hasTable)) return;
    const rest = Math.max(REFRESH_MS, REFRESH_MS_A_ROW * (view?.table.length ?? 0));
    const timer = setTimeout(() => ask(), view ? rest : RETRY_MS);
    return () => clearTimeout(timer);
  }, [tries, isSeen]);

  const title = view?.desk?.cards[0]?.topic.text;
  useEffect(() => {
    const keys = read<Keys>(`keys:${code}`);
    if (title) write<Keys>(`keys:${code}`, { ...keys, made: { token, title } });
    // Or the maker might pass on the address as it stands.
    if (title && location.hash) history.replaceState(history.state, "", location.pathname);
  }, [title]);

  return { path, token, view, trouble, send: ask as Send };
}
