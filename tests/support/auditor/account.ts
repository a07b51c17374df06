// One player's money and bonuses, by docs/bonuses.md. Wagering, points and money in play are summed afresh each time.

import { type Books, type Entry, euros, type Name, sum } from './books.ts';

export const CONTRIBUTION = { sport: 100, casino: 50, 'live-casino': 10 };
export const SPIN_STAKE = 20;

export interface Offer {
  readonly kind: 'money' | 'deposit-match' | 'free-bet' | 'free-spins';
  readonly cents: number;
  readonly multiple: number;
  readonly percent: number;
  readonly spins: number;
  readonly minDeposit: number | null;
}

type End = 'released' | 'used' | 'cancelled' | 'expired' | 'withdrawal';

export interface Bonus {
  readonly id: number;
  readonly offer: Offer;
  state: 'appended' | 'queued' | 'active' | 'removed' | End;
  cents: number;
  spinsLeft: number;
  hasRun: boolean;
}

/** A ticket or a round. */
export class Play {
  bonus: Bonus | undefined;
  cost = 0;
  bonusCost = 0;
  /** The part of the stake that cashouts have taken. */
  cashedStake = 0;
  counted: { stake: number; wagering: number; turnover: Entry } | null = null;
  readonly product: keyof typeof CONTRIBUTION;

  constructor(product: keyof typeof CONTRIBUTION) {
    this.product = product;
  }

  bonusShareOf(cents: number): number {
    return this.bonusCost && Math.floor((cents * this.bonusCost) / this.cost);
  }
}

const isMoney = ({ offer }: Bonus): boolean => offer.kind === 'money' || offer.kind === 'deposit-match';
const houseOf = ({ product }: Play) => (product === 'sport' ? 'sportsbook' : 'games');

export class Account {
  readonly name: Name;
  readonly books: Books;
  readonly bonuses: Bonus[] = [];
  readonly #plays = new Set<Play>();
  cash: number;
  bonusMoney = 0;
  reserved = 0;

  constructor(name: Name, cash: number, books: Books) {
    this.name = name;
    this.cash = cash;
    this.books = books;
  }

  get running(): Bonus | undefined {
    return this.#moneyThatIs('active')[0];
  }

  get spendable(): number {
    return this.cash + Math.max(0, this.bonusMoney);
  }

  get forfeit(): number {
    const queued = this.#moneyThatIs('queued').map(({ cents }) => cents);

    return Math.max(0, this.bonusMoney) + this.#inPlay() + sum(queued);
  }

  append(id: number, offer: Offer): Bonus {
    const bonus: Bonus = {
      id,
      offer,
      state: 'appended',
      cents: offer.cents,
      spinsLeft: offer.spins,
      hasRun: false,
    };
    this.bonuses.push(bonus);

    return bonus;
  }

  earn(bonus: Bonus, deposit = 0): void {
    const { kind, cents, percent } = bonus.offer;
    if (kind === 'deposit-match') bonus.cents = Math.min(cents, Math.floor((deposit * percent) / 100));

    bonus.state = isMoney(bonus) ? 'queued' : 'active';
    this.review();
    this.books.note('bonus awaits its turn', bonus.state === 'queued');
  }

