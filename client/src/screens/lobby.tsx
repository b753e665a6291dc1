import { useState } from "preact/hooks";
import { HostKeyPanel } from "../host/key.tsx";
import { AddBots, SeatList } from "../host/seats.tsx";
import { cardsInWords, SettingsForm } from "../host/settings.tsx";
import { t } from "../language.ts";
import { CommandButton } from "../parts/buttons.tsx";
import { DialogButton } from "../parts/dialog.tsx";
import { Select } from "../parts/fields.tsx";
import { InvitePanel } from "../parts/invitation.tsx";
import { Results } from "../parts/results.tsx";
import { seated, useGame } from "../room/game.ts";
import { SoundIsOnTv } from "../staging/controls.tsx";
import { HowToPlay, InBrief } from "./how-to-play.tsx";

export function LobbyScreen() {
  const { room, isHost } = useGame();
  const players = seated(room).filter((seat) => seat.playing);
  const [picked, setPicked] = useState<number | null>(null);
  const first = players.find((seat) => seat.id === picked)?.id ?? null;
  const invitation = (
    <section class="paper stack">
      <InvitePanel />
      <HostKeyPanel />
    </section>
  );
  const seats = (
    <section class="paper stack">
      <h2>{t("players", { count: players.length })}</h2>
      <SeatList />
      {isHost && <AddBots />}
    </section>
  );
  // A long list would push all else out of sight.
  const crowded = players.length > 8;
  return (
    <>
      <div class="columns">
        {isHost && invitation}
        {!crowded && seats}
        {isHost ? (
          <section class="paper stack">
            <h2>{t("settings.title")}</h2>
            <SettingsForm>
              {!room.settings.fixed_leader && (
                <Select
                  label={t("lobby.first")}
                  value={first}
                  options={[
                    [null, t("lobby.first.auto")],
                    ...players.map((seat) => [seat.id, seat.name] as const),
                  ]}
                  onChange={setPicked}
                />
              )}
            </SettingsForm>
          </section>
        ) : (
          <section class="paper stack">
            <h2>{t(`settings.mode.${room.settings.mode}`)}</h2>
            <p class="hint">{cardsInWords(room.settings)}</p>
            <InBrief mode={room.settings.mode} />
            <DialogButton class="button small" title={t("rules.title")}>
              {() => <HowToPlay />}
            </DialogButton>
            <SoundIsOnTv />
          </section>
        )}
        {crowded && seats}
        {!isHost && invitation}
        {room.earlier_games > 0 && (
          <div class="stack">
            <Results />
          </div>
        )}
      </div>
      {isHost && (
        <div class="dock">
          {players.length < 2 && <p class="waiting">{t("refusal.need_players")}</p>}
          <CommandButton class="primary" command={{ type: "start", first }}>
            {t("lobby.start")}
          </CommandButton>
        </div>
      )}
    </>
  );
}
