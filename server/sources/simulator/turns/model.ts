import type { SportModel } from '#server/sources/simulator/sport-model.ts';
import { numberedPeriods, type SportHeading, steppedModel } from '#server/sources/simulator/stepped/model.ts';
import { marketOpener, type Offer } from '#server/sources/simulator/stepped/offers.ts';
import { turnForecast } from './forecast.ts';
import { playTurns, type TurnMatch } from './play.ts';
import { type TurnRules, turnsOf } from './rules.ts';
import { Scoring } from './scoring.ts';

export interface TurnSport extends SportHeading {
  readonly rules: TurnRules;
  readonly offers: readonly Offer[];
}

export function turnModel(sport: TurnSport): SportModel {
  const { rules, offers } = sport;
  const { breaksMs, turnsPerPeriod, turnMs, periodKind, hasInnings } = rules;
  const turns = turnsOf(rules);
  const regularBreaksMs = breaksMs.slice(0, -1).reduce((sum, breakMs) => sum + breakMs, 0);

  // Ratings are whole numbers, so a sport has only a few strengths, which all its matches share.
  const scorings = new Map<number, Scoring>();
  const scoringOf = (expectedScore: number): Scoring => {
    const scoring = scorings.get(expectedScore) ?? new Scoring(rules, expectedScore);
    scorings.set(expectedScore, scoring);

    return scoring;
  };

  return steppedModel(sport, {
    lengthMs: breaksMs.length * turnsPerPeriod * turnMs + regularBreaksMs,
    // The last inning may be cut short, so it has no markets.
    periods: numberedPeriods(periodKind, breaksMs.length - (hasInnings ? 1 : 0)),
    marketsAt: marketOpener(offers),
    contestOf([home, away]) {
      const match: TurnMatch = { rules, turns, sides: [scoringOf(home), scoringOf(away)] };

      return { play: (random) => playTurns(match, random), forecast: turnForecast(match) };
    },
  });
}
