import fc from 'fast-check';
import { ACTIONS, situationsIn } from './auditor.ts';
import type { Intent } from './turn.ts';

const STRETCH = 5;

/** The others weigh 2. */
const WEIGHTS: Record<string, number> = {
  ...{ single: 8, combo: 3, 'free bet': 6, settle: 12, void: 3, resettle: 7, 'roll back a settlement': 4 },
  ...{ 'partial cashout': 4, 'begin a round': 4, 'debit again': 3, 'free spin': 4, 'final credit': 7 },
  ...{
    'roll back a debit': 4,
    'claim money': 4,
    withdraw: 3,
    'pay a withdrawal': 3,
    'cancel a withdrawal': 3,
  },
  ...{ deposit: 1, append: 1, 'claim a free bet': 1, 'claim spins': 1, cancel: 1, expire: 1 },
  ...{ 'roll back before the debit': 1, 'set terms': 4 },
};

/** What the auditor notes. A run must meet them all. */
export const SITUATIONS = [
  ...Object.keys(ACTIONS),
  ...['released', 'used', 'cancelled', 'expired', 'withdrawal'].map((end) => `bonus ${end}`),
  ...['active', 'released', 'used-up', 'lost'].flatMap((fate) =>
    ['return', 'correction'].map((move) => `${move} of a bonus that is ${fate}`),
  ),
  ...['bonus awaits its turn', 'appended bonus earned', 'deposit declined', 'forfeit with money in play'],
  ...[
    'correction into debt',
    'correction into bonus debt',
    'bonus debt written off',
    'waiting bonus forfeited',
  ],
  ...['stake of cash and bonus money', 'wagering taken back', 'price too short to wager'],
  'rollback keeps the next bonus waiting',
  ...['settled after a partial cashout', 'accumulator bonus'],
  ...['free bet won', 'free bet given back', 'free bet taken again', 'free bet stays void'],
  ...['further debit', 'bonus money rolled back', 'free spin won', 'free spin given back'],
  ...['terms cut from above', 'rebate owed', 'position shared with an agent'],
  ...['InsufficientBalanceException', 'BonusForfeitUnconfirmed', 'FreeSpinUnavailable', 'RoundClosed'],
  ...['InvalidInput', 'NoPrivilegesException'],
].map((name) => (name === 'roll back before the debit' ? 'TransactionRolledBack' : name));

const actions = Object.keys(ACTIONS).flatMap((action) => Array(WEIGHTS[action] ?? 2).fill(action));
const move = fc.record({
  action: fc.constantFrom(...actions),
  cents: fc.integer({ min: 100, max: 6000 }),
  pick: fc.nat(9999),
  variant: fc.nat(9999),
});
/** A player makes many moves in a row, so that their money gets into deep states. */
const visit = fc.tuple(
  fc.constantFrom('anna', 'anna', 'anna', 'ben', 'ben', 'agent', 'agent', 'demo'),
  fc.array(move, { minLength: 15, maxLength: 50, size: 'max' }),
);

export const sequences: fc.Arbitrary<Intent[]> = fc.noBias(
  fc
    .array(visit, { minLength: 3, maxLength: 5 })
    .map((visits) => visits.flatMap(([who, moves]) => moves.map((each) => ({ ...each, who })))),
);

/** The auditor alone is fast, so it looks through many sequences for a few that meet every situation. */
export function coveringSequences(): Intent[][] {
  const candidates = fc
    .sample(sequences, 300)
    .map((intents) => ({ intents, seen: new Set(situationsIn(intents)) }));
  const chosen: Intent[][] = [];
  let missing = SITUATIONS.filter((name) => candidates.some(({ seen }) => seen.has(name)));

  while (missing.length > 0) {
    const gains = candidates.map(({ seen }) => missing.filter((name) => seen.has(name)).length);
    const { intents, seen } = candidates[gains.indexOf(Math.max(...gains))];
    chosen.push(
      shorten(
        intents,
        missing.filter((name) => seen.has(name)),
      ),
    );
    missing = missing.filter((name) => !seen.has(name));
  }
  return chosen;
}

/** Drops each stretch of moves that the `wanted` situations can do without. */
function shorten(intents: Intent[], wanted: readonly string[]): Intent[] {
  let kept = intents;

  for (let end = intents.length; end > 0; end -= STRETCH) {
    const shorter = [...kept.slice(0, Math.max(0, end - STRETCH)), ...kept.slice(end)];
    const seen = situationsIn(shorter);
    if (wanted.every((name) => seen.includes(name))) kept = shorter;
  }
  return kept;
}
