/** Sounds, made from sine waves so that there is nothing to download. */

import { preferences } from "./preferences.js";

/** @typedef {{at: number, hertz: number, seconds: number, volume: number}} Note A tone with a sharp attack and a decay. */

/**
 * The sound of a wooden piece: a low tone with inharmonic overtones that decay sooner.
 * @param {number} at
 * @param {number} hertz
 * @returns {Note[]}
 */
function knock(at, hertz) {
  return [1, 2.7, 5.2].map((overtone) => ({
    at,
    hertz: hertz * overtone,
    seconds: 0.11 / Math.sqrt(overtone),
    volume: 0.4 / overtone,
  }));
}

/**
 * @param {number} step Seconds from one note to the next.
 * @param {number[]} pitches
 * @returns {Note[]}
 */
function chime(step, pitches) {
  return pitches.map((hertz, index) => ({ at: 0.1 + index * step, hertz, seconds: step * 4, volume: 0.15 }));
}

const SOUNDS = {
  move: knock(0, 220),
  capture: [...knock(0, 340), ...knock(0.05, 190)],
  notice: chime(0.09, [587, 784]),
  low: chime(0.07, [1175, 1175, 1175]),
  end: chime(0.15, [392, 494, 587, 784]),
};

/** @type {AudioContext | null} */
let audio = null;

// A browser lets a page make sound only once a person has touched it.
for (const kind of ["pointerdown", "pointerup", "keydown"]) {
  const unlock = () => {
    if (preferences.sound !== "on") return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume();
  };
  document.addEventListener(kind, unlock, { capture: true });
}

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  if (preferences.sound !== "on" || !audio) return;
  for (const { at, hertz, seconds, volume } of SOUNDS[name]) {
    const start = audio.currentTime + at;
    const tone = new OscillatorNode(audio, { frequency: hertz });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.002);
    loudness.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
