import { useRef, useState } from "preact/hooks";
import { Icon } from "../art/icons.tsx";
import { t } from "../browser/language.ts";
import { tvUrl } from "../browser/routes.ts";
import { useReply } from "../net/http.ts";
import type { Invitation } from "../protocol.gen.ts";
import { Select } from "../widgets/fields.tsx";
import { useLiveGame } from "./live-game.ts";

export function useInvitation(): Invitation | undefined {
  const { session, room } = useLiveGame();
  return useReply<Invitation>(`r/${session.code}/invitation`, { version: room.address })?.value;
}

/** The room's code and QR code. */
export function Ticket({ invitation }: { invitation: Invitation | undefined }) {
  const { session } = useLiveGame();
  return (
    <div class="ticket">
      <div class="qr">{invitation && <img src={invitation.qr} alt={t("invite.qr")} />}</div>
      <div>
        <p class="hint">{t("code.label")}</p>
        <p class="room-code" translate={false}>
          {session.code}
        </p>
      </div>
      <p class="address" translate={false}>
        {invitation?.url.replace(/^https?:\/\//, "")}
      </p>
    </div>
  );
}

/** Every way of bringing people in, on a phone or a laptop. */
export function InvitePanel() {
  const { session, room, you, isHost } = useLiveGame();
  const hidesOwnCode = room.settings.hide_code && you?.seat === room.owner;
  const invitation = useInvitation();
  const ticket = <Ticket invitation={invitation} />;
  return (
    <>
      {room.settings.hide_code ? (
        <details>
          <summary>{t("invite.show")}</summary>
          {ticket}
        </details>
      ) : (
        ticket
      )}
      {invitation?.reachable === false && <p class="trouble">{t("invite.unreachable")}</p>}
      <div class="buttons">
        {invitation && <CopyButton text={invitation.url} />}
        <a
          class="button small"
          href={tvUrl(session.code, hidesOwnCode)}
          target="_blank"
          rel="noopener"
        >
          <Icon name="tv" />
          {t("invite.tv")}
        </a>
      </div>
      {isHost && invitation && <ConnectionHelp addresses={invitation.addresses} />}
    </>
  );
}

function CopyButton({ text }: { text: string }) {
  const source = useRef<HTMLSpanElement>(null);
  const [copied, setCopied] = useState<string | null>(null);
  // The old way of copying is the only one that plain http allows.
  const copy = () => {
    if (source.current) getSelection()?.selectAllChildren(source.current);
    if (document.execCommand("copy")) setCopied(text);
    getSelection()?.removeAllRanges();
  };
  return (
    <>
      <button type="button" class="button small" aria-live="polite" onClick={copy}>
        {t(copied === text ? "invite.copied" : "invite.copy")}
      </button>
      <span ref={source} class="unseen" aria-hidden="true">
        {text}
      </span>
    </>
  );
}

function ConnectionHelp({ addresses }: { addresses: string[] }) {
  const { session, room } = useLiveGame();
  return (
    <details>
      <summary>{t("help.title")}</summary>
      <div class="stack">
        {addresses.length > 1 && (
          <Select
            label={t("help.address")}
            value={room.address}
            options={addresses.map((address, index) => [index, address])}
            onChange={(index) => session.send({ type: "show_address", index })}
          />
        )}
        <ul class="bullets">
          <li>{t("help.wifi")}</li>
          <li>{t("help.firewall")}</li>
          <li>{t("help.guest-network")}</li>
          <li>{t("help.vpn")}</li>
        </ul>
      </div>
    </details>
  );
}
