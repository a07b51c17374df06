// It knows the source's own state, what each page shows and what crosses the wire. It never looks inside a worker,
// and its limits are written here, not imported.

import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { HUB_KEY, type Tab } from './tab.ts';
import type { World } from './world.ts';

const MAX_AGE_MS = 5000;
/** The longest back-off, after the longest wait for an answer. */
const MAX_IDLE_MS = 5000 + 8000 + 100;
const MAX_ATTEMPTS_IN_10_S = 12;

export class Auditor {
  /** The greatest age of any price that was shown open. */
  oldestMs = 0;
  readonly #world: World;
  readonly #lastLinkedAtMs = new WeakMap<Tab, number>();

  constructor(world: World) {
    this.#world = world;
  }

  checkOffers(tab: Tab): void {
    const { house, timeline } = this.#world;
    if (!tab.isSeen) return;

    for (const offer of tab.openOffers) {
      const openAtMs = house.lastOpenAtMs.get(offer) ?? Number.NEGATIVE_INFINITY;
      const ageMs = timeline.nowMs - Math.min(openAtMs, house.lastAliveAtMs);
      this.oldestMs = Math.max(this.oldestMs, ageMs);
      if (ageMs > MAX_AGE_MS) assert.fail(`A stale price is open: ${offer}, last true ${ageMs} ms ago.`);
    }
  }

  checkReconnection(tab: Tab): void {
    const { nowMs } = this.#world.timeline;
    const { attempts, links } = tab.network;
    if (links.size > 0 || tab.worker.isEnded || tab.worker.pauses > 0) this.#lastLinkedAtMs.set(tab, nowMs);

    const last = attempts.at(-1);
    const idleMs = nowMs - Math.max(last?.atMs ?? 0, tab.awakeSinceMs, this.#lastLinkedAtMs.get(tab) ?? 0);
    if (idleMs > MAX_IDLE_MS && tab.screen) assert.fail('The worker has given up reconnecting.');

    const recent = attempts.filter(
      ({ atMs, transport }) => transport === last?.transport && atMs > nowMs - 10_000,
    );
    if (recent.length > MAX_ATTEMPTS_IN_10_S) assert.fail('The worker does not back off.');
  }

  /** What keeps the tab from agreeing with the source and the server, if anything. It must have every match in view. */
  differenceIn(tab: Tab): string | undefined {
    const { house } = this.#world;
    const { matches, odds } = house.backend.replica.model;
    const rows = tab.screen?.rows.filter(({ isListed }) => isListed) ?? [];

    if (tab.screen?.state !== 'live') return `state is ${tab.screen?.state}`;

    const comparisons = {
      'user channel': [[...tab.network.links].some(({ hubKey }) => hubKey === HUB_KEY), true],
      scores: [
        rows.map(({ match: { Name, Info } }) => `${Name} ${Info.Status} ${Info.HomeScore}`).sort(),
        house.scores.sort(),
      ],
      offers: [tab.openOffers.toSorted(), house.openOffers.sort()],
      matches: [rows.map(({ match }) => match), rows.map(({ match }) => asSent(matches.get(match.ID)))],
      markets: [
        rows.flatMap(({ markets }) =>
          markets.flatMap((market) => market.odds.map((odd) => termsOf(market, odd))),
        ),
        rows.flatMap(({ markets }) =>
          markets.flatMap((market) =>
            market.odds.map(({ ID }) => termsOf(odds.get(ID)?.market, odds.get(ID))),
          ),
        ),
      ],
    };

    const [subject, pair] =
      Object.entries(comparisons).find(([, [ours, theirs]]) => !isDeepStrictEqual(ours, theirs)) ?? [];
    return pair && `${subject}: ${JSON.stringify(pair[0])} instead of ${JSON.stringify(pair[1])}`;
  }
}

const MARKET_TERMS = ['ID', 'Name', 'MarketSpecifications', 'Rank', 'Winners', 'Status', 'Lock'];
const ODD_TERMS = ['ID', 'Outcome', 'Title', 'SpecialBetValue'];

function termsOf(market: object = {}, odd: object = {}): unknown {
  return asSent([
    MARKET_TERMS.map((key) => Reflect.get(market, key)),
    ODD_TERMS.map((key) => Reflect.get(odd, key)),
  ]);
}

function asSent(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value ?? null));
}
