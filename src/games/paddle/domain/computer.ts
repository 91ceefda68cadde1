import { foldBetween, withRandom, type Random } from '../../../engine/core/index.ts';
import {
  BALL_SIZE,
  COURT,
  distanceToGo,
  HZ,
  otherSide,
  RAIL,
  REACH,
  receiver,
  type State,
  type Side,
  type Skill,
} from './court.ts';

interface Limits {
  /** Seconds from a return to its first look at the ball, and between two looks. */
  reaction: number;
  /** The most by which it misjudges a slow, straight ball at the far end of the court. */
  error: number;
  /** In units a second. */
  topSpeed: number;
  /** How far towards the end of its paddle it dares to take the ball, to send it away from the opponent. */
  daring: number;
}

export const LIMITS: Record<Skill, Limits> = {
  easy: { reaction: 0.42, error: 112, topSpeed: 220, daring: 0 },
  normal: { reaction: 0.3, error: 76, topSpeed: 330, daring: 0.3 },
  hard: { reaction: 0.2, error: 50, topSpeed: 460, daring: 0.5 },
};

/** A ball at this speed is twice as hard to judge as one that crawls. */
const CONFUSING_SPEED = 600;
/** The share of the error that is left when the ball arrives. */
const LAST_ERROR = 0.3;

/** The ball has changed its course, and the computers need a moment to see it. */
export function surprise({ players }: State): void {
  for (const player of players) {
    if (player.by !== 'human') player.nextLook = Math.round(LIMITS[player.by].reaction * HZ);
  }
}

/** A computer sees what a player sees, now and then, and moves its paddle to where it expects the ball. */
export function think(state: State, side: Side, skill: Skill): void {
  const player = state.players[side];
  if (--player.nextLook > 0) return;
  const limits = LIMITS[skill];
  player.nextLook = Math.round(limits.reaction * HZ);
  const isComing = state.serveIn === 0 && receiver(state.ball) === side;
  player.paddle.target = isComing
    ? withRandom(state, (random) => guessArrival(state, limits, random) - aim(state, side, limits))
    : COURT.height / 2;
}

function guessArrival({ ball, speed }: State, { error }: Limits, random: Random): number {
  const distance = Math.max(0, distanceToGo(ball));
  const slope = ball.heading.y / Math.abs(ball.heading.x);
  const margin = RAIL + BALL_SIZE / 2;
  const arrival = foldBetween(ball.y + slope * distance, margin, COURT.height - margin);
  const difficulty = (1 + Math.abs(slope)) * (1 + speed / CONFUSING_SPEED);
  // The sum of two draws makes small errors common and large ones rare.
  const luck = random.between(-0.5, 0.5) + random.between(-0.5, 0.5);
  return arrival + luck * error * difficulty * (LAST_ERROR + ((1 - LAST_ERROR) * distance) / COURT.width);
}

function aim({ players }: State, side: Side, { daring }: Limits): number {
  const opponentIsHigh = players[otherSide(side)].paddle.position < COURT.height / 2;
  return (opponentIsHigh ? 1 : -1) * daring * REACH;
}
