import { useEffect, useRef, useState } from "preact/hooks";
import { language, t } from "../browser/language.ts";
import { goTo, urlOf } from "../browser/routes.ts";
import { request, type Trouble, useReply } from "../net/http.ts";
import type { ChallengeHome, ChallengeOpened, NewChallenge } from "../protocol.gen.ts";
import { Button } from "../widgets/buttons.tsx";
import { CardLanguagePicker, Chips, TextField, TroubleText } from "../widgets/fields.tsx";
import { type Draft, freshDraft, type Keys, ownChallenges, useKept, write } from "./kept.ts";
import { FEWEST, LONGEST_CATEGORY, OwnCards } from "./own-cards.tsx";
import { Page } from "./parts.tsx";
import { TermsFields } from "./terms.tsx";

export function MakingPage() {
  const home = useReply<ChallengeHome>("internal/challenges")?.value;
  const [draft, change] = useKept<Draft>("draft", freshDraft(language()));
  const [password, setPassword] = useState("");
  const [trouble, setTrouble] = useState<Trouble>();
  const [busy, setBusy] = useState(false);
  const isList = draft.kind === "list";
  const earlier = ownChallenges();

  const reading = useRef(language());
  useEffect(() => {
    // The cards follow the page's language until one has been answered.
    if (reading.current !== language() && !isList && draft.cards.length === 0)
      change({ language: language() });
    reading.current = language();
  }, [language()]);

  async function create() {
    const { name, closes_at, hide_table, title, words } = draft;
    const cards = isList
      ? { title, text: words }
      : draft.cards.map(({ text, answers }) => ({ text, answers }));
    const body: NewChallenge = {
      name,
      language: draft.language,
      cards,
      closes_at,
      hide_table,
      password,
    };
    setBusy(true);
    const { value: opened, trouble } = await request<ChallengeOpened>("internal/challenges", {
      body,
    });
    setBusy(false);
    // Nothing else on this page can be too long to send.
    setTrouble(isList && trouble === "malformed" ? "word_list_length" : trouble);
    if (!opened) return;
    write<Keys>(`keys:${opened.code}`, { made: { token: opened.token, title: opened.code } });
    write("name", name);
    write("draft", null);
    goTo(`c/${opened.code}`);
  }

  return (
    <Page title={t("home.challenge")}>
      <div class="paper stack">
        <p>{t(isList ? "maker.list.how" : "maker.what")}</p>
        <TextField
          label={t("guest.name")}
          autocapitalize="words"
          value={draft.name}
          onInput={(name) => change({ name })}
        />
        <Chips
          label={t("maker.kind")}
          value={draft.kind}
          options={(["own", "list"] as const).map(
            (kind) => [kind, t(`maker.kind.${kind}`)] as const,
          )}
          // Pupils play under their real names, which classmates need not see.
          onChange={(kind) => change({ kind, hide_table: kind === "list" })}
        />
        {isList && (
          <>
            <CardLanguagePicker
              value={draft.language}
              onChange={(language) => change({ language })}
            />
            <TextField
              label={t("maker.list.title")}
              maxLength={LONGEST_CATEGORY}
              value={draft.title}
              onInput={(title) => change({ title })}
            />
            <label class="field">
              <span>{t("maker.list.words")}</span>
              <textarea
                rows={8}
                value={draft.words}
                onInput={({ currentTarget }) => change({ words: currentTarget.value })}
              />
            </label>
          </>
        )}
      </div>
      {!isList && <OwnCards draft={draft} change={change} />}
      {(isList || (draft.cards.length >= FEWEST && !draft.card)) && (
        <div class="paper stack">
          <TermsFields terms={draft} onChange={change} />
          {home?.needs_password && (
            <TextField
              label={t("home.password")}
              type="password"
              autocomplete="current-password"
              value={password}
              onInput={setPassword}
            />
          )}
          <TroubleText trouble={trouble} />
          <Button class="primary" disabled={busy} onPress={create}>
            {t("maker.create")}
          </Button>
        </div>
      )}
      {home?.needs_password && !isList && draft.cards.length < FEWEST && (
        <p class="aside">{t("maker.password")}</p>
      )}
      {earlier.length > 0 && (
        <nav class="stack centred" aria-label={t("maker.earlier")}>
          <h2 class="heading">{t("maker.earlier")}</h2>
          {earlier.map(({ code, title }) => (
            <a key={code} class="link" href={urlOf(`c/${code}`)}>
              {title}
            </a>
          ))}
        </nav>
      )}
    </Page>
  );
}
