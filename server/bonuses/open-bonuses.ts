import type { bonusRoutes } from '#contract/routes/bonuses.ts';
import type { loyaltyRoutes } from '#contract/routes/loyalty.ts';
import type { Currency } from '#core/money.ts';
import type { Clock } from '#server/clock.ts';
import type { Duties } from '#server/cluster/duties.ts';
import type { Config } from '#server/config.ts';
import type { Sql } from '#server/database/database.ts';
import { startDueWork } from '#server/due-work.ts';
import type { Handlers } from '#server/http/handlers.ts';
import type { Ledger } from '#server/ledger/ledger.ts';
import type { Log } from '#server/log.ts';
import { loyaltyHandlers } from '#server/loyalty/loyalty-routes.ts';
import { bonusHandlers } from './bonus-routes.ts';
import { installOffers } from './codes.ts';
import { endBonus, runningBonus } from './lifecycle.ts';
import { standingOffers } from './settings.ts';
import { isOverdue, openBonusesOf } from './store.ts';

interface Books {
  readonly sql: Sql;
  readonly ledger: Ledger;
}

/** Installs the offers, and has the leader expire bonuses. */
export async function openBonuses(
  duties: Duties,
  { sql, ledger }: Books,
  config: Config,
  clock: Clock,
  log: Log,
): Promise<Handlers<typeof bonusRoutes & typeof loyaltyRoutes>> {
  const now = (): Date => new Date(clock.now());
  const { promotions, casino } = config.features;
  const offers = standingOffers(config.bonuses, config);
  await installOffers(
    sql,
    offers.filter(({ Kind }) => promotions && (casino || Kind !== 'free-spins')),
    now(),
  );

  duties.add('bonuses', (office) => startDueWork('bonuses', () => expireNext(office, now()), clock, log));

  const [currency = 'EUR'] = Object.keys(config.house.rules.limits) as Currency[];
  const { WheelAvailable = !config.production } = config.loyalty;
  return {
    ...bonusHandlers(sql, ledger, now, currency),
    ...loyaltyHandlers(sql, ledger, { ...config.loyalty, WheelAvailable, hasFreeSpins: casino }, currency),
  };
}

async function expireNext({ sql, ledger }: Books, now: Date): Promise<Date | null | undefined> {
  const next = await sql
    .selectFrom('bonuses')
    .select(['user_id', 'expires_at'])
    .where('ended_at', 'is', null)
    .orderBy('expires_at')
    .limit(1)
    .executeTakeFirst();
  if (!next?.expires_at || next.expires_at > now) return next?.expires_at;

  await ledger.withWallet(next.user_id, async (wallet) => {
    for (const bonus of await openBonusesOf(wallet.sql, next.user_id).execute())
      if (isOverdue(bonus, wallet.now)) await endBonus(wallet, bonus, 'expired');

    await runningBonus(wallet);
  });
  return next.expires_at;
}
