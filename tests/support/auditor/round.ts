// A game round, by docs/game-providers.md. Each call gives the name of its refusal, if there is one.

import { type Account, type Bonus, Play } from './account.ts';

export const GAMES = { reels: 'casino', wheel: 'live-casino' } as const;

export interface Debit {
  readonly id: number;
  readonly cents: number;
  readonly fromBonus: number;
  readonly spins: Bonus | undefined;
  state: 'returnable' | 'played' | 'rolled-back';
}

export class Round {
  readonly id: number;
  readonly account: Account;
  readonly game: keyof typeof GAMES;
  readonly debits: Debit[] = [];
  readonly #play: Play;
  isClosed = false;

  constructor(id: number, account: Account, game: keyof typeof GAMES) {
    this.id = id;
    this.account = account;
    this.game = game;
    this.#play = new Play(GAMES[game]);
  }

  get isOpen(): boolean {
    return !this.isClosed && this.debits.some(({ state }) => state !== 'rolled-back');
  }

  get stake(): number {
    return this.#play.cost;
  }

  debit(id: number, cents: number): string | undefined {
    if (this.isClosed) return 'RoundClosed';

    const fromBonus = this.account.stake(this.#play, cents);
    if (fromBonus === null) return 'InsufficientBalanceException';

    this.account.books.note('further debit', this.isOpen);
    this.debits.push({ id, cents, fromBonus, spins: undefined, state: 'returnable' });
  }

  spin(id: number, spins: Bonus): string | undefined {
    if (spins.state !== 'active') return 'FreeSpinUnavailable';

    spins.spinsLeft -= 1;
    if (spins.spinsLeft === 0) spins.state = 'used';
    this.debits.push({ id, cents: 0, fromBonus: 0, spins, state: 'returnable' });
  }

  credit(cents: number, isFinal: boolean): string | undefined {
    const { account } = this;
    if (!this.isOpen) return 'RoundClosed';

    account.payOut(this.#play, cents);
    account.books.note('free spin won', cents && this.debits[0].spins);
    for (const debit of this.debits) if (cents > 0 && debit.state === 'returnable') debit.state = 'played';
    if (!isFinal) return;

    this.isClosed = true;
    account.count(this.#play, this.stake);
    account.books.feedJackpot(account.name, this.stake - this.#play.bonusCost);
  }

  rollBack(debit: Debit): string | undefined {
    const { spins, cents, fromBonus, state } = debit;
    if (state === 'rolled-back') return;
    if (state === 'played' || this.isClosed) return 'RoundClosed';

    debit.state = 'rolled-back';
    this.account.unstake(this.#play, cents, fromBonus);
    this.account.books.note('bonus money rolled back', fromBonus);
    if (spins?.state !== 'active' && spins?.state !== 'used') return;

    Object.assign(spins, { state: 'active', spinsLeft: spins.spinsLeft + 1 });
    this.account.books.note('free spin given back');
  }
}
