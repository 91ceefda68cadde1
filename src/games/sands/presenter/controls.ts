import { DIRECTION_KEYS, type Control, type Direction } from '../../../engine/index.ts';
import type { Buildable } from './types.ts';

export const GROUPS = ['group1', 'group2', 'group3', 'group4', 'group5'] as const;

export type Order = 'army' | 'attackMove' | 'stop' | 'cancel' | 'rally' | 'repair' | 'sell' | 'home';
export type ControlName =
  | Direction
  | Order
  | Buildable
  | (typeof GROUPS)[number]
  | 'select'
  | 'order'
  | 'alarm'
  | 'zoomIn'
  | 'zoomOut';

function step(key: string, ...fixedKeys: string[]): Control {
  return { style: 'step', key, fixedKeys };
}

export const controls: Record<ControlName, Control> = {
  left: { ...DIRECTION_KEYS.left, style: 'held' },
  right: { ...DIRECTION_KEYS.right, style: 'held' },
  up: { ...DIRECTION_KEYS.up, style: 'held' },
  down: { ...DIRECTION_KEYS.down, style: 'held' },
  select: { style: 'held', key: 'KeyK', fixedKeys: ['Space'], button: 'a' },
  order: { ...step('KeyL', 'Enter'), button: 'b' },
  army: step('KeyE'),
  attackMove: step('KeyF'),
  stop: step('KeyX'),
  cancel: step('KeyQ'),
  rally: step('KeyG'),
  repair: step('KeyC'),
  sell: step('Delete'),
  home: step('KeyH'),
  alarm: step('KeyJ'),
  zoomIn: step('Equal', 'NumpadAdd'),
  zoomOut: step('Minus', 'NumpadSubtract'),
  turbine: step('KeyR'),
  refinery: step('KeyT'),
  silo: step('KeyY'),
  outpost: step('KeyU'),
  factory: step('KeyI'),
  turret: step('KeyO'),
  harvester: step('KeyV'),
  scout: step('KeyB'),
  tank: step('KeyN'),
  launcher: step('KeyM'),
  group1: step('Digit1'),
  group2: step('Digit2'),
  group3: step('Digit3'),
  group4: step('Digit4'),
  group5: step('Digit5'),
};
