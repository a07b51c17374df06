import { type Bonus, SPIN_STAKE } from './account.ts';
import { Round } from './round.ts';
import { type Match, type Result, Ticket } from './ticket.ts';
import { type Action, choose, own, type Request, type Turn } from './turn.ts';

const PRICES = [2000, 1250, 2000, 1600, 2500];
const RESULTS: Result[] = ['win', 'loss', 'win', 'loss', 'win', 'void', 'half-win', 'half-loss'];
/** Below the stake that goes to the trader. */
const MOST_STAKE = 40_000;

/** Often all that the player has, since that is where bonus money and debts come in. */
function stakeFor({ account, cents, pick }: Turn): number {
  const { cash, spendable } = account;
  const wanted = choose(
    [spendable, cents, spendable, cash + (cents >> 2), spendable >> 1, spendable + 1],
    pick,
  );

  return Math.min(MOST_STAKE, Math.max(10, wanted));
}

/** A player has one ticket on a match at most, since the server settles a match's tickets in any order. */
function bet(turn: Turn, legCount: number, token?: Bonus): Request | undefined {
  const { account, id, matches, tickets, variant } = turn;
  if (!token && account.spendable < 10 && variant % 4 > 0) return;

  const taken = own(tickets, turn).flatMap((ticket) => ticket.matches);
  const free = matches.filter((match) => !match.wasSettled && !taken.includes(match));
  const legs = Array.from({ length: legCount }, (_, leg): Match => {
    if (!free[leg])
      matches.push({
        id: matches.length,
        price: choose(PRICES, variant + leg),
        result: 'pending',
        wasSettled: false,
      });
    return free[leg] ?? matches[matches.length - 1];
  });

  const cents = token?.cents ?? stakeFor(turn);
  const ticket = new Ticket(id, account, legs, cents, token);
  const request = {
    send: 'bet',
    cents,
    legs: legs.map(({ id, price }) => ({ id, price })),
    token: token?.id,
  };
  if (token) token.state = 'used';
  else if (account.stake(ticket.play, cents) === null)
    return { ...request, refusal: 'InsufficientBalanceException' };

  tickets.push(ticket);
  return request;
}

/** On one of the player's latest matches that `wasPending`, or was not. */
function publish(turn: Turn, wasPending: boolean, result: Result): Request | undefined {
  const played = own(turn.tickets, turn).flatMap(({ matches }) => matches);
  const fitting = played.filter(
    (each) => (each.result === 'pending') === wasPending && each.result !== result,
  );
  const match = choose(fitting.slice(-3), turn.pick);
  if (!match) return;

  Object.assign(match, { result, wasSettled: true });
  for (const ticket of turn.tickets) if (ticket.matches.includes(match)) ticket.regrade();
  return { send: 'publish', match: match.id, result };
}

function cashOut(turn: Turn, percent: number): Request | undefined {
  const ticket = choose(
    own(turn.tickets, turn).filter(({ canCashOut }) => canCashOut),
    turn.pick,
  );
  if (!ticket) return;

  const cents = ticket.cashOut(percent);
  return {
    send: 'cashOut',
    ticket: ticket.id,
    percent,
    cents: cents ?? 1,
    refusal: cents ? undefined : 'CashoutUnavailable',
  };
}

function debit(turn: Turn, round: Round | undefined): Request | undefined {
  if (!round || (turn.account.spendable < 10 && turn.variant % 4 > 0)) return;

  const cents = stakeFor(turn);
  return { send: 'debit', round: round.id, game: round.game, cents, refusal: round.debit(turn.id, cents) };
}

function newRound({ id, account, rounds }: Turn, game: Round['game']): Round {
  rounds.push(new Round(id, account, game));

  return rounds[rounds.length - 1];
}

/** Mostly an open one. */
function roundFor(turn: Turn): Round | undefined {
  const begun = own(turn.rounds, turn).filter(({ debits }) => debits.length > 0);

  return choose(turn.variant % 9 === 8 ? begun : begun.filter(({ isOpen }) => isOpen), turn.pick);
}

function credit(turn: Turn, isFinal: boolean): Request | undefined {
  const round = roundFor(turn);
  if (!round) return;

  const cents = choose([0, 2 * round.stake + 1, 0, turn.cents, round.stake], turn.variant);
  return {
    send: 'credit',
    round: round.id,
    game: round.game,
    cents,
    isFinal,
    refusal: round.credit(cents, isFinal),
  };
}

export const PLAY_ACTIONS: Record<string, Action> = {
  single: (turn) => bet(turn, 1),
  combo: (turn) => bet(turn, 2 + (turn.variant % 2)),
  'free bet'(turn) {
    const token = turn.account.bonuses.find(
      ({ offer, state }) => offer.kind === 'free-bet' && state === 'active',
    );
    return token && bet(turn, turn.pick % 4 === 3 ? 2 : 1, token);
  },
  settle: (turn) => publish(turn, true, choose(RESULTS, turn.variant)),
  void: (turn) => publish(turn, true, 'void'),
  resettle: (turn) => publish(turn, false, choose(RESULTS, turn.variant)),
  'roll back a settlement': (turn) => publish(turn, false, 'pending'),
  'whole cashout': (turn) => cashOut(turn, 100),
  'partial cashout': (turn) => cashOut(turn, 1 + (turn.variant % 99)),

  'begin a round': (turn) => debit(turn, newRound(turn, turn.variant % 3 === 2 ? 'wheel' : 'reels')),
  'debit again': (turn) => debit(turn, roundFor(turn)),
  'free spin'(turn) {
    const spins = turn.account.bonuses.findLast(({ offer }) => offer.kind === 'free-spins');
    if (!spins || (spins.state !== 'active' && turn.variant % 4 > 0)) return;

    const refusal = newRound(turn, 'reels').spin(turn.id, spins);
    return { send: 'debit', round: turn.id, game: 'reels', cents: SPIN_STAKE, spins: spins.id, refusal };
  },
  credit: (turn) => credit(turn, false),
  'final credit': (turn) => credit(turn, true),
  'roll back a debit'(turn) {
    const round = roundFor(turn);
    if (!round) return;

    const chosen = choose(round.debits, turn.variant);
    return {
      send: 'rollBack',
      round: round.id,
      game: round.game,
      debit: chosen.id,
      refusal: round.rollBack(chosen),
    };
  },
  'roll back before the debit': ({ cents }) => ({
    send: 'overtake',
    cents,
    refusal: 'TransactionRolledBack',
  }),
};
