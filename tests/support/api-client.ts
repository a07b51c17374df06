import { REFUSAL_STATUS, type Refusal } from '#contract/refusals.ts';
import { ROUTES, type RouteInput, type RouteKey, type RouteOutput } from '#contract/routes/index.ts';
import { fail, type Outcome, succeed } from '#core/outcome.ts';

type Arguments<Key extends RouteKey> =
  Record<string, never> extends RouteInput<Key> ? [input?: RouteInput<Key>] : [input: RouteInput<Key>];

/** One browser's worth of cookies. It throws on any answer that breaks the contract, a 5xx included. */
export class ApiClient {
  readonly url: string;
  cookie = '';
  headers: Record<string, string> = {};

  constructor(url: string) {
    this.url = url;
  }

  /** Takes any input, so that tests can send what the types forbid. */
  async attempt<Key extends RouteKey>(
    key: Key,
    input: object = {},
  ): Promise<Outcome<RouteOutput<Key>, Refusal>> {
    const [method, path] = key.split(' ');
    const query = new URLSearchParams(
      Object.entries(input).map(([name, value]): [string, string] => [name, String(value)]),
    );
    const response = await fetch(`${this.url}${path}${method === 'GET' ? `?${query}` : ''}`, {
      method,
      headers: { ...this.headers, cookie: this.cookie, 'content-type': 'application/json' },
      body: method === 'GET' ? undefined : JSON.stringify(input),
    });
    this.cookie = response.headers.get('set-cookie')?.split(';')[0] ?? this.cookie;

    const body: unknown = await response.json();
    if (response.ok) return succeed(ROUTES[key].output.parse(body) as RouteOutput<Key>);

    const refusal = body as Refusal;
    if (REFUSAL_STATUS[refusal.Name] === response.status && refusal.Message) return fail(refusal);
    throw new Error(`${key} answered ${response.status} ${JSON.stringify(body)}`);
  }

  async call<Key extends RouteKey>(key: Key, ...[input]: Arguments<Key>): Promise<RouteOutput<Key>> {
    const answer = await this.attempt(key, input);
    if (!answer.ok) throw new Error(`${key} was refused: ${JSON.stringify(answer.reason)}`);

    return answer.value;
  }

  async refusal(key: RouteKey, input?: object): Promise<Refusal> {
    const answer = await this.attempt(key, input);
    if (answer.ok) throw new Error(`${key} was not refused: ${JSON.stringify(answer.value)}`);

    return answer.reason;
  }
}
