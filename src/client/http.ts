import type { Refusal } from '#contract/refusals.ts';
import type { RouteInput, RouteKey, RouteOutput } from '#contract/routes/index.ts';
import { fail, type Outcome, succeed } from '#core/outcome.ts';
import { backendAddresses } from './backend.ts';

const DEADLINE_MS = 10_000;
const MAX_SAID_LENGTH = 300;

/** No usable answer came, so whether the request took effect is not known. */
export interface NoAnswer {
  readonly Name: 'NoAnswer';
  /** What an error response said, if that is fit to show. */
  readonly Said?: string;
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
    if (response.ok) return succeed((await response.json()) as RouteOutput<Key>);

    const failure = readFailure(response.status, await response.text());
    if (failure.Name === 'NotSignedIn') onSignedOut();
    return fail(failure);
  } catch {
    // A broken connection and a time-out tell us nothing.
    return fail({ Name: 'NoAnswer' });
  }
}

/** A server's own fault is no refusal, whatever it says: the request may still have taken effect. */
export function readFailure(status: number, text: string): Failure {
  const body = jsonOrText(text);
  const { Name, Message = body } = Object(body) as Record<string, unknown>;
  if (status < 500 && typeof Name === 'string') return body as Refusal;

  const Said = typeof Message === 'string' ? Message.trim() : '';
  // A proxy's error page and a stack trace are not for players.
  const isFit = Said !== '' && Said.length <= MAX_SAID_LENGTH && !/^[<{]/.test(Said);
  return isFit ? { Name: 'NoAnswer', Said } : { Name: 'NoAnswer' };
}

function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** The server's `Message`, or else the text of its response. */
export function serverWords(failure: Failure): string | undefined {
  return failure.Name === 'NoAnswer' ? failure.Said : failure.Message;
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
