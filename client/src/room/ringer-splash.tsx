import { Avatar, colourOf } from "../art/avatar.tsx";
import { BellArt } from "../art/bell.tsx";
import { seconds, signed, t } from "../browser/language.ts";
import { seatOf } from "../game/game.ts";
import type { RaceResult } from "../protocol.gen.ts";
import { useLiveGame } from "./live-game.ts";

/** Whoever won the bell fills the screen. The race's list says the same to a screen reader. */
export function RingerSplash({ result }: { result: RaceResult }) {
  const { room, you } = useLiveGame();
  const won = result.entries.find((entry) => entry.kind === "ringer");
  const seat = seatOf(room, won?.seat ?? null);
  if (!won || !seat) return null;
  return (
    <div class="ringer-splash rung" aria-hidden="true" style={{ "--player": colourOf(seat) }}>
      <div class="faces">
        <Avatar seat={seat} mood="happy" />
        <BellArt />
      </div>
      <strong class="fitted">{seat.id === you?.seat ? t("race.won.you") : seat.name}</strong>
      <p class="pencil fitted">{t("quoted", { text: won.answer })}</p>
      <b>
        {t("kind.ringer")} {signed(won.points)} · {seconds(won.reaction_ms ?? 0)}
      </b>
    </div>
  );
}
