import { Particles, type Point, type Renderer } from 'cde-games/engine';
import type { SnakeTypes } from './presenter.ts';
import { COLUMNS, ROWS } from './rules.ts';

export function createRenderer(): Renderer<SnakeTypes> {
  const crumbs = new Particles();
  return {
    show(_event, { snake: [head] }) {
      const at = { x: head!.x + 0.5, y: head!.y + 0.5 };
      crumbs.burst({ ...at, count: 14, colors: ['#e5533d', '#f6e7b4'], speed: 5, life: 400, size: 0.2 });
    },
    draw(context, picture) {
      const { snake, apple } = picture.state;
      const stroke = (cells: Point[], color: string, width: number): void => {
        Object.assign(context, { strokeStyle: color, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
        context.beginPath();
        // The line begins a hair away from its first cell, so that a single cell is a dot.
        context.moveTo(cells[0]!.x + 0.49, cells[0]!.y + 0.5);
        for (const { x, y } of cells) context.lineTo(x + 0.5, y + 0.5);
        context.stroke();
      };
      context.fillStyle = '#24402c';
      context.fillRect(0, 0, COLUMNS, ROWS);
      if (apple) stroke([apple], '#e5533d', 0.75);
      stroke(snake, '#8fc45a', 0.8);
      stroke(snake.slice(0, 1), '#d9ef9f', 0.9);
      crumbs.draw(context, picture);
    },
  };
}
