import { expect, test } from 'vitest';
import { createMemoryStorage } from '../engine/storage/adapter.ts';
import { exportBackup } from '../engine/storage/backup.ts';
import { Database } from '../engine/storage/Database.ts';
import { createTranslator, languages, mnemonicOf } from '../i18n/index.ts';
import { palettes } from '../theme/index.ts';
import { readAddress } from './address.ts';
import { importInto } from './apps/scores/importInto.ts';
import { Desk } from './Desk.ts';
import { panelMenu, rootMenu, windowMenu } from './menus.ts';
import { cellsOf, panelSizeFor } from './panel/plan.ts';
import { weeksOf } from './panel/weeks.ts';
import { SHORTCUTS } from './shortcuts.ts';
import { shellTexts } from './texts.ts';
import { stackOf } from './windows/layout.ts';
import { put, togglePanel } from './windows/manager.ts';

const appsOf = (...ids) => ids.map((id) => ({ id, title: id, component: () => null }));
const stack = (desk) =>
  stackOf(desk.state.layout)
    .map(({ id }) => id)
    .join(' ');

async function visit(storage, { apps = appsOf('a', 'b', 'c'), firstVisit = [], always = [], wishes } = {}) {
  // The writes of the visit before have ended by then.
  await new Promise((resolve) => setTimeout(resolve));
  const desk = new Desk(new Database(async () => storage, 'test'), apps, [], wishes);
  await desk.start({ firstVisit, always });
  return desk;
}

test('only a first visit opens the default apps, and those that always open are not doubled', async () => {
  const storage = createMemoryStorage();
  const first = await visit(storage, { firstVisit: ['a', 'unknown', 'a', 'b'] });
  expect(stack(first)).toBe('a#1 a#2 b#1');
  first.close('b#1');
  expect(stack(await visit(storage, { firstVisit: ['b'] }))).toBe('a#1 a#2');
  expect(stack(await visit(storage, { always: ['c', 'a'] }))).toBe('a#2 c#1 a#1');
});

test('a stale tab loses neither windows nor style', async () => {
  const storage = createMemoryStorage();
  const [stale, fresh] = [await visit(storage), await visit(storage)];
  const addPalette = (name) => (style) => ({
    customPalettes: [...style.customPalettes, { name, colors: palettes.moss }],
  });
  fresh.open('a');
  fresh.changeStyle({ fontSize: 18 });
  fresh.changeStyle(addPalette('Fresh'));
  fresh.renameWorkspace(0, ' Work ');
  stale.open('b');
  stale.changeStyle(addPalette('Stale'));
  stale.renameWorkspace(1, 'Play');

  const { layout, style } = (await visit(storage)).state;
  expect(layout.windows.map(({ app }) => app).sort()).toEqual(['a', 'b']);
  expect(style).toMatchObject({
    fontSize: 18,
    customPalettes: [{ name: 'Fresh' }, { name: 'Stale' }],
    workspaceNames: ['Work', 'Play', '', ''],
  });
});

test('the window of an app that a visit lacks stays stored', async () => {
  const storage = createMemoryStorage();
  await visit(storage, { firstVisit: ['a'] });
  const without = await visit(storage, { apps: appsOf('b') });
  without.open('b');
  expect(stack(without)).toBe('b#1');
  expect((await visit(storage)).state.layout.windows).toHaveLength(2);
});

test('a damaged layout is set aside and reported, and the desktop opens as on a first visit', async () => {
  const storage = createMemoryStorage();
  await storage.update('test/desktop/layout', () => ({ format: 1, data: { windows: 'broken' } }));
  const desk = await visit(storage, { firstVisit: ['a'] });
  expect([stack(desk), desk.database.problems.getState().problem]).toEqual(['a#1', 'unreadable']);
  expect(await storage.list('test/set-aside/')).toHaveLength(1);
});

test("the host's theme wins without being stored, and so does a preview", async () => {
  const storage = createMemoryStorage();
  (await visit(storage)).changeStyle({ theme: 'moss' });
  const desk = await visit(storage, { wishes: { theme: 'ember' } });
  desk.preview({ theme: 'honey' });
  desk.changeStyle({ muted: true });
  expect(desk.state.style.theme).toBe('ember');
  expect((await visit(storage)).state.style).toMatchObject({ theme: 'moss', muted: true });
});

test('a second import of one backup changes nothing', async () => {
  const old = await visit(createMemoryStorage(), { firstVisit: ['a', 'c'] });
  await old.flush();
  const backup = new Blob([await exportBackup(old.database)]);
  const desk = await visit(createMemoryStorage(), { firstVisit: ['c'] });
  const restore = () => importInto(desk, backup);
  expect([await restore(), await restore()]).toEqual([1, 0]);
});

