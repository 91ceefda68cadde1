/** `1:05`, or `1:05.320` with three `decimals`; hours appear when there are any. */
export function formatDuration(milliseconds: number, language: string, decimals: number = 0): string {
  const step = 10 ** (3 - decimals);
  const seconds = new Intl.NumberFormat(language, {
    minimumIntegerDigits: 2,
    minimumFractionDigits: decimals,
  }).format((Math.floor((milliseconds % 60_000) / step) * step) / 1000);
  const minutes = Math.floor(milliseconds / 60_000);
  if (minutes < 60) return `${minutes}:${seconds}`;
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}:${seconds}`;
}

export function formatDate(date: number, language: string): string {
  return new Date(date).toLocaleDateString(language, { dateStyle: 'medium' });
}
