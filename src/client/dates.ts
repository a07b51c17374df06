import { HOUR_MS, startOfDay } from './days.ts';
import { languageTag } from './i18n.ts';
import { nowStore } from './now.ts';
import { useSetting } from './settings.ts';
import { useStore } from './store.ts';

const STYLES = {
  time: { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' },
  seconds: { hour: '2-digit', minute: '2-digit', second: '2-digit', hourCycle: 'h23' },
  day: { month: 'short', day: 'numeric' },
  moment: { dateStyle: 'medium', timeStyle: 'short', hourCycle: 'h23' },
  weekday: { weekday: 'short' },
  fullDay: { weekday: 'long', month: 'long', day: 'numeric' },
} as const satisfies Record<string, Intl.DateTimeFormatOptions>;

const formats = new Map<string, Intl.DateTimeFormat>();

/** Shows an ISO date, or ms since 1970, in the player's timezone. */
export function useShowDate(): (date: string | number, style: keyof typeof STYLES) => string {
  const timezone = useSetting('timezone');

  return (date, style) => {
    const key = `${style}/${timezone === null}`;
    const format =
      formats.get(key) ??
      new Intl.DateTimeFormat(languageTag, {
        ...STYLES[style],
        ...(timezone !== null && { timeZone: 'UTC' }),
      });
    formats.set(key, format);

    return format.format(new Date(date).getTime() + (timezone ?? 0) * HOUR_MS);
  };
}

/** When the player's today begins, or the day so many days after it. It moves on at midnight. */
export function useStartOfDay(): (daysAfterToday: number) => number {
  const timezone = useSetting('timezone');
  const todayMs = useStore(nowStore, (nowMs) => startOfDay(nowMs, timezone));

  return (daysAfterToday) => startOfDay(todayMs, timezone, daysAfterToday);
}
