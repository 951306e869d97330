import type { Blow } from '../../../src/board/pieces.ts';

/** A burst of filtered noise, or a tone, which dies away. Times are in seconds. */
interface Note {
  voice: 'noise' | OscillatorType;
  pitch: number;
  at: number;
  length: number;
  level: number;
}

const run = (voice: Note['voice'], length: number, level: number, gap: number, ...pitches: number[]): Note[] =>
  pitches.map((pitch, index) => ({ voice, pitch, at: index * gap, length, level }));

const SOUNDS: Record<Blow | 'dice' | 'step' | 'turn' | 'result', Note[]> = {
  dice: run('noise', 0.03, 0.5, 0.055, 2600, 3400, 2200, 3000),
  step: run('noise', 0.05, 0.6, 0, 420),
  shot: run('noise', 0.09, 0.8, 0.07, 1300, 1100, 1400),
  volley: run('noise', 0.22, 0.7, 0.03, 700, 950, 600, 1100, 800, 650),
  shell: [...run('noise', 0.7, 2.4, 0, 140), ...run('sine', 0.4, 0.7, 0, 58)],
  grenade: [...run('noise', 0.35, 1.8, 0, 260), ...run('sine', 0.2, 0.5, 0, 80)],
  flame: run('noise', 0.5, 0.7, 0.12, 380, 300, 340),
  melee: [...run('triangle', 0.16, 0.16, 0.11, 2100, 2650), ...run('noise', 0.06, 0.5, 0.11, 4200, 3600)],
  turn: run('sine', 0.5, 0.22, 0.13, 392, 523),
  result: run('triangle', 0.7, 0.22, 0.16, 262, 330, 392, 523),
};

const VOLUME = 0.3;
let studio: { audio: AudioContext; noise: AudioBuffer } | undefined;

function openStudio() {
  const audio = new AudioContext();
  const noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  noise.getChannelData(0).set(Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1));
  return { audio, noise };
}

export function sound(name: keyof typeof SOUNDS): void {
  studio ??= openStudio();
  const { audio, noise } = studio;
  for (const { voice, pitch, at, length, level } of SOUNDS[name]) {
    const start = audio.currentTime + at;
    const source =
      voice === 'noise'
        ? new AudioBufferSourceNode(audio, { buffer: noise })
        : new OscillatorNode(audio, { type: voice, frequency: pitch });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(level * VOLUME, start + 0.004);
    loudness.gain.exponentialRampToValueAtTime(0.0001, start + length);
    source
      .connect(new BiquadFilterNode(audio, { type: 'bandpass', frequency: pitch }))
      .connect(loudness)
      .connect(audio.destination);
    source.start(start);
    source.stop(start + length);
  }
}
