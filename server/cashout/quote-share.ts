import { isDeepStrictEqual } from 'node:util';
import type { CashoutOffer } from '#contract/routes/cashout.ts';
import { type CashoutShare, takeCashout } from '#core/cashout.ts';
import { LineResult } from '#core/leg.ts';
import { formatAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import { ratio } from '#core/rational.ts';
import { watchOf } from '#server/bets/live-price.ts';
import { ACCOUNT_LOCKED, type Wallet } from '#server/ledger/wallet.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import type { Replica } from '#server/replica.ts';
import { checkUndecided, gradeLegs } from '#server/settlement/grade-legs.ts';
import type { StoredTicket } from '#server/tickets/store.ts';
import type { CashoutTerms, Watch } from '#server/tickets/terms.ts';
import { valueTicket } from './valuation.ts';

const WHY_NOT: Record<NonNullable<CashoutOffer['Reason']> | 'new-result' | 'share', string> = {
  'bet-type': 'Only singles, combos and systems can be cashed out.',
  'free-bet': 'A free bet cannot be cashed out.',
  insured: 'An insured bet cannot be cashed out.',
  decided: 'This ticket is decided.',
  suspended: 'A selection is suspended.',
  'no-price': 'A selection has no price at the moment.',
  worthless: 'This ticket is worth nothing at the moment.',
  'in-progress': 'This ticket is waiting for a decision.',
  'new-result': 'A selection has a new result.',
  share: 'This share would pay nothing, or leave nothing running.',
};

export interface ShareQuote extends CashoutShare {
  readonly watches: readonly Watch[];
  readonly delayMs: number;
}

export function noCashout(why: keyof typeof WHY_NOT): Answer<never> {
  return refuse('CashoutUnavailable', WHY_NOT[why]);
}

/** What a share of the ticket pays now, if that is at least what the player asks. */
export async function quoteShare(
  wallet: Wallet,
  replica: Replica,
  ticket: StoredTicket,
  { percent, least }: Pick<CashoutTerms, 'percent' | 'least'>,
): Promise<Answer<ShareQuote>> {
  if (wallet.player.is_locked) return ACCOUNT_LOCKED;
  if (!ticket.settled_at && (await hasUnappliedResult(wallet, ticket))) return noCashout('new-result');

  const { offer, odds } = valueTicket(replica, ticket);
  if (!offer.ok) return noCashout(offer.reason);

  const share = takeCashout(offer.value, BigInt(ticket.running_stake), ratio(percent, 100));
  if (!share.ok) return noCashout('share');

  if (share.value.paidMinor < BigInt(least)) {
    const Limit = formatAmount(share.value.paidMinor, ticket.currency);
    return refuse('CashoutOfferChanged', `The offer has fallen to ${Limit} ${ticket.currency}.`, { Limit });
  }

  const delayMs = Math.max(0, ...odds.map(({ market }) => market.BetDelayMs));
  return succeed({ ...share.value, watches: odds.map(watchOf), delayMs });
}

/** A leg that goes by the final score can have its verdict, and yet be pending. */
async function hasUnappliedResult({ sql }: Wallet, ticket: StoredTicket): Promise<boolean> {
  const pending = ticket.legs.filter(({ result }) => result === LineResult.PENDING).map(({ terms }) => terms);

  return (
    !(await checkUndecided(sql, pending)).ok || !isDeepStrictEqual(await gradeLegs(sql, ticket), ticket.legs)
  );
}
