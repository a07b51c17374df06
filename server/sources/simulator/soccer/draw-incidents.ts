import type { Incident } from '#contract/match.ts';
import { createRandom, type Random } from '#server/sources/simulator/random.ts';
import { type Goals, MAX_GOALS } from './goals.ts';
import { expectedOf, SOCCER_INCIDENTS } from './rates.ts';

export const MINUTES_PER_HALF = 45;

export interface Half {
  readonly fromMs: number;
  readonly toMs: number;
  /** Of all that the match is expected to bring. */
  readonly share: number;
}

export interface TimedIncident {
  readonly atMs: number;
  readonly incident: Incident;
}

/** In order. Exponential waits make Poisson processes, in which the past says nothing about what comes next. */
export function drawIncidents(
  halves: readonly Half[],
  expectedGoals: Goals,
  random: Random,
): TimedIncident[] {
  const drawOf = (Kind: Incident['Kind'], Side: Incident['Side'], expected: number): TimedIncident[] =>
    halves.flatMap(({ fromMs, toMs, share }, half) => {
      const Period = half === 0 ? 'first-half' : 'second-half';
      // A stream of its own, so that a corrected goal changes nothing else.
      const own = createRandom(Math.floor(random() * 2 ** 32));
      const wait = () => -Math.log(1 - own()) / (expected * share);
      const drawn: TimedIncident[] = [];

      for (let played = wait(); played < 1; played += wait()) {
        const Minute = Math.floor((half + played) * MINUTES_PER_HALF) + 1;
        drawn.push({ atMs: fromMs + played * (toMs - fromMs), incident: { Kind, Side, Period, Minute } });
      }
      return drawn;
    });

  return SOCCER_INCIDENTS.flatMap((kind) => {
    const [home, away] = expectedOf(kind, expectedGoals);
    const most = kind === 'score' ? MAX_GOALS : undefined;

    return [...drawOf(kind, 'home', home).slice(0, most), ...drawOf(kind, 'away', away).slice(0, most)];
  }).sort((left, right) => left.atMs - right.atMs);
}
