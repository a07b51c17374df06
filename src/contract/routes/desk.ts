import { z } from 'zod';
import {
  AUDIT_ACTIONS,
  type AuditDetails,
  LEDGER_CHECKS,
  MAX_MESSAGE_LENGTH,
  MAX_SUBJECT_LENGTH,
} from '#contract/desk.ts';
import { ENTRY_TYPES, PRODUCTS } from '#contract/history.ts';
import { currency, playBreak } from '#contract/schemas/common.ts';
import { VerificationStatus } from '#contract/users.ts';
import { bonusCode, bonusCodeInput } from './bonuses.ts';
import { optionalReason, person, plainText, queryId, reason, search } from './desk-fields.ts';
import { deskMarketRoutes } from './desk-markets.ts';
import { deskQueueRoutes } from './desk-queues.ts';
import { amount, id, nothing, pageInfo, paging, type Routes } from './route.ts';
import { ticket } from './tickets.ts';

const player = person.extend({
  Email: z.string().nullable(),
  FullName: z.string(),
  UserType: z.int(),
  IsStaff: z.boolean(),
  IsLocked: z.boolean(),
  IsLockedByStaff: z.boolean(),
  Currency: currency,
  Cash: amount,
  Bonus: amount,
  Reserved: amount,
});
export type DeskPlayer = z.output<typeof player>;

const playerFile = player.extend({
  Country: z.string().nullable(),
  BirthDate: z.string().nullable(),
  RegisteredAt: z.iso.datetime().nullable(),
  VerificationStatus: z.enum(VerificationStatus),
  Break: playBreak.nullable(),
  LockedBy: person.nullable(),
  /** The latest changes to cash. */
  Activity: z.array(
    z.object({
      Id: id,
      Date: z.iso.datetime(),
      Type: z.enum(ENTRY_TYPES).nullable(),
      Product: z.enum(PRODUCTS).nullable(),
      Amount: amount,
      BalanceAfter: amount,
    }),
  ),
  Tickets: z.array(ticket),
});
export type PlayerFile = z.output<typeof playerFile>;

const reconciliation = z.object({
  CheckedAt: z.iso.datetime(),
  /** `Examples` name the first transactions, currencies or players at fault. */
  Checks: z.array(
    z.object({
      Check: z.enum(LEDGER_CHECKS),
      Checked: z.int(),
      Faults: z.int(),
      Examples: z.array(z.string()),
    }),
  ),
  /** The sum of the entries of each house account, and of each kind of player account. */
  Accounts: z.array(
    z.object({ Currency: currency, Kind: z.string(), IsHouse: z.boolean(), Balance: amount }),
  ),
});
export type Reconciliation = z.output<typeof reconciliation>;

const auditDetails: z.ZodType<AuditDetails> = z.record(z.string(), z.string().optional());

const auditEntry = z.object({
  Id: id,
  Date: z.iso.datetime(),
  Staff: person.nullable().describe('Null for the command line.'),
  Action: z.enum(AUDIT_ACTIONS),
  Player: person.nullable(),
  Details: auditDetails,
});
export type AuditEntry = z.output<typeof auditEntry>;

export const deskRoutes = {
  ...deskMarketRoutes,
  ...deskQueueRoutes,

  'GET /api/desk/players': {
    summary: 'Accounts by user name, email, name or id, newest first.',
    access: 'staff',
    input: paging.extend({ Search: search }),
    output: pageInfo.extend({ Items: z.array(player) }),
  },
  'GET /api/desk/player': {
    summary: 'One account, with its latest money movements and tickets.',
    access: 'staff',
    input: z.object({ Id: queryId }),
    output: playerFile,
  },
  'POST /api/desk/players/message': {
    summary: "Puts a message in a player's inbox.",
    access: 'staff',
    input: z.object({
      Id: id,
      Subject: plainText(MAX_SUBJECT_LENGTH).min(1, 'must be filled in'),
      Body: plainText(MAX_MESSAGE_LENGTH).min(1, 'must be filled in'),
    }),
    output: nothing,
  },
  'POST /api/desk/players/lock': {
    summary: 'Locks an account, so that no agent can unlock it. The reason is for the audit log.',
    access: 'staff',
    input: z.object({ Id: id, Reason: reason }),
    output: nothing,
  },
  'POST /api/desk/players/unlock': {
    summary: 'Unlocks an account, whoever locked it.',
    access: 'staff',
    input: z.object({ Id: id, Reason: optionalReason }),
    output: nothing,
  },

  'GET /api/desk/bonusCodes': {
    summary: 'The latest bonus codes, with how often each was used.',
    access: 'staff',
    input: nothing,
    output: z.object({ Codes: z.array(bonusCode) }),
  },
  'POST /api/desk/bonusCodes/create': {
    summary: 'Makes a bonus code.',
    access: 'staff',
    input: bonusCodeInput,
    output: bonusCode,
  },
  'POST /api/desk/bonusCodes/end': {
    summary: 'Ends a code that was made at the desk. Players who have claimed or chosen it keep their bonus.',
    access: 'staff',
    input: z.object({ Code: bonusCodeInput.shape.Code }),
    output: nothing,
  },

  'GET /api/desk/reconciliation': {
    summary: 'Checks the whole ledger, and sums its accounts.',
    access: 'staff',
    input: nothing,
    output: reconciliation,
  },
  'GET /api/desk/audit': {
    summary: 'What staff have done, latest first.',
    access: 'staff',
    input: paging.extend({ Action: z.enum(AUDIT_ACTIONS).optional(), PlayerId: queryId.optional() }),
    output: pageInfo.extend({ Items: z.array(auditEntry) }),
  },
} as const satisfies Routes;
