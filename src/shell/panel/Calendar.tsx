import type { ReactNode } from 'react';
import { useLanguage } from '../../i18n/index.ts';
import { calendarPage } from '../icons/index.ts';
import { weeksOf } from './weeks.ts';
import { useNow } from './useNow.ts';

/** Today's page, as the front panel shows it: the month over the day. */
export function CalendarIcon(): ReactNode {
  const { language } = useLanguage();
  const now = useNow();
  return (
    <>
      {calendarPage}
      <svg className="cde-calendar-date" viewBox="0 0 48 48" textAnchor="middle">
        <text x={24} y={17} fontSize={10} fill="#fff">
          {now?.toLocaleDateString(language, { month: 'short' })}
        </text>
        <text x={24} y={37} fontSize={19}>
          {now?.getDate()}
        </text>
      </svg>
    </>
  );
}

export function Month(): ReactNode {
  const { language } = useLanguage();
  const now = useNow();
  if (!now) return null;
  const firstWeekday = language === 'en' ? 0 : 1;
  const weeks = weeksOf(now, firstWeekday);
  const weekdayOf = (day: number): string =>
    new Date(now.getFullYear(), now.getMonth(), day).toLocaleDateString(language, { weekday: 'short' });
  return (
    <table className="cde-month" tabIndex={0}>
      <caption className="cde-month-cell cde-strong">
        {now.toLocaleDateString(language, { month: 'long', year: 'numeric' })}
      </caption>
      <tbody>
        <tr>
          {weeks[1]!.map((day) => (
            <th key={day} className="cde-month-cell" scope="col">
              {weekdayOf(day)}
            </th>
          ))}
        </tr>
        {weeks.map((days, week) => (
          <tr key={week}>
            {days.map((day, weekday) => (
              <td key={weekday} className="cde-month-cell" aria-current={day === now.getDate() && 'date'}>
                {day || ''}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
