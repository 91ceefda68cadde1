import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { playGame, type PlayOptions } from '../../../engine/index.ts';
import { DECK, type Card } from '../domain/cards.ts';
import { columnTexts, stateOf, type Sketch } from '../domain/notation.test-support.ts';
import type { Move } from '../domain/position.ts';
import { runSlices } from '../domain/solver/decide.ts';
import { advise } from '../domain/solver/solve.ts';
import { Solitaire } from '../index.ts';
import { readDealNumber } from './deals.ts';
import { destinationOf } from './piles.ts';
import { presenter } from './index.ts';
import type { Direction } from '../../../engine/index.ts';
import type { Input, Model, PileId, Snapshot, Spot } from './types.ts';

async function open(options: PlayOptions = {}) {
  const played = await playGame(Solitaire, { seed: 1, ...options });
  const { session, clock } = played;
  const snapshot = () => session.snapshot() as Snapshot;
  const model = () => played.shown().model as Model;
  function send(...inputs: Input[]) {
    for (const input of inputs) session.send(input);
    while (model().note?.text === 'note.thinking') clock.advance(1);
  }
  const make = (move: Move) =>
    send(move.type === 'draw' ? move : { type: 'drop', card: move.card, near: [destinationOf(move)] });
  return { ...played, snapshot, model, send, make };
}

const fresh = (await open()).snapshot();

/** The action that the inputs lead to in a sketched position, and the ui that they leave. */
function answerTo(table: Sketch, ...inputs: Input[]) {
  let snapshot = { ...fresh, state: stateOf(table) };
  let action;
  for (const input of inputs) {
    const reaction = presenter.handle(input, snapshot);
    snapshot = { ...snapshot, ui: reaction?.ui ?? snapshot.ui };
    action = reaction?.effects?.find((effect) => effect.type === 'act')?.action;
  }
  return { action, ui: snapshot.ui };
}

const tap = (pile: PileId, card?: Card): Input => ({ type: 'tap', spot: { pile, card } });
const steps = (...directions: Direction[]) =>
  directions.map((direction): Input => ({ type: 'step', direction }));

describe('pointer', () => {
  const table = { columns: ['3S', '9C | 2H', '3C', 'KS QH', '', '4C | 2D'], home: 'AH' };

  it('plays a tapped card home, or else to the next column on the right', () => {
    expect(answerTo(table, tap(1, '2H')).action).toMatchObject({ card: '2H', to: 'foundation' });
    expect(answerTo(table, tap(5, '2D')).action).toMatchObject({ card: '2D', to: 0 });
    expect(answerTo({ ...table, home: '' }, tap(1, '2H')).action).toMatchObject({ to: 2 });
  });

  it('shakes a king that has nowhere better to go', () => {
    expect(answerTo(table, tap(3, 'KS'))).toMatchObject({
      action: undefined,
      ui: { refusal: { card: 'KS' } },
    });
  });

  it('spares the next card the second half of a double-click, but draws twice', () => {
    const again = (spot: Spot): Input => ({ type: 'tap', spot, again: true });
    expect(answerTo(table, again({ pile: 1, card: '2H' })).action).toBeUndefined();
    expect(answerTo({ stock: '5S' }, again({ pile: 'stock' })).action).toMatchObject({ type: 'draw' });
  });

  it('drops on the nearest pile that takes the card, and on any foundation', () => {
    const drop = (...near: PileId[]) => answerTo(table, { type: 'drop', card: '2H', near }).action;
    expect(drop(3, 2)).toMatchObject({ to: 2 });
    expect(drop('C')).toMatchObject({ to: 'foundation' });
    expect(drop(3, 4)).toBeUndefined();
    expect(drop(1, 2)).toBeUndefined();
  });
});

