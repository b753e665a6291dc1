import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../art/icons.tsx";
import { t } from "../browser/language.ts";
import { Celebrations } from "../game/celebrations.tsx";
import { GameContext, inTiebreak, underWay } from "../game/game.ts";
import { RoundLabel } from "../game/round-label.tsx";
import { SoundButton, SoundSettings } from "../game/sound-controls.tsx";
import { Standings } from "../game/standings.tsx";
import { SharedScore } from "../game/together.tsx";
import type { TableView } from "../protocol.gen.ts";
import { Button } from "../widgets/buttons.tsx";
import { DialogButton } from "../widgets/dialog.tsx";
import { LanguagePicker } from "../widgets/fields.tsx";
import { HomeAnchor, Reconnecting } from "./controls.tsx";
import { CorrectionScreen } from "./correcting.tsx";
import { EarlierGames, RecordLink } from "./earlier-games.tsx";
import { phaseOf } from "./phases.tsx";
import { ComingsAndGoings, Leavers } from "./players.tsx";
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
  const { draft } = store.saved;
  const marking = draft?.type === "raced" && room.settings.mode === "bell";
  const correction = draft?.type === "corrected" ? draft : null;
  const scene = `${store.step} ${marking || correction !== null}`;
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    main.current?.scrollTo(0, 0);
    // The button that was pressed is gone. Undo stays, and a keyboard keeps its place there.
    if (document.activeElement === document.body) main.current?.querySelector("h1")?.focus();
  }, [scene]);
  const bar = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // A clicked button would keep the focus, and the space bar would press it instead of ringing.
    const letGo = ({ detail, target }: MouseEvent) => {
      if (detail === 0 || (target as Element).closest("dialog")) return;
      main.current?.querySelector("h1")?.focus({ preventScroll: true });
    };
    // Before the menu opens, since closing it puts the focus back where it was.
    bar.current?.addEventListener("click", letGo, true);
  }, []);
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
          <header ref={bar} class="bar">
            <DialogButton class="bar-button" title={t("menu.title")} face={<Icon name="menu" />}>
              {(close) => <Menu close={close} />}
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
              {correction
                ? t("table.now.correct", { round: correction.round })
                : phase.headline(view, stage, marking)}
            </h1>
            <div class="stage" key={scene}>
              {correction ? (
                <CorrectionScreen draft={correction} />
              ) : (
                <phase.Screen stage={stage} />
              )}
            </div>
          </main>
        </div>
      </GameContext.Provider>
    </TableContext.Provider>
  );
}

function Menu({ close }: { close: () => void }) {
  const { store, view } = useTable();
  const { room, stage } = view;
  const end = () => {
    store.play({ type: "ended" });
    close();
  };
  return (
    <>
      <SoundSettings />
      {room.settings.mode === "together" ? (
        <SharedScore />
      ) : (
        <>
          <Standings />
          <Leavers />
        </>
      )}
      {underWay(stage) && !inTiebreak(stage) && view.phase !== "vote" && <ComingsAndGoings />}
      {underWay(stage) && (
        <Button confirm onPress={end}>
          {t("table.end")}
        </Button>
      )}
      <RecordLink record={store.reply?.record ?? ""} class="small" />
      <EarlierGames />
      <LanguagePicker />
      <NewGameButton class="small" />
      <HomeAnchor />
    </>
  );
}
