import { createRandom } from '#server/sources/simulator/random.ts';
import type { FeedSource, SourceContext, SourceMatch, SourceUpdate } from '#server/sources/source.ts';
import { matchOf, openingUpdates, priceUpdates, type Template } from './template.ts';

const STEP_MS = 20;
const MATCHES_PER_OPENING_STEP = 50;
/** About as often as the simulator's matches change score or period. */
const SECONDS_PER_SCORE = 60;

export interface Pace {
  /** Over all matches. At 0 the scores stand still too. */
  readonly changesPerSecond: number;
  /** How many matches end, and as many start. */
  readonly matchesPerSecond?: number;
}

interface Copy {
  readonly template: Template;
  match: SourceMatch;
  place: number;
}

/** Plays copies of the templates at whatever pace is set. */
export class LoadSource implements FeedSource {
  readonly id = 'load';
  readonly kind = 'simulation';
  readonly #templates: readonly Template[];
  readonly #size: number;
  readonly #random = createRandom(2);
  readonly #copies: Copy[] = [];
  readonly #due = { changes: 0, scores: 0, matches: 0 };
  #started = 0;
  pace: Pace = { changesPerSecond: 0 };

  constructor(templates: readonly Template[], size: number) {
    this.#templates = templates;
    this.#size = size;
  }

  canResume(): boolean {
    return false;
  }

  async *run({ clock, signal }: SourceContext): AsyncIterable<readonly SourceUpdate[]> {
    while (this.#copies.length < this.#size) {
      const length = Math.min(MATCHES_PER_OPENING_STEP, this.#size - this.#copies.length);
      yield Array.from({ length }, () => this.#start()).flat();
    }
    yield [{ kind: 'health', isAlive: true }];

    for (let lastMs = clock.now(); !signal.aborted; ) {
      await clock.sleep(STEP_MS, signal);
      const seconds = (clock.now() - lastMs) / 1000;
      lastMs += seconds * 1000;
      yield [...this.#turnOver(seconds), ...this.#score(seconds), ...this.#reprice(seconds)];
    }
  }

  #start(): SourceUpdate[] {
    const template = this.#templates[this.#started % this.#templates.length] as Template;
    const match = matchOf(this.#started++);
    this.#copies.push({ template, match, place: Math.floor(this.#random() * template.steps.length) });

    return openingUpdates(template, match);
  }

  #anyCopy(): Copy {
    return this.#copies[Math.floor(this.#random() * this.#copies.length)] as Copy;
  }

  *#turnOver(seconds: number): Generator<SourceUpdate> {
    const due = this.#due;

    for (due.matches += seconds * (this.pace.matchesPerSecond ?? 0); due.matches >= 1; due.matches -= 1) {
      yield { kind: 'match-removed', matchKey: (this.#copies.shift() as Copy).match.key };
      yield* this.#start();
    }
  }

  *#score(seconds: number): Generator<SourceUpdate> {
    const due = this.#due;
    if (this.pace.changesPerSecond > 0) due.scores += (seconds * this.#size) / SECONDS_PER_SCORE;

    for (; due.scores >= 1; due.scores -= 1) {
      const copy = this.#anyCopy();
      const side = this.#random() < 0.5 ? 'HomeScore' : 'AwayScore';
      const info = { ...copy.match.info, [side]: (copy.match.info[side] ?? 0) + 1 };
      copy.match = { ...copy.match, info };
      yield { kind: 'match-info', matchKey: copy.match.key, info };
    }
  }

  *#reprice(seconds: number): Generator<SourceUpdate> {
    const due = this.#due;

    for (due.changes += seconds * this.pace.changesPerSecond; due.changes > 0; ) {
      const copy = this.#anyCopy();
      const step = copy.template.steps[copy.place++ % copy.template.steps.length] ?? [];
      for (const { prices } of step) due.changes -= prices.length;
      yield* priceUpdates(step, copy.match.key);
    }
  }
}
