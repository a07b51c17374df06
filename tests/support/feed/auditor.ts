import assert from 'node:assert/strict';
import { STALE_AFTER_MS } from '#contract/hub.ts';
import type { FeedStatus, OddView } from '#contract/worker.ts';
import { availabilityOf } from '#feed/availability.ts';
import { answerFromScratch, contentOf } from './from-scratch.ts';
import { type Tab, TICK_MS, type World } from './world.ts';

/** The promise: what makes a price open was true on the server no longer ago than this. */
const MAX_AGE_MS = 5000;

/** Compares what each tab shows with its own model, and with what the server knew and when. */
export class Auditor {
  readonly #world: World;
  readonly #lastTrueAtMs = new Map<string, number>();

  constructor(world: World) {
    this.#world = world;
  }

  /** Call it after each step of the leader. */
  witness(): void {
    const { backend, clock } = this.#world;
    const { channels, odds, matches } = backend.replica.model;
    const confirm = (fact: string): unknown => this.#lastTrueAtMs.set(fact, clock.now());

    const directory = channels.get('directory');
    if (directory?.type === 'directory' && directory.sources[0]?.IsAlive) confirm('the source is alive');
    for (const { ID, Name, IsFinished } of matches.values())
      if (!IsFinished) confirm(`match ${ID} is ${Name}`);
    for (const { ID, Value, Result, market } of odds.values()) {
      const isOpen = market.Status === 'open' && !market.Lock && !market.book.isSuspended && !Result;
      if (isOpen) confirm(`odd ${ID} is open at ${Value}`);
    }
  }

  checkPatch(tab: Tab): void {
    const { model, isCurrent } = tab.engine.replica;

    for (const key of tab.watched) {
      const value = tab.mirror.get(key);
      const [name, matchId, , oddId] = JSON.parse(key);
      const shown = name === 'status' ? (value as FeedStatus).state === 'live' : value;
      assert.deepEqual([key, shown], [key, answerFromScratch(model, isCurrent, key)]);

      if (name !== 'odd' || value === undefined) continue;
      const { availability, price } = value as OddView;
      this.#world.note(`shown ${availability}`);
      if (availability !== 'open') continue;

      assert(this.#ageOf(tab.pipe?.lastHeartbeatMs) < STALE_AFTER_MS + TICK_MS, 'Open without heartbeats.');
      const match = `match ${matchId} is ${model.matches.get(matchId)?.Name}`;
      for (const fact of ['the source is alive', match, `odd ${oddId} is open at ${price}`]) {
        assert(
          this.#ageOf(this.#lastTrueAtMs.get(fact)) <= MAX_AGE_MS,
          `The page still believes that ${fact}.`,
        );
      }
    }
  }

  checkConverged(tab: Tab): void {
    const { model, isCurrent } = tab.engine.replica;
    const { replica } = this.#world.backend;
    assert(isCurrent, 'The pulse did not come back.');

    for (const [name, channel] of model.channels) {
      assert(channel.isSynced, `${name} is not synced.`);
      assert.deepEqual(
        [name, contentOf(model, channel)],
        [name, contentOf(replica.model, replica.channel(name))],
      );
    }
    assert.deepEqual(new Set(model.listings.keys()), new Set(replica.model.matches.keys()));

    for (const key of tab.watched) {
      const [name, matchId, kind, oddId] = JSON.parse(key);
      const odd = name === 'odd' && replica.model.odds.get(oddId);
      if (!odd || odd.market.book.matchId !== matchId || odd.market.book.kind !== kind) continue;
      assert.equal((tab.mirror.get(key) as OddView).availability, availabilityOf(replica.model, odd));
    }
  }

  #ageOf(timeMs = Number.NEGATIVE_INFINITY): number {
    return this.#world.clock.now() - timeMs;
  }
}
