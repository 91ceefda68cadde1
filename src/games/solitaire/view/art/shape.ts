export type Placement = readonly [x: number, y: number, scaleX: number, scaleY: number];

/** One stroke of a picture, which SVG and a canvas can both draw. */
export interface Shape {
  path: string;
  fill: string;
  stroke: string;
  strokeWidth?: number;
  at?: Placement;
}

export const USUAL_STROKE = 0.8;
