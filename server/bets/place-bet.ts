import type { PlaceBet } from '#contract/routes/betslip.ts';
import { TicketStatus } from '#contract/tickets.ts';
import { splitIntoTickets } from '#core/bet.ts';
import { BetType } from '#core/bet-type.ts';
import { checkBet } from '#core/check-bet.ts';
import type { HouseRules } from '#core/house-rules.ts';
import { insurancePremium } from '#core/insurance.ts';
import { formatAmount, parseAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import { exactPrice } from '#core/price.ts';
import { priceBet } from '#core/price-bet.ts';
import { totalStake } from '#core/stakes.ts';
import { checkStake, spendableMinor } from '#server/bonuses/funding.ts';
import type { House } from '#server/house.ts';
import { ACCOUNT_LOCKED, type Wallet } from '#server/ledger/wallet.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import { checkUndecided } from '#server/settlement/grade-legs.ts';
import type { Sportsbook } from '#server/sportsbook.ts';
import { betsOf } from '#server/tickets/store.ts';
import { type Draft, draftBet } from './draft-bet.ts';
import { checkExposure } from './exposure.ts';
import { issueTicket } from './issue-ticket.ts';
import { refuseByRules } from './rule-refusal.ts';

/** Every check comes before the first write, so a bet's tickets are made all together or not at all. */
export async function placeBet(
  wallet: Wallet,
  sportsbook: Sportsbook,
  request: PlaceBet,
): Promise<Answer<null>> {
  const { house } = sportsbook;
  const admitted = await checkPlayer(wallet, house, request);
  if (!admitted.ok) return admitted;

  const policy = request.OddsChangePolicy ?? wallet.player.odds_change_policy;
  const draft = await draftBet(wallet, sportsbook, request, policy);
  if (!draft.ok) return draft;
  const bet = draft.value;

  const [refusal] = checkBet(bet, house.rules);
  if (refusal) return refuseByRules(refusal, bet.currency);

  const verdicts = [
    checkPremium(bet, house.rules),
    checkSystemSize(bet, house),
    await checkUndecided(
      wallet.sql,
      bet.legs.map(({ terms }) => terms),
    ),
    await checkExposure(wallet, house.risk[bet.currency], bet),
    await checkFunds(wallet, priceBet(bet, house.rules).totalCostMinor, request.Balance),
  ];
  const refused = verdicts.find(({ ok }) => !ok);
  if (refused) return refused;

  const order = { requestId: request.RequestId, freeBetId: request.FreeBetID ?? null, policy };
  for (const ticket of splitIntoTickets(bet)) await issueTicket(wallet, sportsbook, ticket, order);

  return succeed(null);
}

async function checkPlayer(
  { sql, player }: Wallet,
  house: House,
  { RulesVersion }: PlaceBet,
): Promise<Answer<null>> {
  if (player.is_locked) return ACCOUNT_LOCKED;
  if (player.is_staff) return refuse('NoPrivilegesException', 'Staff accounts cannot bet.');
  if (RulesVersion !== undefined && RulesVersion !== house.rulesVersion) {
    return refuse(
      'TermsAndConditionsValidationException',
      'The house rules have changed. Read them, then bet again.',
    );
  }

  const referred = await betsOf(sql, player.id)
    .select('id')
    .where('settled_at', 'is', null)
    .where('status', 'in', [TicketStatus.PENDING, TicketStatus.NEW_OFFER])
    .limit(1)
    .executeTakeFirst();

  return referred
    ? refuse(
        'PlaceBetInProgressException',
        `Ticket ${referred.id} is with the trader. Finish with that one first.`,
      )
    : succeed(null);
}

/** A longer price costs more to insure. Charging the premium shown would let a client choose it, by naming a short price. */
function checkPremium(bet: Draft, rules: HouseRules): Answer<null> {
  const asSeen = { ...bet, legs: bet.legs.map((leg) => ({ ...leg, price: exactPrice(leg.seen) })) };
  if (insurancePremium(bet, rules) <= insurancePremium(asSeen, rules)) return succeed(null);

  const OddIDs = bet.legs
    .filter(({ current, seen }) => current > seen)
    .map(({ selection }) => selection.oddId);
  return refuse('OddsChanged', 'The price has risen, and with it the insurance premium.', { OddIDs });
}

function checkSystemSize(bet: Draft, { risk }: House): Answer<null> {
  const { referAbove } = risk[bet.currency];
  if (bet.type !== BetType.SYSTEM || referAbove === null || totalStake(bet) <= referAbove)
    return succeed(null);

  return refuse('IncompatibleBetTypesException', 'Trader offers not available for this bet type', {
    Limit: formatAmount(referAbove, bet.currency),
  });
}

async function checkFunds(wallet: Wallet, costMinor: bigint, seenBalance = ''): Promise<Answer<null>> {
  const allowed = await checkStake(wallet, 'bet-stake', costMinor);
  const { currency } = wallet.player;
  const seen = parseAmount(seenBalance, currency);
  if (allowed.ok || allowed.reason.Name !== 'InsufficientBalanceException') return allowed;
  if (!seen.ok || seen.value < costMinor) return allowed;

  const Limit = formatAmount(await spendableMinor(wallet), currency);
  return refuse(
    'OutdatedBalanceException',
    `The balance has changed to ${Limit} ${currency}, which does not cover this.`,
    { Limit },
  );
}
