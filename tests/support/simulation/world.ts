import { START_MS } from '#tests/support/feed/updates.ts';
import { Auditor } from './auditor.ts';
import { Chance } from './chance.ts';
import { Disk } from './disk.ts';
import { House } from './house.ts';
import { Tab } from './tab.ts';
import { type Device, Timeline } from './timeline.ts';

const AUDIT_INTERVAL_MS = 200;

export interface Observers {
  /** Hears each time that a fault really touches the product. */
  readonly note?: (effect: string) => void;
  readonly trace?: (line: string) => void;
}

/** One server and one device with its tabs, under audit. */
export class World {
  readonly timeline = new Timeline();
  readonly device: Device = { wallErrorMs: 0, sleptMs: 0 };
  readonly auditor = new Auditor(this);
  readonly disk = new Disk(this);
  readonly tabs: Tab[] = [];
  readonly chance: Chance;
  readonly house: House;
  isAsleep = false;
  readonly #observers: Observers;

  /** The globals are the world's for as long as `play` runs. */
  static async run<Result>(
    seed: number,
    observers: Observers,
    play: (world: World) => Promise<Result>,
  ): Promise<Result> {
    const world = new World(seed, observers);
    const restoreGlobals = world.timeline.takeOverGlobals(new Chance(seed, 'product'));
    try {
      return await play(world);
    } finally {
      restoreGlobals();
    }
  }

  private constructor(seed: number, observers: Observers) {
    this.#observers = observers;
    this.chance = new Chance(seed, 'faults');
    this.house = new House(this.timeline, new Chance(seed, 'source'));

    this.timeline.every(AUDIT_INTERVAL_MS, () => {
      for (const tab of this.tabs) {
        this.auditor.checkOffers(tab);
        this.auditor.checkReconnection(tab);
      }
    });
  }

  note = (effect: string): void => {
    this.#observers.note?.(effect);
    this.trace(`  ${effect}`);
  };

  trace(line: string): void {
    this.#observers.trace?.(`${((this.timeline.nowMs - START_MS) / 1000).toFixed(3).padStart(8)}  ${line}`);
  }

  openTab(): Tab {
    const tab = new Tab(this);
    this.tabs.push(tab);

    return tab;
  }

  /** The new page finds the network as the old one left it. */
  reload(tab: Tab): Tab {
    tab.close();
    const next = new Tab(this, tab.network);
    this.tabs[this.tabs.indexOf(tab)] = next;

    return next;
  }
}
