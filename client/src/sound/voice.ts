import { type Device, extraIsOn, soundIsOn } from "./speaker.ts";

const speech = window.speechSynthesis as SpeechSynthesis | undefined;
// Browsers begin to load their voices only when first asked.
speech?.getVoices();

/** Reads text aloud, if the device has a voice of its own for it: others send the text away. */
export function say(device: Device, text: string, tag: string): void {
  if (!speech || !soundIsOn(device) || !extraIsOn(device, "voice")) return;
  const voices = speech.getVoices().filter((v) => v.localService && v.lang.startsWith(tag));
  const voice = voices.find((v) => navigator.languages.includes(v.lang)) ?? voices[0];
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(text.replace(/_+/g, "…"));
  utterance.voice = voice;
  utterance.lang = voice.lang;
  speech.speak(utterance);
}
