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

/** For a fault that the route's schema cannot see, worded as those that it can. */
export function refuseField(Field: string, fault: string): ReturnType<typeof refuse> {
  return refuse('InvalidInput', `${Field}: ${fault}.`, { Field });
}
