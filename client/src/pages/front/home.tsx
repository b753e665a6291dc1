import { useState } from "preact/hooks";
import { useRedraw } from "../../browser/changes.ts";
import { language, t } from "../../browser/language.ts";
import { goTo, looksLikeCode, tidyCode, urlOf } from "../../browser/routes.ts";
import { request, type Trouble, useReply } from "../../net/http.ts";
import { expectGuest, keepToken } from "../../net/seats.ts";
import type { Door, Home, NewRoom, RoomOpened } from "../../protocol.gen.ts";
import { Button, Submit } from "../../widgets/buttons.tsx";
import { DialogButton } from "../../widgets/dialog.tsx";
import { CodeField, Form, TextField, TroubleText } from "../../widgets/fields.tsx";
import { FrontPage, Link } from "../../widgets/front-page.tsx";
import { InBrief } from "../../widgets/how-to-play.tsx";
import { useGuest } from "./guest-fields.tsx";
import { OlderGames, ReturnToGame, tonightsRoom } from "./own-games.tsx";
import { PrintLink } from "./print-link.tsx";

type Action = "open" | "join";

export function HomeScreen() {
  const home = useReply<Home>("home")?.value;
  const redraw = useRedraw();
  const own = tonightsRoom();
  // Whoever has a game of their own is shown another only if they ask.
  const [wantsAnother, setWantsAnother] = useState(false);
  const another = home?.party?.code === own ? null : home?.party;
  const party = !own || wantsAnother ? another : null;
  const { guest, nameField, birthdayField } = useGuest();
  const [typedCode, setTypedCode] = useState("");
  const [password, setPassword] = useState("");
  const [busy, setBusy] = useState(false);
  const [failed, setFailed] = useState<Partial<Record<Action, Trouble>>>({});

  async function ask<T>(action: Action, path: string, body?: NewRoom): Promise<T | undefined> {
    if (busy) return;
    setBusy(true);
    const reply = await request<T>(path, { body });
    setBusy(false);
    setFailed({ [action]: reply.trouble });
    return reply.value;
  }

  async function open(practice: boolean) {
    const wish: NewRoom = { ...guest, language: language(), practice, password };
    const room = await ask<RoomOpened>("open", "rooms", wish);
    if (!room) return;
    keepToken(room.code, room.token);
    goTo(`r/${room.code}`);
  }

  function enter(door: Door) {
    if (guest.name.trim()) expectGuest(door.code, guest);
    goTo(`r/${door.code}`);
  }

  async function join() {
    const code = tidyCode(typedCode);
    if (!looksLikeCode(code)) return setFailed({ join: "bad_code" });
    const door = await ask<Door>("join", `r/${code}/door`);
    if (door) enter(door);
  }

  // A guest who presses Enter must not split the party by opening a second room.
  const isGuest = Boolean(typedCode.trim() || (party && !password));
  function onEnter() {
    if (!isGuest) open(false);
    else if (party && !typedCode.trim()) enter(party);
    else join();
  }

  return (
    <FrontPage>
      {own && <ReturnToGame key={own} code={own} onLost={redraw} />}
      {another && !party && (
        <Button class="small outline" onPress={() => setWantsAnother(true)}>
          {t("home.another")}
        </Button>
      )}
      {party && (
        <section class="party stack centred">
          <p>{t("home.party", { count: party.players })}</p>
          <Button class="primary" onPress={() => enter(party)}>
            {t("home.party.enter", { name: party.host })}
          </Button>
        </section>
      )}
      <div class="paper stack">
        <Form onSubmit={onEnter}>
          {nameField}
          {birthdayField}
          {home?.needs_password && (
            <TextField
              label={t("home.password")}
              type="password"
              autocomplete="current-password"
              value={password}
              onInput={setPassword}
            />
          )}
          <TroubleText trouble={failed.open} />
          <button
            type={isGuest ? "button" : "submit"}
            class={party || own ? "button" : "button primary"}
            onClick={() => isGuest && open(false)}
          >
            {t("home.new")}
          </button>
        </Form>
        <p class="divider">{t("home.or")}</p>
        <Form class="beside" onSubmit={join}>
          <CodeField value={typedCode} onInput={setTypedCode} />
          <Submit plain>{t("join")}</Submit>
        </Form>
        <TroubleText trouble={failed.join} />
      </div>
      <DialogButton class="button small outline" title={t("home.practice")}>
        {() => (
          <>
            <InBrief mode="bell" />
            <p class="hint">{t("home.practice.what")}</p>
            <TroubleText trouble={failed.open} />
            <Button class="primary" onPress={() => open(true)}>
              {t("lobby.start")}
            </Button>
          </>
        )}
      </DialogButton>
      <div class="buttons">
        <a class="button small outline" href={urlOf("daily")}>
          {t("home.daily")}
        </a>
        <a class="button small outline" href={urlOf("c")}>
          {t("home.challenge")}
        </a>
      </div>
      <OlderGames but={own} />
      <nav class="links">
        <Link to="rules">{t("rules.title")}</Link>
        <a class="link" href={urlOf("table")}>
          {t("home.table")}
        </a>
        <Link to="tv">{t("home.tv")}</Link>
        <PrintLink />
      </nav>
    </FrontPage>
  );
}
