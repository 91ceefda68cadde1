import type { ReactNode } from 'react';
import { useLanguage } from '../../i18n/index.ts';
import { clockFace } from '../icons/index.ts';
import { useNow } from './useNow.ts';

export function Clock(): ReactNode {
  const { language } = useLanguage();
  const now = useNow();
  if (!now) return <span className="cde-picture">{clockFace}</span>;
  const time = now.toLocaleTimeString(language, { timeStyle: 'short' });
  const minutes = now.getHours() * 60 + now.getMinutes();
  return (
    <span role="img" className="cde-picture" aria-label={time} title={time}>
      {clockFace}
      <svg className="cde-clock-hands" viewBox="-24 -24 48 48">
        <path d="M0 3 2-2 0-11-2-2z" transform={`rotate(${minutes / 2})`} />
        <path d="M0 3 1.5-2 0-17-1.5-2z" transform={`rotate(${minutes * 6})`} />
      </svg>
    </span>
  );
}
