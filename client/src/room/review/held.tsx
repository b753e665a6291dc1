import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../art/icons.tsx";
import { t } from "../../browser/language.ts";
import { namesOf } from "../../game/game.ts";
import type { Desk, Review } from "../../protocol.gen.ts";
import { Button } from "../../widgets/buttons.tsx";
import { DialogButton } from "../../widgets/dialog.tsx";
import { TroubleText } from "../../widgets/fields.tsx";
import { useLiveGame } from "../live-game.ts";
import { OffAir } from "./off-air.tsx";
import { useDesk } from "./use-desk.ts";

/** So many of the longest answers fit in one message. */
const PER_COMMAND = 25;
/** What has only just appeared has not been read. */
const READING_MS = 800;

interface Slip {
  id: string;
  text: string;
  seats: number[];
  isName: boolean;
  isSuspect: boolean;
}

/** Tells the host or the moderator that words are waiting, without getting in the way of play. */
export function ReviewNotice({ cramped }: { cramped: boolean }) {
  const { stage, you } = useLiveGame();
  if (!you?.to_review) return null;
  const title = t("review.waiting", { count: you.to_review });
  if (stage.kind === "lobby" || stage.kind === "review" || !you.in_round) {
    return (
      <section class="paper stack review">
        <h2>{title}</h2>
        <HeldWords />
      </section>
    );
  }
  if (cramped && stage.kind !== "guessing") return null;
  return (
    <DialogButton class="button small" title={title}>
      {() => <HeldWords />}
    </DialogButton>
  );
}

export function HeldWords() {
  return (
    <OffAir>
      <Slips />
    </OffAir>
  );
}

function slipsOf({ names, answers }: Desk): Slip[] {
  return [
    ...names.map(({ seat, name, filtered }) => ({
      id: `${seat} ${name}`,
      text: name,
      seats: [seat],
      isName: true,
      isSuspect: filtered,
    })),
    ...answers
      .filter(({ state }) => state === "held")
      .map(({ text, seats }) => ({ id: ` ${text}`, text, seats, isName: false, isSuspect: false })),
  ];
}

/** Cross out the bad ones, and one tap settles them all. */
function Slips() {
  const { session, room } = useLiveGame();
  const reply = useDesk();
  const [tapped, setTapped] = useState<Record<string, boolean>>({});
  const slips = reply?.value ? slipsOf(reply.value) : [];
  const isFresh = useIsFresh(slips);
  if (!reply?.value) return <TroubleText trouble={reply?.trouble} />;
  const isOut = (slip: Slip) => tapped[slip.id] ?? slip.isSuspect;
  const hidden = slips.filter(isOut).length;
  function settle() {
    for (let start = 0; start < slips.length; start += PER_COMMAND) {
      session.send(verdictsOn(slips.slice(start, start + PER_COMMAND), isOut));
    }
  }
  return (
    <>
      <p class="hint">
        {slips.some((slip) => !slip.isName) && <b>{reply.value.category}. </b>}
        {t("review.how")}
      </p>
      <ul class="slips">
        {slips.map((slip) => (
          <li key={slip.id}>
            <button
              type="button"
              aria-pressed={isOut(slip)}
              onClick={() => setTapped({ ...tapped, [slip.id]: !isOut(slip) })}
            >
              <Icon name={isOut(slip) ? "close" : "tick"} />
              <bdi class="pencil" translate={false}>
                {slip.text}
              </bdi>{" "}
              <small>
                {slip.isName
                  ? t(slip.isSuspect ? "review.name.filtered" : "review.name")
                  : namesOf(room, slip.seats) || t("crowd.name")}
              </small>
            </button>
          </li>
        ))}
      </ul>
      <Button class="primary settle" disabled={isFresh || slips.length === 0} onPress={settle}>
        {t(hidden > 0 ? "review.settle" : "review.pass-all", {
          passed: slips.length - hidden,
          hidden,
        })}
      </Button>
    </>
  );
}

function verdictsOn(slips: Slip[], isOut: (slip: Slip) => boolean): Review {
  const answers = slips.filter((slip) => !slip.isName);
  return {
    type: "review",
    show: answers.filter((slip) => !isOut(slip)).map(({ text }) => text),
    hide: answers.filter(isOut).map(({ text }) => text),
    names: slips
      .filter((slip) => slip.isName)
      .map((slip) => ({ seat: slip.seats[0] as number, name: slip.text, allow: !isOut(slip) })),
  };
}

/** Whether a slip has only just appeared, perhaps under a thumb on its way to the button. */
function useIsFresh(slips: Slip[]): boolean {
  const seen = useRef(new Set<string>()).current;
  const [rested, setRested] = useState(0);
  for (const { id } of slips) seen.add(id);
  const count = seen.size;
  useLayoutEffect(() => {
    const timer = setTimeout(() => setRested(count), READING_MS);
    return () => clearTimeout(timer);
  }, [count]);
  return rested !== count;
}
