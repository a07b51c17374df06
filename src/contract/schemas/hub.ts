import { z } from 'zod';
import type { JackpotsBoard } from '#contract/boards.ts';
import { type HubMessages, type HubMethods, MAX_CHANNELS_PER_CALL, type UserEvent } from '#contract/hub.ts';
import { balance } from '#contract/routes/user.ts';
import type { TicketNotice } from '#contract/tickets.ts';
import { currency, refusalName } from './common.ts';
import { CHANNEL_EVENTS } from './feed-events.ts';
import { schemaOf } from './schema-of.ts';
import { tableBoard } from './studio.ts';

const channelName = z.string().max(64);
const subscription = z.object({
  Channel: channelName,
  Epoch: z.int().optional(),
  Sequence: z.int().optional(),
});

/** What a client invokes, by its arguments. */
export const HUB_METHODS = {
  Subscribe: z
    .tuple([z.array(subscription).max(MAX_CHANNELS_PER_CALL).meta({ title: 'subscriptions' })])
    .describe('Each channel gets an answer and then its batches. With a position, a list may resume.'),
  Unsubscribe: z
    .tuple([z.array(channelName).max(MAX_CHANNELS_PER_CALL).meta({ title: 'channels' })])
    .describe('No more batches. With no channels, it measures a round trip.'),
  Identify: z
    .tuple([z.string().max(128).nullable().meta({ title: 'hubKey' })])
    .describe("Joins the user channel with the session's `HubKey`, or leaves it with null."),
} satisfies { [Method in keyof HubMethods]: z.ZodType<HubMethods[Method]> };

const notice = schemaOf<TicketNotice>('TicketNotice')(
  z.object({
    Kind: z.enum([
      'accepted',
      'declined',
      'offer',
      'won',
      'returned',
      'lost',
      'resettled',
      'cashed-out',
      'cashout-declined',
    ]),
    BetId: z.int(),
    Amount: z.string(),
    Currency: currency,
    Reason: refusalName.optional(),
  }),
);

const userEvent = schemaOf<UserEvent>('UserEvent')(
  z.object({
    Balance: balance.optional(),
    Invalidate: z
      .array(
        z.enum([
          'balance',
          'bets',
          'bonuses',
          'free-bets',
          'loyalty',
          'game-rounds',
          'jackpot-wins',
          'session',
          'messages',
          'payments',
          'profile',
          'safer-gambling',
        ]),
      )
      .optional()
      .describe('Data that the page should fetch again.'),
    Notices: z.array(notice).optional(),
  }),
);

const count = (title: string, least = 0): z.ZodInt => z.int().min(least).meta({ title });
const position = [z.string().meta({ title: 'channel' }), count('epoch', 1), count('sequence')] as const;
const events = z.array(z.union(Object.values(CHANNEL_EVENTS))).meta({ title: 'events' });
const prices = z.array(z.int().min(0)).meta({ title: 'prices' });

/** What the hub invokes on a client, by its arguments. */
export const HUB_MESSAGES = {
  Snapshot: z
    .tuple([...position, count('part'), count('parts', 1), events])
    .describe("Parts 0 to `parts - 1` replace the channel's state, as it stood after batch `sequence`."),
  Feed: z
    .tuple([...position, prices, events.optional()])
    .describe('One batch. `prices` is `[oddId, thousandths, ...]` and applies after the events.'),
  Resumed: z.tuple([...position]).describe('Follows the missed batches: the client should now stand here.'),
  Heartbeat: z
    .tuple([z.number().meta({ title: 'serverTimeMs' }), count('sent')])
    .describe("Each second. `sent` counts this connection's `Snapshot`, `Feed` and `Resumed` messages."),
  Board: z
    .tuple([z.string().meta({ title: 'name' }), z.unknown().meta({ title: 'state' })])
    .describe("A board's whole state."),
  User: z.tuple([userEvent.meta({ title: 'event' })]).describe("News of the identified player's account."),
} satisfies { [Target in keyof HubMessages]: z.ZodType<HubMessages[Target]> };

export const jackpotsBoard = schemaOf<JackpotsBoard>('JackpotsBoard')(
  z.partialRecord(currency, z.record(z.string(), z.string())),
);

const book = CHANNEL_EVENTS.book;
const list = CHANNEL_EVENTS.list;

/** Each channel's name, with what it carries: events, or for a board its state. */
export const HUB_CHANNELS: Readonly<Record<string, { summary: string; carries: z.ZodType }>> = {
  directory: {
    summary: 'The sources with their health, and the names of the lists.',
    carries: CHANNEL_EVENTS.directory,
  },
  'live:{sport}': { summary: 'Matches in play, with status, score and clock.', carries: list },
  'prematch:{sport}': { summary: 'Matches yet to start.', carries: list },
  'outrights:{sport}': { summary: 'Outrights.', carries: list },
  'p:{matchId}': { summary: "A match's markets that lists show.", carries: book },
  'a:{matchId}': { summary: "A match's other markets, and its incidents.", carries: book },
  'board:jackpots': { summary: "Each house jackpot's amount, by currency and `Id`.", carries: jackpotsBoard },
  'board:{game}': { summary: 'What everybody at a shared table sees.', carries: tableBoard },
};
