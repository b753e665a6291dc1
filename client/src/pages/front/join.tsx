import { useRef, useState } from "preact/hooks";
import { t } from "../../browser/language.ts";
import { passes, type Trouble, useReply } from "../../net/http.ts";
import type { Guest } from "../../net/seats.ts";
import type { Door } from "../../protocol.gen.ts";
import { HostKeyForm } from "../../room/host/key.tsx";
import { Button } from "../../widgets/buttons.tsx";
import { ConnectionHelp } from "../../widgets/connection-help.tsx";
import { Form, TroubleText } from "../../widgets/fields.tsx";
import { FrontPage, HomeLink } from "../../widgets/front-page.tsx";
import { Connecting, DeadEnd } from "./dead-end.tsx";
import { useGuest } from "./guest-fields.tsx";

interface Props {
  code: string;
  trouble: Trouble | undefined;
  busy: boolean;
  onJoin: (guest: Guest, appeal?: boolean) => void;
  onJoinCrowd: () => void;
  onHostSeated: () => void;
}

export function JoinScreen({ code, trouble, busy, onJoin, onJoinCrowd, onHostSeated }: Props) {
  const reply = useReply<Door>(`r/${code}/door`, { poll: true });
  const last = useRef<Door>(undefined);
  const [lacksName, setLacksName] = useState(false);
  const { guest, nameField, birthdayField } = useGuest();
  if (!reply) return <Connecting />;
  // A hiccup must not take the form from under a guest's fingers.
  const door = reply.value ?? (passes(reply.trouble) ? last.current : undefined);
  last.current = door;
  if (!door) return <DeadEnd trouble={reply.trouble ?? "unavailable"} />;
  const onlyCrowd = door.crowd_invited || (door.full && !door.locked);
  const shownTrouble = lacksName ? "name_blank" : (trouble ?? (door.locked ? "room_locked" : null));
  function join() {
    // The server would seat a nameless guest here, whom the host's report could not name.
    const isNameless = Boolean(door?.nicknames) && !guest.name.trim();
    setLacksName(isNameless);
    if (!isNameless) onJoin(guest);
  }
  return (
    <FrontPage>
      <Form class="paper stack" onSubmit={() => busy || (onlyCrowd ? onJoinCrowd() : join())}>
        <div class="centred">
          <h2>{door.host ? t("join.title", { name: door.host }) : t("join.title.no-host")}</h2>
          <p class="hint">
            {!door.hide_code && `${door.code} · `}
            {t("players", { count: door.players })}
          </p>
        </div>
        {onlyCrowd ? (
          <p>
            {t("crowd.no-seats")} {t("crowd.what")}
          </p>
        ) : (
          <>
            {door.playing && <p>{t("join.playing")}</p>}
            {nameField}
            {door.nicknames && <p class="hint">{t("join.nickname")}</p>}
            {!door.playing && !door.nicknames && birthdayField}
          </>
        )}
        <TroubleText trouble={onlyCrowd && shownTrouble === "room_locked" ? null : shownTrouble} />
        <button type="submit" class="button primary" aria-disabled={busy}>
          {t(busy ? "connecting" : onlyCrowd ? "crowd.join" : "join")}
        </button>
        {trouble === "name_not_allowed" && (
          <Button onPress={() => onJoin(guest, true)}>{t("join.appeal")}</Button>
        )}
        {!(onlyCrowd || door.locked) && (
          <button type="button" class="link" onClick={onJoinCrowd}>
            {t("crowd.watch")}
          </button>
        )}
        {busy && <ConnectionHelp />}
      </Form>
      {door.host_away && (
        <section class="paper">
          <HostKeyForm code={code} host={door.host} onSeated={onHostSeated} />
        </section>
      )}
      <HomeLink />
    </FrontPage>
  );
}
