import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../art/icons.tsx";
import { t } from "../browser/language.ts";
import { Celebrations } from "../game/celebrations.tsx";
import { GameContext } from "../game/game.ts";
import { RoundLabel } from "../game/round-label.tsx";
import { SoundButton, SoundSettings } from "../game/sound-controls.tsx";
import { Standings } from "../game/standings.tsx";
import type { TableView } from "../protocol.gen.ts";
import { DialogButton } from "../widgets/dialog.tsx";
import { LanguagePicker } from "../widgets/fields.tsx";
import { HomeAnchor, Reconnecting } from "./controls.tsx";
import { EarlierGames, RecordLink } from "./earlier-games.tsx";
import { phaseOf } from "./phases.tsx";
import { NewGameButton } from "./results.tsx";
import { TableContext, type TableStore, useTable } from "./store.ts";

const THIS_DEVICE = { isTv: false, roomOnTv: null, fillsItsRoom: true };

/** The bar, the headline and the screen of a game under way. */
export function Frame({ store, view }: { store: TableStore; view: TableView }) {
  const { room, stage, round } = view;
  const game = { room, stage, round, ownSeat: null, ...THIS_DEVICE };
  const phase = phaseOf(view);
  // A page that has just loaded saw nothing happen.
  const firstStep = useRef(store.step);
  useEffect(() => {
    if (store.step !== firstStep.current) phase.cue?.(game, true);
  }, [store.step]);
  const marking = store.saved.draft?.type === "raced";
  const scene = `${store.step} ${marking}`;
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    main.current?.scrollTo(0, 0);
    // The button that was pressed is gone. Undo stays, and keeps the focus for another press.
    if (document.activeElement === document.body) main.current?.querySelector("h1")?.focus();
  }, [scene]);
  useEffect(() => {
    // A sleeping device's page clock stands still, while the timer runs on.
    const wake = () => store.changes.announce();
    document.addEventListener("visibilitychange", wake);
    return () => document.removeEventListener("visibilitychange", wake);
  }, [store]);

  return (
    <TableContext.Provider value={{ store, view }}>
      <GameContext.Provider value={game}>
        <div class="handheld" data-stage={view.phase} data-step={scene}>
          <header class="bar">
            <DialogButton class="bar-button" title={t("menu.title")} face={<Icon name="menu" />}>
              {() => <Menu />}
            </DialogButton>
            <RoundLabel />
            <SoundButton />
            <button
              type="button"
              class="bar-button undo"
              disabled={!view.can_undo}
              onClick={() => store.undo()}
            >
              <Icon name="undo" />
              {t("table.undo")}
            </button>
          </header>
          <Celebrations revealsAnswers={stage.kind === "revealing"} />
          <Reconnecting store={store} />
          <main ref={main}>
            <h1 class="headline" aria-live="polite" tabIndex={-1}>
              {phase.headline(view, stage, marking)}
            </h1>
            <div class="stage" key={scene}>
              <phase.Screen stage={stage} />
            </div>
          </main>
        </div>
      </GameContext.Provider>
    </TableContext.Provider>
  );
}

function Menu() {
  const { store } = useTable();
  return (
    <>
      <SoundSettings />
      <Standings />
      <RecordLink record={store.reply?.record ?? ""} class="small" />
      <EarlierGames />
      <LanguagePicker />
      <NewGameButton class="small" />
      <HomeAnchor />
    </>
  );
}
