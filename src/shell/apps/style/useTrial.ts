import { useState } from 'react';
import { useDeskState } from '../../context.ts';
import type { Style } from '../../style.ts';

/** The changes being tried, the style with them, and the function that adds to them. */
export function useTrial(): { trial: Partial<Style>; style: Style; tryOut: (part: Partial<Style>) => void } {
  const stored = useDeskState((state) => state.style);
  const [trial, setTrial] = useState<Partial<Style>>({});
  return { trial, style: { ...stored, ...trial }, tryOut: (part) => setTrial({ ...trial, ...part }) };
}
