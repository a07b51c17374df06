// The part of the Betfair Exchange Stream that is read. Other fields are ignored, and null means absent.

import { z } from 'zod';
import { fail, type Outcome, succeed } from '#core/outcome.ts';

const LAST_TIME_MS = Date.UTC(9999, 0, 1);

const id = z.union([z.string().min(1), z.number()]).transform(String);
const text = z
  .string()
  .nullish()
  .transform((value) => (value?.trim() ? value : undefined));
const amount = z.number().nonnegative();
const levels = z.array(z.tuple([amount, amount, amount])).nullish();

const runner = z.object({
  id,
  hc: z.number().nullish(),
  name: text,
  sortPriority: z.number().nullish(),
  status: z.enum(['ACTIVE', 'WINNER', 'LOSER', 'PLACED', 'REMOVED', 'REMOVED_VACANT', 'HIDDEN']).nullish(),
});

const definition = z.object({
  status: z.enum(['INACTIVE', 'OPEN', 'SUSPENDED', 'CLOSED']),
  runners: z.array(runner),
  version: z.number().nullish(),
  inPlay: z.boolean().nullish(),
  /** In seconds. */
  betDelay: amount.nullish(),
  numberOfWinners: amount.int().nullish(),
  name: text,
  marketType: text,
  bettingType: text,
  marketTime: text,
  openDate: text,
  eventId: id.nullish(),
  eventTypeId: id.nullish(),
  eventName: text,
  countryCode: text,
  venue: text,
});

const runnerChange = z.object({
  id,
  hc: z.number().nullish(),
  ltp: amount.nullish(),
  /** Back offers as [price, size]. */
  atb: z.array(z.tuple([amount, amount])).nullish(),
  /** The best back offers as [level, price, size]; `bdatb` counts virtual offers too. */
  batb: levels,
  bdatb: levels,
});

const marketChange = z.object({
  id: z.string().min(1),
  img: z.boolean().nullish(),
  marketDefinition: definition.nullish(),
  rc: z.array(runnerChange).nullish(),
});

const marketMessage = z.object({
  op: z.literal('mcm'),
  pt: amount.max(LAST_TIME_MS).nullish(),
  ct: text,
  segmentType: text,
  status: z.number().nullish(),
  mc: z.array(marketChange).nullish(),
});

const message = z.discriminatedUnion('op', [
  marketMessage,
  z.object({ op: z.enum(['connection', 'status', 'ocm']) }),
]);

export type Runner = z.output<typeof runner>;
export type Definition = z.output<typeof definition>;
export type RunnerChange = z.output<typeof runnerChange>;
export type MarketChange = z.output<typeof marketChange>;
export type MarketMessage = z.output<typeof marketMessage>;

/** Null for a valid message that says nothing about markets. */
export function parseMessage(line: string): Outcome<MarketMessage | null, string> {
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch {
    return fail('it is not valid JSON');
  }

  const parsed = message.safeParse(json);
  if (parsed.success) return succeed(parsed.data.op === 'mcm' ? parsed.data : null);

  const field = z.core.toDotPath(parsed.error.issues[0]?.path ?? []);
  return fail(['', 'op'].includes(field) ? 'it is not a stream message' : `${field} is missing or invalid`);
}

/** A runner id repeats within a market, once for each handicap. */
export function runnerKey({ id, hc }: Pick<Runner, 'id' | 'hc'>): string {
  return hc ? `${id}:${hc}` : id;
}

/** Whether betting in play has begun, and is not yet over. */
export function startsPlay({ marketDefinition }: MarketChange): boolean {
  return !!marketDefinition?.inPlay && marketDefinition.status !== 'CLOSED';
}
