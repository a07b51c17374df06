export const VIEW_FORMATS = ['table', 'cards', 'korean'] as const;

export const MAX_OFFSET_HOURS = 14;

const WHOLE_HOURS = Array.from({ length: 27 }, (_, place) => place - 12);
const OTHER_OFFSETS = [-9.5, -3.5, -2.5, 3.5, 4.5, 5.5, 5.75, 6.5, 8.75, 9.5, 10.5, 12.75, 13.75];
/** The offsets that places have, in hours ahead of UTC. */
export const TIMEZONES: readonly number[] = [...WHOLE_HOURS, ...OTHER_OFFSETS].sort(
  (left, right) => left - right,
);
