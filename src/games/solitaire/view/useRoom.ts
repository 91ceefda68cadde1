import { useLayoutEffect, useState, type RefObject } from 'react';
import { same, type Size } from '../../../engine/index.ts';
import { observeSize } from '../../../theme/index.ts';
import { NATURAL_SIZE } from './layout.ts';

/** An element's size, once it has been measured. While it is hidden, the last size stands. */
export function useRoom(ref: RefObject<HTMLElement | null>): Size | undefined {
  const [room, setRoom] = useState<Size>();
  useLayoutEffect(() => {
    const element = ref.current!;
    function measure(): void {
      const size = { width: element.clientWidth, height: element.clientHeight };
      setRoom((before) => (size.width === 0 || same(size, before) ? (before ?? NATURAL_SIZE) : size));
    }
    measure();
    return observeSize([element], measure);
  }, [ref]);
  return room;
}
