import { StrictMode, type ComponentType } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

declare global {
  interface Window {
    /** Renders the scene with these props, or unmounts it. */
    render(props: object | null): void;
  }
}

const scenes = import.meta.glob<ComponentType<object>>('./scenes/*.tsx', { import: 'default' });
const query = new URLSearchParams(location.search);
const Scene = await scenes[`./scenes/${query.get('scene')}.tsx`]!();
const root = createRoot(document.querySelector('#root')!);

window.render = (props) =>
  flushSync(() => root.render(<StrictMode>{props && <Scene {...props} />}</StrictMode>));
window.render(JSON.parse(query.get('props') ?? '{}'));