describe('keyboard', () => {
  const table = { columns: ['5C | 9H 8S 7D', '9D'] };

  it('walks through a run, up to the top row and round it', () => {
    const cursor = (...directions: Direction[]) => answerTo(table, ...steps(...directions)).ui.cursor;
    expect(cursor('down', 'up')).toEqual({ pile: 0, card: '8S' });
    expect(cursor('down', 'up', 'up', 'up')).toEqual({ pile: 'stock' });
    expect(cursor('right', 'right')).toEqual({ pile: 'S' });
    expect(cursor('left', 'down')).toEqual({ pile: 6 });
  });

  it('carries part of a run, keeps it after a wrong try, and puts it back', () => {
    const pick: Input[] = [...steps('down', 'up'), { type: 'pick' }];
    expect(answerTo(table, ...pick, ...steps('right'), { type: 'pick' }).action).toMatchObject({
      card: '8S',
      to: 1,
    });
    expect(answerTo(table, ...pick, { type: 'jump', pile: 4 })).toMatchObject({
      action: undefined,
      ui: { held: '8S' },
    });
    expect(answerTo(table, ...pick, { type: 'cancel' }).ui.held).toBeUndefined();
  });

  it('speaks a move and the card that it turns up', async () => {
    const game = await open({ preset: 'drawThree' });
    game.send(tap(2, 'AH'));
    expect(game.shown().spoken.phrases).toMatchObject([{ key: 'say.home' }, { key: 'say.revealed' }]);
  });
});

describe('advice', () => {
  function followHints(game: Awaited<ReturnType<typeof open>>, most = Infinity) {
    const seen = new Set<string>();
    while (game.snapshot().scene === 'playing' && seen.size < most) {
      const position = JSON.stringify(game.snapshot().state.position);
      expect(seen).not.toContain(position);
      seen.add(position);
      game.send({ type: 'hint' });
      game.make(game.snapshot().ui.hint!);
    }
  }

  const cases = ['drawOne', 'drawThree', 'vegasOne', 'vegasThree'].flatMap((preset) =>
    [false, true].map((autoPlay) => ({ preset, autoPlay })),
  );

  it.each(cases)(
    'wins $preset by hints with no position twice (auto-play: $autoPlay)',
    async ({ preset, autoPlay }) => {
      for (let seed = 1; seed <= 2; seed++) {
        const game = await open({ preset, seed });
        game.session.dispatch({ type: 'settings', change: { autoPlay } });
        followHints(game);
        await game.wait();
        expect(game.results).toMatchObject([{ won: true, assisted: true }]);
      }
    },
  );

  it.each(['drawOne', 'drawThree'])(
    'leads on to a win in %s after an undo, a detour and a reload',
    async (preset) => {
      const game = await open({ preset });
      followHints(game, 20);
      game.send({ type: 'undo' }, { type: 'undo' });
      followHints(game, 10);
      game.send({ type: 'draw' }, { type: 'draw' });
      followHints(game, 10);
      await game.wait(5000);

      const reloaded = await open({ preset, storage: game.storage });
      expect(reloaded.snapshot().moves).toBe(40);
      reloaded.session.dispatch({ type: 'resume' });
      followHints(reloaded);
      expect(reloaded.snapshot().scene).toBe('over');
    },
  );

  it('notices a lost game and goes back to the last position that could be won', async () => {
    const game = await open({ preset: 'vegasOne' });
    const verdict = () => runSlices(advise(game.snapshot().state.position))!.verdict;
    let lastWinnable = 0;
    for (let draws = 0; draws < 24; draws++) {
      game.send({ type: 'draw' });
      if (verdict() === 'win') lastWinnable = game.snapshot().moves;
    }
    game.send({ type: 'check' });
    expect(game.model().note).toEqual({ text: 'note.loss', offer: 'rewind' });
    game.send({ type: 'rewind' });
    expect(game.snapshot().moves).toBe(lastWinnable);
    expect(game.model().note?.text).toEqual({ key: 'note.rewound', values: { count: 24 - lastWinnable } });
  });

  it('says so when it does not know', () => {
    const solution = { verdict: 'unknown' as const, moves: [] };
    expect(answerTo({}, { type: 'solved', question: 'hint', solution }).ui.note?.text).toBe('note.unknown');
  });

  it('stops thinking when the position changes', async () => {
    const game = await open();
    game.session.send({ type: 'hint' });
    game.send({ type: 'draw' });
    await game.wait(100);
    expect(game.snapshot().ui).not.toHaveProperty('hint');
  });
});

