import { type MarketSpecifications, MarketType } from '#contract/market.ts';
import type { ModelMarket } from '#server/sources/simulator/sport-model.ts';
import type { Distribution } from './distribution.ts';
import { evenLine, mostEvenOf } from './even-lines.ts';
import { opposite, type Shape, type ShapedOutcome } from './market-shapes.ts';
import { type Contest, MATCH, type Measure, type Position, type Reading, type Scope } from './position.ts';

/** More than any sport has periods. */
const RANKS_PER_OFFER = 20;

/** A row of a sport's table of markets. */
export interface Offer {
  readonly name: string;
  readonly type: MarketType;
  readonly shape: Shape;
  readonly reading: Reading;
  /** The match if absent. `next-period` makes a market for each period, once it is sure to be played. */
  readonly scope?: Scope | 'next-period';
  /** Fixed lines, or distances from the line that the model finds even. */
  readonly lines?: readonly number[] | { readonly around: readonly number[] };
  /** Whether lines around the even one are added after each period. */
  readonly followsPlay?: boolean;
  readonly phase?: 'prematch' | 'live';
  /** Of several lines, these two apply to the most even one before the match. */
  readonly isPreview?: boolean;
  readonly hasMainLine?: boolean;
}

export interface SteppedMarket extends ModelMarket {
  readonly measure: Measure;
  readonly outcomes: readonly ShapedOutcome[];
  readonly isLiveOnly: boolean;
}

/** The markets to open at the start of a match, or at the end of a period that `nextPeriod` follows. */
export type MarketOpener = (contest: Contest, position: Position, nextPeriod: Scope) => SteppedMarket[];

export function marketOpener(offers: readonly Offer[]): MarketOpener {
  // A sport has only so many lines, so all its matches share their markets.
  const known = new Map<string, SteppedMarket>();

  return (contest, position, nextPeriod) =>
    offers.flatMap((offer, row) => {
      const { scope = MATCH, reading, followsPlay } = offer;
      const isStart = position.steps === 0;
      if (!isStart && !followsPlay && scope !== 'next-period') return [];

      // The period in play comes before those that are settled.
      const rank = (row + 1) * RANKS_PER_OFFER - (scope === 'next-period' ? position.periodsOver : 0);
      const measure = { scope: scope === 'next-period' ? nextPeriod : scope, reading };

      return linesOf(offer, () => contest.forecast(position, measure)).map(({ line, isEven }) => {
        const isMiddle = isStart && isEven;
        const key = `${rank}/${line}/${isMiddle}`;
        const market = known.get(key) ?? toMarket(offer, rank, measure, line, isMiddle);
        known.set(key, market);

        return market;
      });
    });
}

function linesOf(
  { lines, type, reading, isPreview }: Offer,
  forecast: () => Distribution,
): { line: number | null; isEven: boolean }[] {
  if (!lines) return [{ line: null, isEven: true }];

  // A handicap is covered by a lead above its opposite.
  const turned = (line: number) => (reading === 'lead' ? opposite(line) : line);

  if (!('around' in lines)) {
    const even = isPreview ? turned(mostEvenOf(forecast(), lines.map(turned))) : null;
    return lines.map((line) => ({ line, isEven: line === even }));
  }

  const middle = turned(evenLine(forecast(), type === MarketType.ASIAN_HANDICAP));

  return lines.around
    .map((distance) => ({ line: middle + distance, isEven: distance === 0 }))
    .filter(({ line }) => reading === 'lead' || line > 0);
}

function toMarket(
  offer: Offer,
  rank: number,
  measure: Measure,
  line: number | null,
  isMiddle: boolean,
): SteppedMarket {
  const { scope, reading } = measure;
  const outcomes = offer.shape(line ?? 0);
  const specifications: MarketSpecifications = {
    Type: offer.type,
    Period: scope.period,
    ...((reading === 'home' || reading === 'away') && { Competitor: reading }),
    ...(line !== null && { Line: line }),
    ...(offer.hasMainLine && isMiddle && { IsMainLine: true }),
  };
  const { Type, Period, Competitor = '', Line = '' } = specifications;

  return {
    definition: {
      key: [Type, Period, Competitor, Line].join('/'),
      name: `${offer.name} ${Line}`.trim() + (Period === 'match' ? '' : ` (${Period})`),
      specifications,
      rank,
      isPreview: isMiddle && offer.isPreview === true,
      isDisplayOnly: false,
      winners: 1,
      outcomes: outcomes.map(({ wins, isOutOfReach, lean, ...outcome }) => outcome),
    },
    isPrematchOnly: offer.phase === 'prematch',
    isLiveOnly: offer.phase === 'live',
    measure,
    outcomes,
  };
}
