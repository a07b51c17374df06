import { type Offer, SPIN_STAKE } from './account.ts';
import { mapValues, type Name, TERMS, TREE } from './books.ts';
import { type Action, choose, own, type Request, type Turn } from './turn.ts';

function offerOf(kind: Offer['kind'], { cents, pick }: Turn, minDeposit: number | null = null): Offer {
  const terms = { multiple: choose([1, 5, 2, 8], pick), percent: choose([100, 50, 75], pick), spins: 2 };

  return { kind, cents: kind === 'free-spins' ? SPIN_STAKE : cents, minDeposit, ...terms };
}

function claim(turn: Turn, kind: Offer['kind']): Request {
  const offer = offerOf(kind, turn);
  turn.account.earn(turn.account.append(turn.id, offer));

  return { send: 'claim', offer };
}

function deposit(turn: Turn, offer?: Offer): Request {
  const { account, books, id, variant } = turn;
  const cents = 1000 + (turn.cents >> 1);
  const request = { send: 'deposit', cents, offer, isDeclined: variant % 7 === 6 };
  if (account.name === 'demo') return { ...request, refusal: 'NoPrivilegesException' };
  if (cents < (offer?.minDeposit ?? 0)) return { ...request, refusal: 'InvalidInput' };

  const named = offer && account.append(id, offer);
  books.note('deposit declined', request.isDeclined);
  if (request.isDeclined) return request;

  account.cash += cents;
  books.house.payments -= cents;
  const waiting = account.bonuses.find(
    (each) => each.state === 'appended' && cents >= Number(each.offer.minDeposit),
  );
  const earned = named ?? waiting;
  if (earned) account.earn(earned, cents);
  books.note('appended bonus earned', !named && waiting);
  return request;
}

function endBonus(
  { account, pick }: Turn,
  end: 'cancelled' | 'expired',
  states: string[],
): Request | undefined {
  const open = account.bonuses.filter(({ state }) => states.includes(state));
  const bonus = (pick % 2 === 0 && account.running) || choose(open, pick >> 1);
  if (!bonus) return;

  account.end(bonus, end);
  return { send: end === 'expired' ? 'expire' : 'cancel', bonus: bonus.id };
}

function endWithdrawal(turn: Turn, isPaid: boolean): Request | undefined {
  const { account, books, withdrawals } = turn;
  const [withdrawal] = own(withdrawals, turn);
  if (!withdrawal) return;

  withdrawals.splice(withdrawals.indexOf(withdrawal), 1);
  account.reserved -= withdrawal.cents;
  if (isPaid) books.house.payments += withdrawal.cents;
  else account.cash += withdrawal.cents;
  return { send: isPaid ? 'payWithdrawal' : 'cancelWithdrawal', withdrawal: withdrawal.id };
}

export const ACCOUNT_ACTIONS: Record<string, Action> = {
  deposit: (turn) => deposit(turn),
  'deposit with a code': (turn) =>
    deposit(turn, offerOf(turn.variant % 4 === 3 ? 'free-bet' : 'deposit-match', turn, 1500)),
  append(turn) {
    const { offer } = turn.account.append(turn.id, offerOf('deposit-match', turn, 1500));
    return { send: 'append', offer };
  },
  'claim money': (turn) => claim(turn, 'money'),
  'claim a free bet': (turn) => claim(turn, 'free-bet'),
  'claim spins': (turn) => claim(turn, 'free-spins'),
  cancel: (turn) => endBonus(turn, 'cancelled', ['appended', 'queued', 'active']),
  expire: (turn) => endBonus(turn, 'expired', ['appended', 'active']),

  withdraw({ id, account, withdrawals, pick, variant }) {
    if (account.cash < 1000 && variant % 4 > 0) return;

    const { forfeit } = account;
    const cents = Math.max(
      1000,
      choose([account.cash, account.cash >> 1, 1000, account.cash, account.cash + 1], pick),
    );
    const request = {
      send: 'withdraw',
      cents,
      forfeit: variant % 5 === 4 ? Math.max(0, forfeit - 1) : forfeit,
    };
    if (account.name === 'demo') return { ...request, refusal: 'NoPrivilegesException' };
    if (cents > account.cash) return { ...request, refusal: 'InsufficientBalanceException' };
    if (request.forfeit < forfeit) return { ...request, refusal: 'BonusForfeitUnconfirmed' };

    if (forfeit > 0) account.forfeitAll();
    account.cash -= cents;
    account.reserved += cents;
    withdrawals.push({ id, account, cents });
    return request;
  },
  'pay a withdrawal': (turn) => endWithdrawal(turn, true),
  'cancel a withdrawal': (turn) => endWithdrawal(turn, false),

  repeat: ({ id, pick }) => (id > 0 ? { send: 'repeat', pick } : undefined),
  'set terms'({ books, cents, pick, variant }) {
    const name = choose<Name>(['agent', 'anna', 'agent', 'anna', 'ben'], pick);
    const most = books.rates[TREE[name]];
    const terms = TERMS.filter((term) => name === 'agent' || term === 'Rebate');
    const rates = mapValues(most, (rate, term) => (terms.includes(term) ? (cents * 7) % (rate + 1) : 0));
    if (variant % 8 === 7)
      return {
        send: 'setTerms',
        name,
        rates: { ...rates, Rebate: most.Rebate + 1 },
        refusal: 'InvalidInput',
      };

    books.grant(name, rates);
    return { send: 'setTerms', name, rates };
  },
};
