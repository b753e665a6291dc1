import { Changes, useChanges } from "../browser/changes.ts";
import { t } from "../browser/language.ts";
import { nameOf, seated } from "../game/game.ts";
import { playedCards } from "../game/played-cards.ts";
import { Player } from "../game/player.tsx";
import { SoundIsOnTv } from "../game/sound-controls.tsx";
import { TeamRosters } from "../game/teams.tsx";
import { CommandButton } from "../room/command-button.tsx";
import { CrowdSize, InviteCrowd } from "../room/crowd.tsx";
import { GuestCategories } from "../room/guest-categories.tsx";
import { HostKeyPanel } from "../room/host/key.tsx";
import { AddBots, SeatList } from "../room/host/seats.tsx";
import { cardsInWords, SettingsForm, wayInWords, waysOn } from "../room/host/settings.tsx";
import { InvitePanel, Ticket, useInvitation } from "../room/invitation.tsx";
import { useLiveGame } from "../room/live-game.ts";
import { Profile } from "../room/profile.tsx";
import { Results } from "../room/results.tsx";
import { DialogButton } from "../widgets/dialog.tsx";
import { Select } from "../widgets/fields.tsx";
import { HowToPlay, InBrief } from "../widgets/how-to-play.tsx";

const picked = new Map<string, number | null>();
const pickChanges = new Changes();

/** The host's pick of the first ringleader. A TV has two Start buttons, and both must know it. */
function useFirstLeader() {
  const { session, room } = useLiveGame();
  useChanges(pickChanges);
  const seat = seated(room).find(({ id, playing }) => playing && id === picked.get(session.code));
  function pick(id: number | null) {
    picked.set(session.code, id);
    pickChanges.announce();
  }
  return [seat?.id ?? null, pick] as const;
}

export function LobbyScreen() {
  const { session, room, you, isHost } = useLiveGame();
  const players = seated(room).filter((seat) => seat.playing);
  const [first, pickFirst] = useFirstLeader();
  const plays = players.some((seat) => seat.id === you?.seat);
  const fewest = room.settings.deck_leads && room.settings.mode !== "no-bell" ? 1 : 2;
  const invitation = (
    <section class="paper stack">
      <InvitePanel />
      {isHost && room.settings.hide_code && <InviteCrowd />}
      <HostKeyPanel />
    </section>
  );
  const seats = (
    <section class="paper stack">
      <h2>{t("players", { count: players.length })}</h2>
      <SeatList />
      <CrowdSize />
      {isHost && <AddBots />}
      {isHost && plays && <Profile />}
      {isHost && <GuestCategories />}
    </section>
  );
  if (session.inCrowd) return seats;
  // A long list would push all else out of sight.
  const crowded = players.length > 8;
  return (
    <>
      <div class="columns">
        {isHost ? (
          invitation
        ) : (
          <section class="paper stack">
            <Profile />
            <GuestCategories />
          </section>
        )}
        {!crowded && seats}
        {isHost ? (
          <section class="paper stack">
            <h2>{t("settings.title")}</h2>
            <SettingsForm>
              {!(room.settings.fixed_leader || room.settings.deck_leads) && (
                <Select
                  label={t("lobby.first")}
                  value={first}
                  options={[
                    [null, t("lobby.first.auto")],
                    ...players.map((seat) => [seat.id, seat.name] as const),
                  ]}
                  onChange={pickFirst}
                />
              )}
            </SettingsForm>
          </section>
        ) : (
          <section class="paper stack">
            <h2>{t(`settings.mode.${room.settings.mode}`)}</h2>
            <p class="hint">{cardsInWords(room.settings)}</p>
            <InBrief mode={room.settings.mode} />
            {waysOn(room.settings).map((way) => (
              <p key={way} class="hint">
                <b>{t(`settings.${way}`)}.</b> {wayInWords(way, room.settings)}
              </p>
            ))}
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
          {players.length < fewest && <p class="waiting">{t("refusal.need_players")}</p>}
          {you && you.to_review > 0 && (
            <p class="waiting">{t("review.names", { count: you.to_review })}</p>
          )}
          <CommandButton class="primary" command={{ type: "start", first, played: playedCards() }}>
            {t("lobby.start")}
          </CommandButton>
        </div>
      )}
    </>
  );
}

export function TvLobby() {
  const { room } = useLiveGame();
  const invitation = useInvitation();
  const seats = seated(room).filter((seat) => seat.playing);
  const size = seats.length > 24 ? "packed" : seats.length > 8 ? "busy" : "";
  return (
    <div class={`tv-split ${size}`}>
      <section class="paper centred">
        {room.crowd_invited && <p class="lead">{t("crowd.join")}</p>}
        {room.settings.hide_code && !room.crowd_invited ? (
          <p class="lead">{t("tv.code-hidden")}</p>
        ) : (
          <Ticket invitation={invitation} />
        )}
      </section>
      <section class="stack">
        {room.teams.length > 0 ? (
          <TeamRosters />
        ) : (
          <ul class={`guests ${size}`}>
            {seats.map((seat) => (
              <li key={seat.id} class={seat.present ? undefined : "away"}>
                <Player id={seat.id} />
              </li>
            ))}
          </ul>
        )}
        {!size && <InBrief mode={room.settings.mode} />}
        {room.host !== null && (
          <p class="waiting">{t("tv.host-starts", { name: nameOf(room, room.host) })}</p>
        )}
      </section>
    </div>
  );
}

export function LobbyHostMoves() {
  const [first] = useFirstLeader();
  return (
    <>
      <DialogButton class="button small" title={t("tv.set-up")}>
        {() => <LobbyScreen />}
      </DialogButton>
      <CommandButton command={{ type: "start", first, played: playedCards() }}>
        {t("lobby.start")}
      </CommandButton>
    </>
  );
}
