// Playing the prepared sheets, one step at a time. The server says which step is due.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useWakeLock } from "../browser/wake-lock.ts";
import { passes, RETRY_MS, type Trouble } from "../net/http.ts";
import type { PlayersMove, PreparedPlay } from "../protocol.gen.ts";
import type { Playing } from "./frame.tsx";
import { type Step, useKept } from "./kept.ts";
import { RaceScreen } from "./race.tsx";
import { ResultScreen } from "./result.tsx";
import { WritingScreen } from "./writing.tsx";

interface Props {
  /** Where the browser keeps the step under way. */
  place: string;
  play: PreparedPlay;
  language: string;
  headline: string;
  offersLetters?: boolean;
  send: (move: PlayersMove) => Promise<Trouble | undefined>;
  /** What follows the last round. */
  children: ComponentChildren;
}

export function Run(props: Props) {
  const { place, play, language, headline, offersLetters = false, send } = props;
  const [kept, change] = useKept(place, { seen: 0, step: { name: "" } as Step });
  const [trouble, setTrouble] = useState<Trouble>();
  const locked = play.rounds.length;
  const last = play.rounds[locked - 1];
  const name = `${locked}.${last?.reactions.length ?? 0}`;
  const step = kept.step.name === name ? kept.step : { name };
  const { move } = step;

  useEffect(() => {
    setTrouble(undefined);
    if (!move) return;
    let timer: number | undefined;
    let wanted = true;
    const deliver = async () => {
      const failed = await send(move);
      if (!wanted) return;
      setTrouble(failed);
      if (failed && (passes(failed) || failed === "not_saved"))
        timer = setTimeout(deliver, RETRY_MS);
    };
    deliver();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
    // A sheet that came too late is sent again if the maker reopens the challenge.
  }, [move, Boolean(play.next)]);

  const note = (changes: Partial<Step>) => change({ step: { ...step, ...changes } });
  const end = (ending: PlayersMove) => move || note({ move: ending });
  const playing: Playing = { play, language, trouble, step, note, end };

  function screen() {
    if (last && last.reactions.length < 3) {
      return <RaceScreen key={name} playing={playing} round={last} />;
    }
    if (last && kept.seen < locked) {
      return (
        <ResultScreen playing={playing} round={last} onContinue={() => change({ seen: locked })} />
      );
    }
    return (
      play.next && (
        <WritingScreen key={name} topic={play.next} {...{ playing, headline, offersLetters }} />
      )
    );
  }
  const shown = screen();
  return shown ? <Awake>{shown}</Awake> : props.children;
}

function Awake({ children }: { children: ComponentChildren }) {
  useWakeLock();
  return children;
}
