import type { SourceUpdate } from '#server/sources/source.ts';
import { Backend } from '#tests/support/feed/backend.ts';
import { sourceMarket, sourceMatch } from '#tests/support/feed/updates.ts';
import type { Chance } from './chance.ts';
import type { Timeline } from './timeline.ts';

const MARKETS = ['winner', 'total'];
const FIXTURES = 5;

interface Fixture {
  readonly name: string;
  readonly sport: string;
  status: 'not-started' | 'first-half' | 'finished';
  goals: number;
  isSuspended: boolean;
  readonly markets: { readonly name: string; isOpen: boolean; home: number; away: number }[];
}

/** One outcome as a player reads it. No id is in it, so no mix-up of ids can make a wrong one look right. */
export const offerOf = (match: string, market: string, outcome: string, price: number): string =>
  `${match} ${market} ${outcome} at ${price}`;

/** A source, and the real catalogue, replica and hub that it feeds. The source's own state is the truth. */
export class House {
  backend: Backend;
  isUp = true;
  isSourceAlive = true;
  /** Nothing reaches the hub, not even the leader's sign of life. */
  isSilent = false;
  isPlaying = true;
  /** When the hub last had it from the source that each offer was open. */
  readonly lastOpenAtMs = new Map<string, number>();
  lastAliveAtMs = Number.NEGATIVE_INFINITY;
  readonly #timeline: Timeline;
  readonly #chance: Chance;
  #fixtures: Fixture[] = [];
  #unsent: SourceUpdate[] = [];
  #made = 0;
  #databases = 0;

  constructor(timeline: Timeline, chance: Chance) {
    this.#timeline = timeline;
    this.#chance = chance;
    this.backend = new Backend(timeline, 5000);
    this.#fixtures = Array.from({ length: FIXTURES }, () => this.#newFixture());
    this.#retell();

    timeline.every(500, () => this.#step());
    timeline.after(chance.between(0, 999), () => timeline.every(1000, () => this.#beat()));
  }

  get scores(): string[] {
    return this.#running().map(({ name, status, goals }) => `${name} ${status} ${goals}`);
  }

  get openOffers(): string[] {
    const open = this.#running().filter(({ isSuspended }) => !isSuspended);

    return open.flatMap(({ name, markets }) =>
      markets
        .filter(({ isOpen }) => isOpen)
        .flatMap((market) =>
          (['home', 'away'] as const).map((side) => offerOf(name, market.name, side, market[side])),
        ),
    );
  }

  /** Another database may be older or newer, and gives the same ids to other matches. */
  start(isOtherDatabase: boolean): void {
    if (isOtherDatabase) {
      this.#databases += 1;
      this.backend = new Backend(this.#timeline, 5000 + 100 * this.#databases * this.#chance.pick([1, -1]));
      this.#fixtures.reverse();
    } else {
      this.backend.restartLeader();
    }
    this.isUp = true;
    this.#retell();
  }

  /** Only a client that follows every channel will hear all of this. */
  changeEverything(): void {
    for (const fixture of this.#running()) {
      fixture.goals += 1;
      fixture.isSuspended = false;
      for (const market of fixture.markets) Object.assign(market, { isOpen: true, home: market.home - 1 });
    }
    this.#retell();
  }

  #running(): Fixture[] {
    return this.#fixtures.filter(({ status }) => status !== 'finished');
  }

  #beat(): void {
    if (!this.isUp) return;
    this.backend.hub.beat();
    this.backend.hub.flush();
  }

  #step(): void {
    if (this.isPlaying) for (let move = 0; move < 2; move += 1) this.#unsent.push(...this.#move());
    if (!this.isUp || this.isSilent) return;

    this.backend.publish({ kind: 'health', isAlive: this.isSourceAlive }, ...this.#unsent.splice(0));
    this.backend.hub.flush();
    if (this.isSourceAlive) this.lastAliveAtMs = this.#timeline.nowMs;
    for (const offer of this.openOffers) this.lastOpenAtMs.set(offer, this.#timeline.nowMs);
  }

  #move(): SourceUpdate[] {
    const chance = this.#chance;
    const fixture = chance.pick(this.#fixtures);
    const market = chance.pick(fixture.markets);

    if (fixture.status === 'finished') {
      const next = this.#newFixture();
      this.#fixtures[this.#fixtures.indexOf(fixture)] = next;
      return [{ kind: 'match-removed', matchKey: fixture.name }, ...describe(next)];
    }

    if (chance.oneIn(12)) fixture.status = fixture.status === 'not-started' ? 'first-half' : 'finished';
    else if (chance.oneIn(8)) fixture.goals += 1;
    else if (chance.oneIn(fixture.isSuspended ? 2 : 12)) fixture.isSuspended = !fixture.isSuspended;
    else if (chance.oneIn(market.isOpen ? 12 : 2)) market.isOpen = !market.isOpen;
    else market[chance.pick(['home', 'away'] as const)] = chance.between(110, 195) * 10;

    return describe(fixture);
  }

  #retell(): void {
    this.#unsent.push(...this.#fixtures.flatMap(describe));
  }

  #newFixture(): Fixture {
    return {
      name: `match-${++this.#made}`,
      sport: this.#chance.pick(['soccer', 'tennis']),
      status: this.#chance.pick(['not-started', 'first-half'] as const),
      goals: 0,
      isSuspended: false,
      markets: MARKETS.map((name) => ({ name, isOpen: true, home: 1900, away: 1800 })),
    };
  }
}

/** A source may repeat itself: the leader sends on only what differs. */
function describe({ name, sport, status, goals, isSuspended, markets }: Fixture): SourceUpdate[] {
  const info = { Status: status, HomeScore: goals, AwayScore: 0 };

  return [
    { kind: 'match', match: sourceMatch(name, { sport, info }) },
    { kind: 'match-suspension', matchKey: name, isSuspended },
    ...markets.flatMap(({ name: marketKey, isOpen, home, away }): SourceUpdate[] => [
      {
        kind: 'market',
        matchKey: name,
        market: sourceMarket(marketKey, {
          isPreview: marketKey === 'winner',
          status: isOpen ? 'open' : 'suspended',
        }),
      },
      { kind: 'prices', matchKey: name, marketKey, prices: Object.entries({ home, away }) },
    ]),
  ];
}
