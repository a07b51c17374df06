export const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/** When the day that holds `atMs`, or one so many days later, begins. A null zone is the browser's. */
export function startOfDay(atMs: number, timezone: number | null, daysLater = 0): number {
  if (timezone === null) {
    const date = new Date(atMs);
    return new Date(date.getFullYear(), date.getMonth(), date.getDate() + daysLater).getTime();
  }

  const offsetMs = timezone * HOUR_MS;
  return (Math.floor((atMs + offsetMs) / DAY_MS) + daysLater) * DAY_MS - offsetMs;
}
