// Quiet sounds, synthesised so that there is nothing to download.

import { settings } from "../common/settings.js";

/** @type {AudioContext | null} */
let audio = null;

// Browsers allow sound only after a touch or a key. Opening the device is slow, so the tap is drawn first.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => setTimeout(wake, 150), { capture: true });
}

function wake() {
  if (!settings.sound || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {AudioContext} context @param {number} start @param {number} length @param {number} volume */
function fading(context, start, length, volume) {
  const gain = context.createGain();
  gain.gain.setValueAtTime(0.0001, start);
  gain.gain.exponentialRampToValueAtTime(volume, start + 0.008);
  gain.gain.exponentialRampToValueAtTime(0.0001, start + length);
  gain.connect(context.destination);
  return gain;
}

/** Card on cloth: a breath of filtered noise. @param {AudioContext} context @param {number} after @param {number} pitch */
function brush(context, after, pitch) {
  const start = context.currentTime + after;
  const buffer = context.createBuffer(1, context.sampleRate / 8, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(context, { buffer });
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency: pitch });
  noise.connect(filter).connect(fading(context, start, 0.11, 0.2));
  noise.start(start);
}

/** A spoon on a glass, once for each pitch. @param {AudioContext} context @param {number[]} pitches */
function ring(context, pitches) {
  pitches.forEach((frequency, order) => {
    const start = context.currentTime + order * 0.12;
    const tone = new OscillatorNode(context, { frequency });
    tone.connect(fading(context, start, 0.6, 0.07));
    tone.start(start);
    tone.stop(start + 0.6);
  });
}

/** @satisfies {Record<string, (context: AudioContext) => void>} */
const SOUNDS = {
  lay: (context) => brush(context, 0, 1100),
  draw: (context) => brush(context, 0, 2600),
  shuffle: (context) => {
    for (let card = 0; card < 9; card++) brush(context, card * 0.055, 1800 + card * 130);
  },
  turn: (context) => ring(context, [784, 1047]),
  call: (context) => ring(context, [1319, 1319, 1568]),
  skip: (context) => ring(context, [659, 440]),
  stop: (context) => ring(context, [330, 330]),
  reverse: (context) => ring(context, [523, 784, 523]),
  back: (context) => ring(context, [784, 622, 494, 392]),
  again: (context) => ring(context, [880, 880]),
  refuse: (context) => ring(context, [220]),
  win: (context) => ring(context, [523, 659, 784, 1047, 1319]),
};

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (settings.sound && audio?.state === "running") SOUNDS[name](audio);
}
