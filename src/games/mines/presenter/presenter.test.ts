import { describe, expect, it, vi } from 'vitest';
import { playGame, type PlayedGame } from '../../../engine/index.ts';
import { board, rows } from '../boards.test-support.ts';
import { Workshop } from '../domain/workshop.ts';
import { Mines } from '../index.ts';
import { awaitAdvice, modelOf, playWell, send, stateOf, stepOnMine } from '../play.test-support.ts';
import { checkCustom } from './custom.ts';

async function given(text: string) {
  const game = await playGame(Mines);
  game.session.dispatch({ type: 'newGame', options: board(text) });
  send(game, { type: 'open' });
  return game;
}

function choose({ session, shown }: PlayedGame, label: string) {
  const commands = shown().menus.flatMap((menu) => menu.entries!);
  session.dispatch(
    commands.filter((entry) => entry !== 'separator').find((entry) => entry.label === label)!.effect!,
  );
}

const stored = (game: PlayedGame) => game.session.referee.scoreboard.results();

describe('a game', () => {
  it('is won, timed from the first click to the millisecond, and asks for a name', async () => {
    const game = await given('S... .... ..*. *...');
    game.clock.advance(1234);
    send(game, ...[11, 13, 14, 15].map((cell) => ({ type: 'open', cell }) as const));
    expect(modelOf(game)).toMatchObject({ mood: 'won', minesLeft: 0, signs: rows('0000 0111 12F1 F211') });
    expect(modelOf(game).status.lines).toEqual([
      { key: 'status.wonWithoutFlags', values: { seconds: 1.234 } },
      { key: 'status.figures', values: { bbbv: 5, pace: 4.05, clicks: 5, efficiency: 100 } },
    ]);

    choose(game, 'preset.beginner');
    playWell(game);
    await game.wait(1000);
    expect(game.shown().dialog).toMatchObject({ name: 'name', data: { table: 'beginner', ranked: true } });
  });

  it('keeps its time through a minute out of sight, paused or finished', async () => {
    const game = await playGame(Mines, { seed: 1 });
    const hideForAMinute = () => {
      const { time } = game.session.snapshot();
      game.session.setSurroundings({ hidden: true });
      game.clock.advance(60_000);
      game.session.setSurroundings({});
      return game.session.snapshot().time - time;
    };
    playWell(game, 2);
    expect([hideForAMinute(), game.shown().scene]).toEqual([0, 'paused']);
    game.session.dispatch({ type: 'resume' });
    playWell(game);
    expect([hideForAMinute(), game.shown().scene]).toEqual([0, 'over']);
  });

  it('looks the same whatever lies under the covers', async () => {
    expect(modelOf(await given('S.*.*...'))).toEqual(modelOf(await given('S.*....*')));
  });

  it('shows mines, wrong flags and what was safe after a loss, and can go on unranked', async () => {
    const game = await given('S... .... ..*. *...');
    send(game, { type: 'flag', cell: 15 }, { type: 'open', cell: 10 });
    await awaitAdvice(game);
    expect(modelOf(game)).toMatchObject({ mood: 'lost', canUndo: true, signs: rows('0000 0111 12!# *##X') });
    expect(modelOf(game).marks.slice(2)).toEqual(['   s', '  ss']);

    send(game, { type: 'undo' });
    expect(modelOf(game).signs).toEqual(rows('0000 0111 12## ###F'));
    expect(game.session.snapshot()).toMatchObject({ scene: 'playing', assisted: true });

    send(game, { type: 'flag', cell: 15 }, ...[11, 13, 14, 15].map((cell) => ({ type: 'open', cell })));
    expect(modelOf(game).status.lines[0].key).toBe('status.wonUnranked');
  });

  it('restarts on the same board, from the same cell, which another option leaves alone', async () => {
    const game = await playGame(Mines);
    send(game, { type: 'open', cell: 3 });
    const { board: first } = stateOf(game);
    choose(game, 'menu.restart');
    game.session.dispatch({ type: 'settings', change: { questionMarks: true } });
    expect(modelOf(game).signs[0]).toBe('###S#####');
    send(game, { type: 'open' });
    expect(stateOf(game).board).toEqual(first);
  });

  it('keeps the cursor on the field and speaks each result', async () => {
    const game = await given('S... .... ..*. *...');
    expect(game.shown().spoken.phrases).toEqual([{ key: 'say.opened', values: { count: 10 } }]);
    send(game, { type: 'move', across: 9, down: 2 }, { type: 'open' });
    expect(game.shown().spoken.phrases).toEqual([{ key: 'text', values: { text: '1' } }]);
    send(game, { type: 'move', across: -1, down: 0 }, { type: 'flag' });
    expect(game.shown().spoken.phrases).toEqual(['cell.flag']);
    expect(modelOf(game)).toMatchObject({ cursor: 10, minesLeft: 1 });
  });
});

