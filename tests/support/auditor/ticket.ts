// A single or a combo on home wins, by docs/betting-rules.md and docs/money.md.

import { type Account, type Bonus, Play } from './account.ts';

export type Result = 'win' | 'loss' | 'void' | 'half-win' | 'half-loss' | 'pending';

/** Its market has no margin and never moves, so an open leg is worth just its stake. */
export interface Match {
  readonly id: number;
  /** In thousandths. */
  readonly price: number;
  result: Result;
  wasSettled: boolean;
}

const ONE = 2000;
const MIN_PRICE = 1500;

function returnOf(result: Result, price: number): number {
  return { win: 2 * price, 'half-win': price + 1000, void: ONE, pending: ONE, 'half-loss': 1000, loss: 0 }[
    result
  ];
}

const isAllVoid = (results: readonly Result[]): boolean => results.every((result) => result === 'void');

export class Ticket {
  readonly id: number;
  readonly account: Account;
  readonly matches: readonly Match[];
  readonly play = new Play('sport');
  readonly #stake: number;
  readonly #token: Bonus | undefined;
  #results: Result[];
  #paid = 0;
  #cashedOut = 0;

  constructor(id: number, account: Account, matches: readonly Match[], stake: number, token?: Bonus) {
    this.id = id;
    this.account = account;
    this.matches = matches;
    this.#stake = stake;
    this.#token = token;
    this.#results = matches.map(() => 'pending');
  }

  /** After a rollback the market's price is the feed's business, so such a ticket is left alone. */
  get canCashOut(): boolean {
    const isPriced = this.matches.every(({ result, wasSettled }) => result !== 'pending' || !wasSettled);

    return !this.#token && !this.#isCertain && this.#running > 0 && isPriced;
  }

  /** What the share pays, or null if it would pay nothing or leave nothing. */
  cashOut(percent: number): number | null {
    const cents = Math.floor((this.#worth(95) * percent) / 100);
    const left = Math.floor((this.#running * (100 - percent)) / 100);
    if (cents === 0 || (left === 0 && percent < 100)) return null;

    this.account.payOut(this.play, this.#cashedOut + cents, this.#cashedOut);
    this.#cashedOut += cents;
    this.play.cashedStake = this.#stake - left;
    if (left === 0) this.account.count(this.play, 0);
    return cents;
  }

  regrade(): void {
    const { account } = this;
    const results = this.matches.map(({ result }) => result);
    if (!this.#moveToken(isAllVoid(results))) return;

    this.#results = results;
    if (this.#running === 0) return;

    const owed = this.#isCertain ? this.#payout() : 0;
    account.payOut(this.play, owed, this.#paid);
    account.books.note('settled after a partial cashout', owed && this.#cashedOut);
    account.books.note('free bet won', owed && this.#token);
    this.#paid = owed;
    if (!this.#token) this.#count();
  }

  get #running(): number {
    return this.#stake - this.play.cashedStake;
  }

  get #isCertain(): boolean {
    return this.#results.includes('loss') || !this.#results.includes('pending');
  }

  /** `percent` of the running stake's return, less `lessPercent` of that stake, rounded down once. */
  #worth(percent: number, lessPercent = 0): number {
    const whole = BigInt(ONE) ** BigInt(this.matches.length);
    const returns = this.matches.reduce(
      (product, { price }, leg) => product * BigInt(returnOf(this.#results[leg], price)),
      1n,
    );

    return Number(
      (BigInt(this.#running) * (returns * BigInt(percent) - whole * BigInt(lessPercent))) / whole / 100n,
    );
  }

  #payout(): number {
    if (this.#token) return Math.max(0, this.#worth(100, 100));

    const isAccumulator =
      this.#cashedOut === 0 && this.#results.filter((each) => each === 'win').length === 3;
    this.account.books.note('accumulator bonus', isAccumulator);
    return isAccumulator ? this.#worth(105, 5) : this.#worth(100);
  }

  #count(): void {
    const prices = this.matches
      .filter((_, leg) => this.#results[leg] !== 'void')
      .map(({ price }) => price / 1000);
    const isHalved = this.#results.every((result) => result === 'void' || result.startsWith('half'));
    const atRisk = prices.length === 0 ? 0 : Math.floor(this.#running / (isHalved ? 2 : 1));
    const price = prices.reduce((product, each) => product * each, 1000);

    this.account.count(this.play, this.#isCertain ? atRisk : null, price >= MIN_PRICE);
  }

  /** False if the ticket must stay void, because its token has made another bet. */
  #moveToken(isVoid: boolean): boolean {
    const token = this.#token;
    if (!token || isVoid === isAllVoid(this.#results)) return true;

    const isSpentElsewhere = !isVoid && token.state === 'used';
    const taken = isSpentElsewhere ? 'free bet stays void' : 'free bet taken again';
    this.account.books.note(isVoid ? 'free bet given back' : taken);
    token.state = isVoid ? 'active' : 'used';
    return !isSpentElsewhere;
  }
}
