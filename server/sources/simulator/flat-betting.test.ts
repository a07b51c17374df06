import { describe, expect, it } from 'vitest';
import { MarketType } from '#contract/market.ts';
import { matchSports } from './match-sports.ts';
import { betFlat, MARGIN } from './test-flat-betting.ts';
import { finalOf } from './test-plans.ts';
import type { Sample } from './test-sample.ts';

/** Of each sport. Setting it also prints the figures. */
const LONG_RUN = Number(process.env.FLAT_BETTING_MATCHES ?? 0);
/** Soccer has the most types to itself, and is quick to price. */
const SHORT_RUN = { soccer: 400, other: 60 };

/** Some thousands of figures are tested, and a narrower band would fail one by chance. */
const STANDARD_ERRORS = 4.5;
/** Prices are rounded down to the ladder, which at long odds has steps of several per cent. */
const ROUNDING = { below: 0.005, above: 0.02 };
/** The drift has no direction, but leaves a trace where chances are not linear in it. */
const DRIFT = 0.002;

const models = matchSports().map(({ model }) => model);
const percent = ({ mean, standardError }: Sample) =>
  `${(100 * mean).toFixed(2)}% ± ${(100 * standardError).toFixed(2)}`;

function isOutside({ mean, standardError }: Sample, least: number, most: number): boolean {
  const tolerance = STANDARD_ERRORS * standardError;

  return !(mean >= least - tolerance && mean <= most + tolerance);
}

describe('flat betting', () => {
  it.each(models)(
    'loses about the margin on every market type of $sport',
    (model) => {
      const matches = LONG_RUN || SHORT_RUN[model.sport === 'soccer' ? 'soccer' : 'other'];
      const { ledgers, faults } = betFlat(model, matches);

      for (const { type, phase, loss, surprises } of ledgers) {
        const name = `${model.sport}, type ${type}, ${phase}`;
        if (LONG_RUN) console.log(`${name}: ${loss.count} markets lose ${percent(loss)}`);

        if (isOutside(loss, MARGIN - ROUNDING.below, MARGIN + ROUNDING.above))
          faults.add(`${name} loses ${percent(loss)}`);
        surprises.forEach((surprise, outcome) => {
          // One win at long odds is no evidence against them.
          const slack = DRIFT + 2 / surprise.count;
          if (isOutside(surprise, -slack, slack))
            faults.add(`${name}, outcome ${outcome} is off by ${percent(surprise)}`);
        });
      }

      const offered = finalOf(model, 0).markets.map(({ definition }) => definition.specifications.Type);
      const typesBacked = (phase: string) =>
        new Set(ledgers.filter((ledger) => ledger.phase === phase).map(({ type }) => type));
      const inPlay = offered.filter((type) => type !== MarketType.ASIAN_HANDICAP);

      expect([...faults]).toEqual([]);
      expect(typesBacked('live')).toEqual(new Set(inPlay));
      // A plain handicap may wait for the start, to take an Asian one's place.
      expect(typesBacked('prematch').add(MarketType.HANDICAP)).toEqual(
        new Set([...offered, MarketType.HANDICAP]),
      );
    },
    Math.max(120_000, 100 * LONG_RUN),
  );

  it('covers every market type that a match of two sides can have', () => {
    const offered = models.flatMap((model) =>
      finalOf(model, 0).markets.map(({ definition }) => definition.specifications.Type),
    );

    expect(Object.values(MarketType).filter((type) => !offered.includes(type))).toEqual([
      0, 4, 40, 41, 42, 43,
    ]);
  });
});
