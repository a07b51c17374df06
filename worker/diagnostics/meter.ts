import type { FeedFigures, Traffic, TransportName } from '#contract/diagnostics.ts';
import type { ChannelMessage } from '#feed/message.ts';

/** Rates are averaged over this many ticks. */
const WINDOW_TICKS = 5;

type Readings = Pick<
  FeedFigures,
  'transport' | 'total' | 'perSecond' | 'lagMs' | 'heartbeatAgeMs' | 'reconnections'
>;

/** Counts what the hub sends, by frame and by batch: nothing here runs for each price. */
export class Meter {
  readonly #now: () => number;
  readonly #total: Traffic = { changes: 0, messages: 0, bytes: 0 };
  readonly #samples: (Traffic & { readonly atMs: number })[] = [];
  #transport: TransportName | null = null;
  #connections = 0;
  #quickestMs = Number.POSITIVE_INFINITY;
  #heartbeat: { readonly atMs: number; readonly lagMs: number } | null = null;

  constructor(now: () => number) {
    this.#now = now;
    this.tick();
  }

  noteFrame(bytes: number, messages: number): void {
    this.#total.bytes += bytes;
    this.#total.messages += messages;
  }

  noteApplied(message: ChannelMessage): void {
    if (message[0] === 'Feed') this.#total.changes += message[1][3].length / 2 + (message[1][4]?.length ?? 0);
  }

  noteHeartbeat(serverTimeMs: number): void {
    const atMs = this.#now();
    this.#quickestMs = Math.min(this.#quickestMs, atMs - serverTimeMs);
    this.#heartbeat = { atMs, lagMs: atMs - serverTimeMs - this.#quickestMs };
  }

  /** Null when the connection ends. */
  noteConnection(transport: TransportName | null): void {
    this.#transport = transport;
    if (transport) this.#connections += 1;
    else this.#quickestMs = Number.POSITIVE_INFINITY;
  }

  tick(): void {
    if (this.#samples.push({ ...this.#total, atMs: this.#now() }) > WINDOW_TICKS) this.#samples.shift();
  }

  read(): Readings {
    const nowMs = this.#now();
    const total = { ...this.#total };
    const [oldest = { ...total, atMs: nowMs }] = this.#samples;
    const rateOf = (name: keyof Traffic): number =>
      ((total[name] - oldest[name]) * 1000) / Math.max(1, nowMs - oldest.atMs);

    return {
      transport: this.#transport,
      total,
      perSecond: { changes: rateOf('changes'), messages: rateOf('messages'), bytes: rateOf('bytes') },
      lagMs: this.#transport && (this.#heartbeat?.lagMs ?? null),
      heartbeatAgeMs: this.#heartbeat && nowMs - this.#heartbeat.atMs,
      reconnections: Math.max(0, this.#connections - 1),
    };
  }
}
