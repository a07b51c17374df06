import { z } from 'zod';
import type { BookEvent, DirectoryEvent, ListEvent } from '#contract/feed-events.ts';
import { lineResult, market, marketStateFields } from './market.ts';
import { incident, match, matchInfo } from './match.ts';
import { schemaOf } from './schema-of.ts';

export const sourceKind = z.enum(['simulation', 'recording', 'live']);

const directory = z.object({
  Kind: z.literal('DirectoryUpdate'),
  Sources: z.array(
    z.object({
      ID: z.string(),
      Kind: sourceKind,
      IsAlive: z.boolean().describe('No price of a source that is not alive can be bet.'),
    }),
  ),
  Lists: z.array(z.string()).describe('The list channels, live ones first.'),
});

const list = z.discriminatedUnion('Kind', [
  z
    .object({
      Kind: z.enum(['MatchInsert', 'MatchUpdate', 'OutrightInsert', 'OutrightUpdate']),
      Match: match,
    })
    .describe('Lists the match and replaces its entry.'),
  z
    .object({ Kind: z.literal('MatchInfoUpdate'), MatchID: z.int(), Version: z.int(), Info: matchInfo })
    .describe('Replaces status, score and clock.'),
  z
    .object({ Kind: z.literal('MatchRemove'), MatchID: z.int() })
    .describe('The match left this list; another may hold it.'),
]);

const book = z.discriminatedUnion('Kind', [
  z
    .object({
      Kind: z.enum(['InitPreviewMarkets', 'InitAlternativeMarkets']),
      IsSuspended: z.boolean(),
      Markets: z.array(market),
      Incidents: z.array(incident).optional(),
    })
    .describe('Replaces the book.'),
  z
    .object({ Kind: z.literal('IncidentUpdate'), From: z.int(), Incidents: z.array(incident) })
    .describe('Keeps the first `From` incidents and replaces the rest.'),
  z
    .object({ Kind: z.literal('Suspension'), IsSuspended: z.boolean() })
    .describe('Covers every market of the book.'),
  z
    .object({ Kind: z.literal('MarketUpdate'), Market: market })
    .describe('Adds a market or replaces it whole.'),
  z.object({ Kind: z.literal('MarketState'), MarketID: z.int(), ...marketStateFields }),
  z.object({ Kind: z.literal('MarketRemove'), MarketID: z.int() }).describe('Hides the market.'),
  z
    .object({
      Kind: z.literal('Settlement'),
      MarketID: z.int(),
      Results: z.array(z.tuple([z.int(), lineResult])),
    })
    .describe('Sets each `[oddId, result]`.'),
  z
    .object({ Kind: z.literal('SettlementRollback'), MarketID: z.int() })
    .describe('Every outcome is undecided again.'),
]);

/** By the type of channel that carries them. */
export const CHANNEL_EVENTS = {
  directory: schemaOf<DirectoryEvent>('DirectoryEvent')(directory),
  list: schemaOf<ListEvent>('ListEvent')(list),
  book: schemaOf<BookEvent>('BookEvent')(book),
};

export const EVENT_KINDS: ReadonlySet<unknown> = new Set(
  [directory, ...list.options, ...book.options].flatMap(({ shape: { Kind } }): string[] =>
    Kind instanceof z.ZodLiteral ? [Kind.value] : Kind.options,
  ),
);
