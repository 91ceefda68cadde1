import { languages } from '../i18n/index.ts';
import { isPaletteName } from '../theme/index.ts';
import type { DesktopProps } from './view/Desktop.tsx';

/** What `?open=one,two&lang=de&theme=moss` asks of a desktop. Unknown values are ignored. */
export function readAddress(
  search: string,
  apps: readonly { id: string }[],
): Pick<DesktopProps, 'alwaysOpen' | 'locale' | 'theme'> {
  const query = new URLSearchParams(search.toLowerCase());
  const ids = query.getAll('open').flatMap((list) => list.split(/[\s,]+/));
  const theme = query.get('theme') ?? '';
  return {
    alwaysOpen: ids.filter((id) => apps.some((app) => app.id === id)),
    locale: languages.find((language) => language === query.get('lang')?.split(/[-_]/)[0]),
    theme: isPaletteName(theme) ? theme : undefined,
  };
}
