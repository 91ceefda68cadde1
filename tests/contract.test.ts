import { describe, expect, test } from 'vitest';
import { playGame, RecordError } from '../src/engine/index.ts';
import { allGames, autoplayFor } from './support/games.ts';

const verifiers = import.meta.glob('../src/games/*/rules.ts', { eager: true, import: 'verify' });

describe.each(allGames)('$id', ({ id, Game, autoplay }) => {
  const { preset, seed } = autoplay ?? {};
  const verify = verifiers[`../src/games/${id}/rules.ts`];

  let whole;
  function playWhole() {
    whole ??= playGame(Game, { preset, seed }).then(async (game) => {
      const steps = autoplayFor(game, autoplay);
      await game.wait();
      return { steps, results: game.results };
    });
    return whole;
  }

  test('replaying the record gives the same outcome', async () => {
    const { results } = await playWhole();
    expect(results).toHaveLength(1);
    const [{ won, score, time, details, record }] = results;
    const verdict = verify(JSON.parse(JSON.stringify(record)));
    expect(verdict).toMatchObject({ won, score, time, seed, preset });
    expect(verdict.details).toEqual(details);
  });

  test('a record that is cut short, malformed or oversized is refused', async () => {
    const [{ record }] = (await playWhole()).results;
    const faultOf = (change) => {
      try {
        return verify({ ...record, ...change });
      } catch (error) {
        return error instanceof RecordError ? error.code : error;
      }
    };
    expect(faultOf({ actions: [], end: 0 })).toBe('unfinished');
    expect(faultOf({ actions: [[0, { type: 'win' }]] })).toBe('malformed');
    expect(faultOf({ options: null })).toBe('malformed');
    expect(faultOf({ game: 'chess' })).toBe('other-game');
    expect(faultOf({ actions: Array.from({ length: 1_000_001 }) })).toBe('too-large');
  });

  test('saving, loading and going on equals uninterrupted play', async () => {
    const { steps } = await playWhole();
    const original = await playGame(Game, { preset, seed });
    autoplayFor(original, autoplay, Math.floor(steps / 2));
    // Going on after a pause lets go of all keys, so the original pauses too; it is never reloaded.
    original.session.setSurroundings({ hidden: true });
    await original.wait();
    original.session.setSurroundings({ onFinish: (result) => original.results.push(result) });

    const loaded = await playGame(Game, { preset, seed, storage: original.storage });
    expect(loaded.shown().scene).toBe('paused');
    for (const game of [original, loaded]) {
      autoplayFor(game, autoplay);
      await game.wait();
    }
    expect(loaded.results).toHaveLength(1);
    expect(loaded.results).toEqual(original.results);
  });

  test('a closed game leaves no timer and no frame behind', async () => {
    const game = await playGame(Game, { preset, seed });
    autoplayFor(game, autoplay, 3);
    game.session.close();
    await game.wait();
    expect(game.clock.pending).toEqual({ timers: 0, frames: 0 });
  });

  test('every preset starts, and passes the schema that records must pass', async () => {
    const { rules } = Game.game.definition;
    for (const name of Object.keys(rules.presets)) {
      const { session, shown } = await playGame(Game, { preset: name, seed: 7 });
      expect(shown().model).toBeDefined();
      const { options } = session.snapshot();
      expect(await rules.schemas.options['~standard'].validate(options)).toMatchObject({ value: options });
    }
  });
});
