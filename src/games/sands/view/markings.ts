import { middleOf, type Box, type Point } from '../../../engine/index.ts';
import { isVehicle, PLAYER, type Structure, type Vehicle } from '../domain/index.ts';
import type { Overlay, Preview } from '../presenter/overlay.ts';
import type { Aim } from '../presenter/types.ts';
import { CRYSTAL, HOUSE_COLORS, INK, SIGNALS } from './art/colors.ts';
import { block, drawingOf, drum, prism } from './art/solids.ts';
import { drawBuilding, healthOf, positionOf, type Scenery } from './forces.ts';
import type { Stamp } from './Stamps.ts';

type Thing = Vehicle | Structure;

const AIM_COLORS: Record<Aim, string> = { move: SIGNALS.good, attack: SIGNALS.bad, harvest: CRYSTAL };

const flag: Stamp = () =>
  drawingOf([
    drum('#ece5d3', [0, 0, 3.5, 8], 0, 1.5),
    block('#ece5d3', [0, 0, 1, 1], 1.5, 34),
    prism(HOUSE_COLORS[PLAYER], [0.5, -1, 14, 3, 0.5, 7], 32, 1),
  ]);

function around({ x, y }: Point, radius: number): Box {
  return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}

function boundsOf(thing: Thing, alpha: number): Box {
  return isVehicle(thing) ? around(positionOf(thing, alpha), 0.52) : thing;
}

function fill({ pen, stamps: { cell } }: Scenery, color: string, box: Box, rim: number = 0): void {
  pen.fillStyle = color;
  pen.fillRect(
    Math.round(box.x * cell) - rim,
    Math.round(box.y * cell) - rim,
    Math.round(box.width * cell) + 2 * rim,
    Math.round(box.height * cell) + 2 * rim,
  );
}

/** Strokes the current path over a dark line, so that it shows on any ground. */
function trace({ pen, stamps: { cell } }: Scenery, color: string): void {
  const width = Math.max(1, Math.round(cell / 20));
  Object.assign(pen, { strokeStyle: INK, lineWidth: width + 2, lineCap: 'square' });
  pen.stroke();
  Object.assign(pen, { strokeStyle: color, lineWidth: width });
  pen.stroke();
}

/** Marks the corners of boxes. Arms of any great length close them. */
function brackets(scenery: Scenery, color: string, boxes: Box[], arm: number = 0.2): void {
  const { pen, stamps } = scenery;
  const pixel = (position: number): number => Math.round(position * stamps.cell);
  pen.beginPath();
  for (const box of boxes) {
    const [across, down] = [Math.min(arm, box.width / 2), Math.min(arm, box.height / 2)];
    for (const corner of [0, 1, 2, 3]) {
      const [x, y] = [box.x + (corner & 1) * box.width, box.y + (corner >> 1) * box.height];
      pen.moveTo(pixel(x + (corner & 1 ? -across : across)), pixel(y));
      pen.lineTo(pixel(x), pixel(y));
      pen.lineTo(pixel(x), pixel(y + (corner >> 1 ? -down : down)));
    }
  }
  trace(scenery, color);
}

function ring(scenery: Scenery, color: string, { x, y }: Point, radius: number, ticks: boolean): void {
  const { pen, stamps } = scenery;
  const [left, top, size] = [x * stamps.cell, y * stamps.cell, radius * stamps.cell];
  pen.beginPath();
  pen.arc(left, top, size, 0, 2 * Math.PI);
  for (let quarter = 0; ticks && quarter < 4; quarter++) {
    const [dx, dy] = [size * Math.cos((quarter * Math.PI) / 2), size * Math.sin((quarter * Math.PI) / 2)];
    pen.moveTo(left + 0.6 * dx, top + 0.6 * dy);
    pen.lineTo(left + 1.35 * dx, top + 1.35 * dy);
  }
  trace(scenery, color);
}

