// The host's key, which brings their seat to another device when the first has died.
import { useState } from "preact/hooks";
import { t } from "../../browser/language.ts";
import { request, type Trouble, useReply } from "../../net/http.ts";
import { keepToken, tokenFor } from "../../net/seats.ts";
import type { HostKey, RoomOpened } from "../../protocol.gen.ts";
import { Button, Submit } from "../../widgets/buttons.tsx";
import { Form, TextField, TroubleText } from "../../widgets/fields.tsx";
import { useLiveGame } from "../live-game.ts";

/** Folded away, since the host's screen may be on a projector. */
export function HostKeyPanel() {
  const { session, room, you } = useLiveGame();
  const [open, setOpen] = useState(false);
  if (you?.seat !== room.owner) return null;
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("key.title")}</summary>
      <p class="hint">{t("key.why")}</p>
      {open && <Key code={session.code} />}
    </details>
  );
}

function Key({ code }: { code: string }) {
  const reply = useReply<HostKey>(`r/${code}/host-key`, { token: tokenFor(code) });
  return (
    <>
      <p class="host-key" translate={false}>
        {reply?.value?.key}
      </p>
      <TroubleText trouble={reply?.trouble} />
    </>
  );
}

export function HostKeyForm(props: { code: string; host: string; onSeated?: () => void }) {
  const { code, host, onSeated } = props;
  const [key, setKey] = useState("");
  const [printed, setPrinted] = useState(false);
  const [trouble, setTrouble] = useState<Trouble>();
  async function takeSeat() {
    // Whoever already sits here as a guest brings that seat's points along.
    const token = onSeated ? null : tokenFor(code);
    const reply = await request<RoomOpened>(`r/${code}/host`, { body: { key }, token });
    setTrouble(reply.trouble);
    if (!reply.value) return;
    keepToken(code, reply.value.token);
    onSeated?.();
  }
  async function print() {
    const reply = await request(`r/${code}/host-key/print`, { body: {} });
    setTrouble(reply.trouble);
    setPrinted(!reply.trouble);
  }
  return (
    <details>
      <summary>{t("key.are-you", { name: host })}</summary>
      <Form onSubmit={takeSeat}>
        <TextField
          label={t("key.label")}
          autocapitalize="characters"
          value={key}
          onInput={setKey}
        />
        <TroubleText trouble={trouble} />
        <Submit plain>{t("key.take-seat")}</Submit>
        <Button onPress={print}>{t("key.lost")}</Button>
        <p class="hint" role="status">
          {printed && t("key.printed")}
        </p>
      </Form>
    </details>
  );
}