  end(bonus: Bonus, end: End): void {
    if (bonus === this.running) {
      const isReleased = end === 'released' && this.bonusMoney > 0;
      this.books.note(`bonus ${end}`);
      this.books.note('forfeit with money in play', end !== 'released' && this.#inPlay());
      this.books.note('bonus debt written off', this.bonusMoney < 0);

      if (isReleased) this.cash += this.bonusMoney;
      else this.books.pay(this.name, 'bonuses', 'Bonuses', -this.bonusMoney);
      this.bonusMoney = 0;
    }
    bonus.state = bonus.state === 'appended' ? 'removed' : end;
  }

  forfeitAll(): void {
    this.books.note('waiting bonus forfeited', this.#moneyThatIs('queued').length);
    for (const bonus of [...this.#moneyThatIs('active'), ...this.#moneyThatIs('queued')])
      this.end(bonus, 'withdrawal');
  }

  /** Releases a bonus whose wagering is done, and starts the next when it may. */
  review(): void {
    const { running } = this;
    const [next] = this.#moneyThatIs('queued');

    if (running && this.#wagered(running) >= running.cents * running.offer.multiple)
      this.end(running, 'released');
    else if (running && next && this.bonusMoney <= 0 && this.#inPlay() === 0) this.end(running, 'used');
    if (this.running || !next) return;

    Object.assign(next, { state: 'active', hasRun: true });
    this.bonusMoney += next.cents;
    this.books.pay(this.name, 'bonuses', 'Bonuses', next.cents);
  }

  /** The bonus money in the stake, or null if the player cannot pay. */
  stake(play: Play, cents: number): number | null {
    const hasOutlastedBonus = play.cost > 0 && play.bonus !== this.running;
    if (cents > (hasOutlastedBonus ? this.cash : this.spendable)) return null;

    const fromBonus = Math.max(0, cents - Math.max(0, this.cash));
    this.cash -= cents - fromBonus;
    this.bonusMoney -= fromBonus;
    this.books.pay(this.name, houseOf(play), 'Staked', -cents);
    this.books.note('stake of cash and bonus money', fromBonus > 0 && fromBonus < cents);

    if (!hasOutlastedBonus) play.bonus = this.running;
    play.cost += cents;
    play.bonusCost += fromBonus;
    this.#plays.add(play);
    return fromBonus;
  }

  unstake(play: Play, cents: number, fromBonus: number): void {
    this.books.pay(this.name, houseOf(play), 'Staked', cents);
    this.#receive(play, cents, fromBonus);
    play.cost -= cents;
    play.bonusCost -= fromBonus;
  }

  /** Brings a return of `before` to `after`. */
  payOut(play: Play, after: number, before = 0): void {
    this.books.pay(this.name, houseOf(play), 'Paid', after - before);
    this.#receive(play, after - before, play.bonusShareOf(after) - play.bonusShareOf(before));
  }

  /** `stake` is null for a play that is open. It keeps the moment of its settlement until it is open again. */
  count(play: Play, stake: number | null, isPriceEnough = true): void {
    const turnover = play.counted?.turnover ?? this.books.enter(this.name, 'Turnover', 0);
    turnover.cents = stake ? Math.floor((stake * (play.cost - play.bonusCost)) / play.cost) : 0;

    const wagering = stake && isPriceEnough ? Math.floor((stake * CONTRIBUTION[play.product]) / 100) : 0;
    this.books.note(
      'wagering taken back',
      play.bonus?.state === 'active' && wagering < (play.counted?.wagering ?? 0),
    );
    this.books.note('price too short to wager', play.bonus && stake && !isPriceEnough);
    if (stake === null && play.counted && play.bonusCost > 0 && play.bonus === this.running) {
      const isEmpty = this.bonusMoney <= 0 && this.#inPlay() === 0;
      this.books.note('rollback keeps the next bonus waiting', isEmpty, this.#moneyThatIs('queued').length);
    }
    play.counted = stake === null ? null : { stake, wagering, turnover };
  }

  /** What the server should say of this player. */
  view() {
    const points = Math.floor(sum([...this.#plays].map(({ counted }) => counted?.stake ?? 0)) / 100);
    const bonuses = this.bonuses
      .filter(({ state }) => state !== 'removed')
      .map((bonus) => ({
        id: bonus.id,
        kind: bonus.offer.kind,
        state: bonus.state,
        amount: bonus.state === 'appended' ? null : euros(bonus.cents),
        wagered: bonus.hasRun ? euros(this.#wagered(bonus)) : null,
        spinsLeft: bonus.offer.kind === 'free-spins' && bonus.state === 'active' ? bonus.spinsLeft : null,
      }));

    return {
      ...{ cash: euros(this.cash), total: euros(this.cash + this.bonusMoney) },
      ...{ forfeit: euros(this.forfeit), points, bonuses },
    };
  }

  #receive(play: Play, cents: number, share: number): void {
    const { bonus } = play;
    const state = bonus?.state === 'used' && this.running ? 'active' : bonus?.state;
    const move = share > 0 ? 'return' : 'correction';
    const fate =
      { active: 'active', released: 'released', used: 'used-up' }[bonus?.state as string] ?? 'lost';
    this.books.note(`${move} of a bonus that is ${fate}`, share);

    this.cash += cents - share;
    if (state === 'released') this.cash += share;
    else if (state === 'active') this.bonusMoney += share;
    else this.books.pay(this.name, 'bonuses', 'Bonuses', -share);

    this.books.note('correction into debt', cents < 0 && this.cash < 0);
    this.books.note('correction into bonus debt', share < 0 && this.bonusMoney < 0);
  }

  #moneyThatIs(state: Bonus['state']): Bonus[] {
    return this.bonuses.filter((bonus) => isMoney(bonus) && bonus.state === state);
  }

  #wagered(bonus: Bonus): number {
    return sum([...this.#plays].map((play) => (play.bonus === bonus && play.counted?.wagering) || 0));
  }

  #inPlay(): number {
    const { running } = this;
    const open = [...this.#plays].filter((play) => running && play.bonus === running && !play.counted);

    return sum(
      open.map(
        (play) => play.bonusCost && Math.ceil((play.bonusCost * (play.cost - play.cashedStake)) / play.cost),
      ),
    );
  }
}
