import { settings } from "../page/settings";

/** A note that fades out: when it begins and how long it lasts in seconds, and its pitch in hertz, which may slide. */
type Note = readonly [at: number, length: number, pitch: number, endPitch?: number];

const SOUNDS = {
  start: [
    [0, 0.09, 392],
    [0.07, 0.14, 587],
  ],
  click: [[0, 0.04, 900, 620]],
  flag: [[0, 0.07, 480, 820]],
  opening: [
    [0, 0.07, 523],
    [0.035, 0.07, 659],
    [0.07, 0.12, 880],
  ],
  hint: [
    [0, 0.1, 988],
    [0.08, 0.22, 1319],
  ],
  explosion: [[0, 0.55, 130, 32]],
  win: [
    [0, 0.14, 523],
    [0.1, 0.14, 659],
    [0.2, 0.14, 784],
    [0.3, 0.55, 1047],
    [0.3, 0.55, 659],
  ],
} satisfies Record<string, Note[]>;

let context: AudioContext | undefined;

function fadeOut(audio: AudioContext, start: number, length: number, loudness: number): GainNode {
  const fade = new GainNode(audio, { gain: 0 });
  fade.gain.setValueAtTime(0, start);
  fade.gain.linearRampToValueAtTime(loudness * settings.value.volume, start + 0.004);
  fade.gain.exponentialRampToValueAtTime(0.0001, start + length);
  fade.connect(audio.destination);
  return fade;
}

function rumble(audio: AudioContext, length: number): void {
  const buffer = audio.createBuffer(1, audio.sampleRate * length, audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(audio, { buffer });
  noise.connect(new BiquadFilterNode(audio, { frequency: 700 })).connect(fadeOut(audio, audio.currentTime, length, 1));
  noise.start();
}

/** Opening the audio device can hold up the page for 100 ms, which must not fall on a game's first click. */
export function prepareSounds(): void {
  if (!settings.value.muted) context ??= new AudioContext();
}

export function play(sound: keyof typeof SOUNDS): void {
  // Browsers hold sound back until the first click or key, and would then play it all at once.
  if (settings.value.muted || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume();
  const notes: Note[] = SOUNDS[sound];
  for (const [at, length, pitch, endPitch = pitch] of notes) {
    const start = context.currentTime + at;
    const tone = new OscillatorNode(context, { type: "triangle" });
    tone.frequency.setValueAtTime(pitch, start);
    tone.frequency.exponentialRampToValueAtTime(endPitch, start + length);
    tone.connect(fadeOut(context, start, length, 0.35));
    tone.start(start);
    tone.stop(start + length);
  }
  if (sound === "explosion") rumble(context, 0.9);
}
