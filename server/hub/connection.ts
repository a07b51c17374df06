import { MAX_JSON_DEPTH, nestsTooDeeply } from '#contract/nesting.ts';
import type { Clock } from '#server/clock.ts';
import { Allowance } from './allowance.ts';
import type { BoardFeed } from './board-feed.ts';
import type { ChannelFeed } from './channel-feed.ts';
import {
  CALL_RATE,
  CHANNEL_RATE,
  CLIENT_TIMEOUT_MS,
  HANDSHAKE_TIMEOUT_MS,
  MAX_MESSAGE_BYTES,
} from './limits.ts';
import { type Caller, invoke } from './methods.ts';
import { Outbox, type Transport } from './outbox.ts';
import {
  clientMessageSchema,
  encodeRecord,
  handshakeSchema,
  MessageType,
  parseRecord,
  RECORD_END,
} from './protocol.ts';

export interface ConnectionHost {
  readonly feed: ChannelFeed;
  readonly boards: BoardFeed;
  readonly clock: Pick<Clock, 'now'>;
  isFeedFresh(): boolean;
  identify(connection: Connection, hubKey: string | null): void;
  forget(connection: Connection): void;
}

/** One client's conversation with the hub, whatever carries it. */
export class Connection implements Caller {
  readonly outbox: Outbox;
  readonly #transport: Transport;
  readonly #host: ConnectionHost;
  readonly #calls: Allowance;
  readonly #channels: Allowance;
  #phase: 'handshake' | 'open' | 'closed' = 'handshake';
  #heardAtMs: number;

  constructor(transport: Transport, host: ConnectionHost) {
    this.outbox = new Outbox(transport, host.feed, host.boards);
    this.#transport = transport;
    this.#host = host;
    this.#calls = new Allowance(CALL_RATE, host.clock);
    this.#channels = new Allowance(CHANNEL_RATE, host.clock);
    this.#heardAtMs = host.clock.now();
  }

  get isClosed(): boolean {
    return this.#phase === 'closed';
  }

  receive(frame: string): void {
    const records = frame.split(RECORD_END);
    if (records.pop() !== '') this.close('A message must end with 0x1E, within its frame.');
    this.#payForCalls(Math.max(records.length, 1));
    this.#closeIfOverflowing();

    for (const record of records) {
      if (Buffer.byteLength(record) > MAX_MESSAGE_BYTES) {
        this.close(`A message may have ${MAX_MESSAGE_BYTES} bytes at most.`);
      } else if (nestsTooDeeply(record)) {
        this.close(`JSON may nest ${MAX_JSON_DEPTH} levels deep at most.`);
      }
      if (this.#phase === 'closed') return;

      this.#heardAtMs = this.#host.clock.now();
      if (this.#phase === 'handshake') this.#shakeHands(parseRecord(record));
      else this.#handle(parseRecord(record));
    }
    this.outbox.flush();
  }

  /** A client that polls sends no pings. */
  notePoll(): void {
    this.#payForCalls(1);
    if (this.#phase === 'open') this.#heardAtMs = this.#host.clock.now();
  }

  /** A WebSocket's own pings and pongs are work too, and no sign that the client's program is alive. */
  noteControlFrame(): void {
    this.#payForCalls(1);
  }

  identify(hubKey: string | null): void {
    this.#host.identify(this, hubKey);
  }

  payForChannels(count: number): boolean {
    if (!this.#channels.spend(count)) this.close('The client asks for channels too fast.');
    return !this.isClosed;
  }

  beat(): void {
    const nowMs = this.#host.clock.now();
    this.#transport.beat?.(nowMs);
    this.#closeIfOverflowing();

    const timeoutMs = this.#phase === 'handshake' ? HANDSHAKE_TIMEOUT_MS : CLIENT_TIMEOUT_MS;
    if (nowMs - this.#heardAtMs > timeoutMs) this.close('The client was silent for too long.');
    if (this.#phase !== 'open') return;

    if (this.#host.isFeedFresh()) this.outbox.heartbeat(nowMs);
    else this.outbox.write(encodeRecord({ type: MessageType.PING }));
  }

  close(error?: string): void {
    if (this.#phase === 'closed') return;

    const farewell =
      this.#phase === 'open' ? { type: MessageType.CLOSE, error, allowReconnect: true } : { error };
    this.#phase = 'closed';
    this.outbox.unsubscribe();
    this.outbox.write(encodeRecord(farewell));
    this.outbox.flush();
    this.#transport.close();
    this.#host.forget(this);
  }

  /** The worker asks for no answers, so failing only the call would go unnoticed. */
  #payForCalls(count: number): void {
    if (!this.#calls.spend(count)) this.close('The client calls too fast.');
  }

  /** Batches stop at the outbox's bound, but answers and account news do not. */
  #closeIfOverflowing(): void {
    if (this.outbox.isOverflowing) this.close('The client does not read what it is sent.');
  }

  #shakeHands(record: unknown): void {
    if (!handshakeSchema.safeParse(record).success) {
      this.close("This hub speaks SignalR's json protocol, version 1 or 2.");
      return;
    }

    this.#phase = 'open';
    this.outbox.write(encodeRecord({}));
    this.beat();
  }

  #handle(record: unknown): void {
    const { data: message } = clientMessageSchema.safeParse(record);

    if (!message) {
      this.close('That is not a SignalR message.');
    } else if (message.type === MessageType.CLOSE) {
      this.close();
    } else if (message.type === MessageType.INVOCATION || message.type === MessageType.STREAM_INVOCATION) {
      const { type, invocationId, target = '' } = message;
      const error =
        type === MessageType.INVOCATION ? invoke(this, target, message.arguments) : 'Nothing here streams.';

      // What a subscription brings is sent before its completion, so that the caller can rely on having it.
      this.outbox.catchUp();
      if (invocationId !== undefined && !this.isClosed) {
        this.outbox.write(encodeRecord({ type: MessageType.COMPLETION, invocationId, error }));
      }
    }
  }
}
