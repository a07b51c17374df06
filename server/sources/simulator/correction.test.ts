import { expect, test } from 'vitest';
import { MarketType } from '#contract/market.ts';
import { playReviewed } from './correction.ts';
import { createSoccer } from './soccer/model.ts';
import type { Stage } from './sport-model.ts';
import { LONG_AFTER_MS, planOf } from './test-plans.ts';

const UNRELATED: readonly MarketType[] = [MarketType.TOTAL_CORNERS, MarketType.TOTAL_CARDS];

test('a corrected goal changes no verdict on corners or cards', () => {
  const model = createSoccer();
  const verdictsOf = (stage: Stage) =>
    stage.markets
      .filter(({ definition }) => UNRELATED.includes(definition.specifications.Type))
      .map(stage.resultsOf);
  let corrections = 0;

  for (let seed = 0; seed < 40; seed += 1) {
    const plan = planOf(model, seed);
    const played = model.play(plan).stageAt(LONG_AFTER_MS);
    const reviewed = playReviewed(model, plan).stageAt(LONG_AFTER_MS);

    expect(verdictsOf(reviewed)).toEqual(verdictsOf(played));
    if (JSON.stringify(reviewed.info) !== JSON.stringify(played.info)) corrections += 1;
  }
  expect(corrections).toBeGreaterThanOrEqual(5);
});
