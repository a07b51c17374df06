import { createRandom, deriveSeed, type Random } from '#server/sources/simulator/random.ts';
import { MINUTE_MS } from '#server/sources/simulator/time.ts';
import { CIRCUITS, type Circuit } from './circuits.ts';
import type { Entries } from './event-plan.ts';
import { inventNames } from './names.ts';
import { groupings, type Series, weekly, weightOf } from './series.ts';

/** How far strengths differ by class, which lasts, and by the day's form. */
const SPREAD = { class: 2.2, form: 0.8 };
const FEWEST_HORSES = 8;

export const RACE_SERIES: readonly Series[] = CIRCUITS.flatMap((circuit, index): Series[] => {
  const { sport, category, tournament, frequency, minutes, events, title } = circuit;
  const heading = { sport, ...groupings(category, tournament, index) };

  const race: Series = {
    ...heading,
    ...frequency,
    lengthMs: minutes * MINUTE_MS,
    draw: (turn, random) => ({
      name: events[turn % events.length] ?? tournament,
      format: { kind: 'race', runners: fieldOf(circuit, random) },
    }),
  };
  const outright: Series = {
    ...heading,
    ...weekly(tournament),
    lengthMs: 0,
    draw: (_turn, random) => ({
      name: `${tournament}: ${title}`,
      format: { kind: 'outright', runners: fieldOf(circuit, random) },
    }),
  };
  return title ? [race, outright] : [race];
});

/** Each race has its own horses, and any other circuit the same names every time. The favourite comes first. */
function fieldOf({ tournament, runners: [kind, most] }: Circuit, random: Random): Entries {
  const roster = kind === 'horses' ? random : createRandom(deriveSeed(tournament));
  const count = kind === 'horses' ? FEWEST_HORSES + Math.floor(random() * (most - FEWEST_HORSES + 1)) : most;

  return inventNames(kind, count, roster)
    .map((name): Entries[number] => [name, weightOf(SPREAD.class * roster() ** 2 + SPREAD.form * random())])
    .sort((left, right) => right[1] - left[1]);
}
