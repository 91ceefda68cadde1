import type { Point } from '../core/index.ts';

const MOST_PARTICLES = 1500;

export interface Burst extends Point {
  count: number;
  colors: readonly string[];
  /** The fastest start, in logical units a second. */
  speed: number;
  /** The longest life, in milliseconds. */
  life: number;
  size: number;
  /** Downwards, in units a second squared. Below zero, particles rise. */
  gravity?: number;
  /** The middle of the fan in radians, and its width; by default all round. */
  direction?: number;
  spread?: number;
  round?: boolean;
}

interface Particle extends Point {
  vx: number;
  vy: number;
  age: number;
  life: number;
  color: string;
  burst: Burst;
}

/** Sparks, dust and bubbles. They are only looks, so they draw on `Math.random` and never on the rules. */
export class Particles {
  private particles: Particle[] = [];

  burst(burst: Burst): void {
    const { x, y, colors, direction = 0, spread = 2 * Math.PI } = burst;
    const count = Math.min(burst.count, MOST_PARTICLES - this.particles.length);
    for (let index = 0; index < count; index++) {
      const angle = direction + (Math.random() - 0.5) * spread;
      const speed = burst.speed * (0.3 + 0.7 * Math.random());
      const life = burst.life * (0.6 + 0.4 * Math.random());
      const color = colors[index % colors.length]!;
      this.particles.push({
        x,
        y,
        vx: Math.cos(angle) * speed,
        vy: Math.sin(angle) * speed,
        age: 0,
        life,
        color,
        burst,
      });
    }
  }

  /** Moves and paints them. When `calm`, they fade where they began. */
  draw(context: CanvasRenderingContext2D, { elapsed, calm }: { elapsed: number; calm: boolean }): void {
    const seconds = calm ? 0 : elapsed / 1000;
    this.particles = this.particles.filter((particle) => (particle.age += elapsed) < particle.life);
    for (const particle of this.particles) {
      const { size, gravity = 0, round } = particle.burst;
      particle.vy += gravity * seconds;
      particle.x += particle.vx * seconds;
      particle.y += particle.vy * seconds;
      context.globalAlpha = Math.min(1, 2 * (1 - particle.age / particle.life));
      context.fillStyle = particle.color;
      if (round) {
        context.beginPath();
        context.arc(particle.x, particle.y, size / 2, 0, 2 * Math.PI);
        context.fill();
      } else context.fillRect(particle.x - size / 2, particle.y - size / 2, size, size);
    }
    context.globalAlpha = 1;
  }

  clear(): void {
    this.particles = [];
  }
}
