/** The weeks of a date's month, as days of the month; 0 stands for a day of another month. */
export function weeksOf(date: Date, firstWeekday: number): number[][] {
  const [year, month] = [date.getFullYear(), date.getMonth()];
  const lead = (new Date(year, month, 1).getDay() - firstWeekday + 7) % 7;
  const days = new Date(year, month + 1, 0).getDate();
  return Array.from({ length: Math.ceil((lead + days) / 7) }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => {
      const day = week * 7 + weekday - lead + 1;
      return day >= 1 && day <= days ? day : 0;
    }),
  );
}
