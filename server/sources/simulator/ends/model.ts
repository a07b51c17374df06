import type { SportModel } from '#server/sources/simulator/sport-model.ts';
import {
  DRAW_NO_BET,
  HANDICAP,
  inEachPeriod,
  ODD_EVEN,
  overtimeAfter,
  RESULT,
  TOTAL,
  threeLines,
  WINNER,
} from '#server/sources/simulator/stepped/common-offers.ts';
import { numberedPeriods, type SportHeading, steppedModel } from '#server/sources/simulator/stepped/model.ts';
import { marketOpener, type Offer } from '#server/sources/simulator/stepped/offers.ts';
import { endForecast } from './forecast.ts';
import { playEnds } from './play.ts';
import type { EndRules } from './rules.ts';

export interface EndSport extends SportHeading {
  readonly rules: EndRules;
}

export function endModel(sport: EndSport): SportModel {
  const { rules } = sport;

  return steppedModel(sport, {
    lengthMs: rules.ends * rules.endMs,
    periods: numberedPeriods(rules.periodKind, rules.ends),
    marketsAt: marketOpener(offersOf(rules)),
    contestOf: (strengths) => ({
      play: (random) => playEnds({ rules, strengths }, random),
      forecast: endForecast({ rules, strengths }),
    }),
  });
}

function offersOf({ ends, hasExtraEnd, blankShare }: EndRules): Offer[] {
  return [
    { ...(hasExtraEnd ? WINNER : RESULT), isPreview: true },
    { ...HANDICAP, lines: threeLines(1), isPreview: true },
    { ...TOTAL, lines: threeLines(1), isPreview: true },
    ...inEachPeriod(blankShare > 0 ? RESULT : WINNER),
    ...(hasExtraEnd ? [overtimeAfter(ends), ODD_EVEN] : [DRAW_NO_BET]),
  ];
}
