import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../art/icons.tsx";
import { t } from "../language.ts";
import { Card } from "../parts/card.tsx";
import { DialogButton } from "../parts/dialog.tsx";
import { LanguagePicker } from "../parts/fields.tsx";
import { RoundLabel } from "../parts/round-label.tsx";
import { Standings } from "../parts/standings.tsx";
import type { TableView } from "../protocol.gen.ts";
import { GameContext } from "../room/game.ts";
import { SoundButton, SoundSettings } from "../staging/controls.tsx";
import { Staging } from "../staging/staging.tsx";
import { asGame, TableContext, useTable } from "./context.ts";
import { HomeAnchor, MoveButton, Reconnecting } from "./controls.tsx";
import { EarlierGames, RecordLink } from "./downloads.tsx";
import { headline } from "./headline.ts";
import type { Keeper } from "./keeper.ts";
import { OrderScreen, RaceMarks, TicksScreen } from "./marking.tsx";
import { BellScreen } from "./race.tsx";
import { NewGameButton, ScoresScreen, WinnerScreen } from "./results.tsx";
import { GuessingScreen, VoteScreen } from "./tiebreak.tsx";
import { WritingScreen } from "./writing.tsx";

/** The bar, the headline and the screen of a game under way. */
export function Frame({ keeper, view }: { keeper: Keeper; view: TableView }) {
  const marking = keeper.kept.draft?.type === "raced";
  const scene = `${keeper.step} ${marking}`;
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    main.current?.scrollTo(0, 0);
    // The button that was pressed is gone. Undo stays, and keeps the focus for another press.
    if (document.activeElement === document.body) main.current?.querySelector("h1")?.focus();
  }, [scene]);
  useEffect(() => {
    // A sleeping device's page clock stands still, while the timer runs on.
    const wake = () => keeper.changes.announce();
    document.addEventListener("visibilitychange", wake);
    return () => document.removeEventListener("visibilitychange", wake);
  }, [keeper]);

  return (
    <TableContext.Provider value={{ keeper, view }}>
      <GameContext.Provider value={asGame(keeper, view)}>
        <div class="table" data-stage={view.phase} data-step={scene}>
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
              onClick={() => keeper.undo()}
            >
              <Icon name="undo" />
              {t("table.undo")}
            </button>
          </header>
          <Staging />
          <Reconnecting keeper={keeper} />
          <main ref={main}>
            <h1 class="headline" aria-live="polite" tabIndex={-1}>
              {headline(view, marking)}
            </h1>
            <div class="stage" key={scene}>
              <Screen />
            </div>
          </main>
        </div>
      </GameContext.Provider>
    </TableContext.Provider>
  );
}

function Menu() {
  const { keeper } = useTable();
  return (
    <>
      <SoundSettings />
      <Standings />
      <RecordLink record={keeper.reply?.record ?? ""} class="small" />
      <EarlierGames />
      <LanguagePicker />
      <NewGameButton class="small" />
      <HomeAnchor />
    </>
  );
}

function Screen() {
  const { keeper, view } = useTable();
  const { stage, phase } = view;
  const { draft } = keeper.kept;
  switch (stage.kind) {
    case "choosing":
      return (
        <>
          <Card stage={stage} onPick={(category) => keeper.play({ type: "chose", category })} />
          <MoveButton class="small outline swap" move={{ type: "another_card" }}>
            {t("host.another-card")}
          </MoveButton>
        </>
      );
    case "writing":
      return <WritingScreen stage={stage} />;
    case "revealing":
      if (phase === "ticks") return <TicksScreen />;
      if (phase === "order") return <OrderScreen />;
      if (draft?.type === "raced") return <RaceMarks leader={stage.leader} draft={draft} />;
      return <BellScreen stage={stage} />;
    case "scores":
      return <ScoresScreen stage={stage} />;
    case "guessing":
      return <GuessingScreen stage={stage} />;
    case "ballot":
      return <VoteScreen stage={stage} />;
    case "finished":
      return <WinnerScreen stage={stage} />;
    default:
      return null;
  }
}
