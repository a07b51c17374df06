import type { z } from 'zod';
import { REFUSAL_STATUS, type Refusal } from '#contract/refusals.ts';
import { ROUTES, type RouteKey, type RouteOutput } from '#contract/routes/index.ts';
import { refusal } from '#contract/schemas/common.ts';
import { fail, type Outcome, succeed } from '#core/outcome.ts';
import { errorMessage } from '#server/user-error.ts';
import { demand, Fault } from './report.ts';

const MAX_ANSWER_BYTES = 32 * 1024 * 1024;

/** No answer came at all. */
export class Unreachable extends Fault {}

export function parseOrFault<Shape>(schema: z.ZodType<Shape>, value: unknown, what: string): Shape {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;

  const [issue] = parsed.error.issues;
  throw new Fault(`${[what, issue?.path.join('.')].filter(Boolean).join(' at ')}: ${issue?.message}`);
}

/** One visitor of the backend under test. Whatever breaks the contract is thrown as a `Fault`. */
export class Backend {
  readonly #url: string;
  readonly #timeoutMs: number;
  readonly #cookies = new Map<string, string>();

  constructor(url: string, timeoutMs: number) {
    this.#url = url;
    this.#timeoutMs = timeoutMs;
  }

  async attempt<Key extends RouteKey>(
    key: Key,
    input: object = {},
  ): Promise<Outcome<RouteOutput<Key>, Refusal>> {
    const { status, text } = await this.send(key, input);
    const body = parseJson(text);
    if (status === 200) {
      demand(body !== undefined, 'the answer is not JSON');
      return succeed(parseOrFault<unknown>(ROUTES[key].output, body, 'the answer') as RouteOutput<Key>);
    }

    const { data: refused } = refusal.safeParse(body);
    if ([404, 405, 501].includes(status) && !refused)
      throw new Fault(`it is not served (${status})`, 'absent');
    demand(status < 300 || status >= 400, `it redirects (${status}); give the final address`);
    demand(refused, `it answered ${status}, without a refusal's Name and Message`);

    const due = REFUSAL_STATUS[refused.Name];
    demand(status === due, `${refused.Name} came as ${status}, not ${due}`);
    if (refused.Name === 'TooManyAttempts') throw new Fault('the backend limits the rate', 'skipped');

    return fail(refused);
  }

  async call<Key extends RouteKey>(key: Key, input?: object): Promise<RouteOutput<Key>> {
    const answer = await this.attempt(key, input);
    if (answer.ok) return answer.value;

    const { Name, Message } = answer.reason;
    throw new Fault(`refused with ${Name}: ${Message}`, Name === 'NotFound' ? 'absent' : 'failed');
  }

  async expectRefusal(key: RouteKey, input: object, due: Refusal['Name']): Promise<void> {
    const answer = await this.attempt(key, input);
    demand(!answer.ok, `it was answered, where ${due} is due`);

    const { Name } = answer.reason;
    if (Name !== due)
      throw new Fault(`expected ${due}, got ${Name}`, Name === 'NotFound' ? 'absent' : 'failed');
  }

  /** Redirects are not followed, so a password or cookie goes only where it was aimed. */
  async send(key: RouteKey, input: object): Promise<{ status: number; text: string }> {
    const [method = '', path] = key.split(' ');
    const pairs = Object.entries(input).map(([name, value]): [string, string] => [name, String(value)]);
    const query = method === 'GET' && pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : '';
    const signal = AbortSignal.timeout(this.#timeoutMs);

    try {
      const response = await fetch(this.#url + path + query, {
        method,
        redirect: 'manual',
        signal,
        headers: {
          accept: 'application/json',
          cookie: [...this.#cookies.values()].join('; '),
          ...(method === 'POST' && { 'content-type': 'application/json' }),
        },
        body: method === 'GET' ? null : JSON.stringify(input),
      });
      for (const line of response.headers.getSetCookie()) {
        const [pair = ''] = line.split(';');
        this.#cookies.set(pair.split('=')[0] ?? '', pair);
      }
      return { status: response.status, text: await readText(response) };
    } catch (error) {
      if (error instanceof Fault) throw error;

      const cause = errorMessage((error as Error).cause ?? error);
      throw new Unreachable(signal.aborted ? `no answer within ${this.#timeoutMs / 1000} s` : cause);
    }
  }
}

async function readText({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let length = 0;

  for await (const chunk of body ?? []) {
    length += chunk.length;
    demand(length <= MAX_ANSWER_BYTES, `the answer has over ${MAX_ANSWER_BYTES} bytes`);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
