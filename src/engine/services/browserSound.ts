import type { ZZFX } from 'zzfx';
import type { SoundRecipe } from './services.ts';

/** Copies of one sound that start together only add up to noise. */
const SHORTEST_REPEAT = 40;

let synthesiser: typeof ZZFX | undefined;
const voices = new WeakMap<SoundRecipe, { samples?: Float32Array; playedAt: number }>();

/** Call this from a gesture: importing the synthesiser creates the page's `AudioContext`. */
export async function wakeSound(): Promise<void> {
  try {
    synthesiser ??= (await import('zzfx')).ZZFX;
    if (synthesiser.audioContext.state !== 'running') await synthesiser.audioContext.resume();
  } catch {
    // The game stays silent, and the next gesture tries again.
  }
}

export function playSound(recipe: SoundRecipe, volume: number): void {
  if (synthesiser?.audioContext.state !== 'running') return;
  const now = performance.now();
  const voice = voices.get(recipe) ?? { playedAt: -Infinity };
  if (now - voice.playedAt < SHORTEST_REPEAT) return;
  voices.set(recipe, voice);
  voice.playedAt = now;
  const play = (): void => {
    voice.samples ??= Float32Array.from(synthesiser!.buildSamples(...recipe));
    synthesiser!.playSamples([voice.samples], volume);
  };
  // The first time it is synthesised, which must not hold up the picture of the move that made it.
  if (voice.samples) play();
  else setTimeout(play);
}
