import { LevelError, type LevelProblem } from '../../src/engine/core/index.ts';

/** Turns a level reader into one that lists a text's problems. Any other error is thrown on. */
export function problemsFoundBy(
  parseLevel: (text: string) => unknown,
): (text: string) => readonly LevelProblem[] {
  return (text) => {
    try {
      parseLevel(text);
      return [];
    } catch (error) {
      if (error instanceof LevelError) return error.problems;
      throw error;
    }
  };
}
