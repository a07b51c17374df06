import type { SportModel } from '#server/sources/simulator/sport-model.ts';
import { numberedPeriods, type SportHeading, steppedModel } from '#server/sources/simulator/stepped/model.ts';
import { marketOpener } from '#server/sources/simulator/stepped/offers.ts';
import { MINUTE_MS } from '#server/sources/simulator/time.ts';
import { setForecast } from './forecast.ts';
import { type SetMarkets, setOffers } from './offers.ts';
import { playSets } from './play.ts';
import type { SetRules } from './rules.ts';

export interface SetSport extends SportHeading {
  readonly rules: SetRules;
  readonly typicalMinutes: number;
  readonly markets: SetMarkets;
}

export function setModel(sport: SetSport): SportModel {
  const { rules } = sport;

  return steppedModel(sport, {
    lengthMs: sport.typicalMinutes * MINUTE_MS,
    periods: numberedPeriods(rules.periodKind, 2 * rules.setsToWin - 1),
    marketsAt: marketOpener(setOffers(rules, sport.markets)),
    contestOf: (holds) => ({
      play: (random) => playSets({ rules, holds }, random),
      forecast: setForecast({ rules, holds }),
    }),
  });
}