function label(
  { pen, stamps: { cell } }: Scenery,
  text: string,
  color: string,
  at: Point,
  size: number,
): void {
  Object.assign(pen, { font: `bold ${size * cell}px Arimo, Arial, sans-serif`, textAlign: 'center' });
  Object.assign(pen, { strokeStyle: INK, lineWidth: cell / 10, fillStyle: color });
  pen.strokeText(text, at.x * cell, at.y * cell);
  pen.fillText(text, at.x * cell, at.y * cell);
}

function healthBar(scenery: Scenery, thing: Thing): void {
  const { x, y, width } = boundsOf(thing, scenery.alpha);
  const health = healthOf(thing);
  const bar = { x: x + 0.12, y: y - 0.2, width: width - 0.24, height: 0.09 };
  const color = health > 0.6 ? SIGNALS.good : health > 0.3 ? SIGNALS.fair : SIGNALS.bad;
  fill(scenery, INK, bar, 1);
  fill(scenery, color, { ...bar, width: bar.width * health });
  if (!('repairing' in thing) || !thing.repairing) return;
  const middle = middleOf(thing);
  label(scenery, '+', SIGNALS.good, { x: middle.x, y: middle.y + 0.4 }, 1.3);
}

function drawPreview(scenery: Scenery, { kind, site, cells, room, range }: Preview): void {
  const { pen, stamps } = scenery;
  for (const cell of room) fill(scenery, '#ffffff30', { ...cell, width: 1, height: 1 }, -1);
  pen.globalAlpha = 0.75;
  drawBuilding(pen, stamps, { ...site, kind, house: PLAYER, turret: 0 });
  pen.globalAlpha = 0.5;
  for (const cell of cells)
    fill(scenery, SIGNALS[cell.good ? 'good' : 'bad'], { ...cell, width: 1, height: 1 }, -1);
  if (range) ring(scenery, SIGNALS.plain, middleOf(site), range, false);
  pen.globalAlpha = 1;
  // Crosses tell the bad cells to those who cannot tell red from green.
  for (const { x, y, good } of cells)
    if (!good) label(scenery, '×', SIGNALS.plain, { x: x + 0.5, y: y + 0.75 }, 0.7);
}

/** Drawn before the vehicles, so that a crowd is not buried under its own brackets. */
export function drawSelection(scenery: Scenery, { selected }: Overlay, shown: Thing[]): void {
  const boxes = shown.filter(({ id }) => selected.has(id)).map((thing) => boundsOf(thing, scenery.alpha));
  brackets(scenery, SIGNALS.plain, boxes);
}

/** `shown` are the things in view. */
export function drawMarkings(scenery: Scenery, overlay: Overlay, shown: Thing[]): void {
  const { pen, stamps, state, alpha } = scenery;
  const { selected, inspected, groups, box, cursor, aim, mark, preview } = overlay;
  const { rally } = state.houses[PLAYER];
  if (rally && !state.spectating) stamps.put(pen, flag, 0, rally.x + 0.5, rally.y + 0.5);

  for (const thing of shown) {
    const isHurt = healthOf(thing) < 1 && !state.spectating;
    if (isHurt || inspected.includes(thing.id)) healthBar(scenery, thing);
  }
  for (const thing of shown.filter(({ id }) => selected.has(id))) {
    const group = groups.get(thing.id);
    const { x, y } = boundsOf(thing, alpha);
    if (group) label(scenery, String(group), SIGNALS.plain, { x: x + 0.85, y: y + 1 }, 0.38);
  }

  if (preview) drawPreview(scenery, preview);
  if (mark) ring(scenery, AIM_COLORS[mark.aim], mark.at, 0.7 - 0.55 * mark.age, mark.aim === 'attack');
  if (aim) ring(scenery, AIM_COLORS[aim.aim], aim.at, 0.42, true);
  if (cursor) brackets(scenery, SIGNALS.cursor, [around(cursor, 0.62)], 0.36);
  if (!box) return;
  fill(scenery, '#ffffff24', box);
  brackets(scenery, SIGNALS.plain, [box], Infinity);
}
