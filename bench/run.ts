import { readdirSync } from 'node:fs';
import { formatFigure, meetsTarget, type Benchmark } from './report.ts';

// `npm run bench -- mines` runs the files whose names begin with "mines".
const wanted = process.argv.slice(2);
const files = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.bench.ts'))
  .filter((file) => wanted.length === 0 || wanted.some((prefix) => file.startsWith(prefix)));

for (const file of files) {
  console.log(file.replace('.bench.ts', ''));
  const { default: benchmark } = (await import(`./${file}`)) as { default: Benchmark };
  for (const figure of await benchmark()) {
    console.log(formatFigure(figure));
    if (figure.binding && !meetsTarget(figure)) process.exitCode = 1;
  }
}
