import type { Heartbeat } from '#contract/hub.ts';
import type { ChannelMessage } from '#feed/message.ts';
import type { Connection } from '#server/hub/connection.ts';
import type { Hub } from '#server/hub/hub.ts';
import { MAX_BUFFERED_BYTES } from '#server/hub/outbox.ts';
import { encodeRecord, RECORD_END } from '#server/hub/protocol.ts';
import type { Engine } from '#worker/engine.ts';

export interface Fault {
  readonly kind: 'drop' | 'duplicate' | 'delay';
  /** How many messages pass unharmed first. */
  readonly after: number;
  /** How long a delayed message or a copy takes. */
  readonly ticks: number;
}

/** One connection from an engine to a hub, in memory. Calls take a tick; the way back can be made faulty. */
export class Pipe {
  readonly faults: Fault[] = [];
  /** Nothing arrives for this many ticks. */
  stalledTicks = 0;
  /** Whether the hub sees a stall as a full buffer. */
  isBackedUp = false;
  isClosed = false;
  lastHeartbeatMs = Number.NEGATIVE_INFINITY;
  readonly #engine: Engine;
  readonly #connection: Connection;
  readonly #note: (happening: string) => void;
  readonly #calls: string[] = [];
  #records: { text: string; ticks: number }[] = [];
  #passed = 0;

  constructor(hub: Hub, engine: Engine, note: (happening: string) => void) {
    const pipe = this;
    this.#engine = engine;
    this.#note = note;
    engine.replica.pulse.reset();
    this.#connection = hub.connect({
      get bufferedBytes() {
        return pipe.isBackedUp && pipe.stalledTicks > 0 ? MAX_BUFFERED_BYTES + 1 : 0;
      },
      send(frame) {
        for (const text of frame.split(RECORD_END).slice(0, -1)) pipe.#carry(text);
      },
      close() {},
    });
    this.#connection.receive(encodeRecord({ protocol: 'json', version: 1 }));
  }

  tick(): void {
    if (this.#calls.length > 0) this.#connection.receive(this.#calls.splice(0).join(''));
    if (this.stalledTicks > 0) {
      this.stalledTicks -= 1;
      return;
    }

    const due = this.#records.filter((record) => record.ticks-- === 0);
    this.#records = this.#records.filter((record) => record.ticks >= 0);
    for (const { text } of due) if (!this.isClosed) this.#deliver(text);
  }

  close(): void {
    this.isClosed = true;
    this.#connection.close();
    this.#engine.replica.disconnected();
  }

  #carry(text: string): void {
    const isHandshake = text === '{}';
    const fault = !isHandshake && this.#passed++ >= (this.faults[0]?.after ?? 0) && this.faults.shift();
    if (fault !== false) this.#passed = 0;
    if (fault) this.#note(fault.kind);

    // A count cannot show a loss once later messages have overtaken it, so a late heartbeat holds them up.
    if (fault && fault.kind === 'delay' && text.includes('"Heartbeat"')) {
      this.stalledTicks += fault.ticks;
      this.#records.push({ text, ticks: 0 });
      return;
    }

    if (!fault || fault.kind === 'duplicate') this.#records.push({ text, ticks: 0 });
    if (fault && fault.kind !== 'drop') this.#records.push({ text, ticks: fault.ticks });
  }

  #deliver(text: string): void {
    const { replica } = this.#engine;
    const { type, target, arguments: parameters } = JSON.parse(text);

    if (type === undefined) {
      replica.connected((method, ...given) => {
        this.#note(method);
        this.#calls.push(encodeRecord({ type: 1, target: method, arguments: given }));
      });
    } else if (target === 'Heartbeat') {
      this.lastHeartbeatMs = Math.max(this.lastHeartbeatMs, parameters[0]);
      this.#engine.heartbeat(parameters as Heartbeat);
      if (replica.pulse.needsRoundTrip && this.#records.length === 0) replica.pulse.startRoundTrip()();
      if (!replica.needsNewConnection) return;
      this.#note('loss noticed');
      this.close();
    } else if (target !== undefined) {
      this.#note(target === 'Snapshot' && parameters[3] > 0 ? 'later part' : target);
      if (target === 'Feed') for (const event of parameters[4] ?? []) this.#note(event.Kind);
      replica.receive([target, parameters] as unknown as ChannelMessage);
    }
  }
}
