import { createHmac, timingSafeEqual } from 'node:crypto';

export const SIGNATURE_HEADER = 'x-sandbox-signature';

/** An overheard callback cannot be used for longer than this. */
const VALID_MS = 5 * 60_000;

export function sign(secret: string, body: string, atMs: number): string {
  return `${atMs}.${createHmac('sha256', secret).update(`${atMs}.${body}`).digest('hex')}`;
}

export function isSigned(secret: string, body: string, signature: unknown, nowMs: number): boolean {
  if (typeof signature !== 'string' || !/^[1-9]\d{12}\.[\da-f]{64}$/.test(signature)) return false;

  const atMs = Number.parseInt(signature, 10);
  return (
    Math.abs(nowMs - atMs) <= VALID_MS &&
    timingSafeEqual(Buffer.from(signature), Buffer.from(sign(secret, body, atMs)))
  );
}
