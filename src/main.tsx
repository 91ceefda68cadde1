import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Desktop, games } from './index.ts';
import { builtInApps } from './shell/apps/index.ts';
import { readAddress } from './shell/address.ts';

const wishes = readAddress(location.search, [...games, ...builtInApps]);
const isTouchScreen = matchMedia('(pointer: coarse)').matches;

createRoot(document.querySelector('main')!).render(
  <StrictMode>
    <Desktop autoFocus={!isTouchScreen} defaultOpen={['mines']} {...wishes} />
  </StrictMode>,
);
