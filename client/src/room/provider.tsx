import type { ComponentChildren } from "preact";
import { GameContext } from "../game/game.ts";
import { DialogNotice } from "../widgets/dialog.tsx";
import type { LiveGame } from "./live-game.ts";
import { RefusalNotice } from "./notices.tsx";

export function LiveGameProvider(props: { game: LiveGame; children: ComponentChildren }) {
  return (
    <GameContext.Provider value={props.game}>
      <DialogNotice.Provider value={RefusalNotice}>{props.children}</DialogNotice.Provider>
    </GameContext.Provider>
  );
}
