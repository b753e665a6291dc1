// Small parts that several of these screens have.
import type { ComponentChildren } from "preact";
import { Logo } from "../art/bell.tsx";
import { t } from "../browser/language.ts";
import { urlOf } from "../browser/routes.ts";
import { TopicWords } from "../game/card.tsx";
import type { Trouble } from "../net/http.ts";
import type { PreparedTopic } from "../protocol.gen.ts";
import { LanguagePicker, TroubleText } from "../widgets/fields.tsx";

/** The frame of every screen but those of play. */
export function Page({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="front prepared">
      <header>
        <Logo />
        <h1>{title}</h1>
      </header>
      <main class="stack">
        {children}
        <nav class="links">
          <a class="link" href={urlOf("./")}>
            {t("home.link")}
          </a>
        </nav>
      </main>
      <footer>
        <LanguagePicker />
      </footer>
    </div>
  );
}

export function Waiting({ trouble }: { trouble: Trouble | undefined }) {
  return trouble ? (
    <TroubleText trouble={trouble} />
  ) : (
    <p class="waiting">{t("prepared.loading")}</p>
  );
}

export function HowItGoes() {
  return (
    <ol class="steps">
      <li>{t("prepared.how.write")}</li>
      <li>{t("prepared.how.ring")}</li>
    </ol>
  );
}

export function Category({ topic, language }: { topic: PreparedTopic; language: string }) {
  return (
    <h2 class="category">
      <TopicWords topic={topic} language={language} />
    </h2>
  );
}

export function MakeOne({ label }: { label: string }) {
  return (
    <a class="button outline" href={urlOf("c")}>
      {label}
    </a>
  );
}
