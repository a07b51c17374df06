import type { SportModel } from '#server/sources/simulator/sport-model.ts';
import { ODD_EVEN, TOTAL, threeLines, WINNER } from '#server/sources/simulator/stepped/common-offers.ts';
import { numberedPeriods, type SportHeading, steppedModel } from '#server/sources/simulator/stepped/model.ts';
import { marketOpener, type Offer } from '#server/sources/simulator/stepped/offers.ts';
import type { Scope } from '#server/sources/simulator/stepped/position.ts';
import { MINUTE_MS } from '#server/sources/simulator/time.ts';
import { Batting } from './batting.ts';
import { cricketContest } from './contest.ts';

/** A strength's table is large, so expected runs are rounded to this and all matches share a few tables. */
const RUNS_PER_STRENGTH = 6;

const CRICKET: SportHeading = {
  sport: 'cricket',
  version: 1,
  league: {
    categories: { Albany: ['Twenty Overs Blast', 'Village Cup'], Austrel: ['Summer Smash'] },
    topTournaments: 2,
    sides: 'clubs',
    expectedScore: { mean: 162, perRating: 2 },
  },
};

const FIRST_INNINGS: Scope = { period: 'inning-1', range: [0, 1] };

const OFFERS: readonly Offer[] = [
  { ...WINNER, isPreview: true },
  { ...TOTAL, lines: threeLines(15), followsPlay: true, isPreview: true },
  { ...TOTAL, scope: FIRST_INNINGS, lines: { around: [-20, -10, 0, 10, 20] } },
  { ...TOTAL, name: 'Home total', reading: 'home', lines: threeLines(10) },
  { ...ODD_EVEN, scope: FIRST_INNINGS },
];

export function createCricket(): SportModel {
  const battings = new Map<number, Batting>();
  const battingOf = (expectedRuns: number): Batting => {
    const strength = Math.round(expectedRuns / RUNS_PER_STRENGTH);
    const batting = battings.get(strength) ?? new Batting(strength * RUNS_PER_STRENGTH);
    battings.set(strength, batting);

    return batting;
  };

  return steppedModel(CRICKET, {
    lengthMs: 168 * MINUTE_MS,
    periods: numberedPeriods('inning', 2),
    marketsAt: marketOpener(OFFERS),
    contestOf: ([home, away]) => cricketContest([battingOf(home), battingOf(away)]),
  });
}
