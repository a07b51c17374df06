import type { Game } from '#server/sources/simulator/sport-model.ts';
import { decidedAt } from './event-market.ts';
import type { EventPlan } from './event-plan.ts';
import { playField } from './field.ts';
import { lotteryMarkets } from './lottery.ts';
import { questionMarkets } from './questions.ts';

export function playEvent(plan: EventPlan, margin: number): Game {
  const { format, seed, startsAtMs } = plan;

  switch (format.kind) {
    case 'race':
    case 'outright':
      return playField(plan, format);
    case 'lottery':
      return decidedAt(startsAtMs, lotteryMarkets(format, seed));
    case 'questions':
    case 'boosts':
      return decidedAt(startsAtMs, questionMarkets(format, seed, margin));
  }
}
