import type { Readable, Writable } from 'node:stream';

interface Reply {
  readonly id?: number;
  readonly result?: unknown;
  readonly error?: { readonly message: string };
}

const CALL_DEADLINE_MS = 180_000;

/**
 * The DevTools protocol over Chromium's pipe. Playwright would switch on the network inspector, which copies
 * every WebSocket frame and halves the throughput.
 */
export class DevTools {
  readonly #output: Writable;
  readonly #waiting = new Map<number, (reply: Reply) => void>();
  #lastId = 0;

  constructor(output: Writable, input: Readable) {
    this.#output = output.on('error', () => {});
    let unread = '';

    input.setEncoding('utf8').on('data', (text: string) => {
      const records = (unread + text).split('\0');
      unread = records.pop() ?? '';
      for (const reply of records.map((record) => JSON.parse(record) as Reply)) {
        if (reply.id !== undefined) this.#waiting.get(reply.id)?.(reply);
      }
    });
    input.on('close', () => {
      for (const answer of this.#waiting.values()) answer({ error: { message: 'Chromium has exited.' } });
    });
  }

  call<Result = unknown>(method: string, params: object = {}, sessionId?: string): Promise<Result> {
    const id = ++this.#lastId;
    this.#output.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);

    return new Promise((resolve, reject) => {
      const answer = ({ result, error }: Reply): void => {
        clearTimeout(deadline);
        this.#waiting.delete(id);
        if (error) reject(new Error(`${method}: ${error.message}`));
        else resolve(result as Result);
      };
      const deadline = setTimeout(() => answer({ error: { message: 'No answer.' } }), CALL_DEADLINE_MS);
      this.#waiting.set(id, answer);
    });
  }

  async attach(targetId: string): Promise<string> {
    const attached = await this.call<{ sessionId: string }>('Target.attachToTarget', {
      targetId,
      flatten: true,
    });

    return attached.sessionId;
  }
}
