// Sound and vibration, for those who have turned them on.
import { preferences } from "@/client/preferences";

/** In hertz. Each jot is a step up this scale, so that a score can be counted by ear. */
const SCALE = [392, 440, 523, 587, 659, 784, 880, 1047];

const TUNES = { zero: [196], refused: [165, 147], won: [523, 659, 784, 1047], lost: [440, 392, 330] };

const NOTE_SECONDS = 0.09;

let audio: AudioContext | undefined;

/** Safari lets sound begin only during a tap or a key. */
export function unlockAudio(): void {
  if (!preferences().sound) return;
  audio ??= new AudioContext();
  void audio.resume();
}

function play(audio: AudioContext, notes: number[]): void {
  notes.forEach((frequency, at) => {
    const start = audio.currentTime + at * NOTE_SECONDS;
    const end = start + 3 * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  });
}

const notesOfScore = (jots: number) => (jots > 0 ? SCALE.slice(0, jots) : TUNES.zero);

/** Plays a score, given as a number, or a named tune. */
export function playFeedback(event: number | keyof typeof TUNES): void {
  const notes = typeof event === "string" ? TUNES[event] : notesOfScore(event);
  const { sound, vibration } = preferences();
  if (sound && audio) play(audio, notes);
  if (vibration && "vibrate" in navigator) navigator.vibrate(notes.flatMap(() => [25, 65]));
}
