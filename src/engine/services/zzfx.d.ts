declare module 'zzfx' {
  export const ZZFX: {
    audioContext: AudioContext;
    buildSamples(...recipe: readonly (number | undefined)[]): number[];
    playSamples(channels: ArrayLike<number>[], volume: number): AudioBufferSourceNode;
  };
}
