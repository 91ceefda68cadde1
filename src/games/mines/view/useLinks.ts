import { useEffect } from 'react';
import type { ViewProps } from '../../../engine/index.ts';
import { LINK_MARK } from '../link.ts';
import type { MinesTypes } from '../presenter/types.ts';

/** Reports a board's link in the page's address. */
export function useLinks(send: ViewProps<MinesTypes>['send']): void {
  useEffect(() => {
    const follow = (): unknown =>
      location.hash.startsWith(LINK_MARK) && send({ type: 'link', text: location.hash });
    follow();
    window.addEventListener('hashchange', follow);
    return () => window.removeEventListener('hashchange', follow);
  }, [send]);
}
