import { useState, type ReactNode } from 'react';
import { Snake } from '../../../../examples/snake/index.ts';
import { Desktop, games, useAppWindow, type App, type DesktopProps } from '../../../../src/index.ts';
import { Button, Dialog, TextField } from '../../../../src/theme/index.ts';

function Notes(): ReactNode {
  const { setTitle, close, open } = useAppWindow();
  const [asking, setAsking] = useState(false);
  const [broken, setBroken] = useState(false);
  if (broken) throw new Error('Broken on purpose');
  return (
    <div>
      <TextField label="Heading" onChange={setTitle} />
      <TextField label="Body" />
      <Button onClick={() => open('snake')}>Play</Button>
      <Button onClick={() => setAsking(true)}>Ask</Button>
      <Button onClick={() => setBroken(true)}>Break</Button>
      <Button onClick={close}>Done</Button>
      {asking && (
        <Dialog title="Question" onClose={() => setAsking(false)}>
          Really?
        </Dialog>
      )}
    </div>
  );
}

const apps: App[] = [
  ...games,
  { id: 'snake', title: 'Snake', component: Snake },
  { id: 'notes', title: 'Notes', component: Notes, width: 320, height: 200 },
];

interface SceneProps extends DesktopProps {
  /** The style of each box that holds a desktop. */
  boxes?: object[];
  /** Adds what a host has of its own: a field, an iframe and a modal. */
  host?: boolean;
}

/** Desktops with a third party's game and an ordinary app beside the built-in games. */
export default function DesktopScene({ boxes = [{ height: '100%' }], host, ...props }: SceneProps) {
  return (
    <>
      {host && <input aria-label="Search" autoFocus />}
      {boxes.map((style, index) => (
        <div key={index} style={style}>
          <Desktop apps={apps} storageKey={`desktop ${index}`} {...props} />
        </div>
      ))}
      {host && <iframe title="Advertisement" srcDoc="<p>Elsewhere</p>" width={600} />}
      {host && <div id="modal" hidden style={{ position: 'fixed', inset: 0, zIndex: 1 }} />}
    </>
  );
}
