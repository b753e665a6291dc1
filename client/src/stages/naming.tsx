import { t } from "../browser/language.ts";
import { Category } from "../game/card.tsx";
import { namesOf } from "../game/game.ts";
import { Player } from "../game/player.tsx";
import type { Naming } from "../protocol.gen.ts";
import { CommandButton } from "../room/command-button.tsx";
import { type LiveGame, useLiveGame } from "../room/live-game.ts";

const MOST_SHOWN = 6;

/** A TV shows the same as a phone that is not asked. */
export function NamingScreen({ stage }: { stage: Naming }) {
  const { progress, you } = useLiveGame();
  const { step } = progress;
  const own = you?.answers.filter((answer, box) => answer && !you.warnings[box]) ?? [];
  return (
    <>
      <Category topic={stage.topic} />
      <div class="plate shown" style={{ "--letters": stage.answer.length }}>
        <p class="fitted">{stage.answer}</p>
      </div>
      {you?.takes_part && !you.ready ? (
        <fieldset class="stack naming" aria-label={t("race.yours")}>
          {own.map((b) => (
            <CommandButton
              key={b}
              class=""
              command={{ type: "challenge", step, a: stage.answer, b }}
            >
              <bdi class="pencil fitted">{b}</bdi>
            </CommandButton>
          ))}
          <CommandButton class="outline" command={{ type: "pass", step }}>
            {t("naming.mistake")}
          </CommandButton>
        </fieldset>
      ) : (
        <ul class="guests">
          {stage.seats.slice(0, MOST_SHOWN).map((seat) => (
            <li key={seat}>
              <Player id={seat} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

export function namingHeadline({ room, you }: LiveGame, { seats }: Naming): string {
  if (you?.takes_part && !you.ready) return t("now.naming.you");
  return t("now.naming", { count: seats.length, names: namesOf(room, seats) });
}
