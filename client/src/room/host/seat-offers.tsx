import { useState } from "preact/hooks";
import { t } from "../../browser/language.ts";
import { nameOf } from "../../game/game.ts";
import type { Namesake } from "../../protocol.gen.ts";
import { Button } from "../../widgets/buttons.tsx";
import { CommandButton } from "../command-button.tsx";
import { useLiveGame } from "../live-game.ts";
import { HostKeyForm } from "./key.tsx";

/** Somebody has joined under an absent player's name. The host says if they are the same. */
export function SeatOffers({ cramped }: { cramped: boolean }) {
  const { room, you } = useLiveGame();
  const [declined, setDeclined] = useState<number[]>([]);
  const offer = you?.namesakes?.find(
    ({ seat, absent }) => !declined.includes(seat) && (seat === you.seat || absent !== room.owner),
  );
  if (!offer || (cramped && you?.in_round)) return null;
  return (
    <section class="paper stack" role="status">
      <Offer {...offer} />
      <Button onPress={() => setDeclined([...declined, offer.seat])}>{t("offer.no")}</Button>
    </section>
  );
}

function Offer({ seat, absent }: Namesake) {
  const { session, room, you } = useLiveGame();
  const name = nameOf(room, absent);
  if (absent === room.owner) return <HostKeyForm code={session.code} host={name} />;
  if (seat === you?.seat) return <p>{t("offer.guest", { name, host: nameOf(room, room.host) })}</p>;
  return (
    <>
      <p>{t("offer.host", { name, guest: nameOf(room, seat) })}</p>
      <CommandButton command={{ type: "move_seat", seat: absent, to: seat }} confirm>
        {t("offer.yes")}
      </CommandButton>
    </>
  );
}
