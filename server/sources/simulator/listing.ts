import { MarketType } from '#contract/market.ts';
import type { InterruptedMatch, SourceMatch } from '#server/sources/source.ts';
import { playReviewed } from './correction.ts';
import { type EventPlan, eventPlanSchema } from './events/event-plan.ts';
import { playEvent } from './events/play-event.ts';
import { type Plan, planSchema, type Timing } from './plan.ts';
import type { Game, ModelMarket, SportModel } from './sport-model.ts';

const MAIN_TYPES: readonly MarketType[] = [
  MarketType.WINNER_2_WAY,
  MarketType.WINNER_3_WAY,
  MarketType.DOUBLE_CHANCE,
  MarketType.DRAW_NO_BET,
  MarketType.BOTH_TEAMS_TO_SCORE,
];

/** A match or an event, ready to go on the feed. */
export interface Listing {
  readonly key: string;
  /** Stored, and enough to make the listing again. */
  readonly plan: Plan | EventPlan;
  readonly heading: Omit<SourceMatch, 'key' | 'startsAtMs' | 'info' | 'resumeState'>;
  readonly clockRate: number;
  readonly pauseAfterScoreMs: number;
  readonly play: (margin: number) => Game;
}

/** A place in the programme. Filling it takes time, so that waits until the feed has room. */
export interface Slot extends Pick<Timing, 'startsAtMs'> {
  readonly key: string;
  readonly fill: (nowMs: number) => Listing;
}

export function matchListing(key: string, plan: Plan, model: SportModel): Listing {
  const { home, away, category, tournament } = plan;
  const { sport, lengthMs, pauseAfterScoreMs } = model;

  return {
    key,
    plan,
    heading: {
      name: `${home} v ${away}`,
      teams: { home, away },
      sport,
      category,
      tournament,
      isOutright: false,
    },
    clockRate: lengthMs / plan.lengthMs,
    pauseAfterScoreMs,
    play: () => (plan.isReviewed ? playReviewed(model, plan) : model.play(plan)),
  };
}

export function eventListing(key: string, plan: EventPlan): Listing {
  const { name, sport, category, tournament, format } = plan;

  return {
    key,
    plan,
    heading: { name, teams: null, sport, category, tournament, isOutright: format.kind === 'outright' },
    clockRate: 1,
    pauseAfterScoreMs: 0,
    play: (margin) => playEvent(plan, margin),
  };
}

/** Null for a state that is damaged, or from another model or version. */
export function resumedListing(
  { key, resumeState }: InterruptedMatch,
  models: readonly SportModel[],
): Listing | null {
  const plan = planSchema.safeParse(resumeState).data;
  const model = models.find(({ sport, version }) => sport === plan?.sport && version === plan.version);
  if (plan && model) return matchListing(key, plan, model);

  const event = eventPlanSchema.safeParse(resumeState).data;
  return event ? eventListing(key, event) : null;
}

/** Whether a match has the market even when its start is far off. */
export function isMainMarket({ definition: { isPreview, specifications } }: ModelMarket): boolean {
  const { Type, Period, IsMainLine = false } = specifications;

  return isPreview || IsMainLine || (Period === 'match' && MAIN_TYPES.includes(Type));
}
