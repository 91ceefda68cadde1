import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import Showcase from './Showcase.jsx';

createRoot(document.body.appendChild(document.createElement('div'))).render(
  <StrictMode>
    <Showcase />
  </StrictMode>,
);