describe('the model', () => {
  it('holds no face-down card', async () => {
    const game = await open();
    const { columns, stock } = game.snapshot().state.position;
    const shown = JSON.stringify(game.model());
    expect(
      [...stock, ...columns.flatMap(({ hidden }) => hidden)].filter((card) => shown.includes(`"${card}"`)),
    ).toEqual([]);
  });

  it('shows each card in one pile whatever the input', async () => {
    const pile = fc.constantFrom<PileId>('stock', 'waste', 'S', 'H', 'C', 'D', 0, 1, 2, 3, 4, 5, 6);
    const input = fc.oneof(
      pile.map((id) => tap(id)),
      fc.record({ type: fc.constant('drop'), card: fc.constantFrom(...DECK), near: fc.array(pile) }),
      fc.record({ type: fc.constant('step'), direction: fc.constantFrom('left', 'right', 'up', 'down') }),
      fc.record({ type: fc.constantFrom('jump', 'choose', 'focus'), pile }),
      fc.record({ type: fc.constantFrom('play', 'pick', 'sendHome', 'draw', 'cancel', 'undo') }),
    ) as fc.Arbitrary<Input>;
    const property = fc.asyncProperty(
      fc.nat(),
      fc.array(input, { minLength: 80, maxLength: 80 }),
      async (seed, inputs) => {
        const game = await open({ seed });
        game.send(...inputs);
        const ids = game.model().piles.flatMap(({ cards }) => cards.map(({ id }) => id));
        expect(ids.sort((a, b) => a - b)).toEqual([...DECK.keys()]);
      },
    );
    await fc.assert(property, { numRuns: 20 });
  });

  it('lets the cards bounce until a click, and holds the name dialog back for them', async () => {
    const game = await open();
    runSlices(advise(game.snapshot().state.position))!.moves.forEach(game.make);
    await game.wait(500);
    expect([game.model().phase, game.shown().dialog]).toEqual(['finishing', undefined]);
    await game.wait(10_000);
    expect([game.model().phase, game.shown().dialog?.name]).toEqual(['celebrating', 'name']);
    game.send({ type: 'cancel' });
    expect(game.model()).toMatchObject({ phase: undefined, note: { offer: 'newGame', remark: undefined } });
  });

  it('says why a win with advice is not ranked', async () => {
    const game = await open();
    game.send({ type: 'hint' });
    runSlices(advise(game.snapshot().state.position))!.moves.forEach(game.make);
    await game.wait(10_000);
    expect(game.model().note).toMatchObject({ text: 'note.won', remark: 'note.unranked' });
  });
});

describe('deals', () => {
  it('gives everyone the same daily deal, whatever their options', async () => {
    const tables = [];
    for (const randomDeals of [false, true]) {
      const game = await open({ seed: Number(randomDeals) });
      game.session.dispatch({ type: 'settings', change: { randomDeals } });
      expect(game.snapshot().options.winnable).toBe(!randomDeals);
      const daily = presenter.menus!(game.snapshot()).game!.at(-1);
      game.session.dispatch((daily as Exclude<typeof daily, string | undefined>).effect!);
      expect([game.model().deal.label, game.snapshot().options.winnable]).toEqual(['status.daily', true]);
      expect([game.snapshot().preset, game.session.table]).toEqual(['drawOne', 'drawOne']);
      tables.push(columnTexts(game.snapshot().state.position));
    }
    expect(tables[0]).toEqual(tables[1]);
  });

  it.each(['1234567', ' #1234567 ', '1,234,567', '1.234.567', '1\u202f234\u202f567', '１２３４５６７'])(
    'reads %j',
    (text) => {
      expect(readDealNumber(text)).toBe(1234567);
    },
  );

  it.each(['', '-1', '1.5', '1e3', '0x10', '4294967296', 'seven'])('refuses %j', (text) => {
    expect(readDealNumber(text)).toBeUndefined();
  });
});
