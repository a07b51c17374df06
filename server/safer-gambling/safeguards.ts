import type { Selectable } from 'kysely';
import type { RefusalName } from '#contract/refusals.ts';
import type { Break, LimitKind, LimitPeriod } from '#contract/safer-gambling.ts';
import { formatAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import type { Sql } from '#server/database/database.ts';
import type { Tables } from '#server/database/tables.ts';
import type { GamblingRole } from '#server/ledger/postings.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import { breakOf } from './breaks.ts';
import { limitsInForce, PERIOD_MS, type StoredLimit } from './limits.ts';
import { type Usage, usageOf, usageSince } from './usage.ts';

type Player = Selectable<Tables['users']>;
type GuardedRole = Extract<GamblingRole, 'stake' | 'deposit'>;

const LIMITS_ON: Record<GuardedRole, readonly LimitKind[]> = {
  stake: ['stake', 'loss'],
  deposit: ['deposit'],
};

const REFUSAL_NAMES: Record<LimitKind | Break['Kind'], RefusalName> = {
  'time-out': 'TimeOutActive',
  'self-exclusion': 'SelfExcluded',
  closed: 'AccountClosed',
  deposit: 'DepositLimitReached',
  loss: 'LossLimitReached',
  stake: 'StakeLimitReached',
};

/** Refuses during a time-out or a self-exclusion, and on a closed account. */
export function checkBreak(player: Player, now: Date): Answer<null> {
  const pause = breakOf(player, now);
  if (!pause) return succeed(null);

  const cause = pause.Until ? `Your ${pause.Kind} lasts until ${pause.Until}.` : 'This account is closed.';
  return refuse(REFUSAL_NAMES[pause.Kind], `${cause} You can still withdraw.`);
}

export interface Allowance extends StoredLimit {
  usedMinor: bigint;
}

/** A player's own limits and breaks, as they stand inside one transaction that holds the player's lock. */
export class Safeguards {
  readonly allowances: readonly Allowance[];
  readonly #player: Player;
  readonly #now: Date;

  private constructor(player: Player, now: Date, allowances: readonly Allowance[]) {
    this.#player = player;
    this.#now = now;
    this.allowances = allowances;
  }

  /** A player without limits costs no query. */
  static async load(sql: Sql, player: Player, now: Date): Promise<Safeguards> {
    const usage: Partial<Record<LimitPeriod, Usage>> = {};
    const allowances: Allowance[] = [];

    for (const limit of limitsInForce(player.gambling_limits, now)) {
      const since = new Date(now.getTime() - PERIOD_MS[limit.period]);
      const used = usage[limit.period] ?? (await usageSince(sql, player.id, since));
      usage[limit.period] = used;
      allowances.push({ ...limit, usedMinor: used[limit.kind] });
    }
    return new Safeguards(player, now, allowances);
  }

  checkBreak(): Answer<null> {
    return checkBreak(this.#player, this.#now);
  }

  /** `pendingMinor` is on its way and not yet in the ledger. */
  check(role: GuardedRole, amountMinor: bigint, pendingMinor = 0n): Answer<null> {
    const open = this.checkBreak();
    const tightest = this.tightest(role, pendingMinor);
    if (!open.ok || !tightest || amountMinor <= tightest.leftMinor) return open;

    const { kind, period, leftMinor } = tightest;
    const { currency } = this.#player;
    const Limit = formatAmount(leftMinor, currency);
    return refuse(REFUSAL_NAMES[kind], `Your ${kind} limit for a ${period} leaves ${Limit} ${currency}.`, {
      Limit,
    });
  }

  /** The limit that leaves the least, if there is any. */
  tightest(role: GuardedRole, pendingMinor = 0n): (StoredLimit & { leftMinor: bigint }) | undefined {
    return this.allowances
      .filter(({ kind }) => LIMITS_ON[role].includes(kind))
      .map((allowance) => {
        const leftMinor = BigInt(allowance.minor) - allowance.usedMinor - pendingMinor;
        return { ...allowance, leftMinor: leftMinor > 0n ? leftMinor : 0n };
      })
      .sort((first, second) => Number(first.leftMinor - second.leftMinor))[0];
  }

  /** Keeps the totals right for a later posting of the same transaction. */
  count(role: GamblingRole, gainMinor: bigint): void {
    const added = usageOf(role, gainMinor);
    for (const allowance of this.allowances) allowance.usedMinor += added[allowance.kind];
  }
}
