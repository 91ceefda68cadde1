import { middleOf, overlaps, same, type Box, type Phrase, type Point } from '../../../engine/index.ts';
import {
  BUILD_GAP,
  buildingsOf,
  distance,
  footprint,
  grown,
  offers,
  placementFault,
  PLAYER,
  readyBuilding,
  roster,
  type BuildingKind,
  type Kind,
  type Offer,
  type State,
} from '../domain/index.ts';
import { contains, reveal, viewOf } from './camera.ts';
import { act, all, nameOf, notify, perform, sound } from './change.ts';
import type { Buildable, Change, Key, Sight } from './types.ts';

/** The footprint of a building that is held by its middle. */
export function siteAt(kind: BuildingKind, { x, y }: Point): Box {
  const { width, height } = roster.buildings[kind];
  return footprint(kind, { x: Math.round(x - width / 2), y: Math.round(y - height / 2) });
}

/** The building that the player is about to put down. */
export function buildingInHand({ state, ui }: Sight): BuildingKind | undefined {
  return ui.mode === 'place' ? readyBuilding(state, PLAYER) : undefined;
}

type BuildOffer = Offer & { kind: Buildable };

export function buildOffers(state: State): BuildOffer[] {
  return offers(state).filter((offer): offer is BuildOffer => offer.kind !== 'yard');
}

export function noteOn({ kind, missing: [missing] }: BuildOffer): Phrase<Key> {
  return missing ? { key: 'notice.needs', values: { name: nameOf(missing) } } : `use.${kind}`;
}

export function readyNotice(kind: BuildingKind): Phrase<Key> {
  return { key: 'notice.ready', values: { name: nameOf(kind) } };
}

/** A build button or its key: starts a job, picks up what is ready, or with Shift cancels. */
export function chooseKind(sight: Sight, kind: Kind, shift: boolean): Change {
  const { state, ui } = sight;
  const offer = buildOffers(state).find((each) => each.kind === kind);
  if (!offer || state.spectating) return {};
  if (shift) return cancelJob(sight, offer);
  const ready = readyBuilding(state, PLAYER);
  if (ready === kind) return ui.mode === 'place' ? { ui: { mode: 'select' } } : pickUp(sight, ready);
  if (offer.missing.length > 0) return notify(ui, noteOn(offer), 'refused');
  if (!offer.available) return notify(ui, 'notice.queueFull', 'refused');
  // A second building of a kind is often only an impatient click.
  if (offer.line === 'vehicles' || offer.queued === 0) return act({ type: 'build', kind });
  return all(perform({ type: 'build', kind }), notify(ui, 'notice.another', 'order'));
}

/** Without a job, a resting finger learns what a resting mouse does. */
function cancelJob({ ui }: Sight, offer: BuildOffer): Change {
  const { kind, queued } = offer;
  if (queued === 0) return notify(ui, noteOn(offer), 'select');
  return all(
    perform({ type: 'cancel', kind }),
    notify(ui, { key: 'notice.cancelled', values: { name: nameOf(kind) } }, 'sold'),
  );
}

/** Keys and fingers have no hover, so the building starts out on a good site. */
function pickUp(sight: Sight, kind: BuildingKind): Change {
  const view = viewOf(sight);
  // Below the middle, clear of the messages.
  const wanted = { x: view.x + view.width / 2, y: view.y + view.height * 0.6 };
  const cursor = nearestSite(sight.state, kind, wanted) ?? wanted;
  const look = contains(view, cursor, -2) ? {} : reveal(sight, cursor);
  const notices = sight.ui.notices.filter(({ text }) => !same(text, readyNotice(kind)));
  return all({ ui: { mode: 'place', cursor, notices } }, look, sound('select'));
}

/** It keeps a lane free all round, so that it shuts nobody in. */
function nearestSite(state: State, kind: BuildingKind, to: Point): Point | undefined {
  const base = buildingsOf(state, PLAYER);
  const reach = BUILD_GAP + 3;
  const offsets = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  const isGood = (site: Box): boolean =>
    !base.some((building) => overlaps(grown(site, 1), building)) &&
    !placementFault(state, PLAYER, kind, site);
  for (const { x, y } of base.map(middleOf).sort((a, b) => distance(a, to) - distance(b, to))) {
    const site = offsets
      .flatMap((down) => offsets.map((across) => siteAt(kind, { x: x + across, y: y + down })))
      .sort((a, b) => distance(middleOf(a), to) - distance(middleOf(b), to))
      .find(isGood);
    if (site) return middleOf(site);
  }
  return undefined;
}

export function place({ state, ui }: Sight, kind: BuildingKind, point: Point): Change {
  const { x, y } = siteAt(kind, point);
  const fault = placementFault(state, PLAYER, kind, { x, y });
  if (fault) return notify(ui, `fault.${fault}`, 'refused');
  return all({ ui: { mode: 'select' } }, act({ type: 'place', x, y }, 'placed'));
}
