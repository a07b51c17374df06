import { splitIntoTickets } from '#core/bet.ts';
import { formatAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import { totalStake } from '#core/stakes.ts';
import type { RiskLimits } from '#server/house.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import type { Draft } from './draft-bet.ts';

const SCOPES = [
  { noun: 'selection', limit: 'selectionLimit', key: 'oddId', name: 'LineBettingLimitReachedException' },
  { noun: 'market', limit: 'marketLimit', key: 'marketId', name: 'MarketBettingLimitReachedException' },
] as const;

/** What the player may still stake on one selection or market, and the draft's tickets that draw on it. */
export interface Headroom {
  readonly scope: (typeof SCOPES)[number];
  readonly leftMinor: bigint;
  readonly tickets: readonly Draft[];
  readonly oddIds: readonly number[];
}

/** An open ticket's whole running stake counts against each of its legs. */
export async function findHeadroom(
  { sql, player }: Wallet,
  risk: RiskLimits,
  bet: Draft,
): Promise<Headroom[]> {
  const marketIds = bet.legs.map(({ selection }) => selection.marketId);
  const open = await sql
    .selectFrom('bets')
    .innerJoin('bet_legs', 'bet_id', 'bets.id')
    .select(['odd_id as oddId', 'market_id as marketId', 'running_stake'])
    .where('user_id', '=', player.id)
    .where('settled_at', 'is', null)
    .where('market_id', 'in', marketIds)
    .execute();
  const tickets = splitIntoTickets(bet);

  return SCOPES.flatMap((scope) => {
    const limitMinor = risk[scope.limit];
    if (limitMinor === null) return [];

    return [...new Set(bet.legs.map(({ selection }) => selection[scope.key]))].map((id) => {
      const legs = bet.legs.filter(({ selection }) => selection[scope.key] === id);
      const leftMinor = open
        .filter((row) => row[scope.key] === id)
        .reduce((left, row) => left - BigInt(row.running_stake), limitMinor);

      return {
        scope,
        leftMinor: leftMinor > 0n ? leftMinor : 0n,
        tickets: tickets.filter((ticket) => ticket.legs.some((leg) => legs.includes(leg))),
        oddIds: legs.map(({ selection }) => selection.oddId),
      };
    });
  });
}

export async function checkExposure(wallet: Wallet, risk: RiskLimits, bet: Draft): Promise<Answer<null>> {
  const passed = (await findHeadroom(wallet, risk, bet)).find(
    ({ tickets, leftMinor }) => tickets.reduce((sum, ticket) => sum + totalStake(ticket), 0n) > leftMinor,
  );
  if (!passed) return succeed(null);

  const { scope, leftMinor, oddIds } = passed;
  const Limit = formatAmount(leftMinor, bet.currency);
  const message = `You can stake at most ${Limit} ${bet.currency} more on this ${scope.noun}.`;

  return refuse(scope.name, message, { OddIDs: oddIds, Limit });
}
