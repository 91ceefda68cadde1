import { useEffect, useRef, type PointerEvent, type ReactNode } from 'react';
import { preventFlings } from '../../../theme/dom/drag.ts';
import { directionOf, type Point } from '../../core/index.ts';
import { nextTask } from '../../services/slices.ts';
import type { StageProps } from '../../view/game.ts';
import type { PointerInput } from '../controls.ts';
import type { RealtimeSession } from '../RealtimeSession.ts';
import { CanvasScreen } from './CanvasScreen.ts';

/** In CSS pixels. */
const SWIPE_LENGTH = 28;

/** The picture, and the pointer on it or on the margin around it. */
export function GameCanvas({ session, t, ownProps }: StageProps<RealtimeSession>): ReactNode {
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const translate = useRef(t);
  const swipeFrom = useRef<Point>(undefined);
  // By value, so that a prop written inline does not make a new renderer on every render.
  const rendererProps = JSON.stringify(ownProps);

  useEffect(() => {
    translate.current = t;
    session.redraw();
  }, [session, t]);

  useEffect(() => {
    // Hosts test their pages in jsdom, which cannot paint.
    if (typeof CanvasRenderingContext2D === 'undefined') return undefined;
    const canvas = canvasRef.current!;
    let dispose: (() => void) | undefined;
    let wanted = true;
    const attach = async (): Promise<void> => {
      const renderer = await session.definition.createRenderer(JSON.parse(rendererProps) as object);
      // The first picture paints the sprites too, so it gets a task of its own.
      await nextTask();
      const screen = wanted
        ? new CanvasScreen(canvas, session, renderer, () => translate.current)
        : undefined;
      dispose = () => {
        screen?.dispose();
        renderer.dispose?.();
      };
      if (!wanted) dispose();
    };
    attach().catch((error: unknown) => wanted && session.crash(error));
    return () => {
      wanted = false;
      dispose?.();
    };
  }, [session, rendererProps]);

  useEffect(() => {
    if (!session.definition.wheel) return undefined;
    const canvas = canvasRef.current!;
    const turn = (event: WheelEvent): void => {
      if (session.scene !== 'playing' || event.ctrlKey) return;
      event.preventDefault();
      session.send({ type: 'wheel', dx: event.deltaX, dy: event.deltaY });
    };
    canvas.addEventListener('wheel', turn, { passive: false });
    return () => canvas.removeEventListener('wheel', turn);
  }, [session]);

  useEffect(() => {
    const mounted = new AbortController();
    preventFlings(canvasRef.current!.parentElement!, mounted.signal);
    return () => mounted.abort();
  }, []);

  function report(event: PointerEvent, phase: PointerInput['phase']): void {
    if (session.scene !== 'playing') return;
    if (phase === 'down' && event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
    const touch = event.pointerType === 'touch';
    if (touch && session.definition.touch?.swipes) swipe({ x: event.clientX, y: event.clientY }, phase);
    const box = canvasRef.current!.getBoundingClientRect();
    const x = ((event.clientX - box.left) / box.width) * session.viewport.width || 0;
    const y = ((event.clientY - box.top) / box.height) * session.viewport.height || 0;
    const { pointerId: id, button, shiftKey: shift } = event;
    session.send({ type: 'pointer', phase, x, y, id, button, touch, shift } satisfies PointerInput);
  }

  /** One swipe is one press, however long it is. */
  function swipe(at: Point, phase: PointerInput['phase']): void {
    const from = swipeFrom.current;
    if (phase !== 'move') swipeFrom.current = phase === 'down' ? at : undefined;
    else if (from && Math.hypot(at.x - from.x, at.y - from.y) >= SWIPE_LENGTH) {
      const button = directionOf(at.x - from.x, at.y - from.y);
      swipeFrom.current = undefined;
      session.input.buttonDown(button);
      session.input.buttonUp(button);
    }
  }

  return (
    <div
      className="cde-canvas-area"
      onPointerDown={(event) => report(event, 'down')}
      onPointerMove={(event) => report(event, 'move')}
      onPointerUp={(event) => report(event, 'up')}
      onPointerCancel={(event) => report(event, 'cancel')}
      onPointerLeave={(event) => report(event, 'leave')}
    >
      <canvas ref={canvasRef} className="cde-canvas" aria-hidden />
    </div>
  );
}
