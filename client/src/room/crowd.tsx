// The crowd, as everybody sees it and as each of its members sees their own part.
import { language, signed, t } from "../browser/language.ts";
import type { OwnScore, You } from "../protocol.gen.ts";
import { Toggle } from "../widgets/fields.tsx";
import { addressOf, useInvitation } from "./invitation.tsx";
import { useLiveGame } from "./live-game.ts";

export function InviteCrowd() {
  const { session, room } = useLiveGame();
  return (
    <div>
      <Toggle
        label={t("crowd.invite")}
        on={session.pending("invite_crowd").pop()?.invited ?? room.crowd_invited}
        onChange={(invited) => session.send({ type: "invite_crowd", invited })}
      />
      <p class="hint">{t("crowd.invite.what")}</p>
    </div>
  );
}

/** A member is told the size only now and then, so it is for the table and the TV. */
export function CrowdSize() {
  const { session, crowd } = useLiveGame();
  if (!crowd?.size || session.inCrowd) return null;
  return <p class="hint">{t("crowd.size", { count: crowd.size })}</p>;
}

/** Along the TV's foot. Viewers tune in at any moment, so the address stays up. */
export function CrowdLine() {
  const { room, stage, crowd } = useLiveGame();
  const invites = room.crowd_invited && stage.kind !== "lobby";
  if (!(invites || crowd?.size)) return null;
  return (
    <footer class="crowd-line">
      {invites && <Address />}
      <CrowdSize />
    </footer>
  );
}

function Address() {
  return (
    <p>
      {t("crowd.address")} <b translate={false}>{addressOf(useInvitation())}</b>
    </p>
  );
}

export function CrowdNotice() {
  const { kind } = useLiveGame().stage;
  if (kind !== "lobby" && kind !== "choosing") return null;
  return (
    <p class="aside">
      {t("crowd.you")} {kind === "lobby" && t("crowd.what")}
    </p>
  );
}

export function CrowdSaid() {
  const { crowd } = useLiveGame();
  if (!crowd || !(crowd.said || crowd.favourite)) return null;
  const { said, favourite, total } = crowd;
  const share = (count: number) =>
    (count / (said?.writers ?? 1)).toLocaleString(language(), { style: "percent" });
  return (
    <section class="paper crowd-said">
      <h2>
        {t(said?.commonest.length ? "crowd.said" : "crowd.name")}{" "}
        {said && (
          <span class="hint">
            <b class="points">{signed(said.points)}</b> · {t("crowd.total", { total: total ?? 0 })}
          </span>
        )}
      </h2>
      <ol>
        {said?.commonest.map(({ answer, count }) => (
          <li key={answer}>
            <bdi class="pencil" translate={false}>
              {answer}
            </bdi>{" "}
            <small>{share(count)}</small>
          </li>
        ))}
      </ol>
      {favourite && (
        <p>
          <small>{t("crowd.favourite")}</small>{" "}
          <bdi class="pencil" translate={false}>
            {favourite.answer}
          </bdi>
        </p>
      )}
    </section>
  );
}

export function OwnCrowdSheet({ you, score }: { you: You; score: OwnScore }) {
  return (
    <section class="paper crowd-said">
      <h2>
        {t("crowd.yours")}{" "}
        <span class="hint">
          {score.points !== null && <b class="points">{signed(score.points)} · </b>}
          {t("crowd.total", { total: score.total })}
        </span>
      </h2>
      <ol>
        {you.answers.filter(Boolean).map((answer, box) => (
          <li key={box}>
            <bdi class="pencil" translate={false}>
              {answer}
            </bdi>
          </li>
        ))}
      </ol>
      {score.points === null && <p class="hint">{t("crowd.no-sheet")}</p>}
    </section>
  );
}

export function CrowdTotal() {
  const { crowd, you } = useLiveGame();
  if (!crowd || crowd.total === null) return null;
  return (
    <p class="aside">
      {t("crowd.scored", { count: crowd.total })}{" "}
      {you?.in_crowd && t("crowd.you-scored", { count: you.in_crowd.total })}
    </p>
  );
}
