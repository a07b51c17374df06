import { MarketType } from '#contract/market.ts';
import type { SportAlias } from '#contract/sports.ts';
import type { SourceMatch } from '#server/sources/source.ts';
import { kindOf } from './market-kinds.ts';
import type { Definition } from './message.ts';
import { teamsOf } from './teams.ts';

const SPORTS = new Map<string | null | undefined, SportAlias>([
  ['1', 'soccer'],
  ['2', 'tennis'],
  ['3', 'golf'],
  ['4', 'cricket'],
  ['5', 'rugby-union'],
  ['6', 'boxing'],
  ['7', 'horse-racing'],
  ['8', 'motor-sports'],
  ['1477', 'rugby-league'],
  ['3503', 'darts'],
  ['6422', 'snooker'],
  ['6423', 'american-football'],
  ['7511', 'baseball'],
  ['7522', 'basketball'],
  ['7524', 'ice-hockey'],
  ['468328', 'handball'],
  ['998917', 'volleyball'],
]);

/** Horses and greyhounds. */
const RACING_EVENT_TYPES = ['7', '4339'];

const COUNTRIES = new Intl.DisplayNames('en', { type: 'region' });

/** What the markets of one match share. In racing an event is a whole meeting, and a match is one race. */
export function eventKeyOf(marketId: string, definition: Definition): string {
  const eventId = definition.eventId ?? marketId;

  return isRace(definition) ? `${eventId}@${definition.marketTime ?? ''}` : eventId;
}

export function recordedStartMs({ marketTime, openDate }: Definition): number | undefined {
  return [marketTime, openDate].map((time) => Date.parse(time ?? '')).find(Number.isFinite);
}

export function describeMatch(
  marketId: string,
  definition: Definition,
): Omit<SourceMatch, 'key' | 'startsAtMs' | 'info'> {
  const { eventId, eventName, eventTypeId, countryCode = '', venue } = definition;
  const sport = SPORTS.get(eventTypeId) ?? 'specials';
  const teams = isRace(definition) ? null : teamsOf(eventName);
  const isOutright = !teams && !isRace(definition) && isAboutField(definition, sport);
  const country = /^[A-Z]{2}$/.test(countryCode) ? COUNTRIES.of(countryCode) : undefined;

  return {
    name: eventName ?? `Event ${eventId ?? marketId}`,
    teams,
    sport,
    category: { name: country ?? 'International', rank: 0 },
    // The stream names no competitions.
    tournament: { name: venue ?? (isOutright ? eventName : undefined) ?? 'Recorded matches', rank: 0 },
    isOutright,
  };
}

function isRace({ eventTypeId }: Definition): boolean {
  return RACING_EVENT_TYPES.includes(eventTypeId ?? '');
}

// Missing teams prove nothing where the file has no names.
function isAboutField(definition: Definition, sport: SportAlias): boolean {
  const { Type } = kindOf(definition).specifications;
  if (Type !== MarketType.OTHER) return Type === MarketType.OUTRIGHT;

  return sport === 'golf' || definition.eventName !== undefined;
}
