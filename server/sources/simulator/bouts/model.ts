import { MarketType } from '#contract/market.ts';
import type { SportModel } from '#server/sources/simulator/sport-model.ts';
import { DRAW_NO_BET, RESULT, TOTAL, WINNER } from '#server/sources/simulator/stepped/common-offers.ts';
import { numberedPeriods, type SportHeading, steppedModel } from '#server/sources/simulator/stepped/model.ts';
import { marketOpener, type Offer } from '#server/sources/simulator/stepped/offers.ts';
import { ALL_PERIODS } from '#server/sources/simulator/stepped/position.ts';
import { MINUTE_MS } from '#server/sources/simulator/time.ts';
import { boutForecast } from './forecast.ts';
import { playBout } from './play.ts';
import type { BoutRules } from './rules.ts';

export interface BoutSport extends SportHeading {
  readonly rules: BoutRules;
  readonly typicalMinutes: number;
}

export function boutModel(sport: BoutSport): SportModel {
  const { rules } = sport;

  return steppedModel(sport, {
    lengthMs: sport.typicalMinutes * MINUTE_MS,
    periods: numberedPeriods('round', rules.rounds),
    marketsAt: marketOpener(offersOf(rules)),
    contestOf([home, away]) {
      const bout = { rules, homeChance: home / (home + away) };

      return { play: (random) => playBout(bout, random), forecast: boutForecast(bout) };
    },
  });
}

function offersOf({ rounds, drawShare }: BoutRules): Offer[] {
  const lines = Array.from({ length: rounds - 1 }, (_, index) => index + 1.5);
  const totalRounds = { ...TOTAL, name: 'Total rounds', type: MarketType.TOTAL_ROUNDS, scope: ALL_PERIODS };

  return [
    { ...(drawShare > 0 ? RESULT : WINNER), isPreview: true },
    ...(rounds > 1 ? [{ ...totalRounds, lines, isPreview: true }] : []),
    ...(drawShare > 0 ? [DRAW_NO_BET] : []),
  ];
}
