import assert from 'node:assert/strict';
import { BOOK_KINDS } from '#contract/channels.ts';
import { type QueryKey, queryKey } from '#contract/worker.ts';
import { marketsOf } from '#feed/model.ts';
import type { SourceUpdate } from '#server/sources/source.ts';
import { type Action, MATCH_KEYS } from './actions.ts';
import { Auditor } from './auditor.ts';
import { summaryOf, Testimony } from './testimony.ts';
import { ALIVE, pricedMatch, pricedMatches } from './updates.ts';
import { type Tab, TICKS_PER_SECOND, World } from './world.ts';

const LIST_KEYS = [
  queryKey('status'),
  queryKey('sports', { sections: ['live'] }),
  queryKey('tournaments', { sections: ['prematch', 'outrights'] }),
  queryKey('listing', { sections: ['live'], sport: 'tennis' }),
  queryKey('listing', { sections: ['live', 'prematch'], sorting: 'time', skip: 1, take: 2 }),
  queryKey('listing', { sections: ['live', 'prematch', 'outrights'], text: 'th' }),
];

/** Plays actions on a world of two tabs, with an audit after every patch. */
export class Rehearsal {
  readonly world: World;
  readonly #auditor: Auditor;
  #testimony = new Testimony();
  #databases = 0;

  constructor(happenings: Map<string, number>) {
    this.world = new World(happenings);
    this.#auditor = new Auditor(this.world);
    this.world.afterTick = () => {
      if (this.world.backend.replica.ageMs === 0) this.#auditor.witness();
      for (const tab of this.world.tabs) this.#auditor.checkPatch(tab);
    };

    this.#open(MATCH_KEYS);
    this.openTab();
    this.openTab();
  }

  openTab(): Tab {
    const tab = this.world.openTab();
    tab.watch([...LIST_KEYS, ...this.#keysOf(0), ...this.#keysOf(1)]);

    return tab;
  }

  play(action: Action): void {
    const { world } = this;
    const tab = world.tabs[action.tab] as Tab;
    const pipe = tab.pipe?.isClosed ? null : tab.pipe;
    world.note(action.kind);

    switch (action.kind) {
      case 'updates':
        this.#say(action.updates);
        break;
      case 'crowd':
        this.#say(pricedMatches(42));
        break;
      case 'restart':
        world.backend.restartLeader();
        world.run(action.ticks);
        this.#say(this.#testimony.retell());
        break;
      case 'replace':
        // The other database is older, and gives the same ids to other matches.
        this.#databases += 1;
        world.replaceBackend(100 - 20 * this.#databases + (this.#databases > 4 ? 1000 : 0));
        this.#testimony = new Testimony();
        this.#open(MATCH_KEYS.toReversed());
        break;
      case 'silence':
        world.silentTicks = action.size;
        world.run(action.size);
        break;
      case 'faults':
        pipe?.faults.push(...action.faults);
        break;
      case 'stall':
      case 'congest':
        if (pipe) Object.assign(pipe, { stalledTicks: action.size, isBackedUp: action.kind === 'congest' });
        break;
      case 'disconnect':
        pipe?.close();
        break;
      case 'hide':
      case 'show':
        tab.setHidden(action.kind === 'hide');
        break;
      case 'watch':
        tab.watch(this.#keysOf(action.size));
        break;
      case 'unwatch':
        tab.watch([], [...tab.watched].slice(LIST_KEYS.length + (action.size % 12)));
        break;
    }
    world.run(action.ticks);
  }

  /** No new faults begin, and the product must mend the rest by its own means. */
  finish(): void {
    for (const tab of this.world.tabs) {
      tab.setHidden(false);
      if (tab.pipe) Object.assign(tab.pipe, { stalledTicks: 0 }).faults.length = 0;
    }

    this.world.run(6 * TICKS_PER_SECOND);
    for (const tab of this.world.tabs) this.#auditor.checkConverged(tab);
  }

  #open(keys: readonly string[]): void {
    const Status = (index: number) => (index === 0 ? 'not-started' : 'first-half');
    this.#say([
      ALIVE,
      ...keys.flatMap((key, index) => pricedMatch(key, { info: { Status: Status(index) } })),
    ]);
  }

  #say(updates: readonly SourceUpdate[]): void {
    const { backend } = this.world;
    for (const update of updates) this.#testimony.hear(update);
    backend.publish(...updates);

    assert.deepEqual(summaryOf(backend.replica.model), this.#testimony.summary());
    this.#auditor.witness();
  }

  #keysOf(place: number): QueryKey[] {
    const { model } = this.world.backend.replica;
    const matchId = [...model.matches.keys()][place % model.matches.size] ?? 1;
    const odds = marketsOf(model, matchId, BOOK_KINDS).flatMap((market) => market.odds);

    return [
      queryKey('match', matchId),
      queryKey('hasLeftFeed', matchId),
      queryKey('markets', matchId, place % 2 ? 'preview' : 'all'),
      ...(place % 3 === 1 ? [] : [queryKey('incidents', matchId)]),
      ...odds.slice(0, 1).map(({ market }) => queryKey('favourites', matchId, market.book.kind, market.ID)),
      ...odds.map(({ ID, market }) => queryKey('odd', matchId, market.book.kind, ID)),
    ];
  }
}
