import { useState } from "preact/hooks";
import { t } from "../../browser/language.ts";
import { namesOf } from "../../game/game.ts";
import { Select, TroubleText } from "../../widgets/fields.tsx";
import { CommandButton } from "../command-button.tsx";
import { useLiveGame } from "../live-game.ts";
import { OffAir, useIsOffAir } from "./off-air.tsx";
import { useDesk } from "./use-desk.ts";

/** Take an answer of any round off every screen, or put it back. */
export function Hiding() {
  const { stage } = useLiveGame();
  const [open, setOpen] = useState(false);
  if (stage.kind === "lobby") return null;
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("hiding.title")}</summary>
      {open && <Answers />}
    </details>
  );
}

function Answers() {
  const { room } = useLiveGame();
  const [round, setRound] = useState<number | null>(null);
  const reply = useDesk(round);
  const isOffAir = useIsOffAir();
  const answers = reply?.value?.answers ?? [];
  const listed = answers.filter(({ state }) => isOffAir || state === "shown");
  const rounds = Array.from(
    { length: room.scored_rounds },
    (_, i) => [i + 1, t("round.of", { round: i + 1, rounds: room.rounds })] as const,
  );
  return (
    <div class="stack">
      {rounds.length > 0 && (
        <Select
          label={t("hiding.round")}
          value={round}
          options={[[null, t("hiding.latest")], ...rounds]}
          onChange={setRound}
        />
      )}
      <TroubleText trouble={reply?.trouble} />
      <p class="hint">{t(reply?.value && answers.length === 0 ? "hiding.none" : "hiding.how")}</p>
      <ul class="rows hiding">
        {listed.map(({ text, seats, state }) => (
          <li key={text}>
            <div>
              <bdi class={`pencil fitted ${state}`}>{text}</bdi>{" "}
              <span class="hint">{namesOf(room, seats) || t("crowd.name")}</span>
            </div>
            <CommandButton
              command={{ type: "review", [state === "shown" ? "hide" : "show"]: [text] }}
            >
              {t(state === "shown" ? "hiding.hide" : "hiding.show")}
            </CommandButton>
          </li>
        ))}
      </ul>
      {listed.length < answers.length && <OffAir>{null}</OffAir>}
    </div>
  );
}
