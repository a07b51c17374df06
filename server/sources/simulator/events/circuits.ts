import type { SportAlias } from '#contract/sports.ts';
import type { NameKind } from './names.ts';
import { everyDays, everyMinutes, type Frequency } from './series.ts';

export interface Circuit {
  readonly sport: SportAlias;
  readonly category: string;
  readonly tournament: string;
  readonly frequency: Frequency;
  readonly minutes: number;
  readonly runners: readonly [NameKind, number];
  /** The names of its events, in turn. */
  readonly events: readonly string[];
  /** The name of its outright, if it has one. */
  readonly title?: string;
}

const VENUES = ['Lake Orrin', 'Port Selby', 'Monteval', 'Karsk', 'Dunmarra', 'Vale Tessin', 'Hallow Bay'];
const at = (event: string) => VENUES.map((venue) => `${venue} ${event}`);
const races = (track: string) =>
  ['Maiden Stakes', 'Handicap', 'Sprint', 'Novice Hurdle', 'Mile', 'Chase', 'Cup'].map(
    (race) => `${track} ${race}`,
  );

export const CIRCUITS: readonly Circuit[] = [
  {
    sport: 'horse-racing',
    category: 'Racecourses',
    tournament: 'Ashcombe Park',
    frequency: everyMinutes(10),
    minutes: 2,
    runners: ['horses', 12],
    events: races('Ashcombe'),
  },
  {
    sport: 'horse-racing',
    category: 'Racecourses',
    tournament: 'Fenwold Downs',
    frequency: everyMinutes(10, 5),
    minutes: 2,
    runners: ['horses', 14],
    events: races('Fenwold'),
  },
  {
    sport: 'horse-racing',
    category: 'Racecourses',
    tournament: 'Kingsmere Festival',
    frequency: everyDays(1, 15.5),
    minutes: 5,
    runners: ['horses', 16],
    events: races('Kingsmere'),
  },
  {
    sport: 'formula-1',
    category: 'World',
    tournament: 'Grand Prix Series',
    frequency: everyDays(3, 14),
    minutes: 90,
    runners: ['people', 20],
    events: at('Grand Prix'),
    title: "Drivers' champion",
  },
  {
    sport: 'nascar',
    category: 'America',
    tournament: 'Stock Car Cup',
    frequency: everyDays(2, 19),
    minutes: 150,
    runners: ['people', 24],
    events: at('400'),
    title: 'Champion',
  },
  {
    sport: 'motor-sports',
    category: 'World',
    tournament: 'Superbike Trophy',
    frequency: everyDays(2, 12),
    minutes: 40,
    runners: ['people', 16],
    events: at('Superbikes'),
    title: "Riders' champion",
  },
  {
    sport: 'cycling',
    category: 'Road',
    tournament: 'Tour of the Lakes',
    frequency: everyDays(1, 11),
    minutes: 180,
    runners: ['people', 24],
    events: at('Stage'),
    title: 'Overall winner',
  },
  {
    sport: 'golf',
    category: 'World',
    tournament: 'Links Tour',
    frequency: everyDays(2, 8),
    minutes: 240,
    runners: ['people', 24],
    events: at('Open'),
    title: 'Order of merit',
  },
  {
    sport: 'athletics',
    category: 'World',
    tournament: 'Track League',
    frequency: everyDays(1, 18.5),
    minutes: 4,
    runners: ['people', 12],
    events: at('1500 m'),
  },
  {
    sport: 'winter-sports',
    category: 'World',
    tournament: 'Luge Cup',
    frequency: everyDays(2, 9),
    minutes: 45,
    runners: ['people', 12],
    events: at('Singles'),
  },
  {
    sport: 'alpine-skiing',
    category: 'World',
    tournament: 'Alpine Cup',
    frequency: everyDays(1, 10.5),
    minutes: 60,
    runners: ['people', 20],
    events: at('Downhill'),
    title: 'Overall winner',
  },
  {
    sport: 'cross-country',
    category: 'World',
    tournament: 'Nordic Cup',
    frequency: everyDays(2, 13),
    minutes: 50,
    runners: ['people', 16],
    events: at('20 km'),
  },
  {
    sport: 'biathlon',
    category: 'World',
    tournament: 'Biathlon Cup',
    frequency: everyDays(2, 16),
    minutes: 35,
    runners: ['people', 18],
    events: at('Pursuit'),
    title: 'Overall winner',
  },
  {
    sport: 'ski-jumping',
    category: 'World',
    tournament: 'Hills Tour',
    frequency: everyDays(2, 17),
    minutes: 60,
    runners: ['people', 16],
    events: at('Large Hill'),
    title: 'Overall winner',
  },
  {
    sport: 'olympics',
    category: 'World',
    tournament: 'Summer Games',
    frequency: everyDays(1, 20),
    minutes: 6,
    runners: ['countries', 8],
    events: ['Rowing eights', 'Medley relay', 'Team pursuit', '4 x 400 m relay', 'Kayak fours'],
    title: 'Most gold medals',
  },
];
