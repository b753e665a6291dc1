import { useState } from "preact/hooks";
import { t } from "../../browser/language.ts";
import { nameOf } from "../../game/game.ts";
import type { SeatView } from "../../protocol.gen.ts";
import { Button } from "../../widgets/buttons.tsx";
import { CommandButton } from "../command-button.tsx";
import { useLiveGame } from "../live-game.ts";
import { HostKeyForm } from "./key.tsx";

/** Somebody has joined under an absent player's name. The host says if they are the same. */
export function SeatOffers({ cramped }: { cramped: boolean }) {
  const { room, you, isHost } = useLiveGame();
  const [declined, setDeclined] = useState<number[]>([]);
  const seat = room.seats.find(
    ({ id, namesake }) =>
      namesake !== null &&
      !declined.includes(id) &&
      (id === you?.seat || (isHost && namesake !== room.owner)),
  );
  if (!seat || (cramped && you?.in_round)) return null;
  return (
    <section class="paper stack" role="status">
      <Offer seat={seat} />
      <Button onPress={() => setDeclined([...declined, seat.id])}>{t("offer.no")}</Button>
    </section>
  );
}

function Offer({ seat }: { seat: SeatView }) {
  const { session, room, you } = useLiveGame();
  const name = nameOf(room, seat.namesake);
  if (seat.namesake === room.owner) return <HostKeyForm code={session.code} host={name} />;
  if (seat.id === you?.seat)
    return <p>{t("offer.guest", { name, host: nameOf(room, room.host) })}</p>;
  return (
    <>
      <p>{t("offer.host", { name, guest: seat.name })}</p>
      <CommandButton command={{ type: "move_seat", seat: seat.namesake ?? 0, to: seat.id }} confirm>
        {t("offer.yes")}
      </CommandButton>
    </>
  );
}
