import {
  Baseball,
  Basketball,
  Bike,
  Bowling,
  BoxingGlove,
  CarFront,
  ChessKnight,
  ChessRook,
  Clapperboard,
  Dices,
  Football,
  FootballHelmet,
  Gamepad2,
  Goal,
  GolfBall,
  HockeyStick,
  IceHockey,
  type LucideIcon,
  Medal,
  RugbyBall,
  Shuttlecock,
  Snowflake,
  TableTennis,
  Target,
  TennisBall,
  Trophy,
  Volleyball,
  Vote,
  Zap,
} from 'lucide-react';
import type { ReactElement } from 'react';
import type { SportAlias } from '#contract/sports.ts';

const SPORTS_BY_ICON: readonly (readonly [LucideIcon, ...SportAlias[]])[] = [
  [Football, 'soccer', 'futsal', 'beach-soccer'],
  [TennisBall, 'tennis'],
  [Basketball, 'basketball'],
  [FootballHelmet, 'american-football'],
  [IceHockey, 'ice-hockey'],
  [HockeyStick, 'field-hockey', 'floorball', 'bandy'],
  [Baseball, 'baseball', 'softball', 'japanese-handicap', 'cricket'],
  [Volleyball, 'volleyball', 'beach-volley', 'waterpolo'],
  [Goal, 'handball'],
  [TableTennis, 'table-tennis'],
  [Shuttlecock, 'badminton'],
  [GolfBall, 'golf'],
  [RugbyBall, 'rugby', 'rugby-union', 'rugby-league', 'aussie-rules'],
  [BoxingGlove, 'boxing', 'mma', 'sumo'],
  [Target, 'darts', 'curling', 'biathlon'],
  [Bowling, 'bowls', 'snooker'],
  [ChessKnight, 'horse-racing'],
  [ChessRook, 'chess'],
  [CarFront, 'motor-sports', 'formula-1', 'nascar'],
  [Bike, 'cycling'],
  [Medal, 'athletics', 'olympics'],
  [Snowflake, 'winter-sports', 'alpine-skiing', 'cross-country', 'ski-jumping'],
  [Clapperboard, 'entertainment'],
  [Vote, 'us-politics-novelty'],
  [Dices, 'lottery'],
  [Zap, 'boosted-odds'],
  [Gamepad2, 'counter-strike', 'dota-2', 'league-of-legends', 'valorant', 'esports'],
];

const ICONS = new Map<string, LucideIcon>(
  SPORTS_BY_ICON.flatMap(([icon, ...aliases]) => aliases.map((alias) => [alias, icon] as const)),
);

export function SportIcon({ alias }: { readonly alias: string }): ReactElement {
  const Icon = ICONS.get(alias) ?? Trophy;

  return <Icon size={18} aria-hidden />;
}
