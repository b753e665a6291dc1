import { Icon } from "../art/icons.tsx";
import { t } from "../browser/language.ts";
import { hostedRoom, tvUrl } from "../browser/routes.ts";
import { useReply } from "../net/http.ts";
import type { Invitation } from "../protocol.gen.ts";
import { CopyButton } from "../widgets/copy-button.tsx";
import { DialogButton } from "../widgets/dialog.tsx";
import { Select } from "../widgets/fields.tsx";
import { isDown, LinkSwitch } from "./link-switch.tsx";
import { useLiveGame } from "./live-game.ts";

export function useInvitation(): Invitation | undefined {
  const { session, room } = useLiveGame();
  const version = `${room.address} ${session.invitationVersion}`;
  return useReply<Invitation>(`r/${session.code}/invitation`, { version })?.value;
}

/** As somebody would type it. */
export function addressOf(invitation: Invitation | undefined): string {
  return invitation?.url.replace(/^https?:\/\//, "") ?? "";
}

/** The code that a newcomer types, which a link may have made longer. */
export function InvitedCode() {
  const { session } = useLiveGame();
  return <>{useInvitation()?.code ?? session.code}</>;
}

/** The room's code and QR code. */
export function Ticket({ invitation }: { invitation: Invitation | undefined }) {
  const { session } = useLiveGame();
  const code = invitation?.code ?? session.code;
  return (
    <div class={code.length > 5 ? "ticket long-code" : "ticket"}>
      <div class="qr">{invitation && <img src={invitation.qr} alt={t("invite.qr")} />}</div>
      <div>
        <p class="hint">{t("code.label")}</p>
        <p class="room-code" translate={false}>
          {code}
        </p>
      </div>
      <p class="address" translate={false}>
        {addressOf(invitation)}
      </p>
    </div>
  );
}

/** Every way of bringing people in, on a phone or a laptop. */
export function InvitePanel() {
  const { session, room, you, isHost } = useLiveGame();
  const hosted = you?.seat === room.owner || hostedRoom() === session.code;
  const hidesOwnCode = room.settings.hide_code && hosted;
  const invitation = useInvitation();
  const isAboutToChange = invitation?.sharing?.state === "starting";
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
        {invitation && !isAboutToChange && (
          <CopyButton text={invitation.url} label={t("invite.copy")} />
        )}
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
      {invitation?.sharing && <LinkSwitch sharing={invitation.sharing} />}
      {isHost && invitation?.url.startsWith("http:") && (
        <ConnectionHelp addresses={invitation.addresses} />
      )}
    </>
  );
}

/** In the middle of a game, tells the serving computer that its link is down. */
export function LinkNotice() {
  const { session, stage } = useLiveGame();
  return session.hasLinkNews && stage.kind !== "lobby" ? <LinkAlarm /> : null;
}

function LinkAlarm() {
  const invitation = useInvitation();
  if (!invitation?.sharing) return null;
  const { sharing, url } = invitation;
  // Only the button goes when the link is back, so an open dialog offers the new invitation.
  const look = isDown(sharing) ? "button small danger" : "link-is-up";
  return (
    <DialogButton class={look} title={t("link.alarm")}>
      {() => (
        <>
          <LinkSwitch sharing={sharing} />
          {sharing.state === "on" && <CopyButton text={url} label={t("invite.copy")} />}
        </>
      )}
    </DialogButton>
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