describe('advice', () => {
  it('explains step by step, unranks the game, and goes with the next move', async () => {
    const game = await given('S... .... ..*. *...');
    send(game, { type: 'hint' });
    await awaitAdvice(game);
    expect(modelOf(game).marks).toEqual(['    ', ' a  ', '  m ', '    ']);
    send(game, { type: 'hint' });
    expect(modelOf(game)).toMatchObject({ cursor: 11, marks: ['    ', '  a ', '  ms', '    '] });
    expect(game.session.snapshot().assisted).toBe(true);
    send(game, { type: 'open' });
    expect(modelOf(game).marks.join('').trim()).toBe('');
  });

  it('keeps the probabilities up to date', async () => {
    const game = await given('S... .... ..*. *...');
    send(game, { type: 'odds' });
    await awaitAdvice(game);
    expect(modelOf(game).odds![3]).toEqual([50, 50, 0, 0]);
    send(game, { type: 'open', cell: 14 });
    await awaitAdvice(game);
    expect(modelOf(game).odds![3]).toEqual([100, 0, 0, 0]);
    expect(game.session.snapshot().assisted).toBe(true);
  });
});

describe('score tables', () => {
  it('keep classic boards apart', async () => {
    const game = await playGame(Mines);
    choose(game, 'menu.fair');
    expect([stateOf(game).options.fair, game.session.table]).toEqual([false, 'beginner-classic']);
  });

  it('rank only the first try at the daily board, which is the same for everyone', async () => {
    const [game, other] = [await playGame(Mines), await playGame(Mines, { seed: 99 })];
    for (const player of [game, other]) {
      choose(player, 'menu.daily');
      expect(modelOf(player).signs.join('')).toContain('S');
      send(player, { type: 'open' });
    }
    expect(stateOf(game).board).toEqual(stateOf(other).board);

    stepOnMine(other);
    await other.wait();
    choose(other, 'menu.daily');
    for (const player of [game, other]) {
      playWell(player);
      await player.wait();
    }
    expect(await stored(game)).toMatchObject([{ table: 'daily', ranked: true }]);
    expect((await stored(other)).map(({ ranked }) => ranked)).toEqual([false, false]);
  });
});

describe('a custom board', () => {
  const check = (width: string, height: string, mines: string) => checkCustom({ width, height, mines });

  it('takes numbers as people type them', () => {
    for (const mines of ['8000', ' 8,000', '8.000', '8 000']) {
      expect(check('200', '200', mines).options).toEqual({
        width: 200,
        height: 200,
        mines: 8000,
        fair: true,
      });
    }
  });

  it('refuses impossible numbers', () => {
    expect(Object.keys(check('201', '', '1').errors)).toEqual(['width', 'height']);
    expect(check('9', '9', '73').errors.mines).toEqual({ key: 'custom.range', values: { max: 72 } });
    expect(check('9', '9', '1.5').options).toBeUndefined();
    expect(check('3', '3', '1').errors.mines?.key).toBe('custom.tooSmall');
  });

  it('offers a classic board where it cannot be fair', () => {
    expect(check('30', '16', '300')).toMatchObject({
      options: { fair: false },
      unfair: { key: 'custom.too-dense', values: { max: 192 } },
    });
  });

  it('says so if the generator gives up', async () => {
    const game = await playGame(Mines);
    const makeFair = vi.spyOn(Workshop.prototype, 'makeFair').mockReturnValue(false);
    send(game, { type: 'open' });
    makeFair.mockRestore();
    expect(game.shown().dialog).toMatchObject({ name: 'custom', data: 'not-found' });
  });
});
