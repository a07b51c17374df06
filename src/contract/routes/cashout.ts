import { z } from 'zod';
import { schemaOf } from '#contract/schemas/schema-of.ts';
import type { NoCashout } from '#core/cashout.ts';
import { amount, id, nothing, price, type Routes, requestId } from './route.ts';
import { ticket } from './tickets.ts';

/** The current prices of a ticket's undecided legs. */
const oddsValues = z.array(z.object({ OddID: id, Value: price })).max(100);

const noOffer = schemaOf<NoCashout | 'in-progress'>()(
  z.enum(['bet-type', 'free-bet', 'insured', 'decided', 'suspended', 'no-price', 'worthless', 'in-progress']),
);

const offer = z.object({
  Id: id,
  Amount: amount.nullable().describe('For all that is still running. Null with a `Reason`.'),
  Reason: noOffer.nullable(),
  CashoutOddsValues: oddsValues,
  ForfeitsBonus: z.boolean().optional().describe('True where a cashout would give up an accumulator bonus.'),
});
export type CashoutOffer = z.output<typeof offer>;

const createCashout = z.object({
  RequestId: requestId,
  betId: id,
  /** What the player was shown for this share. The share is paid at the offer of the moment. */
  amount,
  Percent: z.int().min(1).max(100).default(100).describe('The share of the running stake to take.'),
  LeastAmount: amount.optional().describe('The least that the player accepts; `amount` without it.'),
  CashoutOddsValues: oddsValues
    .default([])
    .describe('The prices that the player saw. They are kept with the cashout, and never priced from.'),
});
export type CreateCashout = z.output<typeof createCashout>;

export const cashoutRoutes = {
  'GET /api/cashout/tickets': {
    summary: "The offer, or the reason for none, on each of the player's latest 200 accepted, open tickets.",
    access: 'signed-in',
    input: nothing,
    output: z.object({ Tickets: z.array(offer) }),
  },
  'POST /api/cashout/create': {
    summary: 'Cashes out a share of a ticket, once for each RequestId. In play it waits out the bet delay.',
    access: 'signed-in',
    input: createCashout,
    output: ticket,
  },
} as const satisfies Routes;
