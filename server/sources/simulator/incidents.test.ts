import { describe, expect, it } from 'vitest';
import type { Incident } from '#contract/match.ts';
import type { SportAlias } from '#contract/sports.ts';
import { matchSports } from './match-sports.ts';
import type { Stage } from './sport-model.ts';
import { BEFORE_START_MS, finalOf, planOf } from './test-plans.ts';

const models = matchSports().map(({ model }) => model);

function finalsOf(sport: SportAlias, count = 40): Stage[] {
  return models
    .filter((model) => model.sport === sport)
    .flatMap((model) => Array.from({ length: count }, (_, seed) => finalOf(model, seed)));
}

function pointsOf(incidents: readonly Incident[], side: Incident['Side']): number {
  return incidents.reduce(
    (sum, { Kind, Side, Points = 1 }) => sum + (Kind === 'score' && Side === side ? Points : 0),
    0,
  );
}

describe('incidents', () => {
  // A fast clock shows several steps at once.
  it.each(models.flatMap((model) => [1, 20].map((speed) => ({ model, speed }))))(
    'of $model.sport add up to the score shown, and only ever grow, at speed $speed',
    ({ model, speed }) => {
      const plan = { ...planOf(model, speed), lengthMs: model.lengthMs / speed };
      const game = model.play(plan);
      let stage = game.stageAt(BEFORE_START_MS);
      expect(stage.incidents).toBeUndefined();

      while (stage.info.Status !== 'finished') {
        const {
          incidents: before = [],
          info: { Status: period },
        } = stage;
        stage = game.stageAt(stage.endsAtMs);
        const {
          incidents = [],
          info: { PeriodScores = [] },
        } = stage;
        const shown = (['HomeScore', 'AwayScore'] as const).map((side) =>
          PeriodScores.reduce((sum, score) => sum + score[side], 0),
        );

        expect([pointsOf(incidents, 'home'), pointsOf(incidents, 'away')]).toEqual(shown);
        expect(before.every((incident, index) => incident === incidents[index])).toBe(true);
        expect(incidents.slice(before.length).filter(({ Period }) => Period !== period)).toEqual([]);
      }
      expect(stage.incidents).toEqual(finalOf(model, speed).incidents);
    },
  );

  it.each([
    ['soccer', 'second-half', 46, 90],
    ['basketball', 'quarter-2', 13, 24],
    ['handball', 'second-half', 31, 60],
    ['ice-hockey', 'period-3', 41, 60],
  ] as const)('of %s in the %s fall from minute %i to %i', (sport, period, first, last) => {
    const minutes = finalsOf(sport)
      .flatMap(({ incidents = [] }) => incidents.filter(({ Period }) => Period === period))
      .map(({ Minute = Number.NaN }) => Minute);

    expect([Math.min(...minutes), Math.max(...minutes)]).toEqual([first, last]);
  });

  it.each([
    ['shot', 14, 19],
    ['corner', 9, 11],
    ['card', 3.4, 4.8],
  ])('of soccer hold a usual number of %ss', (kind, fewest, most) => {
    const count = finalsOf('soccer', 200).flatMap(({ incidents = [] }) =>
      incidents.filter(({ Kind }) => Kind === kind),
    ).length;

    expect(count / 200).toBeGreaterThan(fewest);
    expect(count / 200).toBeLessThan(most);
  });

  it.each([
    ['baseball', 9],
    ['softball', 7],
  ] as const)('of %s hold three outs a side and inning, until the home side has won', (sport, innings) => {
    for (const { incidents = [], info } of finalsOf(sport)) {
      const outs = incidents.filter(({ Kind }) => Kind === 'out');
      const outsIn = (inning: number) =>
        outs
          .filter(({ Period }) => Period === `inning-${inning}`)
          .map(({ Side }) => Side[0])
          .join('');
      const wonInRegulation =
        info.PeriodScores?.length === innings && (info.HomeScore ?? 0) > (info.AwayScore ?? 0);

      for (let inning = 1; inning < innings; inning += 1) expect(outsIn(inning)).toBe('aaahhh');
      expect(outsIn(innings)).toMatch(wonInRegulation ? /^aaah{0,2}$/ : /^aaahhh$/);
    }
  });
});
