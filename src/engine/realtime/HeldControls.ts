import type { ControlStyle } from './controls.ts';

/** Which controls are held. A source is one key or button, and several may hold the same control. */
export class HeldControls {
  private readonly bySource = new Map<string, string[]>();
  private latched: string | undefined;

  isDown(source: string): boolean {
    return this.bySource.has(source);
  }

  press(source: string, controls: readonly { name: string; style: ControlStyle }[]): void {
    const held = controls.filter(({ style }) => style === 'held').map(({ name }) => name);
    this.bySource.set(source, held);
    this.latched = controls.find(({ style }) => style === 'velocity')?.name ?? this.latched;
  }

  release(source: string): void {
    this.bySource.delete(source);
  }

  clear(): void {
    this.bySource.clear();
    this.unlatch();
  }

  unlatch(): void {
    this.latched = undefined;
  }

  names(): string[] {
    const names = new Set([...this.bySource.values()].flat());
    if (this.latched) names.add(this.latched);
    return [...names].sort();
  }
}
