import { useEffect, useState } from "preact/hooks";
import { urlOf } from "../browser/routes.ts";
import type { Cause } from "../protocol.gen.ts";

/** A refusal's code, or one that the client finds out by itself. */
export type Trouble = Cause | "offline" | "bad_code" | "too_many_tvs" | Late;
export type Late = "answers_late" | "ring_late" | "tap_late";
export type Reply<T> = { value: T; trouble?: undefined } | { value?: undefined; trouble: Trouble };

const PATIENCE_MS = 10_000;
export const RETRY_MS = 2000;
const PASSING: Trouble[] = ["offline", "unavailable", "too_fast", "server_full", "memory_limit"];

/** Whether it is worth asking again. */
export function passes(trouble: Trouble): boolean {
  return PASSING.includes(trouble);
}

interface Asking<T> {
  /** Makes it a POST. */
  body?: object | undefined;
  /** A seat's token. */
  token?: string | null | undefined;
  /** How to read a good reply, if it is not JSON. */
  read?: (response: Response) => Promise<T>;
}

/** Asks for a path under the app's root. */
export async function request<T>(path: string, asking: Asking<T> = {}): Promise<Reply<T>> {
  const { body, token, read = (response) => response.json() } = asking;
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE_MS);
  try {
    const response = await fetch(urlOf(path), {
      cache: "no-store",
      signal: abort.signal,
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
    if (response.ok) return { value: await read(response) };
    return { trouble: (await response.json()).code ?? "unavailable" };
  } catch {
    return { trouble: "offline" };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * The newest reply for a path, or null before the first. It asks again while the trouble is of a
 * kind that passes, after every good one with `poll`, and whenever `version` changes.
 */
export function useReply<T>(
  path: string,
  { poll = false, version = 0 as number | string, token = null as string | null } = {},
): Reply<T> | null {
  const [reply, setReply] = useState<Reply<T> | null>(null);
  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
    const ask = async () => {
      const answer = await request<T>(path, { token });
      if (!wanted) return;
      setReply(answer);
      if (answer.trouble ? passes(answer.trouble) : poll) {
        timer = setTimeout(ask, RETRY_MS);
      }
    };
    ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [path, poll, version, token]);
  return reply;
}
