import type { BetRequest } from '#contract/routes/betslip.ts';
import { BetType } from '#core/bet-type.ts';
import { checkBet } from '#core/check-bet.ts';
import { type HouseRules, limitMinor } from '#core/house-rules.ts';
import { maxStake } from '#core/max-stake.ts';
import { type Currency, formatAmount, MAX_AMOUNT_LENGTH } from '#core/money.ts';
import { OddsChangePolicy } from '#core/odds-change.ts';
import { succeed } from '#core/outcome.ts';
import type { BetRefusal } from '#core/refusal.ts';
import { spendableMinor } from '#server/bonuses/funding.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import type { Answer } from '#server/refusal.ts';
import type { Sportsbook } from '#server/sportsbook.ts';
import { draftBet } from './draft-bet.ts';
import { findHeadroom } from './exposure.ts';
import { refuseByRules } from './rule-refusal.ts';

/** Faults that another stake would mend. */
const STAKE_CAUSES = new Set<BetRefusal['cause']>(['no-stake', 'stake-too-low', 'stake-too-high', 'cover']);

export async function findMaxBet(
  wallet: Wallet,
  sportsbook: Sportsbook,
  request: BetRequest,
  size: number | undefined,
): Promise<Answer<bigint>> {
  const draft = await draftBet(wallet, sportsbook, request, OddsChangePolicy.ACCEPT_ANY_ODDS);
  if (!draft.ok) return draft;

  const { rules, risk } = sportsbook.house;
  const { currency, stakesBySizeMinor } = draft.value;
  // A stand-in stake lets the rules see the size that is asked about.
  const bet =
    size === undefined
      ? draft.value
      : { ...draft.value, stakesBySizeMinor: { ...stakesBySizeMinor, [size]: 1n } };
  const refusal = checkBet(bet, rules).find(({ cause }) => !STAKE_CAUSES.has(cause));
  if (refusal) return refuseByRules(refusal, currency);

  const headroom = await findHeadroom(wallet, risk[currency], bet);
  const ceilings = [
    ...headroom.map(({ leftMinor, tickets }) => leftMinor / BigInt(tickets.length)),
    bet.type === BetType.SYSTEM ? risk[currency].referAbove : null,
  ];
  const narrowed = ceilings.reduce((sofar, ceiling) => lowerMaxStake(sofar, currency, ceiling), rules);

  const fundsMinor = await spendableMinor(wallet);
  const leftMinor = wallet.safeguards.tightest('stake')?.leftMinor ?? fundsMinor;
  const balanceMinor = leftMinor < fundsMinor ? leftMinor : fundsMinor;

  return succeed(maxStake(bet, narrowed, { size, balanceMinor }));
}

function lowerMaxStake(rules: HouseRules, currency: Currency, ceilingMinor: bigint | null): HouseRules {
  const limits = rules.limits[currency];
  const presentMinor = limitMinor(rules, currency, 'maxStake');
  if (!limits || ceilingMinor === null || (presentMinor !== null && presentMinor <= ceilingMinor))
    return rules;

  // A vast ceiling gives up decimal places, to stay an amount that the rules can hold.
  const text = formatAmount(ceilingMinor, currency).slice(0, MAX_AMOUNT_LENGTH).replace(/\.$/, '');
  return { ...rules, limits: { [currency]: { ...limits, maxStake: text } } };
}
