import { gameKey } from '#contract/casino.ts';
import type { WalletAction, WalletInput, WalletOutputs } from '#contract/game-wallet.ts';
import { type Currency, formatAmount, parseAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import { type Answer, refuse, refuseField } from '#server/refusal.ts';
import type { Casino } from './casino.ts';
import { findGameSession, type GameSession, keepAlive, ownerOf } from './game-sessions.ts';
import { type Purse, SESSION_ENDED, withPurse } from './purse.ts';
import {
  debitsOf,
  findRound,
  paidMinor,
  type Round,
  referenceOf,
  returnDebit,
  updateRound,
} from './rounds.ts';
import { maxWinMinor } from './settings.ts';
import {
  type Claim,
  claim,
  findTransaction,
  fingerprintOf,
  ID_REUSED,
  moveOnce,
  repeatedAnswer,
} from './transactions.ts';

const ROUND_NOT_FOUND = refuse('RoundNotFound', 'You have debited no round with this RoundId.');
const ROUND_CLOSED = refuse('RoundClosed', 'This round is over.');
const NOTHING_TO_RETURN = succeed({ Amount: null, Balance: null });

export type Act<Action extends WalletAction> = (
  casino: Casino,
  caller: string,
  input: WalletInput<Action>,
) => Promise<Answer<WalletOutputs[Action]>>;

const balance: Act<'balance'> = async (casino, caller, { Token }) => {
  const session = await findGameSession(casino.sql, caller, Token);
  if (!session) return SESSION_ENDED;

  return withPurse(casino, ownerOf(session), async (purse) => {
    const alive = await keepAlive(casino, purse, session);
    if (!alive.ok) return alive;

    const { currency } = purse;
    return succeed({
      PlayerId: session.player_id,
      DisplayName: session.display_name,
      Currency: currency,
      Balance: await purse.balance(session.game),
      IsDemo: session.demo_balance !== null,
      Game: session.game.identifier,
      FreeSpins: await purse.freeSpins(session.game),
      MaxWin: formatAmount(maxWinMinor(casino.settings, casino.rules, currency), currency),
    });
  });
};

const debit: Act<'debit'> = async (casino, caller, input) => {
  const call = claimOf(caller, 'debit', input, fingerprintOf(input.Amount, input.FreeSpinId));
  const session = await findGameSession(casino.sql, caller, input.Token);
  if (!session) return (await repeatedAnswer(casino.sql, call)) ?? SESSION_ENDED;

  const amount = readAmount(input.Amount, session.currency);
  if (!amount.ok) return amount;
  if (amount.value === 0n) return refuseField('Amount', 'a debit must be more than zero');

  const owner = ownerOf(session);
  const { demo_session_id } = owner;
  const stored = { amount: String(amount.value), free_spin_id: input.FreeSpinId ?? null };

  return withPurse(casino, owner, (purse) =>
    moveOnce(purse.sql, { ...call, demo_session_id, player_id: session.player_id }, async (id) => {
      const alive = await keepAlive(casino, purse, session);
      if (!alive.ok) return alive;

      const opened = await openRound(purse, session, input.RoundId);
      if (!opened.ok) return opened;

      const { round, isNew } = opened.value;
      const stake = {
        reference: referenceOf(id),
        amountMinor: amount.value,
        freeSpinId: stored.free_spin_id,
      };
      const taken = await purse.take(round, stake);
      if (!taken.ok) {
        if (isNew) await purse.sql.deleteFrom('game_rounds').where('id', '=', round.id).execute();
        return taken;
      }

      const paid = paidMinor(stored);
      await updateRound(purse, round, { status: 'open', stake: String(BigInt(round.stake) + paid) });
      const move = { Amount: formatAmount(paid, purse.currency), Balance: await purse.balance(round.game) };
      return succeed({ ...stored, round_id: round.id, move });
    }),
  );
};

const credit: Act<'credit'> = async (casino, caller, input) => {
  const call = claimOf(caller, 'credit', input, fingerprintOf(input.Amount, input.IsFinal));
  const found = await findRound(casino.sql, caller, input.RoundId);
  if (!found) return (await repeatedAnswer(casino.sql, call)) ?? ROUND_NOT_FOUND;

  return withPurse(casino, found, async (purse) => {
    const amount = readAmount(input.Amount, purse.currency);
    if (!amount.ok) return amount;

    return moveOnce(purse.sql, { ...call, demo_session_id: found.demo_session_id }, async (id) => {
      const round = await findRound(purse.sql, caller, input.RoundId);
      if (round?.status !== 'open') return ROUND_CLOSED;

      const winMinor = cappedWin(casino, purse.currency, round, amount.value);
      if (winMinor > 0n) await purse.pay(round, { reference: referenceOf(id), amountMinor: winMinor });
      await updateRound(purse, round, {
        win: String(BigInt(round.win) + winMinor),
        status: input.IsFinal ? 'closed' : 'open',
      });
      if (input.IsFinal) await purse.close(round, BigInt(round.stake));

      const move = {
        Amount: formatAmount(winMinor, purse.currency),
        Balance: await purse.balance(round.game),
      };
      return succeed({ round_id: round.id, amount: String(winMinor), free_spin_id: null, move });
    });
  });
};

const rollback: Act<'rollback'> = async (casino, caller, input) => {
  const tombstone = claimOf(caller, 'debit', input, null);
  if ((await claim(casino.sql, tombstone)) !== undefined) return NOTHING_TO_RETURN;

  const known = await findTransaction(casino.sql, tombstone);
  if (known?.action !== 'debit' || known.external_round_id !== input.RoundId) return ID_REUSED;

  const found = known.round_id !== null && (await findRound(casino.sql, caller, input.RoundId));
  if (!found) return NOTHING_TO_RETURN;

  return withPurse(casino, found, async (purse) => {
    const first = await findTransaction(purse.sql, tombstone);
    if (first?.rollback_answer) return succeed(first.rollback_answer);

    const round = await findRound(purse.sql, caller, input.RoundId);
    if (round?.status !== 'open') return ROUND_CLOSED;

    const { standing, returnable } = await debitsOf(purse.sql, round);
    if (!returnable.some(({ id }) => id === known.id))
      return refuse('RoundClosed', 'A win has been paid since this debit.');

    await updateRound(purse, round, {
      stake: String(BigInt(round.stake) - paidMinor(known)),
      status: standing.length > 1 ? 'open' : 'refunded',
    });
    return succeed(await returnDebit(purse, round, known));
  });
};

export const WALLET_ACTIONS: { readonly [Action in WalletAction]: Act<Action> } = {
  balance,
  debit,
  credit,
  rollback,
};

function claimOf(
  caller: string,
  action: Claim['action'],
  { TransactionId, RoundId }: WalletInput<'rollback'>,
  fingerprint: string | null,
): Claim {
  return { caller, action, fingerprint, external_id: TransactionId, external_round_id: RoundId };
}

function readAmount(text: string, currency: Currency): Answer<bigint> {
  const amount = parseAmount(text, currency);

  return amount.ok ? amount : refuseField('Amount', `not an amount of ${currency} (${amount.reason})`);
}

async function openRound(
  { sql, now }: Purse,
  session: GameSession,
  externalId: string,
): Promise<Answer<{ round: Round; isNew: boolean }>> {
  const { caller, game } = session;
  const owner = ownerOf(session);
  const made = await sql
    .insertInto('game_rounds')
    .values({
      ...owner,
      caller,
      external_id: externalId,
      game: JSON.stringify(game),
      product: game.product,
      status: 'open',
      started_at: now,
      moved_at: now,
    })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
  if (made) return succeed({ round: made, isNew: true });

  const round = await findRound(sql, caller, externalId);
  const isOwn = round?.user_id === owner.user_id && round.demo_session_id === owner.demo_session_id;
  if (!isOwn || gameKey(round.game) !== gameKey(game))
    return refuseField('RoundId', "this round is another player's or another game's");

  return round.status === 'open' || round.status === 'refunded'
    ? succeed({ round, isNew: false })
    : ROUND_CLOSED;
}

function cappedWin(
  { settings, rules, log }: Casino,
  currency: Currency,
  round: Round,
  askedMinor: bigint,
): bigint {
  const leftMinor = maxWinMinor(settings, rules, currency) - BigInt(round.win);
  if (askedMinor <= leftMinor) return askedMinor;

  log.warn(`Round ${round.external_id} of ${round.caller} asked for more than a round may win.`);
  return leftMinor > 0n ? leftMinor : 0n;
}
