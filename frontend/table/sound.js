/** Short tunes and vibrations. Each is harmless where the browser lacks it. */
import { switchedOn } from "./switches.js";

/** Notes in hertz, and a vibration pattern. @type {Record<string, number[][]>} */
export const CUES = {
  turn: [[660, 880], [60]],
  attack: [[330, 247, 196], [120, 60, 120]],
  out: [[392, 311, 233, 156], [400]],
  life_saver: [[196, 392, 784], [60, 40, 200]],
  rejoin: [[392, 392, 523, 659], [60, 40, 200]],
  alarm: [[880, 1175, 880, 1175, 880, 1175], [300, 100, 300, 100, 300]],
  win: [[523, 659, 784, 1047, 784, 1047, 1319], [60, 40, 60]],
};

/** @type {AudioContext | undefined} */
let audio;

// A browser lets a page make sound only once it has been tapped.
addEventListener("click", () => {
  if (!window.AudioContext || !switchedOn("sound")) return;
  setTimeout(() => {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  });
});

/** @param {number[][]} sound */
export function cue([notes, pattern]) {
  if (switchedOn("vibration") && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
  if (!audio || !switchedOn("sound")) return;
  for (const [step, frequency] of notes.entries()) {
    const at = audio.currentTime + step * 0.13;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.25, at).exponentialRampToValueAtTime(0.001, at + 0.25);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 0.25);
  }
}
