// Test support: matches of a model by number, outside any schedule.

import type { Plan } from './plan.ts';
import { deriveSeed } from './random.ts';
import type { SportModel, Stage } from './sport-model.ts';

export const BEFORE_START_MS = -60_000;
export const LONG_AFTER_MS = 24 * 3_600_000;

/** It starts at time 0. */
export function planOf(model: SportModel, seed: number, fixtureSeed = seed): Plan {
  const { sport, version, lengthMs, tournaments } = model;
  const fixtures = tournaments[fixtureSeed % tournaments.length] ?? [];
  const fixture = fixtures[deriveSeed(fixtureSeed) % fixtures.length];
  if (!fixture) throw new Error(`${sport} has no fixtures.`);

  return {
    ...fixture,
    sport,
    version,
    seed: deriveSeed(sport, seed),
    isExpress: false,
    startsAtMs: 0,
    lengthMs,
  };
}

export function finalOf(model: SportModel, seed: number): Stage {
  return model.play(planOf(model, seed)).stageAt(LONG_AFTER_MS);
}
