export interface SportType {
  readonly ID: number;
  readonly Alias: string;
  readonly OriginalName: string;
  readonly Rank: number;
}

// A sport's id is its place in this list, so new sports go at the end.
const SPORT_NAMES = {
  soccer: 'Soccer',
  tennis: 'Tennis',
  basketball: 'Basketball',
  'american-football': 'American Football',
  'ice-hockey': 'Ice Hockey',
  baseball: 'Baseball',
  cricket: 'Cricket',
  golf: 'Golf',
  'horse-racing': 'Horse Racing',
  'rugby-union': 'Rugby Union',
  'rugby-league': 'Rugby League',
  boxing: 'Boxing',
  darts: 'Darts',
  snooker: 'Snooker',
  volleyball: 'Volleyball',
  handball: 'Handball',
  'motor-sports': 'Motor Sports',
  specials: 'Specials',
  'table-tennis': 'Table Tennis',
} as const;

export type SportAlias = keyof typeof SPORT_NAMES;

export function sportType(alias: SportAlias): SportType {
  const id = Object.keys(SPORT_NAMES).indexOf(alias) + 1;

  return { ID: id, Alias: alias, OriginalName: SPORT_NAMES[alias], Rank: id };
}

export function isSportAlias(alias: string): alias is SportAlias {
  return Object.hasOwn(SPORT_NAMES, alias);
}
