import { useState } from "preact/hooks";
import { t } from "../../browser/language.ts";
import { seated, teamOf } from "../../game/game.ts";
import { Player } from "../../game/player.tsx";
import { TeamTag } from "../../game/teams.tsx";
import type { RoomView, SeatView } from "../../protocol.gen.ts";
import { IconButton, Submit } from "../../widgets/buttons.tsx";
import { Form, Select, TextField } from "../../widgets/fields.tsx";
import { CommandButton } from "../command-button.tsx";
import { useLiveGame } from "../live-game.ts";
import { TeamPicker } from "./teams.tsx";

function seatNotes(room: RoomView, seat: SeatView): string {
  return [
    seat.id === room.host && t("seat.host"),
    seat.id === room.moderator && t("seat.moderator"),
    seat.bot && t("seat.bot", { level: t(`bot.${seat.bot}`).toLowerCase() }),
    !seat.playing && t("seat.not-playing"),
    !seat.present && t(seat.gone ? "seat.left" : "seat.away"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The seating order, which the host can change. */
export function SeatList() {
  const { session, room, you, isHost } = useLiveGame();
  const seats = seated(room);
  return (
    <ol class="rows seats">
      {seats.map((seat, index) => {
        const name = { name: seat.name };
        const above = seats[index - 1];
        return (
          <li key={seat.id} class={seat.id === you?.seat ? "mine" : undefined}>
            <div>
              <Player id={seat.id} /> <span class="hint">{seatNotes(room, seat)}</span>
            </div>
            {isHost ? <TeamPicker seat={seat} /> : <TeamTag team={teamOf(room, seat.id)} />}
            {isHost && above && !room.settings.deck_leads && (
              <IconButton
                icon="up"
                label={t("seat.up", name)}
                onClick={() =>
                  session.send({ type: "reorder", seat: seat.id, position: index - 1 })
                }
              />
            )}
            {isHost && seat.bot && (
              <IconButton
                icon="close"
                label={t("seat.remove", name)}
                onClick={() => session.send({ type: "remove", seat: seat.id })}
              />
            )}
          </li>
        );
      })}
    </ol>
  );
}

export function AddBots() {
  return (
    <fieldset class="buttons">
      <legend>{t("bot.add")}</legend>
      {(["easy", "normal", "hard"] as const).map((level) => (
        <CommandButton key={level} command={{ type: "add_bot", level }}>
          + {t(`bot.${level}`)}
        </CommandButton>
      ))}
    </fieldset>
  );
}

/** What the host, or the moderator, can do about each of the others. */
export function PlayerControls() {
  const { room, you, isHost } = useLiveGame();
  // Leaving does not take a troll's words down, so those who left can still be removed.
  const others = room.seats.filter(
    (seat) =>
      !(seat.id === you?.seat || seat.removed || (seat.gone && seat.bot) || seat.bot === "deck"),
  );
  return (
    <div>
      {others
        .filter((seat) => isHost || seat.id !== room.owner)
        .map((seat) => (
          <details key={seat.id} class="seat-controls">
            <summary>
              <Player id={seat.id} /> <span class="hint">{seatNotes(room, seat)}</span>
            </summary>
            <div class="buttons">
              {isHost && !seat.gone && <HostsOwnControls seat={seat} />}
              <CommandButton
                command={{ type: "remove", seat: seat.id }}
                disabled={seat.id === room.owner}
                confirm
              >
                {t("host.remove")}
              </CommandButton>
            </div>
            {!seat.gone && seat.id !== room.owner && <RenameSeat seat={seat} />}
            {isHost && !(seat.bot || seat.present || seat.gone) && seat.id !== room.owner && (
              <MoveSeat seat={seat} others={others} />
            )}
          </details>
        ))}
    </div>
  );
}

function HostsOwnControls({ seat }: { seat: SeatView }) {
  const { room, progress } = useLiveGame();
  const moderates = seat.id === room.moderator;
  const canBeTrusted = !seat.bot && room.host === room.owner;
  return (
    <>
      <TeamPicker seat={seat} />
      {progress.waiting_for.includes(seat.id) && (
        <CommandButton command={{ type: "skip", step: progress.step, seat: seat.id }}>
          {t("host.skip")}
        </CommandButton>
      )}
      {canBeTrusted && seat.present && (
        <CommandButton command={{ type: "hand_over", seat: seat.id }} confirm>
          {t(room.settings.nicknames ? "host.hand-over.names" : "host.hand-over")}
        </CommandButton>
      )}
      {canBeTrusted && (seat.present || moderates) && (
        <CommandButton
          command={{ type: "set_moderator", seat: moderates ? null : seat.id }}
          confirm={!moderates}
        >
          {t(moderates ? "moderator.dismiss" : "moderator.appoint")}
        </CommandButton>
      )}
    </>
  );
}

function RenameSeat({ seat }: { seat: SeatView }) {
  const { session } = useLiveGame();
  const [name, setName] = useState("");
  function rename() {
    session.send({ type: "rename_seat", seat: seat.id, name });
    setName("");
  }
  return (
    <Form class="beside" onSubmit={rename}>
      <TextField
        label={t("host.rename.to")}
        autocapitalize="words"
        value={name}
        onInput={setName}
      />
      <Submit plain>{t("host.rename")}</Submit>
    </Form>
  );
}

function MoveSeat({ seat, others }: { seat: SeatView; others: SeatView[] }) {
  const phones = others.filter((other) => other.present && !other.bot);
  const namesake = useLiveGame().you?.namesakes?.find(({ absent }) => absent === seat.id);
  const [picked, setPicked] = useState<number | null>(null);
  const to =
    phones.find((phone) => phone.id === picked) ??
    phones.find((phone) => phone.id === namesake?.seat);
  return (
    <div class="stack">
      <p class="hint">{t("host.move-seat.how", { name: seat.name })}</p>
      {phones.length > 0 && (
        <Select
          label={t("host.move-seat.to")}
          value={to?.id ?? null}
          options={[[null, "–"], ...phones.map((phone) => [phone.id, phone.name] as const)]}
          onChange={setPicked}
        />
      )}
      {to && (
        <CommandButton command={{ type: "move_seat", seat: seat.id, to: to.id }} confirm>
          {t("host.move-seat")}
        </CommandButton>
      )}
    </div>
  );
}
