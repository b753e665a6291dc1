import { Icon } from "../art/icons.tsx";
import { t } from "../language.ts";
import { request } from "../net/http.ts";
import { tokenFor } from "../net/seats.ts";
import { Button, CommandButton } from "../parts/buttons.tsx";
import { DialogButton } from "../parts/dialog.tsx";
import { Toggle } from "../parts/fields.tsx";
import { Results } from "../parts/results.tsx";
import { underWay, useGame } from "../room/game.ts";
import { currentRoute } from "../routes.ts";
import { HostKeyPanel } from "./key.tsx";
import { PlayerControls } from "./players.tsx";
import { Rulings } from "./rulings.tsx";
import { AddBots } from "./seats.tsx";

export function HostButton() {
  return (
    <DialogButton class="bar-button" title={t("host.title")} face={<Icon name="key" />}>
      {(close) => <HostMenu close={close} />}
    </DialogButton>
  );
}

function HostMenu({ close }: { close: () => void }) {
  const { session, room, stage } = useGame();
  return (
    <>
      {underWay(stage) && <Pace close={close} />}
      <Toggle
        label={t("host.lock")}
        on={session.pending("lock").pop()?.locked ?? room.locked}
        onChange={(locked) => session.send({ type: "lock", locked })}
      />
      <PlayerControls />
      {underWay(stage) && <AddBots />}
      <Rulings />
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
  const { session, room, you } = useGame();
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

function Pace({ close }: { close: () => void }) {
  const { stage, progress } = useGame();
  const { step, paused, deadline } = progress;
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
      <CommandButton
        command={{ type: "another_card", step }}
        disabled={stage.kind !== "choosing" && stage.kind !== "writing"}
        after={close}
      >
        {t("host.another-card")}
      </CommandButton>
    </div>
  );
}
