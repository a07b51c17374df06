import { ESPORTS_SYSTEM_ID, type SportType } from './sport-type.ts';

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
  futsal: 'Futsal',
  badminton: 'Badminton',
  mma: 'MMA',
  'formula-1': 'Formula 1',
  nascar: 'NASCAR',
  'aussie-rules': 'Aussie Rules',
  rugby: 'Rugby Sevens',
  cycling: 'Cycling',
  athletics: 'Athletics',
  'beach-volley': 'Beach Volleyball',
  'beach-soccer': 'Beach Soccer',
  'field-hockey': 'Field Hockey',
  floorball: 'Floorball',
  bandy: 'Bandy',
  waterpolo: 'Water Polo',
  softball: 'Softball',
  'japanese-handicap': 'Japanese Handicap',
  bowls: 'Bowls',
  curling: 'Curling',
  chess: 'Chess',
  sumo: 'Sumo',
  'winter-sports': 'Winter Sports',
  'alpine-skiing': 'Alpine Skiing',
  'cross-country': 'Cross-Country Skiing',
  biathlon: 'Biathlon',
  'ski-jumping': 'Ski Jumping',
  olympics: 'Olympics',
  entertainment: 'Entertainment',
  'us-politics-novelty': 'US Politics',
  lottery: 'Lottery',
  'boosted-odds': 'Boosted Odds',
} as const;

/** Each game is a sport of its own. `esports` holds the matches of any other game. */
const ESPORT_NAMES = {
  'counter-strike': 'Counter-Strike',
  'dota-2': 'Dota 2',
  'league-of-legends': 'League of Legends',
  valorant: 'Valorant',
  esports: 'Other Esports',
} as const;

const FIRST_ESPORT_ID = 1001;
const ALL_NAMES = { ...SPORT_NAMES, ...ESPORT_NAMES };

export type SportAlias = keyof typeof ALL_NAMES;

export const SPORT_ALIASES = Object.keys(ALL_NAMES) as readonly SportAlias[];

export function sportType(alias: SportAlias): SportType {
  const game = Object.keys(ESPORT_NAMES).indexOf(alias);
  const id = game < 0 ? SPORT_ALIASES.indexOf(alias) + 1 : FIRST_ESPORT_ID + game;
  const SportSystemID = game < 0 ? id : ESPORTS_SYSTEM_ID;

  return { ID: id, Alias: alias, OriginalName: ALL_NAMES[alias], Rank: id, SportSystemID };
}

export function isSportAlias(alias: string): alias is SportAlias {
  return Object.hasOwn(ALL_NAMES, alias);
}
