import { type MarketSpecifications, MarketType, type OutcomeKey } from '#contract/market.ts';
import type { LineResult } from '#core/leg.ts';
import type { Chance, ModelMarket } from '#server/sources/simulator/sport-model.ts';
import type { SourceOutcome } from '#server/sources/source.ts';
import type { Outlook, SoccerPeriod } from './outlook.ts';
import type { Situation } from './situation.ts';

const NAME_PREFIXES = { match: '', 'first-half': 'First half: ', 'second-half': 'Second half: ' };

interface Rules {
  /** Once true it stays true, so the end of a match names every market there ever was. */
  readonly isOffered: (situation: Situation) => boolean;
  readonly grade: (situation: Situation) => LineResult[];
  readonly chances: (outlook: Outlook) => Chance[];
}

/** A market apart from its place on the page. */
export interface SoccerOffer extends Pick<Rules, 'grade' | 'chances'>, Partial<Pick<Rules, 'isOffered'>> {
  readonly name: string;
  readonly specifications: Omit<MarketSpecifications, 'Period'>;
  readonly period?: SoccerPeriod;
  readonly outcomes: readonly SourceOutcome[];
  readonly winners?: number;
  readonly isPreview?: boolean;
}

export interface SoccerMarket extends ModelMarket, Rules {}

export function toMarket(offer: SoccerOffer, rank: number): SoccerMarket {
  const { period = 'match', isPreview = false, winners = 1, isOffered = () => true, grade, chances } = offer;
  const specifications = { ...offer.specifications, Period: period };
  const { Type, Competitor = '', Line = specifications.Number ?? '' } = specifications;

  return {
    definition: {
      key: [Type, period, Competitor, Line].join('/'),
      name: NAME_PREFIXES[period] + offer.name,
      specifications,
      rank,
      isPreview,
      isDisplayOnly: false,
      winners,
      outcomes: offer.outcomes,
    },
    // In play an Asian handicap counts only the goals after the bet, which one verdict for all cannot say.
    isPrematchOnly: Type === MarketType.ASIAN_HANDICAP,
    isOffered,
    grade,
    chances,
  };
}

export function outcomeOf(outcome: OutcomeKey, title: string): SourceOutcome {
  return { key: outcome, outcome, title };
}

export function withoutRefund(win: number): Chance {
  return { win, loss: Math.max(0, 1 - win) };
}
