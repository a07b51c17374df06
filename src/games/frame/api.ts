import type { Refusal } from '#contract/refusals.ts';
import type { StudioCall, StudioInput, StudioOutput } from '#contract/studio.ts';
import { STUDIO_API_PATH } from '#contract/studio-launch.ts';
import { fail, type Outcome, succeed } from '#core/outcome.ts';
import { launch } from './launch.ts';

const TIMEOUT_MS = 15_000;

const api = document.querySelector<HTMLMetaElement>('meta[name="pitchside-api"]')?.content ?? '';

export type CallInput<Call extends StudioCall> = Omit<StudioInput<Call>, 'Token'>;
export type Failure = Pick<Refusal, 'Limit'> & { readonly Name: Refusal['Name'] | 'NoAnswer' };

/** `NoAnswer` means that the call may or may not have run. */
export async function call<Call extends StudioCall>(
  name: Call,
  input: CallInput<Call>,
): Promise<Outcome<StudioOutput<Call>, Failure>> {
  try {
    const response = await fetch(`${api.trim().replace(/\/$/, '')}${STUDIO_API_PATH}/${name}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ ...input, Token: launch.token }),
      credentials: 'omit',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (response.status >= 500) return fail({ Name: 'NoAnswer' });

    const body: unknown = await response.json();
    return response.ok ? succeed(body as StudioOutput<Call>) : fail(body as Refusal);
  } catch {
    return fail({ Name: 'NoAnswer' });
  }
}

export function randomHex(bytes: number): string {
  const values = crypto.getRandomValues(new Uint8Array(bytes));

  return Array.from(values, (value) => value.toString(16).padStart(2, '0')).join('');
}

/** `crypto.randomUUID` is missing on plain HTTP. */
export function newRequestId(): string {
  return [4, 2, 2, 2, 6].map(randomHex).join('-');
}
