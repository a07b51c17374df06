import { randomInt } from 'node:crypto';
import type { LoyaltyLevel, Wheel, WheelSpin } from '#contract/routes/loyalty.ts';
import { type Currency, formatAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import { checkMayHaveBonus } from '#server/bonuses/claim.ts';
import { appendBonus, grantBonus } from '#server/bonuses/lifecycle.ts';
import { giftTerms, termsIn } from '#server/bonuses/terms.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import { type Standing, standingOf } from './points.ts';
import { type LoyaltySettings, levelAt } from './settings.ts';

const SPIN_CENTS = 20;
const SPIN_STAKE = formatAmount(BigInt(SPIN_CENTS), 'EUR');

/** `size` is euro cents, or a number of spins. */
const SEGMENTS = [
  { kind: 'free-spins', size: 4, chancePercent: 30 },
  { kind: 'free-bet', size: 200, chancePercent: 12 },
  { kind: 'money', size: 1000, chancePercent: 1 },
  { kind: 'free-spins', size: 8, chancePercent: 15 },
  { kind: 'free-bet', size: 100, chancePercent: 25 },
  { kind: 'money', size: 200, chancePercent: 10 },
  { kind: 'free-spins', size: 20, chancePercent: 4 },
  { kind: 'free-bet', size: 500, chancePercent: 3 },
] as const;

/** On a site without a casino, a free bet of the same worth takes the place of spins. */
export function prizesAt(
  { prize_percent }: LoyaltyLevel,
  currency: Currency,
  hasFreeSpins = true,
): Wheel['Prizes'] {
  return SEGMENTS.map(({ chancePercent, ...prize }) => {
    const isReplaced = prize.kind === 'free-spins' && !hasFreeSpins;
    const { kind, size } = isReplaced
      ? ({ kind: 'free-bet', size: prize.size * SPIN_CENTS } as const)
      : prize;
    const raised = Math.floor((size * prize_percent) / 100);
    const terms =
      kind === 'free-spins'
        ? giftTerms(kind, SPIN_STAKE, raised)
        : giftTerms(kind, formatAmount(BigInt(raised), 'EUR'));

    return { Terms: termsIn(terms, currency), ChancePercent: chancePercent };
  });
}

/** Everybody has one to begin with. Points that a resettlement takes back are owed before the next. */
export function spinsLeft({ pointsPerSpin }: LoyaltySettings, { points, spinsUsed }: Standing): number {
  return Math.max(0, 1 + Math.floor(points / pointsPerSpin) - spinsUsed);
}

/** `roll` is from 0 to 99. */
export function prizeOfRoll(prizes: Wheel['Prizes'], roll: number): WheelSpin {
  let left = roll;

  for (const [Segment, { Terms, ChancePercent }] of prizes.entries()) {
    left -= ChancePercent;
    if (left < 0) return { Segment, Prize: Terms };
  }
  throw new Error("The wheel's chances do not add up to 100.");
}

export async function spinWheel(wallet: Wallet, settings: LoyaltySettings): Promise<Answer<WheelSpin>> {
  const { sql, player } = wallet;
  const allowed = checkMayHaveBonus(wallet);
  if (!allowed.ok) return allowed;

  const standing = await standingOf(sql, player.id);
  if (spinsLeft(settings, standing) === 0)
    return refuse(
      'WheelUnavailable',
      `You have no spin left. Every ${settings.pointsPerSpin} points earn one.`,
    );

  const spins_used = standing.spinsUsed + 1;
  await sql
    .insertInto('loyalty_accounts')
    .values({ user_id: player.id, spins_used })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet({ spins_used }))
    .execute();
  wallet.announce('loyalty');

  const spin = prizeOfRoll(
    prizesAt(levelAt(settings, standing.points), player.currency, settings.hasFreeSpins),
    randomInt(100),
  );
  await grantBonus(wallet, await appendBonus(wallet, `wheel:${spins_used}`, spin.Prize));
  return succeed(spin);
}
