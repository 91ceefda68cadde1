export { boxOfBall, createBall, flyBall, foldBetween, placeOfBall, reflect, type Ball } from './ball.ts';
export {
  createBat,
  moveBat,
  offsetForReturn,
  returnHeading,
  steerBat,
  steeringByKeys,
  steeringByPointer,
  steeringSchema,
  type Bat,
  type Steering,
} from './bat.ts';
export { countBits, lowestBit } from './bits.ts';
export { sweep, type Hit } from './collision.ts';
export {
  clamp,
  directionOf,
  lerp,
  middleOf,
  overlaps,
  type Box,
  type Direction,
  type Point,
  type Size,
} from './geometry.ts';
export {
  exactlyOne,
  LevelError,
  levelTexts,
  readLevel,
  withSymbol,
  type LevelFormat,
  type LevelGrid,
  type LevelProblem,
} from './level.ts';
export { createRandom, hashText, withRandom, type Random, type RandomState } from './random.ts';
export {
  integer,
  RecordError,
  verifyRecord,
  type GameRecord,
  type RecordFault,
  type TimedAction,
  type Verdict,
} from './record.ts';
export { ignoreEvent, type Emit, type Outcome, type Realtime, type Rules, type Schema } from './rules.ts';
export { same } from './same.ts';
export { atOnce, type Steps } from './steps.ts';
