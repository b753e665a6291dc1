import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../browser/language.ts";
import { namesOf } from "../game/game.ts";
import { useReply } from "../net/http.ts";
import { tokenFor } from "../net/seats.ts";
import type { Choice, Choices } from "../protocol.gen.ts";
import { Button } from "../widgets/buttons.tsx";
import { TroubleText } from "../widgets/fields.tsx";
import { useLiveGame } from "./live-game.ts";

interface Props {
  round: number;
  /** Whether to offer this partner for that first answer. */
  offers?: (first: string, partner: Choice) => boolean;
  /** What to do with the pair. `match` is whether it counts now. */
  children: (pair: { a: string; b: string }, match: boolean) => ComponentChildren;
}

/** Picks an answer of a scored round, then another whose pairing with it would change a score. */
export function PairPicker({ round, offers, children }: Props) {
  const isLed = useLiveGame().room.settings.mode !== "no-bell";
  const [a, setA] = useState("");
  const [b, setB] = useState<Choice | null>(null);
  const path = `pairings?round=${round}`;
  if (!a) {
    const label = t(isLed ? "challenge.leaders" : "challenge.first");
    return <ChoiceList key={path} {...{ path, label }} onPick={({ answer }) => setA(answer)} />;
  }
  function back() {
    setA("");
    setB(null);
  }
  return (
    <>
      <ChoiceList
        key={a}
        path={`${path}&answer=${encodeURIComponent(a)}`}
        label={t("challenge.second", { answer: a })}
        offers={(partner) => offers?.(a, partner) ?? true}
        picked={b?.answer}
        onPick={setB}
      />
      <div class="picker-moves">
        <Button onPress={back}>{t("challenge.back")}</Button>
        {b && children({ a, b: b.answer }, b.match)}
      </div>
    </>
  );
}

function ChoiceList(props: {
  path: string;
  label: string;
  offers?: (choice: Choice) => boolean;
  picked?: string | undefined;
  onPick: (choice: Choice) => void;
}) {
  const { session, room, you } = useLiveGame();
  const reply = useReply<Choices>(`r/${session.code}/${props.path}`, {
    token: tokenFor(session.code),
  });
  if (!reply?.value) return <TroubleText trouble={reply?.trouble} />;
  const offered = reply.value.choices.filter(props.offers ?? Boolean);
  const isOwn = ({ seats }: Choice) => seats.some((seat) => seat === you?.seat);
  return (
    <fieldset class="choices">
      <legend>
        <small>{reply.value.category}</small> {props.label}
      </legend>
      {[...offered.filter(isOwn), ...offered.filter((choice) => !isOwn(choice))].map((choice) => (
        <button
          key={choice.answer}
          type="button"
          aria-pressed={choice.answer === props.picked}
          onClick={() => props.onPick(choice)}
        >
          <bdi class="pencil fitted">{choice.answer}</bdi>{" "}
          <span class="hint">{namesOf(room, choice.seats)}</span>{" "}
          {choice.match && <span class="tag yes">{t("pair.counts")}</span>}
        </button>
      ))}
      {offered.length === 0 && <p>{t("challenge.nothing")}</p>}
    </fieldset>
  );
}
