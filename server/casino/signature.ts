import { PROVIDER_HEADER, SIGNATURE_HEADER } from '#contract/game-wallet.ts';
import { isSigned, sign } from '#server/sandbox/signature.ts';

export interface Credentials {
  readonly caller: string;
  readonly secret: string;
}

/** The action is signed with the body, or an overheard debit could be sent again as a rollback. */
export function signedHeaders(
  { caller, secret }: Credentials,
  action: string,
  body: string,
  nowMs: number,
): Record<string, string> {
  return {
    'content-type': 'application/json',
    [PROVIDER_HEADER]: caller,
    [SIGNATURE_HEADER]: sign(secret, `${action}.${body}`, nowMs),
  };
}

export function isSignedCall(
  secret: string,
  action: string,
  body: string,
  signature: unknown,
  nowMs: number,
): boolean {
  return isSigned(secret, `${action}.${body}`, signature, nowMs);
}
