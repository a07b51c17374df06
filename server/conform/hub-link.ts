import { EventEmitter, once } from 'node:events';
import { WebSocket } from 'ws';
import { z } from 'zod';
import { respellArguments } from '#feed/respell.ts';
import { encodeRecord, MessageType, parseRecord, RECORD_END } from '#server/hub/protocol.ts';
import { errorMessage } from '#server/user-error.ts';
import { demand, Fault } from './report.ts';

const MAX_FRAME_BYTES = 32 * 1024 * 1024;

const recordSchema = z.object({
  type: z.int().optional(),
  invocationId: z.string().nullish(),
  error: z.string().nullish(),
  target: z.string().optional(),
  arguments: z.array(z.unknown()).optional(),
});

/** A WebSocket to the hub under test, opened as the worker opens it: without negotiation. */
export class HubLink {
  readonly #socket: WebSocket;
  readonly #timeoutMs: number;
  readonly #news = new EventEmitter();
  readonly #completions = new Map<string, string | null>();
  #calls = 0;
  #hasShakenHands = false;
  #endReason: string | undefined;

  constructor(url: string, timeoutMs: number, onMessage: (target: string, parameters: unknown[]) => void) {
    this.#timeoutMs = timeoutMs;
    this.#socket = new WebSocket(url.replace(/^http/, 'ws'), { maxPayload: MAX_FRAME_BYTES })
      .on('open', () => this.#socket.send(encodeRecord({ protocol: 'json', version: 1 })))
      .on('error', (error) => this.#end(`the WebSocket failed: ${errorMessage(error)}`))
      .on('close', (code) => this.#end(`the hub closed the connection (${code})`))
      .on('message', (data) => {
        const records = data.toString().split(RECORD_END);
        if (records.pop() !== '') this.#end('a frame does not end with 0x1E');

        for (const record of records) this.#read(record, onMessage);
        this.#news.emit('news');
      });
  }

  opened(): Promise<void> {
    return this.until('handshake', () => this.#hasShakenHands);
  }

  /** Gives the call's error, if any. */
  async invoke(target: string, argument: unknown): Promise<string | null> {
    const invocationId = String(++this.#calls);
    this.#socket.send(
      encodeRecord({ type: MessageType.INVOCATION, invocationId, target, arguments: [argument] }),
    );
    await this.until(`completion of ${target}`, () => this.#completions.has(invocationId));

    return this.#completions.get(invocationId) ?? null;
  }

  async until(what: string, hasHappened: () => boolean): Promise<void> {
    const signal = AbortSignal.timeout(this.#timeoutMs);

    while (!hasHappened()) {
      if (this.#endReason) throw new Fault(this.#endReason);
      demand(!signal.aborted, `no ${what} within ${this.#timeoutMs / 1000} s`);
      await once(this.#news, 'news', { signal }).catch(() => {});
    }
  }

  close(): void {
    this.#socket.terminate();
  }

  #read(text: string, onMessage: (target: string, parameters: unknown[]) => void): void {
    const { data: record } = recordSchema.safeParse(parseRecord(text));

    if (!record) {
      this.#end('a record is not a SignalR message in JSON');
    } else if (!this.#hasShakenHands) {
      if (record.error || record.type)
        this.#end(`the handshake failed: ${record.error ?? 'it got no answer'}`);
      else this.#hasShakenHands = true;
    } else if (record.type === MessageType.COMPLETION) {
      this.#completions.set(record.invocationId ?? '', record.error ?? null);
    } else if (record.type === MessageType.CLOSE) {
      this.#end(`the hub closed the connection: ${record.error ?? 'it gave no reason'}`);
    } else if (record.type === MessageType.INVOCATION) {
      const { target = '', arguments: parameters = [] } = record;
      try {
        respellArguments(parameters);
      } catch {
        this.#end(`a ${target} is nested too deeply`);
        return;
      }
      onMessage(target, parameters);
    }
  }

  #end(reason: string): void {
    this.#endReason ??= reason;
    this.#news.emit('news');
  }
}
