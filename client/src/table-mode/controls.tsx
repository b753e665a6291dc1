import type { ComponentChildren } from "preact";
import { t } from "../browser/language.ts";
import { urlOf } from "../browser/routes.ts";
import { nameOf } from "../game/game.ts";
import { Player } from "../game/player.tsx";
import type { TableMove } from "../protocol.gen.ts";
import { Button } from "../widgets/buttons.tsx";
import { TroubleText } from "../widgets/fields.tsx";
import { type TableStore, useTable } from "./store.ts";

export function MoveButton(props: { move: TableMove; class?: string; children: string }) {
  const { store } = useTable();
  return <Button class="primary" {...props} onPress={() => store.play(props.move)} />;
}

/** The buttons at the foot of a screen, and why the last press was refused. */
export function Dock({ children }: { children: ComponentChildren }) {
  return (
    <div class="dock">
      <TroubleText trouble={useTable().store.trouble} />
      <div class="moves">{children}</div>
    </div>
  );
}

export interface Mark {
  label: string;
  class?: string;
  on: boolean;
  disabled?: boolean;
  onTap: () => void;
}

/** A row of big buttons for each of these players. */
export function Marks(props: {
  seats: number[];
  of: (seat: number) => Mark[];
  children?: ComponentChildren;
}) {
  const { seats, of, children } = props;
  const { room } = useTable().view;
  return (
    <div class="paper marks">
      {seats.map((seat) => (
        <fieldset key={seat} aria-label={nameOf(room, seat)}>
          <Player id={seat} />
          <div>
            {of(seat).map((mark) => (
              <button
                key={mark.label}
                type="button"
                class={`button ${mark.class ?? ""}`}
                aria-pressed={mark.on}
                disabled={mark.disabled}
                onClick={mark.onTap}
              >
                {mark.label}
              </button>
            ))}
          </div>
        </fieldset>
      ))}
      {children}
    </div>
  );
}

export function Reconnecting({ store }: { store: TableStore }) {
  return <div role="status">{store.retrying && <p class="offline">{t("table.offline")}</p>}</div>;
}

export function HomeAnchor() {
  return (
    <a class="link centred" href={urlOf("./")}>
      {t("home.link")}
    </a>
  );
}
