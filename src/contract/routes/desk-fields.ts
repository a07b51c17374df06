import { z } from 'zod';
import { MAX_REASON_LENGTH } from '#contract/desk.ts';
import { id } from './route.ts';

/** It may have line breaks, but nothing else that cannot be shown or stored. */
export function plainText(maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(maxLength, `may have ${maxLength} characters at most`)
    .regex(/^(?:[^\p{Cc}\p{Cs}]|[\t\r\n])*$/u, 'expected plain text');
}

export const reason = plainText(MAX_REASON_LENGTH).min(1, 'must be filled in');
export const optionalReason = plainText(MAX_REASON_LENGTH).default('');
export const search = plainText(80).default('');
export const queryId = z.coerce.number<number>().pipe(id);

export const person = z.object({ ID: id, UserName: z.string() });
export type Person = z.output<typeof person>;
