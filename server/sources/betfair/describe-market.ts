import { type MarketStatus, MarketType } from '#contract/market.ts';
import type { SourceMarket, SourceOutcome } from '#server/sources/source.ts';
import { kindOf } from './market-kinds.ts';
import { type Definition, type Runner, runnerKey } from './message.ts';
import { OUTCOME_ORDER, outcomeKeyReader } from './outcome-keys.ts';
import { teamsOf } from './teams.ts';

const STATUSES: Record<Definition['status'], MarketStatus> = {
  INACTIVE: 'suspended',
  OPEN: 'open',
  SUSPENDED: 'suspended',
  CLOSED: 'closed',
};

export function describeMarket(
  id: string,
  definition: Definition,
  { isPreview, speed }: { readonly isPreview: boolean; readonly speed: number },
): SourceMarket {
  const { specifications, rank } = kindOf(definition);

  return {
    key: id,
    name: definition.name ?? nameFromId(id, definition),
    specifications,
    // A recording can hold a second, barely traded copy of its main market.
    rank: isPreview ? -1 : rank,
    isPreview,
    isDisplayOnly: isDisplayOnly(definition),
    winners: definition.numberOfWinners ?? 0,
    status: STATUSES[definition.status],
    betDelayMs: Math.round(((definition.betDelay ?? 0) * 1000) / speed),
    outcomes: outcomesOf(definition, specifications.Type),
  };
}

/** Each runner once, without the hidden ones. */
export function shownRunners({ runners }: Definition): Runner[] {
  const byKey = new Map(runners.map((runner) => [runnerKey(runner), runner]));

  return [...byKey.values()].filter((runner) => runner.status !== 'HIDDEN');
}

// The file cannot settle these: an Asian verdict knows no refunds or halves, an each-way bet has two
// parts, and what a line or range market calls a price is not one.
function isDisplayOnly({ marketType = '', bettingType = 'ODDS' }: Definition): boolean {
  return (
    /^(?:ASIAN_HANDICAP|EACH_WAY$)/.test(marketType) || /^(?:ASIAN_HANDICAP|LINE$|RANGE$)/.test(bettingType)
  );
}

function nameFromId(id: string, { marketType }: Definition): string {
  if (!marketType) return `Market ${id}`;

  return `${marketType.charAt(0)}${marketType.slice(1).toLowerCase().replaceAll('_', ' ')} (${id})`;
}

function outcomesOf(definition: Definition, type: MarketType): SourceOutcome[] {
  const readKey = outcomeKeyReader(teamsOf(definition.eventName));
  const runners = shownRunners(definition).sort(
    (left, right) => (left.sortPriority ?? 0) - (right.sortPriority ?? 0),
  );

  const outcomes = runners.map((runner) => ({
    key: runnerKey(runner),
    title: runner.name ?? `Runner ${runner.id}`,
    outcome: type !== MarketType.OTHER && runner.name ? readKey(runner.name) : undefined,
    line: lineOf(runner, definition),
  }));

  const placeOf = ({ outcome }: SourceOutcome) => (outcome ? OUTCOME_ORDER.indexOf(outcome) : -1);
  const hasUsualOrder = outcomes.every((outcome) => placeOf(outcome) >= 0 && outcome.line === undefined);

  return hasUsualOrder ? outcomes.sort((left, right) => placeOf(left) - placeOf(right)) : outcomes;
}

function lineOf({ hc, name }: Runner, { bettingType }: Definition): number | undefined {
  if (bettingType === 'ASIAN_HANDICAP_DOUBLE_LINE') return hc || 0;

  // A name such as "2 goals or more" says it already.
  return bettingType === 'ASIAN_HANDICAP_SINGLE_LINE' && name ? undefined : hc || undefined;
}
