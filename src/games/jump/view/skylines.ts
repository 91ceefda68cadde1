export const SKYLINE_WIDTH = 256;

/** One landform that stands on the horizon at `x`: its outline, and its face towards the light. */
type Landform = (x: number, height: number) => [outline: string, lit: string];

const hill: Landform = (x, height) => [
  `M${x - 70} 0C${x - 30} ${-height * 1.33} ${x + 30} ${-height * 1.33} ${x + 70} 0z`,
  `M${x - 70} 0C${x - 50} ${-height * 0.665} ${x - 25} ${-height} ${x} ${-height}Q${x - 30} ${-height * 0.75} ${x - 70} 0z`,
];

const peak =
  (steepness: number): Landform =>
  (x, height) => {
    const foot = height / steepness;
    const left = `M${x - foot} 0L${x} ${-height}`;
    return [
      `${left}L${x + foot} 0z`,
      `${left}l${-foot * 0.1} ${height * 0.3}l${foot * 0.14} ${height * 0.12}L${x - foot * 0.45} 0z`,
    ];
  };

const pine: Landform = (x, height) => {
  const tier = height / 3;
  const left = `M${x - 15} 0l9 ${-tier}h-6l8 ${-tier}h-4l8 ${-tier}`;
  return [`${left}l8 ${tier}h-4l8 ${tier}h-6l9 ${tier}z`, `${left}L${x - 3} 0z`];
};

const mesa: Landform = (x, height) => {
  const left = `M${x - 46} 0l20 ${-height * 0.4}l4 ${-height * 0.6}`;
  return [`${left}h44l4 ${height * 0.6}L${x + 46} 0z`, `${left}h12l-2 ${height * 0.6}L${x - 22} 0z`];
};

const tower: Landform = (x, height) => {
  const left = `M${x - 11} 0V${10 - height}l-3-3v-7h6v4h5v-4`;
  const wall = `V-26${'h4v-4h5v4'.repeat(6)}V0z`;
  return [`${left}h6v4h5v-4h6v7l-3 3${wall}`, `${left}V0zM${x + 1} ${26 - height}v-7a2 2 0 0 1 4 0v7z`];
};

/** The landforms of each skyline are spread evenly over its width, with these heights. */
const SKYLINES = {
  hills: [hill, [46, 28, 38]],
  peaks: [peak(1.15), [84, 52, 68]],
  spires: [peak(5), [96, 44, 70, 30, 110, 58]],
  pines: [pine, [56, 38, 66, 44, 34, 60, 48]],
  mesas: [mesa, [70, 46]],
  towers: [tower, [84, 56, 104, 62]],
} satisfies Record<string, [Landform, number[]]>;

export type SkylineName = keyof typeof SKYLINES;

export interface Skyline {
  outline: Path2D;
  lit: Path2D;
}

/** The landforms of one stretch of the skyline, from left to right. */
export function skylineOf(name: SkylineName): Skyline[] {
  const [landform, heights] = SKYLINES[name];
  return heights.map((height, index) => {
    const [outline, lit] = landform(((index + 0.5) * SKYLINE_WIDTH) / heights.length, height);
    return { outline: new Path2D(outline), lit: new Path2D(lit) };
  });
}
