import type { ComponentChildren } from "preact";
import { Logo } from "../art/bell.tsx";
import { t } from "../browser/language.ts";
import { goTo, urlOf } from "../browser/routes.ts";
import { LanguagePicker } from "./fields.tsx";

/** The frame of every page outside a room. */
export function FrontPage({ children }: { children: ComponentChildren }) {
  return (
    <div class="front">
      <header>
        <h1>
          <Logo />
        </h1>
        <p>{t("tagline")}</p>
      </header>
      <main class="stack">{children}</main>
      <footer>
        <LanguagePicker />
      </footer>
    </div>
  );
}

/** Moves within the app without loading the page again. */
export function Link(props: { to: string; class?: string; children: ComponentChildren }) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    goTo(props.to);
  };
  return (
    <a href={urlOf(props.to)} class={props.class ?? "link"} onClick={follow}>
      {props.children}
    </a>
  );
}

export function HomeLink() {
  return (
    <nav class="links">
      <Link to="./">{t("home.link")}</Link>
    </nav>
  );
}
