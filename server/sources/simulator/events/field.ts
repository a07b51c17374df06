import { createDrift } from '#server/sources/simulator/drift.ts';
import { endOf } from '#server/sources/simulator/plan.ts';
import { createRandom } from '#server/sources/simulator/random.ts';
import type { Chance, Game, Stage } from '#server/sources/simulator/sport-model.ts';
import { MINUTE_MS } from '#server/sources/simulator/time.ts';
import type { EventPlan, Format } from './event-plan.ts';
import { chancesIn, drifted, type FieldMarket, fieldMarkets, grade, type Scenario } from './field-markets.ts';
import { drawOrder } from './field-odds.ts';

/** In this share of races one runner, any of them alike, is withdrawn shortly before the start. */
const NON_RUNNER = { chance: 0.15, noticeMs: 4 * MINUTE_MS };
/** At each checkpoint the leader is the winner-to-be with this chance, and otherwise any runner alike. */
const CHECKPOINTS = [0.08, 0.14, 0.22, 0.3];
const MAX_DRIFT = 0.015;

/** A race, or an outright, which is a race of no length that nobody leaves. */
export function playField(plan: EventPlan, format: Format<'race' | 'outright'>): Game {
  const random = createRandom(plan.seed);
  const nextDrift = createDrift(plan.seed, MAX_DRIFT);
  const markets = fieldMarkets(format);
  const entered = format.runners.map(([, weight]) => weight);
  const without = (absent: number | null) =>
    entered.map((weight, runner) => (runner === absent ? 0 : weight));

  const withdrawalChance = format.kind === 'race' ? NON_RUNNER.chance : 0;
  const declaredAtMs = plan.startsAtMs - NON_RUNNER.noticeMs;
  const nonRunner = random() < withdrawalChance ? Math.floor(random() * entered.length) : null;
  const order = drawOrder(without(nonRunner), random);

  const checkpoints = CHECKPOINTS.map((chance, index) => ({
    atMs: plan.startsAtMs + Math.round((plan.lengthMs * (index + 1)) / (CHECKPOINTS.length + 1)),
    leader: order[random() < chance ? 0 : Math.floor(random() * order.length)],
    /** By Bayes' rule, how much likelier the lead makes that runner to win. */
    factor: 1 + (chance * order.length) / (1 - chance),
  }));
  const changesAtMs = [declaredAtMs, plan.startsAtMs, ...checkpoints.map(({ atMs }) => atMs), endOf(plan)];

  // Early prices allow for a withdrawal, so bets on the other runners stand without a deduction.
  const scenariosAt = (nowMs: number): Scenario[] => {
    if (nowMs < declaredAtMs) {
      const withdrawals = entered.map((_, runner) => ({
        chance: withdrawalChance / entered.length,
        weights: without(runner),
      }));
      return [
        { chance: 1 - withdrawalChance, weights: entered },
        ...withdrawals.filter(({ chance }) => chance > 0),
      ];
    }

    const weights = without(nonRunner).map((weight, runner) =>
      checkpoints.reduce(
        (own, { atMs, leader, factor }) => (atMs <= nowMs && leader === runner ? own * factor : own),
        weight,
      ),
    );
    return [{ chance: 1, weights }];
  };

  return {
    stageAt(nowMs): Stage<FieldMarket> {
      const isOver = nowMs >= endOf(plan);
      const known = new Map<FieldMarket, Chance[]>();

      const chancesOf = (market: FieldMarket) => {
        const chances = known.get(market) ?? chancesIn(market, scenariosAt(nowMs));
        known.set(market, chances);
        return chances;
      };

      return {
        info: { Status: isOver ? 'finished' : nowMs < plan.startsAtMs ? 'not-started' : 'in-play' },
        endsAtMs: Math.min(...changesAtMs.filter((atMs) => atMs > nowMs)),
        suspendsAtMs: Number.POSITIVE_INFINITY,
        markets,
        resultsOf: (market) => grade(market, nowMs < declaredAtMs ? null : nonRunner, isOver ? order : null),
        forecast() {
          const drift = nextDrift();
          return { chancesOf: (market) => drifted(market, chancesOf(market), drift) };
        },
      };
    },
  };
}
