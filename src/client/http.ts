import type { Refusal } from '#contract/refusals.ts';
import type { RouteInput, RouteKey, RouteOutput } from '#contract/routes/index.ts';
import { fail, type Outcome, succeed } from '#core/outcome.ts';
import { backendAddresses } from './backend.ts';

const DEADLINE_MS = 10_000;

/** No usable answer came, so whether the request took effect is not known. */
export interface NoAnswer {
  readonly Name: 'NoAnswer';
}

export type Failure = Refusal | NoAnswer;
export type Reply<Value> = Outcome<Value, Failure>;

let onSignedOut = (): void => {};

/** Runs whenever the server says that the session is over. */
export function setSignedOutHandler(handler: () => void): void {
  onSignedOut = handler;
}

/** The full address of a path such as `/api/user/current`, wherever the API is. */
export function apiUrl(path: string): string {
  return backendAddresses().apiPrefix + path;
}

export async function call<Key extends RouteKey>(
  key: Key,
  input: RouteInput<Key>,
  deadlineMs = DEADLINE_MS,
): Promise<Reply<RouteOutput<Key>>> {
  const [method = '', path = ''] = key.split(' ');
  const isGet = method === 'GET';
  const query = isGet ? new URLSearchParams(input as Record<string, string>).toString() : '';

  try {
    const response = await fetch(apiUrl(query ? `${path}?${query}` : path), {
      method,
      credentials: 'include',
      signal: AbortSignal.timeout(deadlineMs),
      ...(!isGet && { headers: { 'content-type': 'application/json' }, body: JSON.stringify(input) }),
    });
    const body: unknown = await response.json();
    if (response.ok) return succeed(body as RouteOutput<Key>);

    const refusal = body as Refusal;
    if (refusal.Name === 'NotSignedIn') onSignedOut();
    if (response.status < 500 && typeof refusal.Name === 'string') return fail(refusal);
  } catch {
    // A broken connection, a time-out and a proxy's error page all tell us nothing.
  }
  return fail({ Name: 'NoAnswer' });
}

/** For React Query, which learns of a failure from an exception. */
export async function load<Key extends RouteKey>(
  key: Key,
  input: RouteInput<Key>,
): Promise<RouteOutput<Key>> {
  const reply = await call(key, input);
  if (!reply.ok) throw new Error(`${key} failed: ${reply.reason.Name}`);

  return reply.value;
}
