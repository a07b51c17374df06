// Invariants: a pot's amount is below its threshold, and the house's `jackpots` account holds the whole minor units
// that the pots were fed. Stakes feed them when their round closes, so a rollback has nothing to take back.

import { createHash, randomBytes } from 'node:crypto';
import type { Selectable } from 'kysely';
import type { HouseJackpot } from '#contract/casino.ts';
import type { HouseRules } from '#core/house-rules.ts';
import { type Currency, formatAmount } from '#core/money.ts';
import type { Tables } from '#server/database/tables.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import type { Casino } from './casino.ts';
import type { MoneyRound } from './round-money.ts';
import { type PotSettings, unitMinor } from './settings.ts';

const PARTS_PER_MINOR = 10_000n;

type Pot = Selectable<Tables['jackpots']>;

export function proofOf(thresholdMinor: string, currency: Currency, salt: string): string {
  return `${formatAmount(BigInt(thresholdMinor), currency)}:${salt}`;
}

export function commitmentTo(proof: string): string {
  return createHash('sha256').update(proof).digest('hex');
}

/** Starts the pots that do not exist yet. One that is running keeps its terms until it is won. */
export async function ensureJackpots({ sql, rules, settings }: Casino): Promise<void> {
  const currencies = Object.keys(rules.limits) as Currency[];
  const pots = settings.jackpots.flatMap((terms) => currencies.map((each) => newPot(rules, terms, each, 0n)));
  if (pots.length === 0) return;

  await sql
    .insertInto('jackpots')
    .values(pots)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** In the configuration's order. */
export async function readJackpots({ sql, settings }: Casino, only?: Currency): Promise<HouseJackpot[]> {
  const all = sql.selectFrom('jackpots').selectAll().orderBy('currency');
  const pots = await (only ? all.where('currency', '=', only) : all).execute();

  return settings.jackpots.flatMap(({ id, name }) =>
    pots
      .filter((pot) => pot.id === id)
      .map(({ currency, seed, fed, must_drop_by, threshold, salt }) => ({
        Id: id,
        Name: name,
        Amount: formatAmount(BigInt(seed) + BigInt(fed) / PARTS_PER_MINOR, currency),
        Currency: currency,
        MustDropBy: formatAmount(BigInt(must_drop_by), currency),
        Commitment: commitmentTo(proofOf(threshold, currency, salt)),
      })),
  );
}

/** Adds each pot's share of a closed round's cash stake, and pays the pots that it takes to their threshold. */
export async function feedJackpots(
  { rules, settings }: Casino,
  wallet: Wallet,
  round: MoneyRound,
  stakeMinor: bigint,
): Promise<void> {
  if (stakeMinor === 0n || settings.jackpots.length === 0) return;

  const { sql, player } = wallet;
  const pots = await sql
    .selectFrom('jackpots')
    .selectAll()
    .where('currency', '=', player.currency)
    .orderBy('id')
    .forUpdate()
    .execute();
  const next: Pot[] = [];
  let sharedMinor = 0n;

  for (const pot of pots) {
    const terms = settings.jackpots.find(({ id }) => id === pot.id);
    if (!terms) continue;

    // The bound keeps what is left over from a win below the next pot's ceiling.
    const share = stakeMinor * BigInt(terms.shareBasisPoints);
    const range = BigInt(terms.mustDropBy - terms.seed) * unitMinor(rules, pot.currency) * PARTS_PER_MINOR;
    const fed = BigInt(pot.fed) + (share < range ? share : range);
    const over = fed - (BigInt(pot.threshold) - BigInt(pot.seed)) * PARTS_PER_MINOR;

    sharedMinor += fed / PARTS_PER_MINOR - BigInt(pot.fed) / PARTS_PER_MINOR;
    next.push(over < 0n ? { ...pot, fed: String(fed) } : newPot(rules, terms, pot.currency, over));
    if (over >= 0n) await payJackpot(wallet, round, pot, terms.name);
  }
  if (next.length === 0) return;

  await wallet.post({ kind: 'jackpot-share', reference: `round:${round.id}`, jackpots: sharedMinor });
  await sql
    .insertInto('jackpots')
    .values(next)
    .onConflict((conflict) =>
      conflict.columns(['id', 'currency']).doUpdateSet(({ ref }) => ({
        seed: ref('excluded.seed'),
        must_drop_by: ref('excluded.must_drop_by'),
        threshold: ref('excluded.threshold'),
        salt: ref('excluded.salt'),
        fed: ref('excluded.fed'),
      })),
    )
    .execute();
}

function newPot(rules: HouseRules, terms: PotSettings, currency: Currency, fed: bigint): Pot {
  const unit = unitMinor(rules, currency);
  const [seed, ceiling] = [BigInt(terms.seed) * unit, BigInt(terms.mustDropBy) * unit];
  const start = seed + fed / PARTS_PER_MINOR;
  const draw = BigInt(`0x${randomBytes(24).toString('hex')}`) % (ceiling - start);

  return {
    id: terms.id,
    currency,
    seed: String(seed),
    must_drop_by: String(ceiling),
    threshold: String(start + 1n + draw),
    salt: randomBytes(16).toString('hex'),
    fed: String(fed),
  };
}

/** What the pot was fed comes out of the jackpots account, and its seed out of the games account. */
async function payJackpot(wallet: Wallet, round: MoneyRound, pot: Pot, name: string): Promise<void> {
  const { sql, player, now } = wallet;
  const { id } = await sql
    .insertInto('jackpot_wins')
    .values({
      jackpot_id: pot.id,
      name,
      user_id: player.id,
      round_id: round.id,
      currency: pot.currency,
      amount: pot.threshold,
      salt: pot.salt,
      won_at: now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();

  await wallet.post({
    kind: `${round.game.product}-jackpot`,
    reference: `jackpot:${id}`,
    cash: BigInt(pot.threshold),
    jackpots: BigInt(pot.seed) - BigInt(pot.threshold),
  });
  await sql
    .updateTable('game_rounds')
    .set((row) => ({ jackpot: row('jackpot', '+', pot.threshold) }))
    .where('id', '=', round.id)
    .execute();
  wallet.announce('jackpot-wins');
}
