import type { Bet, SelectedLeg } from './bet.ts';
import { BetType } from './bet-type.ts';
import type { HouseRules } from './house-rules.ts';
import type { BetRefusal } from './refusal.ts';
import { clashingPairs, type Selection } from './selection.ts';
import { MIN_TEASER_LEGS, teaserObstacle, teaserPointsOnOffer, teaserTable } from './teaser.ts';

export const MAX_SINGLES = 50;

/** The fewest and the most legs that a bet takes. */
export function legRange(
  { type, teaser }: Pick<Bet, 'type' | 'teaser'>,
  rules: HouseRules,
): [number, number] {
  switch (type) {
    case BetType.SINGLE:
      return [1, 1];
    case BetType.MULTIPLE_SINGLES:
      return [1, MAX_SINGLES];
    case BetType.COMBO:
      return [2, 30];
    case BetType.SYSTEM:
      return [3, 10];
    case BetType.IFBET:
    case BetType.REVERSEBET:
      return [2, 10];
    case BetType.TEASER: {
      const chosen = teaser && teaserTable(rules, teaser);
      const rows = (chosen ? [chosen] : rules.teasers).map(({ prices }) => prices.length);

      return [MIN_TEASER_LEGS, MIN_TEASER_LEGS + Math.max(1, ...rows) - 1];
    }
  }
}

export function checkLegCount(bet: Bet, rules: HouseRules): BetRefusal[] {
  const [fewest, most] = legRange(bet, rules);
  if (bet.legs.length < fewest) {
    return [{ name: 'MinimumSelectionsRequiredException', cause: 'too-few-legs', limit: fewest }];
  }

  return bet.legs.length > most
    ? [{ name: 'MaximumAllowedSelectionsExceededException', cause: 'too-many-legs', limit: most }]
    : [];
}

function checkTeaser({ teaser }: Bet, selections: readonly Selection[], rules: HouseRules): BetRefusal[] {
  const sport = teaser?.sport ?? selections[0]?.sport ?? '';
  const obstacleOf = (selection: Selection) =>
    teaserObstacle(selection, rules) ?? (selection.sport === sport ? null : 'mixed-sports');

  const refusals = [...new Set(selections.flatMap((selection) => obstacleOf(selection) ?? []))].map(
    (obstacle): BetRefusal => ({
      name: 'InvalidMarketsCombinationException',
      cause: 'not-teasable',
      obstacle,
      oddIds: selections.filter((selection) => obstacleOf(selection) === obstacle).map(({ oddId }) => oddId),
    }),
  );
  if (refusals.length > 0 || (teaser && teaserTable(rules, teaser))) return refusals;

  const offered = teaserPointsOnOffer(rules, sport);

  return [{ name: 'InvalidBetCombinationException', cause: 'teaser-points', offered }];
}

/** Whether these selections may stand together in a bet of this type. */
export function checkSelections(bet: Bet<SelectedLeg>, rules: HouseRules): BetRefusal[] {
  const selections = bet.legs.map(({ selection }) => selection);

  const repeated = selections
    .map(({ oddId }) => oddId)
    .filter((oddId, index, all) => all.indexOf(oddId) < index);
  if (repeated.length > 0)
    return [{ name: 'LineAlreadyAddedException', cause: 'repeated-leg', oddIds: repeated }];
  if (bet.type === BetType.MULTIPLE_SINGLES) return [];

  const refusals: BetRefusal[] = [];
  const pairs = clashingPairs(selections);
  if (pairs.length > 0) {
    const oddIds = [...new Set(pairs.flat())];
    refusals.push({ name: 'IncompatibleSelectionsException', cause: 'clash', oddIds, pairs });
  }

  const barsOutrights =
    bet.type === BetType.IFBET || bet.type === BetType.REVERSEBET || bet.type === BetType.TEASER;
  const outrights = selections.filter(({ isOutright }) => isOutright).map(({ oddId }) => oddId);
  if (barsOutrights && outrights.length > 0) {
    refusals.push({ name: 'InvalidOutrightsCombinationException', cause: 'outright', oddIds: outrights });
  }

  return bet.type === BetType.TEASER ? [...refusals, ...checkTeaser(bet, selections, rules)] : refusals;
}
