// The fold checks only what the page cannot do without. A replay also stores what it reads, so it checks more.

import { z } from 'zod';
import { parseChannel } from '#contract/channels.ts';
import { LineResult } from '#core/leg.ts';

const text = z.string().refine((value) => !/[\0\p{Surrogate}]/u.test(value), 'Invalid character');
const whole = z.int().min(0);
const status = z.enum(['open', 'suspended', 'closed']);
const result = z.enum(LineResult);
const number = z.number().nullish();

const grouping = z.object({ Name: text, Rank: z.number() });
const info = z.object({
  Status: text,
  HomeScore: number,
  AwayScore: number,
  ClockStartTime: number,
  ClockRate: number,
  StreamUrl: text.nullish(),
});
const match = z.object({
  ID: whole,
  Name: text,
  HomeTeamName: text.nullish(),
  AwayTeamName: text.nullish(),
  HomeTeamLogo: text.nullish(),
  AwayTeamLogo: text.nullish(),
  Category: grouping,
  Tournament: grouping,
  IsOutright: z.boolean(),
  Info: info,
});
const odd = z.object({
  ID: whole,
  Outcome: text.nullish(),
  Title: text,
  SpecialBetValue: number,
  Value: whole,
  Result: result,
});
const market = z.object({
  ID: whole,
  Name: text,
  MarketSpecifications: z.object({ Period: text }),
  Rank: z.number(),
  Winners: whole,
  Status: status,
  BetDelayMs: whole,
  Odds: z.array(odd),
});

/** By `Kind`. The fold checks the rest, and ignores kinds that it does not know. */
const EVENT_FIELDS = new Map<string, z.ZodType>(
  Object.entries({
    'MatchInsert MatchUpdate OutrightInsert OutrightUpdate': z.object({ Match: match }),
    MatchInfoUpdate: z.object({ Info: info }),
    'InitPreviewMarkets InitAlternativeMarkets': z.object({
      IsSuspended: z.boolean(),
      Markets: z.array(market),
    }),
    Suspension: z.object({ IsSuspended: z.boolean() }),
    MarketUpdate: z.object({ Market: market }),
    MarketState: z.object({ Status: status, BetDelayMs: whole }),
    Settlement: z.object({ Results: z.array(z.tuple([whole, result])) }),
  }).flatMap(([kinds, fields]) => kinds.split(' ').map((kind) => [kind, fields] as const)),
);

const events = z.array(
  z.looseObject({ Kind: z.string() }).superRefine((event, context) => {
    const [issue] = EVENT_FIELDS.get(event.Kind)?.safeParse(event).error?.issues ?? [];
    if (issue) context.addIssue({ code: 'custom', path: issue.path, message: issue.message });
  }),
);

const channel = z.string().refine((name) => parseChannel(name) !== null, 'Not the name of a channel');

/** What follows an entry's time and kind. */
export const PAYLOADS = new Map<unknown, z.ZodType>([
  ['Feed', z.tuple([channel, whole, whole, z.array(whole), events.optional()])],
  ['Snapshot', z.tuple([channel, whole, whole, whole, whole, events])],
  ['Resumed', z.tuple([channel, whole, whole])],
  ['Unsynced', channel],
  ['Closed', channel],
  ['State', z.enum(['connecting', 'live', 'stale'])],
  ['Reset', z.null()],
]);
