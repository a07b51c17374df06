import type { z } from 'zod';
import { boardOf } from '#contract/boards.ts';
import { parseChannel } from '#contract/channels.ts';
import type { Subscription } from '#contract/hub.ts';
import { HUB_METHODS } from '#contract/schemas/hub.ts';
import { LIST_WEIGHT, MAX_SUBSCRIPTIONS } from './limits.ts';
import type { Outbox } from './outbox.ts';

export interface Caller {
  readonly outbox: Outbox;
  identify(hubKey: string | null): void;
  /** False if the caller has asked for too many channels of late, which ends its connection. */
  payForChannels(count: number): boolean;
}

/** Runs a hub method, and returns the error, if any. */
export function invoke(caller: Caller, target: string, parameters: unknown): string | undefined {
  switch (target.toLowerCase()) {
    case 'subscribe':
      return withArguments(HUB_METHODS.Subscribe, parameters, ([wanted]) => subscribe(caller, wanted));
    case 'unsubscribe':
      return withArguments(
        HUB_METHODS.Unsubscribe,
        parameters,
        ([names]) => void caller.outbox.unsubscribe(names),
      );
    case 'identify':
      return withArguments(HUB_METHODS.Identify, parameters, ([key]) => void caller.identify(key));
    default:
      return `There is no method named "${target.slice(0, 64)}".`;
  }
}

function subscribe(caller: Caller, subscriptions: readonly Subscription[]): string | undefined {
  let weight = 0;
  for (const { Channel } of subscriptions) {
    const address = parseChannel(Channel);
    if (!address && !boardOf(Channel)) return `There is no channel named "${Channel}".`;
    weight += !address || address.type === 'list' ? LIST_WEIGHT : 1;
  }

  const isTooMany = caller.payForChannels(weight) && !caller.outbox.subscribe(subscriptions);
  return isTooMany ? `A connection can follow at most ${MAX_SUBSCRIPTIONS} channels.` : undefined;
}

function withArguments<Arguments>(
  schema: z.ZodType<Arguments>,
  parameters: unknown,
  run: (parsed: Arguments) => string | undefined,
): string | undefined {
  const parsed = schema.safeParse(parameters);

  return parsed.success ? run(parsed.data) : `Invalid arguments: ${parsed.error.issues[0]?.message}`;
}
