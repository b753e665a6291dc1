// What the sounds are made of. Times are in seconds, on the audio clock.

const SILENT = 0.0001;

/** The way out to the loudspeaker, with a limiter for when a whole class rings at once. */
export function openOutput(context: BaseAudioContext): AudioNode {
  const limiter = new DynamicsCompressorNode(context, {
    threshold: -9,
    knee: 3,
    ratio: 20,
    attack: 0.001,
  });
  limiter.connect(new GainNode(context, { gain: 0.8 })).connect(context.destination);
  return limiter;
}

/** A gain that jumps to `level` and dies away. */
function struck(out: AudioNode, at: number, level: number, length: number): GainNode {
  const node = new GainNode(out.context, { gain: 0 });
  node.gain.setValueAtTime(0, at).linearRampToValueAtTime(level, at + 0.002);
  node.gain.exponentialRampToValueAtTime(SILENT, at + length);
  node.connect(out);
  return node;
}

function sing(out: AudioNode, at: number, length: number, options: OscillatorOptions) {
  const source = new OscillatorNode(out.context, options);
  source.connect(out);
  source.start(at);
  source.stop(at + length);
  return source;
}

export function ping(out: AudioNode, at: number, hertz: number, level: number, length: number) {
  return sing(struck(out, at, level, length), at, length, { frequency: hertz });
}

/** A drum's skin, whose pitch sags as it settles. */
export function thump(out: AudioNode, at: number, hertz: number, level: number, length: number) {
  const { frequency } = ping(out, at, hertz, level, length);
  frequency.setValueAtTime(hertz, at).exponentialRampToValueAtTime(hertz / 2, at + length);
}

let noise: AudioBuffer | undefined;

/** A burst of noise around a pitch: snares, cymbals, paper and hands. */
export function hiss(out: AudioNode, at: number, hertz: number, level: number, length: number) {
  const { context } = out;
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = noise.getChannelData(0);
    for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
  }
  const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  const band = new BiquadFilterNode(context, { type: "bandpass", frequency: hertz, Q: 0.7 });
  source.connect(band).connect(struck(out, at, level, length));
  source.start(at, Math.random());
  source.stop(at + length);
}

/** A wooden bar, with its overtone two octaves up. */
export function marimba(out: AudioNode, at: number, hertz: number, level: number) {
  ping(out, at, hertz, level, 0.6);
  ping(out, at, hertz * 4, level / 4, 0.15);
}

/** Two reeds a little apart, brightening as the breath builds. `bend` is where the pitch ends. */
export function horn(out: AudioNode, at: number, hertz: number, length: number, bend = 1) {
  const end = at + length;
  const breath = new GainNode(out.context, { gain: 0 });
  breath.gain.setValueAtTime(0, at).linearRampToValueAtTime(0.09, at + 0.02);
  breath.gain.linearRampToValueAtTime(0.07, end).linearRampToValueAtTime(0, end + 0.08);
  const flare = new BiquadFilterNode(out.context, { Q: 2 });
  flare.frequency.setValueAtTime(hertz, at).linearRampToValueAtTime(hertz * 7, at + 0.05);
  flare.frequency.linearRampToValueAtTime(hertz * 4, end);
  flare.connect(breath).connect(out);
  for (const detune of [-6, 6]) {
    const { frequency } = sing(flare, at, length + 0.08, { type: "sawtooth", detune });
    frequency.setValueAtTime(hertz, at).linearRampToValueAtTime(hertz * bend, end);
  }
}

/** A dome's modes are no multiples of each other, and the high ones die first. */
const DOME = [
  { ratio: 1, level: 0.2, length: 3 },
  { ratio: 2.63, level: 0.13, length: 1.7 },
  { ratio: 4.81, level: 0.07, length: 0.8 },
  { ratio: 7.42, level: 0.035, length: 0.35 },
];

export function deskBell(out: AudioNode, at: number, hertz: number) {
  for (const { ratio, level, length } of DOME) {
    // No dome is quite round, so each mode is a pair that beats: the shimmer.
    ping(out, at, hertz * ratio, level, length);
    ping(out, at, hertz * ratio * 1.0027, level / 2, length);
  }
  hiss(out, at, 6000, 0.4, 0.03);
  thump(out, at, 320, 0.15, 0.06);
}
