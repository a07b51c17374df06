import { type Bet, type SelectedLeg, splitIntoTickets } from './bet.ts';
import { BetType } from './bet-type.ts';
import { type HouseRules, limitMinor } from './house-rules.ts';
import type { BetRefusal, StakePlace } from './refusal.ts';
import { stakeGroups, totalStake } from './stakes.ts';

function checkTicketStakes(bet: Bet, rules: HouseRules, place: StakePlace): BetRefusal[] {
  const groups = stakeGroups(bet);
  if (groups.length === 0) return [{ name: 'InvalidStakeException', cause: 'no-stake' }];

  const minMinor = limitMinor(rules, bet.currency, 'minStake') ?? 0n;
  const refusals = groups.flatMap(({ stakeMinor, size }): BetRefusal[] => {
    const where = size === undefined ? place : { size };
    if (stakeMinor <= 0n) return [{ name: 'InvalidStakeException', cause: 'no-stake', ...where }];

    return stakeMinor < minMinor
      ? [{ name: 'MinimumAllowedStakeException', cause: 'stake-too-low', limitMinor: minMinor, ...where }]
      : [];
  });

  const totalMinor = totalStake(bet);
  const maxMinor = limitMinor(rules, bet.currency, 'maxStake');
  if (maxMinor !== null && totalMinor > maxMinor) {
    refusals.push({ name: 'InvalidStakeException', cause: 'stake-too-high', limitMinor: maxMinor, ...place });
  }

  const { coverMinor } = bet;
  if (coverMinor !== undefined && totalMinor > 0n && (coverMinor <= 0n || coverMinor > totalMinor)) {
    refusals.push({ name: 'InvalidStakeException', cause: 'cover', limitMinor: totalMinor });
  }

  return refusals;
}

export function checkStakes(bet: Bet<SelectedLeg>, rules: HouseRules): BetRefusal[] {
  if (!rules.limits[bet.currency]) return [{ name: 'InvalidStakeException', cause: 'currency' }];
  if (bet.type !== BetType.MULTIPLE_SINGLES) return checkTicketStakes(bet, rules, {});

  return splitIntoTickets(bet).flatMap((single) =>
    checkTicketStakes(single, rules, { oddId: single.legs[0]?.selection.oddId }),
  );
}
