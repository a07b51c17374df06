import type { z } from 'zod';
import { parseChannel } from '#contract/channels.ts';
import type { Clock } from '#server/clock.ts';
import type { ChannelFeed } from './channel-feed.ts';
import { MAX_SUBSCRIPTIONS, Outbox, type Transport } from './outbox.ts';
import {
  clientMessageSchema,
  encodeRecord,
  handshakeSchema,
  MessageType,
  methodSchemas,
  RECORD_END,
} from './protocol.ts';

const HANDSHAKE_TIMEOUT_MS = 15_000;
/** The stock client pings every 15 s, but a background tab's timers may run only once a minute. */
const CLIENT_TIMEOUT_MS = 90_000;

export interface ConnectionHost {
  readonly feed: ChannelFeed;
  readonly clock: Pick<Clock, 'now'>;
  isFeedFresh(): boolean;
  identify(connection: Connection, hubKey: string | null): void;
  forget(connection: Connection): void;
}

/** One client's conversation with the hub, whatever carries it. */
export class Connection {
  readonly outbox: Outbox;
  readonly #transport: Transport;
  readonly #host: ConnectionHost;
  #phase: 'handshake' | 'open' | 'closed' = 'handshake';
  #heardAtMs: number;

  constructor(transport: Transport, host: ConnectionHost) {
    this.outbox = new Outbox(transport, host.feed);
    this.#transport = transport;
    this.#host = host;
    this.#heardAtMs = host.clock.now();
  }

  receive(frame: string): void {
    // A client that talks but does not read would make us queue answers without end.
    if (this.outbox.isOverflowing) this.close('The client does not read what it is sent.');

    const records = frame.split(RECORD_END);
    if (records.pop() !== '') this.close('A message must end with 0x1E, within its frame.');

    for (const record of records) {
      this.#heardAtMs = this.#host.clock.now();
      if (this.#phase === 'handshake') this.#shakeHands(parseJson(record));
      else if (this.#phase === 'open') this.#handle(parseJson(record));
    }
    this.outbox.flush();
  }

  beat(): void {
    const nowMs = this.#host.clock.now();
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
        type === MessageType.INVOCATION ? this.#invoke(target, message.arguments) : 'Nothing here streams.';

      // What a subscription brings is sent before its completion, so that the caller can rely on having it.
      this.outbox.catchUp();
      if (invocationId !== undefined) {
        this.outbox.write(encodeRecord({ type: MessageType.COMPLETION, invocationId, error }));
      }
    }
  }

  /** Returns the error, if any. */
  #invoke(target: string, parameters: unknown): string | undefined {
    switch (target.toLowerCase()) {
      case 'subscribe':
        return withArguments(methodSchemas.Subscribe, parameters, ([subscriptions]) => {
          const unknown = subscriptions.find(({ Channel }) => !parseChannel(Channel));
          if (unknown) return `There is no channel named "${unknown.Channel}".`;

          return this.outbox.subscribe(subscriptions)
            ? undefined
            : `A connection can follow at most ${MAX_SUBSCRIPTIONS} channels.`;
        });
      case 'unsubscribe':
        return withArguments(
          methodSchemas.Unsubscribe,
          parameters,
          ([names]) => void this.outbox.unsubscribe(names),
        );
      case 'identify':
        return withArguments(
          methodSchemas.Identify,
          parameters,
          ([key]) => void this.#host.identify(this, key),
        );
      default:
        return `There is no method named "${target.slice(0, 64)}".`;
    }
  }
}

function withArguments<Arguments>(
  schema: z.ZodType<Arguments>,
  parameters: unknown,
  run: (parsed: Arguments) => string | undefined,
): string | undefined {
  const parsed = schema.safeParse(parameters);

  return parsed.success ? run(parsed.data) : `Invalid arguments: ${parsed.error.issues[0]?.message}`;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
