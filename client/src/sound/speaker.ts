// Whether this screen is heard and felt, and the way to make it so.
import { Changes } from "../browser/changes.ts";
import { keep, recall } from "../browser/storage.ts";
import { openOutput } from "./instruments.ts";
import { SOUNDS } from "./sounds.ts";

const LONGEST_SOUND_MS = 6000;

/** What decides whether a screen sounds and vibrates. */
export interface Device {
  isTv: boolean;
  /** On a phone, the code of its room while a TV is showing it. */
  roomOnTv: string | null;
  /** Whether it is the one screen that those around it listen to. */
  fillsItsRoom: boolean;
}

export const speakerChanges = new Changes();
let speaker: { context: AudioContext; output: AudioNode } | null = null;

/** Browsers allow this only during a tap or a key press, and iOS asks again after a call. */
export function unlock(): void {
  if (!("AudioContext" in window)) return;
  if (!speaker) {
    const context = new AudioContext();
    context.onstatechange = () => speakerChanges.announce();
    speaker = { context, output: openOutput(context) };
  }
  if (!isUnlocked()) speaker.context.resume().catch(() => speakerChanges.announce());
}

export function isUnlocked(): boolean {
  return speaker?.context.state === "running";
}

export function unlockAtEveryTap(): void {
  for (const type of ["click", "touchend", "keydown"]) {
    addEventListener(type, ({ target }) => {
      // Unlocking on the way down would turn that button's "turn on" into "mute".
      if (!(target instanceof Element && target.closest(".sound-button"))) unlock();
    });
  }
}

/** One computer may show both the TV and a seat, so each remembers its own. */
const muteKey = ({ isTv }: Device) => (isTv ? "tv-muted" : "muted");

export function leavesSoundToTv({ roomOnTv }: Device): boolean {
  return roomOnTv !== null && recall("sound-beside-tv") !== roomOnTv;
}

export function soundIsOn(device: Device): boolean {
  return !recall(muteKey(device)) && !leavesSoundToTv(device);
}

export function setSound(device: Device, on: boolean): void {
  keep(muteKey(device), on ? null : true);
  // For this room only: the next game's TV may be in earshot.
  if (on && leavesSoundToTv(device)) keep("sound-beside-tv", device.roomOnTv);
  overrideSilentSwitch(on);
  unlock();
  speakerChanges.announce();
}

/** On an iPhone this also stops other apps' music, so it waits until somebody asks for sound. */
function overrideSilentSwitch(on: boolean): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = on ? "playback" : "auto";
}

export function vibrationIsOn(): boolean {
  return !recall("no-vibration");
}

export function setVibration(on: boolean): void {
  keep("no-vibration", on ? null : true);
  speakerChanges.announce();
}

export function vibrate({ isTv }: Device, pattern: VibratePattern): void {
  if (!isTv && speaker && vibrationIsOn()) navigator.vibrate?.(pattern);
}

/** Where to send what this screen may be heard playing. */
export function outputFor(device: Device): AudioNode | null {
  // A locked context would save its sounds up and play them all at the first tap.
  return speaker && isUnlocked() && soundIsOn(device) ? speaker.output : null;
}

/** Music and the voice. A roomful of phones must not all play them, so few begin with them on. */
export type Extra = "music" | "voice";

export function extraIsOn(device: Device, extra: Extra): boolean {
  return recall<boolean>(`${device.isTv ? "tv-" : ""}${extra}`) ?? device.fillsItsRoom;
}

export function setExtra(device: Device, extra: Extra, on: boolean): void {
  keep(`${device.isTv ? "tv-" : ""}${extra}`, on);
  speakerChanges.announce();
}

/** Plays a sound, `after` so many seconds. Returns a way to cut it short. */
export function play(device: Device, name: keyof typeof SOUNDS, { after = 0, amount = 0 } = {}) {
  const output = outputFor(device);
  if (!output) return undefined;
  const { context } = output;
  const fader = new GainNode(context);
  fader.connect(output);
  SOUNDS[name](fader, context.currentTime + after, amount);
  const cut = () => void fader.gain.setTargetAtTime(0, context.currentTime, 0.02);
  const stopListening = speakerChanges.listen(() => soundIsOn(device) || cut());
  setTimeout(() => {
    stopListening();
    fader.disconnect();
  }, LONGEST_SOUND_MS);
  return cut;
}

/** How many seconds a sound takes to leave the loudspeaker: a lot, over Bluetooth. */
export function outputDelay(): number {
  return speaker ? speaker.context.baseLatency + (speaker.context.outputLatency || 0) : 0;
}
