import type { PlaceBet } from '#contract/routes/bets.ts';
import { TicketStatus } from '#contract/tickets.ts';
import { BetType } from '#core/bet-type.ts';
import { type Currency, parseAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import { parsePrice } from '#core/price.ts';
import { selectionTerms } from '#feed/selection-terms.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import type { Replica } from '#server/replica.ts';
import { agreePrice, findOpenOdd } from './live-price.ts';
import { type BetTerms, type BettingRules, limitMinor } from './terms.ts';

export async function placeBet(
  wallet: Wallet,
  replica: Replica,
  rules: BettingRules,
  request: PlaceBet,
): Promise<Answer<{ Id: number; Status: TicketStatus }>> {
  const { id: userId, currency } = wallet.player;
  const [selection, ...others] = request.Selections;
  if (request.BetType !== BetType.SINGLE)
    return refuse('InvalidBetCombinationException', 'Only singles are taken.');
  if (!selection) return refuse('MinimumSelectionsRequiredException', 'A single needs a selection.');
  if (others.length > 0)
    return refuse('MaximumAllowedSelectionsExceededException', 'A single has one selection.');

  const stake = readStake(request.Stake, currency, rules);
  if (!stake.ok) return stake;
  const seen = parsePrice(selection.Value);
  if (seen === null) return refuse('InvalidInput', 'Selections.0.Value: expected a decimal price above 1.');

  const open = findOpenOdd(replica, selection.OddID);
  if (!open.ok) return open;
  const { match, odd } = open.value;
  const price = agreePrice(odd, seen, request.OddsChangePolicy);
  if (!price.ok) return price;

  const { BetDelayMs, book } = odd.market;
  const isDelayed = BetDelayMs > 0;
  const posting = { kind: 'bet-stake', cash: -stake.value, reserved: isDelayed ? stake.value : 0n } as const;
  const allowed = wallet.check(posting);
  if (!allowed.ok) return allowed;

  const status = isDelayed ? TicketStatus.DELAYED : TicketStatus.ACCEPTED;
  const terms: BetTerms = {
    rules,
    policy: request.OddsChangePolicy,
    positions: [{ epoch: book.epoch, sequence: book.sequence }],
  };
  const leg = {
    position: 0,
    match_id: match.ID,
    market_id: odd.market.ID,
    odd_id: odd.ID,
    price: price.value,
    terms: JSON.stringify(selectionTerms(match, odd.market, odd)),
  };

  const { id } = await wallet.sql
    .insertInto('bets')
    .values({
      user_id: userId,
      request_id: request.RequestId,
      bet_type: request.BetType,
      status,
      currency,
      stake: String(stake.value),
      terms: JSON.stringify(terms),
      placed_at: wallet.now,
      due_at: new Date(wallet.now.getTime() + BetDelayMs),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await wallet.sql
    .insertInto('bet_legs')
    .values({ ...leg, bet_id: id })
    .execute();
  await wallet.post({ ...posting, reference: `bet:${id}` });
  wallet.announce({ Invalidate: ['bets'] });

  return succeed({ Id: id, Status: status });
}

function readStake(text: string, currency: Currency, { Limits }: BettingRules): Answer<bigint> {
  const stake = parseAmount(text, currency);
  if (!stake.ok || stake.value === 0n) {
    return refuse(
      'InvalidStakeException',
      `The stake must be a positive amount of ${currency}, such as "10.00".`,
    );
  }
  if (stake.value < limitMinor(Limits.MinStake, currency)) {
    return refuse('MinimumAllowedStakeException', `The least stake is ${Limits.MinStake}.`, {
      Limit: Limits.MinStake,
    });
  }
  if (stake.value > limitMinor(Limits.MaxStake, currency)) {
    return refuse('LineBettingLimitReachedException', `The greatest stake is ${Limits.MaxStake}.`, {
      Limit: Limits.MaxStake,
    });
  }

  return stake;
}
