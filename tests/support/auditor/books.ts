// The house's side of the auditor: its accounts, the agents' tree and their reports. Amounts are in cents.

export const TERMS = ['AgentCommission', 'SubAgentCommission', 'PositionTaking', 'Rebate'] as const;

/** In hundredths of a percent. */
export type Rates = Record<(typeof TERMS)[number], number>;
export type Name = keyof typeof TREE;
export type HouseAccount = 'sportsbook' | 'games' | 'bonuses' | 'payments' | 'jackpots';
type Figure = 'Turnover' | 'Staked' | 'Paid' | 'Bonuses';

/** Each account's agent, parents first. */
export const TREE = { top: null, agent: 'top', anna: 'agent', demo: 'agent', ben: 'top' } as const;
export const AGENTS = ['top', 'agent'] as const;
export const JACKPOT_BASIS_POINTS = 30;

const TOP_RATES: Rates = { AgentCommission: 100, SubAgentCommission: 25, PositionTaking: 3000, Rebate: 50 };

/** An amount for the reports, with everybody's terms at its moment. */
export interface Entry {
  readonly who: Name;
  readonly figure: Figure;
  readonly rates: Record<Name, Rates>;
  cents: number;
}

export const euros = (cents: number): string => (cents / 100).toFixed(2);
export const sum = (amounts: readonly number[]): number => amounts.reduce((total, each) => total + each, 0);

export function mapValues<Key extends string, From, To>(
  record: Record<Key, From>,
  change: (value: From, key: Key) => To,
): Record<Key, To> {
  const entries = Object.entries<From>(record).map(([key, value]) => [key, change(value, key as Key)]);

  return Object.fromEntries(entries);
}

export class Books {
  readonly house: Record<HouseAccount, number> = {
    sportsbook: 0,
    games: 0,
    bonuses: 0,
    payments: 0,
    jackpots: 0,
  };
  /** The actions and situations that have come up. */
  readonly seen: string[] = [];
  readonly #entries: Entry[] = [];
  readonly #granted = mapValues(TREE, (parent) => mapValues(TOP_RATES, (rate) => (parent ? 0 : rate)));
  /** What was granted, cut to the rates of those above. */
  rates = { ...this.#granted };
  #jackpotStakes = 0;

  note(situation: string, ...conditions: unknown[]): void {
    if (conditions.every(Boolean)) this.seen.push(situation);
  }

  enter(who: Name, figure: Figure, cents: number): Entry {
    const entry = { who, figure, cents, rates: this.rates };
    this.#entries.push(entry);

    return entry;
  }

  /** The house gives `cents`, or takes them if they are negative. */
  pay(who: Name, account: HouseAccount, figure: Figure, cents: number): void {
    this.house[account] -= cents;
    this.enter(who, figure, figure === 'Staked' ? -cents : cents);
  }

  feedJackpot(who: Name, cashStake: number): void {
    this.#jackpotStakes += cashStake;
    const fed = Math.floor((this.#jackpotStakes * JACKPOT_BASIS_POINTS) / 10_000) - this.house.jackpots;

    this.house.jackpots += fed;
    this.pay(who, 'games', 'Paid', fed);
  }

  grant(name: Name, rates: Rates): void {
    this.#granted[name] = rates;
    this.rates = mapValues(TREE, (parent, each) =>
      mapValues(this.#granted[each], (rate, term) => Math.min(rate, this.#granted[parent ?? each][term])),
    );
    this.note('terms cut from above', this.rates.anna.Rebate < this.#granted.anna.Rebate);
  }

  /** Its rows by name, without those that are all zero, and their `Total`. */
  reportOf(agent: Name): Record<string, Record<string, string>> {
    const branches = (Object.keys(TREE) as Name[]).filter((name) => TREE[name] === agent);
    const rows = branches.map((branch) => [branch, this.#rowOf(agent, branch)] as const);
    const total = mapValues(rows[0][1], (_, figure) => sum(rows.map(([, row]) => row[figure])));
    const shown = rows.filter(([, row]) => Object.values(row).some((cents) => cents !== 0));

    return mapValues({ ...Object.fromEntries(shown), Total: total }, (row) => mapValues(row, euros));
  }

  #rowOf(agent: Name, branch: Name) {
    const entries = this.#entries.filter(({ who }) => who !== 'demo' && [who, TREE[who]].includes(branch));
    const turnover = ({ figure, cents }: Entry) => (figure === 'Turnover' ? cents : 0);
    const net = ({ figure, cents }: Entry) =>
      ({ Turnover: 0, Staked: cents, Paid: -cents, Bonuses: -cents })[figure];
    const total = (figure: Figure) =>
      sum(entries.map((entry) => (entry.figure === figure ? entry.cents : 0)));

    function share(of: typeof net, rate: (agents: Rates, accounts: Rates, isOwn: boolean) => number): number {
      const parts = entries.map(
        (entry) => of(entry) * rate(entry.rates[agent], entry.rates[branch], entry.who === branch),
      );
      return Math.trunc(sum(parts) / 10_000);
    }

    const Commission = share(turnover, (agents, _, isOwn) =>
      isOwn ? agents.AgentCommission : agents.SubAgentCommission,
    );
    const Position = share(
      net,
      (agents, accounts, isOwn) => agents.PositionTaking - (isOwn ? 0 : accounts.PositionTaking),
    );
    const Rebate = share(turnover, (_, accounts, isOwn) => (isOwn ? accounts.Rebate : 0));
    this.note('rebate owed', Rebate);
    this.note(
      'position shared with an agent',
      entries.some((each) => each.who !== branch && net(each) && each.rates[branch].PositionTaking),
    );

    return {
      ...{ Turnover: total('Turnover'), Staked: total('Staked'), Paid: total('Paid') },
      ...{ Bonuses: total('Bonuses'), Net: sum(entries.map(net)) },
      ...{ Commission, Position, Rebate, Earnings: Commission + Position - Rebate },
    };
  }
}
