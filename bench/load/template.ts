import { MarketType } from '#contract/market.ts';
import type { SportAlias } from '#contract/sports.ts';
import type { Thousandths } from '#core/price.ts';
import { createRandom, type Random, shuffled } from '#server/sources/simulator/random.ts';
import type { SourceMarket, SourceMatch, SourceUpdate } from '#server/sources/source.ts';

export interface Repricing {
  readonly marketKey: string;
  readonly prices: readonly (readonly [outcomeKey: string, price: Thousandths])[];
}

/** A match that a load copies many times over. Each copy plays the steps in a loop, from a place of its own. */
export interface Template {
  readonly markets: readonly SourceMarket[];
  readonly opening: readonly Repricing[];
  /** What one message of the source changes. */
  readonly steps: readonly (readonly Repricing[])[];
}

export const FULL_SIZE = { matches: 1000, prices: 150_000 };

const SPORTS: readonly SportAlias[] = ['soccer', 'soccer', 'ice-hockey', 'handball', 'futsal'];
const STEPS = 2000;
const MARKETS_PER_STEP = 3;

/** As many copies as make the full size, in matches or in prices. */
export function copiesOf(templates: readonly Template[]): number {
  const prices = templates.flatMap(({ markets }) => markets.flatMap(({ outcomes }) => outcomes)).length;

  return Math.min(FULL_SIZE.matches, Math.ceil((FULL_SIZE.prices * templates.length) / prices));
}

export function matchOf(copy: number): SourceMatch {
  const teams = { home: `Home ${copy}`, away: `Away ${copy}` };
  const league = copy % 50;

  return {
    key: String(copy),
    name: `${teams.home} v ${teams.away}`,
    teams,
    sport: SPORTS[league % SPORTS.length] ?? 'soccer',
    category: { name: `Country ${league}`, rank: league },
    tournament: { name: `League ${league}`, rank: league },
    startsAtMs: Date.now(),
    isOutright: false,
    info: {
      Status: 'first-half',
      HomeScore: 0,
      AwayScore: 0,
      IsClockStarted: true,
      ClockStartTime: Date.now(),
      ClockCorrection: (copy % 45) * 60_000,
      ClockRate: 1,
    },
  };
}

export function openingUpdates({ markets, opening }: Template, match: SourceMatch): SourceUpdate[] {
  return [
    { kind: 'match', match },
    ...markets.map((market) => ({ kind: 'market', matchKey: match.key, market }) as const),
    ...priceUpdates(opening, match.key),
  ];
}

export function priceUpdates(step: readonly Repricing[], matchKey: string): SourceUpdate[] {
  return step.map(({ marketKey, prices }) => ({ kind: 'prices', matchKey, marketKey, prices }));
}

/** 150 prices that all change equally often: a listed market at a time, or three of the others. */
export function madeUpTemplate(): Template {
  const random = createRandom(1);
  const previews = [
    marketOf(0, MarketType.WINNER_3_WAY, ['home', 'draw', 'away']),
    marketOf(1, MarketType.ASIAN_HANDICAP, ['home', 'away'], -0.5),
    marketOf(2, MarketType.TOTAL, ['over', 'under'], 2.5),
  ].map((market) => ({ ...market, isPreview: true }));
  const others = [
    marketOf(3, MarketType.BOTH_TEAMS_TO_SCORE, ['yes', 'no']),
    ...Array.from({ length: 47 }, (_, place) =>
      marketOf(4 + place, MarketType.OTHER, ['home', 'draw', 'away']),
    ),
  ];
  const previewShare = previews.length / (previews.length + others.length / MARKETS_PER_STEP);

  const nextStep = (): Repricing[] => {
    const [choice, count] = random() < previewShare ? [previews, 1] : [others, MARKETS_PER_STEP];
    return shuffled(choice, random)
      .slice(0, count)
      .map((market) => reprice(market, random));
  };
  const markets = [...previews, ...others];

  return {
    markets,
    opening: markets.map((market) => reprice(market, random)),
    steps: Array.from({ length: STEPS }, nextStep),
  };
}

/** No price reaches the number of outcomes, so no market is ever locked as underround. */
function reprice(market: SourceMarket, random: Random): Repricing {
  const ticks = (market.outcomes.length - 1) * 100 - 1;

  return {
    marketKey: market.key,
    prices: market.outcomes.map(({ key }) => [key, 1010 + 10 * Math.floor(random() * ticks)]),
  };
}

function marketOf(
  rank: number,
  Type: MarketType,
  sides: readonly ('home' | 'draw' | 'away' | 'over' | 'under' | 'yes' | 'no')[],
  Line?: number,
): SourceMarket {
  const key = `Market ${rank}`;
  const lineOf = (side: string): number | undefined => Line && (side === 'away' ? -Line : Line);

  return {
    key,
    name: key,
    specifications: { Type, Period: 'match', ...(Line && { Line }) },
    rank,
    isPreview: false,
    isDisplayOnly: false,
    winners: 1,
    status: 'open',
    betDelayMs: 0,
    outcomes: sides.map((side) => ({ key: side, title: side, outcome: side, line: lineOf(side) })),
  };
}
