import { useState } from "preact/hooks";
import { t } from "../browser/language.ts";
import type { Trouble } from "../net/http.ts";
import type { ChallengeView } from "../protocol.gen.ts";
import { Submit } from "../widgets/buttons.tsx";
import { Form, TextField, TroubleText } from "../widgets/fields.tsx";
import { Desk } from "./desk.tsx";
import { read, write } from "./kept.ts";
import { HowItGoes, MakeOne, Page, Waiting } from "./parts.tsx";
import { Ranking } from "./ranking.tsx";
import { RoundSheet } from "./result.tsx";
import { Run } from "./run.tsx";
import { Closing } from "./terms.tsx";
import { type Send, useChallenge } from "./use-challenge.ts";

export function ChallengePage({ code }: { code: string }) {
  const { path, token, view, trouble, send } = useChallenge(code);
  if (!view) {
    return (
      <Page title={t("prepared.challenge.plain")}>
        <Waiting trouble={trouble} />
        {trouble && <MakeOne label={t("prepared.challenge.own")} />}
      </Page>
    );
  }
  if (view.desk) return <Desk {...{ code, path, token, view, send }} desk={view.desk} />;
  const name = view.maker;
  const title = t(
    view.is_word_list ? "prepared.challenge.title.list" : "prepared.challenge.title",
    { name },
  );
  if (!view.play) {
    return (
      <Page title={title}>
        {view.closed ? <Closing view={view} /> : <Door view={view} send={send} />}
        {view.closed && <MakeOne label={t("prepared.challenge.own")} />}
      </Page>
    );
  }
  const known = view.play.rounds
    .flatMap(({ lines }) => lines)
    .filter(({ kind }) => kind === "ringer" || kind === "match").length;
  return (
    <Run
      place={`step:${code}`}
      play={view.play}
      language={view.language}
      headline={
        view.is_word_list ? t("prepared.writing.list") : t("prepared.writing.maker", { name })
      }
      offersLetters={view.is_word_list}
      send={send}
    >
      <Page title={title}>
        {!view.is_word_list && (
          <p class="heading centred">
            {t("prepared.challenge.knew", { name, known, count: 3 * view.count })}
          </p>
        )}
        <Ranking view={view} />
        {view.hide_table && <p class="hint centred">{t("prepared.challenge.hidden", { name })}</p>}
        <Closing view={view} />
        <MakeOne label={t("prepared.challenge.own")} />
        {view.play.rounds.map((round, index) => (
          <RoundSheet key={index} round={round} />
        ))}
      </Page>
    </Run>
  );
}

function Door({ view, send }: { view: ChallengeView; send: Send }) {
  const [name, setName] = useState((!view.is_word_list && read<string>("name")) || "");
  const [trouble, setTrouble] = useState<Trouble>();
  async function start() {
    if (!view.is_word_list) write("name", name);
    setTrouble(await send({ type: "join", name }));
  }
  return (
    <>
      <div class="paper stack">
        <p>{t("prepared.challenge.what", { count: view.count, name: view.maker })}</p>
        <HowItGoes />
        <Form onSubmit={start}>
          <TextField
            label={t(view.is_word_list ? "prepared.challenge.full-name" : "guest.name")}
            autocapitalize="words"
            value={name}
            onInput={setName}
          />
          <TroubleText trouble={trouble} />
          <Submit>{t("lobby.start")}</Submit>
        </Form>
        <p class="hint">{t("prepared.how.points")}</p>
      </div>
      <Closing view={view} />
    </>
  );
}
