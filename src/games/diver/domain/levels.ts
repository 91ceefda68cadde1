const files = import.meta.glob<string>('../levels/*.txt', { query: '?raw', import: 'default', eager: true });

/** In the order of their file names. */
export const builtInLevels: readonly string[] = Object.values(files);
