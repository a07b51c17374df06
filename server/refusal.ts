import type { Refusal, RefusalName } from '#contract/refusals.ts';
import { fail, type Outcome } from '#core/outcome.ts';

export type Answer<Value> = Outcome<Value, Refusal>;

export function refuse(
  Name: RefusalName,
  Message: string,
  details: Omit<Refusal, 'Name' | 'Message'> = {},
): { readonly ok: false; readonly reason: Refusal } {
  return fail({ Name, Message, ...details });
}
