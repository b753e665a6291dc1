import { useLayoutEffect, useState } from "preact/hooks";
import { Avatar } from "../art/avatar.tsx";
import { t } from "../browser/language.ts";
import { seatOf } from "../game/game.ts";
import type { Reacted } from "../protocol.gen.ts";
import { useLiveGame } from "./live-game.ts";

type Reaction = Reacted["reaction"];
const EMOJI: Record<Reaction, string> = { laugh: "😂", wow: "😮", clap: "👏", groan: "🙈" };
const SHOWN_MS = 2400;

export function ReactionButtons() {
  const { session } = useLiveGame();
  return (
    <section class="react" aria-label={t("react.label")}>
      {(Object.keys(EMOJI) as Reaction[]).map((reaction) => (
        <button
          key={reaction}
          type="button"
          aria-label={t(`react.${reaction}`)}
          onClick={() => session.react(reaction)}
        >
          {EMOJI[reaction]}
        </button>
      ))}
    </section>
  );
}

/** They float up the sides, clear of what is being read. */
export function Reactions() {
  const { session, room } = useLiveGame();
  const [afloat, setAfloat] = useState<
    { reaction: Reaction; seat: number | null; across: number }[]
  >([]);
  useLayoutEffect(() => {
    session.onReaction = (reaction, seat) => {
      const one = { reaction, seat, across: Math.random() };
      setAfloat((all) => [...all, one]);
      setTimeout(() => setAfloat((all) => all.filter((other) => other !== one)), SHOWN_MS);
    };
    return () => {
      session.onReaction = null;
    };
  }, [session]);
  return (
    <div class="reactions" aria-hidden="true">
      {afloat.map(({ seat: id, reaction, across }) => {
        const seat = seatOf(room, id);
        return (
          <span
            key={across}
            style={{
              [(id ?? Math.round(across * 100)) % 2 ? "left" : "right"]: `${1 + across * 8}%`,
            }}
          >
            {EMOJI[reaction]}
            {seat && <Avatar seat={seat} mood={reaction === "groan" ? "sad" : "happy"} />}
          </span>
        );
      })}
    </div>
  );
}
