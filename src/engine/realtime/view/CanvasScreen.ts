import type { Translate } from '../../../i18n/index.ts';
import { observeSize, scaleOf } from '../../../theme/index.ts';
import type { Renderer } from '../definition.ts';
import type { Moment, RealtimeSession, Screen } from '../RealtimeSession.ts';
import { FrameRate } from './FrameRate.ts';

/** Fits the game's logical field into the canvas's parent, with one canvas pixel to a device pixel. */
export class CanvasScreen implements Screen {
  private readonly canvas: HTMLCanvasElement;
  private readonly session: RealtimeSession;
  private readonly renderer: Renderer;
  private readonly t: () => Translate;
  private readonly frameRate = new FrameRate();
  private readonly listeners = new AbortController();
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private available = { width: 0, height: 0 };
  private pixelRatio = 1;
  private fitted = '';
  private redrawRequest: number | undefined;

  constructor(canvas: HTMLCanvasElement, session: RealtimeSession, renderer: Renderer, t: () => Translate) {
    this.canvas = canvas;
    this.session = session;
    this.renderer = renderer;
    this.t = t;

    const { signal } = this.listeners;
    const visibility = new IntersectionObserver((entries) =>
      session.setOnScreen(entries.at(-1)!.isIntersecting),
    );
    visibility.observe(canvas.parentElement!);
    signal.addEventListener('abort', () => visibility.disconnect());
    signal.addEventListener(
      'abort',
      observeSize([canvas.parentElement!], () => this.measure()),
    );
    this.reducedMotion.addEventListener('change', () => session.setCalm(this.reducedMotion.matches), {
      signal,
    });
    session.setCalm(this.reducedMotion.matches);
    this.followPixelRatio();
    session.attach(this);
    this.measure();
  }

  draw(moment: Moment): void {
    const { canvas, session } = this;
    if (this.available.width === 0 || this.available.height === 0) return;
    const viewport = session.definition.field(moment.state, this.available);
    session.viewport = viewport;
    this.fit(viewport.width, viewport.height);

    const context = canvas.getContext('2d', { alpha: false })!;
    const scale = canvas.width / viewport.width;
    context.save();
    context.scale(scale, canvas.height / viewport.height);
    this.renderer.draw(context, {
      ...moment,
      viewport,
      scale,
      calm: this.reducedMotion.matches,
      t: this.t(),
    });
    context.restore();
    this.cancelRedraw();
    if (this.renderer.isUnfinished?.()) this.redrawRequest = requestAnimationFrame(() => session.redraw());
    if (session.store.getState().preferences.frameRate)
      this.frameRate.draw(context, this.pixelRatio, this.t());
  }

  show(event: unknown, state: unknown): void {
    this.renderer.show?.(event, state);
  }

  reset(): void {
    this.renderer.reset?.();
  }

  dispose(): void {
    this.listeners.abort();
    this.cancelRedraw();
    this.session.attach(undefined);
  }

  private cancelRedraw(): void {
    if (this.redrawRequest !== undefined) cancelAnimationFrame(this.redrawRequest);
    this.redrawRequest = undefined;
  }

  /** The query matches one ratio only, so it is made anew after each change. */
  private followPixelRatio(): void {
    const follow = (): void => {
      this.followPixelRatio();
      this.measure();
    };
    const options = { once: true, signal: this.listeners.signal };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', follow, options);
  }

  private measure(): void {
    const parent = this.canvas.parentElement!;
    this.available = { width: parent.clientWidth, height: parent.clientHeight };
    // The rounding of an element's own size is no transform.
    this.pixelRatio = devicePixelRatio * (Math.round(scaleOf(parent).x * 50) / 50);
    this.session.redraw();
  }

  private fit(width: number, height: number): void {
    const { canvas, available, pixelRatio } = this;
    const scale = pixelRatio * Math.min(available.width / width, available.height / height);
    const [across, down] = [width, height].map((length) => Math.max(1, Math.floor(length * scale + 1e-6)));
    const fitted = [across, down, pixelRatio].join();
    if (fitted === this.fitted) return;
    this.fitted = fitted;
    Object.assign(canvas, { width: across, height: down });
    Object.assign(canvas.style, { width: `${across! / pixelRatio}px`, height: `${down! / pixelRatio}px` });
  }
}
