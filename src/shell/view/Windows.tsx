import type { ReactNode, RefObject } from 'react';
import { useDesk, useDeskState, useWording } from '../context.ts';
import { isShown, stackOf } from '../windows/layout.ts';
import { Window } from './Window.tsx';

/** Every window stays mounted and in its place in the document, so that none loses its state or focus. */
export function Windows({ workspaceRef }: { workspaceRef: RefObject<HTMLElement | null> }): ReactNode {
  const desk = useDesk();
  const { windowTitle } = useWording();
  const { layout, area, adjustment, covered } = useDeskState((state) => ({
    layout: state.layout,
    area: state.area,
    adjustment: state.adjustment,
    covered: state.locked || state.importing,
  }));
  const stack = stackOf(layout);
  const active = stack.at(-1);
  const lowestInSight = stack.findLast(({ zone }) => zone === 'whole')?.level ?? -Infinity;
  return (
    <div className="cde-windows">
      {layout.windows.map((window) => (
        <Window
          key={window.id}
          window={window}
          app={desk.findApp(window.app)!}
          title={windowTitle(window)}
          area={area}
          active={window === active}
          shown={isShown(window, layout)}
          covered={covered || window.level < lowestInSight}
          adjusting={adjustment?.before.id === window.id ? adjustment.kind : undefined}
          workspaceRef={workspaceRef}
        />
      ))}
    </div>
  );
}
