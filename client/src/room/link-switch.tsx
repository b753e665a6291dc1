import { t } from "../browser/language.ts";
import { request } from "../net/http.ts";
import type { Sharing } from "../protocol.gen.ts";
import { Button } from "../widgets/buttons.tsx";
import { CopyButton } from "../widgets/copy-button.tsx";
import { useLiveGame } from "./live-game.ts";

export function isDown(sharing: Sharing | null | undefined): boolean {
  return sharing?.state === "failed" || sharing?.state === "reconnecting";
}

/** Starts and ends the server's public link. Only the serving computer is told of `sharing`. */
export function LinkSwitch({ sharing }: { sharing: Sharing }) {
  const { session } = useLiveGame();
  const { state, install } = sharing;
  const isTrouble = isDown(sharing) || state === "missing";
  const isRunning = state === "starting" || state === "on";
  async function turn(on: boolean) {
    const { trouble } = await request("internal/link", { body: { on } });
    if (trouble) session.complain(trouble);
  }
  const start = state === "off" ? "link.start" : state === "missing" ? "link.retry" : "link.renew";
  return (
    <div class="link-switch stack">
      <p class={isTrouble ? "trouble" : "hint"} aria-live="polite">
        {t(`link.${state}`)}
      </p>
      {install && <code translate={false}>{install}</code>}
      <div class="buttons">
        {install && <CopyButton text={install} label={t("link.copy")} />}
        {/* It asks first when guests would lose the address that they are using. */}
        <Button
          confirm={state === "on" || state === "reconnecting"}
          onPress={() => turn(!isRunning)}
        >
          {t(isRunning ? "link.close" : start)}
        </Button>
        {isDown(sharing) && (
          <Button confirm={state === "reconnecting"} onPress={() => turn(false)}>
            {t("link.close")}
          </Button>
        )}
      </div>
    </div>
  );
}
