import type { CSSProperties, ReactNode } from 'react';
import { Rnd } from 'react-rnd';
import { Desktop, type App } from '../../../../src/index.ts';

const SIZE = { width: 300, height: 200 };
const LOOK: CSSProperties = {
  position: 'absolute',
  left: 0,
  top: 0,
  background: '#c6b2a8',
  userSelect: 'none',
};

const Text = (): ReactNode => <p>A window with a line of text.</p>;
const apps: App[] = [{ id: 'text', title: 'Text', component: Text, ...SIZE }];

/** The least that a drag can be. */
function makeDraggable(div: HTMLDivElement | null): void {
  if (!div) return;
  div.style.transform = 'translate(400px, 200px)';
  div.onpointerdown = (down) => {
    div.setPointerCapture(down.pointerId);
    div.onpointermove = ({ x, y }) => {
      div.style.transform = `translate(${400 + x - down.x}px, ${200 + y - down.y}px)`;
    };
  };
  div.onpointerup = () => (div.onpointermove = null);
}

/** Many windows, and above them one of the things that their dragging is compared with. */
export default function Crowd({ windows = 0, peer }: { windows?: number; peer?: 'div' | 'layer' | 'rnd' }) {
  return (
    <>
      <Desktop apps={apps} defaultOpen={Array.from({ length: windows }, () => 'text')} />
      {(peer === 'div' || peer === 'layer') && (
        <div
          key={peer}
          ref={makeDraggable}
          className="peer"
          style={{ ...LOOK, ...SIZE, willChange: peer === 'layer' ? 'transform' : undefined }}
        >
          <Text />
        </div>
      )}
      {peer === 'rnd' && (
        <Rnd className="peer" style={LOOK} default={{ x: 400, y: 200, ...SIZE }}>
          <Text />
        </Rnd>
      )}
    </>
  );
}
