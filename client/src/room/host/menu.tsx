import { Icon } from "../../art/icons.tsx";
import { t } from "../../browser/language.ts";
import { currentRoute } from "../../browser/routes.ts";
import { seatOf, underWay } from "../../game/game.ts";
import { request } from "../../net/http.ts";
import { tokenFor } from "../../net/seats.ts";
import { Button } from "../../widgets/buttons.tsx";
import { DialogButton } from "../../widgets/dialog.tsx";
import { Toggle } from "../../widgets/fields.tsx";
import { CommandButton } from "../command-button.tsx";
import { InviteCrowd } from "../crowd.tsx";
import { useLiveGame } from "../live-game.ts";
import { Results } from "../results.tsx";
import { HeldWords } from "../review/held.tsx";
import { Hiding } from "../review/hiding.tsx";
import { HostKeyPanel } from "./key.tsx";
import { Rulings } from "./rulings.tsx";
import { AddBots, PlayerControls } from "./seats.tsx";

export function HostButton(props: { canSwapCard: boolean; givesWayTo: number | undefined }) {
  const { canSwapCard, givesWayTo } = props;
  return (
    <DialogButton
      class="bar-button"
      title={t("host.title")}
      face={<Icon name="key" />}
      givesWayTo={givesWayTo}
    >
      {(close) => <HostMenu close={close} canSwapCard={canSwapCard} />}
    </DialogButton>
  );
}

export function ModeratorButton({ givesWayTo }: { givesWayTo: number | undefined }) {
  return (
    <DialogButton
      class="bar-button"
      title={t("moderator.title")}
      face={<Icon name="key" />}
      givesWayTo={givesWayTo}
    >
      {() => <ModeratorMenu />}
    </DialogButton>
  );
}

function ModeratorMenu() {
  const { session, room, stage, you } = useLiveGame();
  const playing =
    session.pending("set_playing").pop()?.playing ?? seatOf(room, room.moderator)?.playing;
  return (
    <>
      <p class="hint">{t("moderator.what")}</p>
      {stage.kind === "lobby" ? (
        <Toggle
          label={t("settings.playing")}
          on={playing ?? true}
          onChange={(playing) => session.send({ type: "set_playing", playing })}
        />
      ) : (
        Boolean(you?.to_review) && <HeldWords />
      )}
      <Hiding />
      <PlayerControls />
    </>
  );
}

interface Props {
  close: () => void;
  canSwapCard: boolean;
}

function HostMenu({ close, canSwapCard }: Props) {
  const { session, room, stage } = useLiveGame();
  return (
    <>
      <Rulings />
      {underWay(stage) && <Pace close={close} canSwapCard={canSwapCard} />}
      <Hiding />
      <Toggle
        label={t("host.lock")}
        on={session.pending("lock").pop()?.locked ?? room.locked}
        onChange={(locked) => session.send({ type: "lock", locked })}
      />
      {!(stage.kind === "lobby" && room.settings.hide_code) && <InviteCrowd />}
      <PlayerControls />
      {room.barred > 0 && (
        <CommandButton command={{ type: "readmit" }} confirm>
          {t("host.readmit", { count: room.barred })}
        </CommandButton>
      )}
      {underWay(stage) && <AddBots />}
      {underWay(stage) && (
        <CommandButton command={{ type: "end_game" }} confirm after={close}>
          {t("host.end")}
        </CommandButton>
      )}
      {currentRoute().page === "tv" && <Results />}
      <HostKeyPanel />
      <DeleteRoom />
    </>
  );
}

function DeleteRoom() {
  const { session, room, you } = useLiveGame();
  async function erase() {
    const asking = { body: {}, token: tokenFor(session.code) };
    const { trouble } = await request(`r/${session.code}/delete`, asking);
    if (trouble) session.complain(trouble);
  }
  if (you?.seat !== room.owner) return null;
  return (
    <details>
      <summary>{t("host.delete")}</summary>
      <p class="hint">{t("host.delete.what")}</p>
      <Button confirm onPress={erase}>
        {t("host.delete.now")}
      </Button>
    </details>
  );
}

function Pace({ close, canSwapCard }: Props) {
  const { step, paused, deadline } = useLiveGame().progress;
  return (
    <div class="pair">
      <CommandButton command={{ type: "pause", paused: !paused }} after={close}>
        {t(paused ? "host.resume" : "host.pause")}
      </CommandButton>
      <CommandButton command={{ type: "move_on", step }} after={close}>
        {t("host.move-on")}
      </CommandButton>
      <CommandButton
        command={{ type: "add_time", step }}
        disabled={deadline === null}
        after={close}
      >
        {t("host.add-time")}
      </CommandButton>
      <CommandButton command={{ type: "another_card", step }} disabled={!canSwapCard} after={close}>
        {t("host.another-card")}
      </CommandButton>
    </div>
  );
}
