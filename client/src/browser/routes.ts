import { Changes } from "./changes.ts";
import { keep, keepInHistory, recall } from "./storage.ts";

// Read once: the page's <base> is relative, and the address changes as people move about.
const ROOT = new URL(document.baseURI);
const HOSTED = "#hosted";

export type Route =
  | { page: "home" | "party" | "tv-code" | "rules" }
  | { page: "room" | "tv"; code: string; hosting?: boolean };

export const routeChanges = new Changes();
routeChanges.listen(keepInHistory);
addEventListener("popstate", () => routeChanges.announce());

/** The full address of a path under the app's root. */
export function urlOf(path: string): string {
  return new URL(path, ROOT).href;
}

export function tidyCode(typed: string): string {
  return typed.replace(/%20|[\s-]/g, "").toUpperCase();
}

export function looksLikeCode(code: string): boolean {
  return /^[A-Z]{4,8}$/.test(code);
}

export function currentRoute(): Route {
  // What the address does not say is kept beside it, where a reload still finds it.
  if (history.state?.route) return history.state.route;
  const [first, code, last] = location.pathname.slice(ROOT.pathname.length).split("/");
  if (first === "r" && code) return { page: last === "tv" ? "tv" : "room", code: tidyCode(code) };
  if (first === "tv") {
    const hosted = location.hash === HOSTED && hostedRoom();
    return hosted ? { page: "tv", code: hosted } : { page: "tv-code" };
  }
  if (first === "join") return { page: "party" };
  return { page: first === "rules" ? "rules" : "home" };
}

export function goTo(path: string, how: "pushState" | "replaceState" = "pushState"): void {
  history[how](null, "", urlOf(path));
  routeChanges.announce();
  scrollTo(0, 0);
}

/** The room that this browser last hosted. */
export function hostedRoom(): string | null {
  return recall<string>("hosted-room");
}

export function noteHostedRoom(code: string): void {
  keep("hosted-room", code);
}

/** A hidden code is left out of its host's link, which would show on hovering and on opening. */
export function tvUrl(code: string, hidden: boolean): string {
  return urlOf(hidden ? `tv${HOSTED}` : `r/${code}/tv`);
}

/** Turns this tab into the room's TV, with the host's controls or without. */
export function hostOnTv(code: string, hosting = true): void {
  const route: Route = { page: "tv", code, hosting };
  const hidden = !location.pathname.includes(`/r/${code}`);
  const how = currentRoute().page === "tv" ? "replaceState" : "pushState";
  history[how]({ route }, "", urlOf(hidden ? "tv" : `r/${code}/tv`));
  routeChanges.announce();
}

/** Turns a TV back into its host's own page. */
export function leaveTv(code: string): void {
  const hidden = !location.pathname.includes(`/r/${code}`);
  history.replaceState({ route: { page: "room", code } }, "", urlOf(hidden ? "." : `r/${code}`));
  routeChanges.announce();
}

/** Keeps a streamed room's code out of the address bar, or puts it back. */
export function hideCodeInAddress(hidden: boolean): void {
  const route = currentRoute();
  if (!("code" in route)) return;
  const page = route.page === "tv" ? "/tv" : "";
  const path = hidden ? `.${page}` : `r/${route.code}${page}`;
  history.replaceState({ ...history.state, route }, "", urlOf(path));
}
