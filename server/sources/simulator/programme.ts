import type { SportAlias } from '#contract/sports.ts';
import { LOTTERY_SERIES } from './events/lottery-series.ts';
import { outrightSeries } from './events/outright-series.ts';
import { QUESTION_SERIES } from './events/question-series.ts';
import { RACE_SERIES } from './events/race-series.ts';
import type { Series } from './events/series.ts';
import { matchSports } from './match-sports.ts';
import type { SportModel } from './sport-model.ts';
import { MINUTE_MS } from './time.ts';

export const DEFAULT_SIZE = { live: 150, prematch: 2000 };

const SPORTS = matchSports();
const SERIES = [
  ...RACE_SERIES,
  ...LOTTERY_SERIES,
  ...QUESTION_SERIES,
  ...outrightSeries(SPORTS.map(({ model }) => model)),
];

/** The first live matches all go to the soccer express, however few there are. */
const SOCCER_EXPRESS_MATCHES = 7;
/** A soccer express match lasts this long for each one that is live, so one ends this often. */
const SOCCER_EXPRESS_INTERVAL_MS = MINUTE_MS;
/** The next go to these, in turn. An upcoming match is over within two lengths, and so is a teaser on it. */
const TEASER_EXPRESS = { matches: 6, lengthMs: 4.5 * MINUTE_MS };
const NO_EXPRESS = { matches: 0, lengthMs: 0 };

/** With this many upcoming there is room for every sport and every series of events. */
const FULL_RANGE_FROM = 200;
const LEAST_OF_A_SPORT = 2;
const PAST_PER_UPCOMING = 0.2;
const MOST_PAST = 500;

/** A sport's part of the programme. */
export interface Allotment {
  readonly model: SportModel;
  /** Live on a fast clock. */
  readonly express: { readonly matches: number; readonly lengthMs: number };
  /** How many are live in real time. */
  readonly pitches: number;
  /** In real time, too. */
  readonly upcoming: number;
  /** Finished before the first start. */
  readonly past: number;
}

export interface Programme {
  /** Every sport, even one that gets no matches, because it may have some to resume. */
  readonly sports: readonly Allotment[];
  readonly series: readonly Series[];
}

export function planProgramme(live: number, prematch: number): Programme {
  const hasFullRange = prematch >= FULL_RANGE_FROM;
  const scale = Math.min(1, prematch / DEFAULT_SIZE.prematch);

  const series = (hasFullRange ? SERIES : []).map((each) => ({
    ...each,
    listed: Math.ceil(each.listed * scale),
  }));

  const expresses = expressesOf(live);
  const expressMatches = sum(Object.values(expresses).map(({ matches }) => matches));
  const shares = SPORTS.map(({ share }) => share);
  const least = hasFullRange ? LEAST_OF_A_SPORT : 0;

  const pitches = shareOut(live - expressMatches, shares, 0);
  const upcoming = shareOut(
    prematch - expressMatches - sum(series.map(({ listed }) => listed)),
    shares,
    least,
  );
  const past = shareOut(Math.min(MOST_PAST, prematch * PAST_PER_UPCOMING), shares, least / 2);

  return {
    series,
    sports: SPORTS.map(({ model }, index) => ({
      model,
      express: expresses[model.sport] ?? NO_EXPRESS,
      pitches: pitches[index] ?? 0,
      upcoming: upcoming[index] ?? 0,
      past: past[index] ?? 0,
    })),
  };
}

function expressesOf(live: number): Partial<Record<SportAlias, Allotment['express']>> {
  const soccer = Math.min(live, SOCCER_EXPRESS_MATCHES);
  const teasers = Math.min(live - soccer, TEASER_EXPRESS.matches);

  return {
    soccer: { matches: soccer, lengthMs: soccer * SOCCER_EXPRESS_INTERVAL_MS },
    basketball: { ...TEASER_EXPRESS, matches: Math.ceil(teasers / 2) },
    'american-football': { ...TEASER_EXPRESS, matches: Math.floor(teasers / 2) },
  };
}

/** Whole numbers in proportion to the shares, once each has had the least. */
function shareOut(total: number, shares: readonly number[], least: number): number[] {
  let left = Math.max(0, total - least * shares.length);
  let sharesLeft = sum(shares);

  return shares.map((share) => {
    const part = Math.round((left * share) / sharesLeft);
    left -= part;
    sharesLeft -= share;

    return least + Math.max(0, part);
  });
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
