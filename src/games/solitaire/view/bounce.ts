import type { Card } from '../domain/cards.ts';
import type { Face } from './art/face.ts';
import { paintCard } from './art/paintCard.ts';
import type { Layout, PlacedCard } from './layout.ts';

// In milliseconds, and in card widths a step.
const STEP = 1000 / 60;
const LONGEST_FRAME = 100;
const STEPS_BETWEEN_CARDS = 45;
const GRAVITY = 0.008;
const REBOUND = 0.8;

interface Flyer {
  picture: HTMLCanvasElement;
  x: number;
  y: number;
  speedX: number;
  speedY: number;
}

/** Lets the cards leap off the foundations, kings first, and leave trails. Returns a function that ends it. */
export function bounce(canvas: HTMLCanvasElement, layout: Layout, faceOf: (card: Card) => Face): () => void {
  const scale = (length: number): number => Math.round(length * devicePixelRatio);
  const size = { width: scale(layout.card.width), height: scale(layout.card.height) };
  canvas.width = scale(layout.room.width);
  canvas.height = scale(layout.room.height);
  const pen = canvas.getContext('2d')!;
  const { fontFamily } = getComputedStyle(canvas);
  const floor = canvas.height - size.height;
  const foundations = layout.piles.filter(({ cards }) => cards.length > 0);
  const paint = ({ face }: PlacedCard): HTMLCanvasElement => paintCard(faceOf(face!), size, fontFamily);
  let flyers: Flyer[] = [];
  let steps = 0;

  function launch(turn: number): void {
    const { cards, x, y } = foundations[turn % foundations.length]!;
    const depth = Math.floor(turn / foundations.length);
    const cardAt = (below: number): PlacedCard => cards.at(-1 - (below % cards.length))!;
    const towardsMiddle = Math.sign(layout.room.width / 2 - x) || 1;
    pen.drawImage(paint(cardAt(depth + 1)), scale(x), scale(y));
    flyers.push({
      picture: paint(cardAt(depth)),
      x: scale(x),
      y: scale(y),
      speedX:
        size.width * (0.03 + Math.random() * 0.05) * (Math.random() < 0.8 ? towardsMiddle : -towardsMiddle),
      speedY: size.width * -Math.random() * 0.1,
    });
  }

  function step(): void {
    if (steps % STEPS_BETWEEN_CARDS === 0) launch(steps / STEPS_BETWEEN_CARDS);
    steps++;
    for (const flyer of flyers) {
      flyer.speedY += size.width * GRAVITY;
      flyer.x += flyer.speedX;
      flyer.y = Math.min(floor, flyer.y + flyer.speedY);
      if (flyer.y === floor) flyer.speedY *= -REBOUND;
      pen.drawImage(flyer.picture, Math.round(flyer.x), Math.round(flyer.y));
    }
    flyers = flyers.filter(({ x }) => x > -size.width && x < canvas.width);
  }

  let simulated = 0;
  let frame = requestAnimationFrame(function advance(now) {
    for (simulated = Math.max(simulated, now - LONGEST_FRAME); simulated < now; simulated += STEP) step();
    frame = requestAnimationFrame(advance);
  });
  return () => cancelAnimationFrame(frame);
}
