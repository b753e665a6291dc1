// Browsers may refuse storage altogether. Then things are kept with the tab's place in its
// history, which outlasts a reload.
const unsaved: Record<string, unknown> = { ...history.state?.unsaved };
const PREFIX = "deadringer:";

export function recall<T>(key: string): T | null {
  if (key in unsaved) return unsaved[key] as T | null;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Keeping null forgets. */
export function keep(key: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    if (!(key in unsaved)) return;
    delete unsaved[key];
  } catch {
    unsaved[key] = value;
  }
  keepInHistory();
}

/** What follows `prefix` in each key that begins with it. */
export function keptUnder(prefix: string): string[] {
  let keys = Object.keys(unsaved).map((key) => PREFIX + key);
  try {
    keys = [...new Set([...keys, ...Object.keys(localStorage)])];
  } catch {}
  const start = PREFIX + prefix;
  return keys.filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}

/** Call on coming to another place in the history. */
export function keepInHistory(): void {
  try {
    history.replaceState({ ...history.state, unsaved }, "");
  } catch {
    // Safari allows only so many of these in a row.
  }
}
