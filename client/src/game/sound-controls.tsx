import { Icon } from "../art/icons.tsx";
import { useChanges } from "../browser/changes.ts";
import { t } from "../browser/language.ts";
import {
  type Extra,
  extraIsOn,
  isUnlocked,
  leavesSoundToTv,
  setExtra,
  setSound,
  setVibration,
  soundIsOn,
  speakerChanges,
  vibrationIsOn,
} from "../sound/speaker.ts";
import { Button } from "../widgets/buttons.tsx";
import { Toggle } from "../widgets/fields.tsx";
import { useDevice } from "./game.ts";

/** In the bar. Nobody has reason to touch a TV, so there it asks for the tap that sound needs. */
export function SoundButton() {
  const device = useDevice();
  useChanges(speakerChanges);
  const asks = device.isTv && soundIsOn(device) && !isUnlocked();
  const on = soundIsOn(device) && !asks;
  const label = t(on ? "sound.mute" : "sound.turn-on");
  return (
    <button
      type="button"
      class={`bar-button sound-button ${asks ? "asking" : ""}`}
      aria-label={label}
      title={label}
      onClick={() => setSound(device, !on)}
    >
      <Icon name={on ? "sound" : "muted"} />
      {asks && label}
    </button>
  );
}

/** A TV may be muted or out of earshot, so a phone says why it has gone quiet. */
export function SoundIsOnTv() {
  const device = useDevice();
  useChanges(speakerChanges);
  if (!leavesSoundToTv(device)) return null;
  return (
    <>
      <p class="hint">{t("sound.on-tv")}</p>
      <Button onPress={() => setSound(device, true)}>{t("sound.here")}</Button>
    </>
  );
}

export function SoundSettings({ extras = [] }: { extras?: Extra[] }) {
  const device = useDevice();
  useChanges(speakerChanges);
  return (
    <div>
      <Toggle
        label={t("sound.label")}
        on={soundIsOn(device)}
        onChange={(on) => setSound(device, on)}
      />
      {leavesSoundToTv(device) && <p class="hint">{t("sound.on-tv")}</p>}
      {extras.map((extra) => (
        <Toggle
          key={extra}
          label={t(`sound.${extra}`)}
          on={extraIsOn(device, extra)}
          onChange={(on) => setExtra(device, extra, on)}
        />
      ))}
      {!device.isTv && "vibrate" in navigator && (
        <Toggle label={t("sound.vibration")} on={vibrationIsOn()} onChange={setVibration} />
      )}
    </div>
  );
}