test('an import brings back style and windows, below the window that asked for it', async () => {
  const old = await visit(createMemoryStorage(), { firstVisit: ['a', 'b'] });
  old.changeStyle({ theme: 'moss' });
  await old.flush();
  const backup = new Blob([await exportBackup(old.database)]);

  const storage = createMemoryStorage();
  const desk = await visit(storage, { firstVisit: ['c'] });
  await expect(importInto(desk, new Blob(['no']))).rejects.toThrow('malformed');
  expect([stack(desk), desk.state.importing]).toEqual(['c#1', false]);
  await importInto(desk, backup);
  for (const each of [desk, await visit(storage)]) {
    expect([stack(each), each.state.style.theme]).toEqual(['a#1 b#1 c#1', 'moss']);
  }
});

test("an import keeps own palettes, open windows and the host's language, also the second time", async () => {
  const named = (name) => ({ name, colors: palettes.moss });
  const old = await visit(createMemoryStorage(), { firstVisit: ['a'] });
  old.changeStyle({ customPalettes: [named('Theirs')], fontSize: 18, locale: 'fr' });
  await old.flush();
  const backup = new Blob([await exportBackup(old.database)]);

  const desk = await visit(createMemoryStorage(), { firstVisit: ['b', 'c'], wishes: { locale: 'de' } });
  desk.changeStyle({ customPalettes: [named('Mine')], fontSize: 11 });
  expect([await importInto(desk, backup), await importInto(desk, backup)]).toEqual([2, 0]);
  expect(stack(desk)).toBe('a#1 b#1 c#1');
  expect(desk.state.style).toMatchObject({
    customPalettes: [named('Mine'), named('Theirs')],
    fontSize: 18,
    locale: 'de',
  });
});

test('cancelling a move gives a maximised window its zone back', async () => {
  const desk = await visit(createMemoryStorage(), { firstVisit: ['a'] });
  desk.changeWindow('a#1', { zone: 'whole' });
  const [before] = desk.state.layout.windows;
  desk.beginAdjustment({ kind: 'move', before });
  expect(desk.state.layout.windows).toEqual([{ ...before, zone: undefined }]);
  desk.arrange((layout) => put(layout, 'a#1', { ...before.box, x: 0 }));
  desk.endAdjustment('cancel');
  expect(desk.state.layout.windows).toEqual([before]);
});

test.each(languages)('every entry of the menus has a mnemonic of its own in %s', async (language) => {
  const desk = await visit(createMemoryStorage(), { firstVisit: ['a'] });
  const t = createTranslator(language).bind([shellTexts]);
  const wording = {
    t,
    appTitle: ({ id }) => id,
    windowTitle: ({ id }) => id,
    workspaceNames: ['a', 'b', 'c', 'd'],
  };
  const menus = [
    windowMenu(desk, desk.state.layout.windows[0], t),
    panelMenu(desk, wording),
    rootMenu(desk, wording),
  ];
  desk.arrange(togglePanel);
  for (const menu of [...menus, rootMenu(desk, wording)]) {
    const letters = menu.filter((entry) => entry !== 'separator').map(({ label }) => mnemonicOf(label));
    expect(letters.join('')).toMatch(new RegExp(`^[a-z]{${letters.length}}$`));
    expect([...new Set(letters)]).toEqual(letters);
  }
});

test('the shortcuts are function keys that browser and system leave to a page', () => {
  for (const shortcut of Object.values(SHORTCUTS)) expect(shortcut).toMatch(/^(Shift\+)?F[489]$/);
});

test('at every size the front panel reaches the apps, the tools and the windows', () => {
  const sizes = [
    [1280, 800],
    [800, 600],
    [600, 400],
    [360, 640],
    [800, 360],
  ].map(([width, height]) => panelSizeFor({ width, height }));
  expect(sizes).toEqual(['large', 'medium', 'small', 'phone', 'phone']);
  for (const size of sizes) {
    const cells = cellsOf(size, appsOf('a'), appsOf('tools')).flat();
    expect(cells.map((cell) => cell.id ?? cell)).toEqual(
      expect.arrayContaining(['apps', 'windows', 'tools']),
    );
  }
});

test('a month begins on its weekday', () => {
  expect(weeksOf(new Date(2028, 1, 10), 1)).toMatchObject({
    0: [0, 1, 2, 3, 4, 5, 6],
    4: [28, 29, 0, 0, 0, 0, 0],
  });
});

test('an address may be typed loosely', () => {
  expect(readAddress('?open=A,+b,x&open=a&lang=de-CH&theme=Moss', appsOf('a', 'b'))).toEqual({
    alwaysOpen: ['a', 'b', 'a'],
    locale: 'de',
    theme: 'moss',
  });
});
