import { z } from 'zod';
import { TransactionStatus } from '#contract/payments.ts';
import { currency } from '#contract/schemas/common.ts';
import { paymentDetails } from '#contract/schemas/payments.ts';
import { VerificationStatus } from '#contract/users.ts';
import { optionalReason, person, reason } from './desk-fields.ts';
import { file } from './profile.ts';
import { amount, id, nothing, pageInfo, paging, price, type Routes } from './route.ts';
import { ticket } from './tickets.ts';

const applicant = person
  .extend({
    FullName: z.string(),
    BirthDate: z.string().nullable(),
    VerificationStatus: z.enum(VerificationStatus),
    IsLocked: z.boolean(),
    IsLockedByStaff: z.boolean(),
  })
  .meta({ id: 'Applicant' });
export type Applicant = z.output<typeof applicant>;

const referral = z.object({
  Player: applicant,
  Ticket: ticket,
  Prices: z
    .array(price.nullable())
    .describe("Each selection's price on the feed, or null while it is not open."),
  AnswerBy: z.iso.datetime().describe("When the desk's turn ends."),
});
export type Referral = z.output<typeof referral>;

const withdrawal = z.object({
  Id: id,
  Player: applicant,
  StatusID: z.enum(TransactionStatus),
  Method: z.string(),
  Amount: amount,
  Currency: currency,
  Account: z.string().nullable(),
  Details: paymentDetails.describe('Where it is to go. A card is only its `Account`.'),
  StaffNote: z.string().nullable(),
  CreatedDate: z.iso.datetime(),
});
export type QueuedWithdrawal = z.output<typeof withdrawal>;

const document = z.object({ Player: applicant, File: file });
export type QueuedDocument = z.output<typeof document>;

const subject = z.object({ Id: id });

export const deskQueueRoutes = {
  'POST /api/desk/attend': {
    summary: 'Says that somebody is at the desk, and gives the length of each queue.',
    access: 'staff',
    input: nothing,
    output: z.object({
      Referrals: z.int(),
      Withdrawals: z.int(),
      Documents: z.int(),
      IsDemo: z.boolean().describe('Whether what nobody answers within `WaitMs` is answered automatically.'),
      WaitMs: z.int(),
    }),
  },

  'GET /api/desk/referrals': {
    summary: 'Referred bets, and those whose offer is with the player, oldest first.',
    access: 'staff',
    input: paging,
    output: pageInfo.extend({ Items: z.array(referral) }),
  },
  'POST /api/desk/referrals/accept': {
    summary: 'Takes a referred bet as asked. It is declined instead if it can no longer stand.',
    access: 'staff',
    input: subject,
    output: ticket,
  },
  'POST /api/desk/referrals/decline': {
    summary: 'Declines a referred bet.',
    access: 'staff',
    input: subject,
    output: ticket,
  },
  'POST /api/desk/referrals/offer': {
    summary: "Offers a lower total stake, a single's lower price, or both.",
    access: 'staff',
    input: subject.extend({ Stake: amount.optional(), Value: price.optional() }),
    output: ticket,
  },

  'GET /api/desk/withdrawals': {
    summary: 'Withdrawals that await approval, oldest first.',
    access: 'staff',
    input: paging,
    output: pageInfo.extend({ Items: z.array(withdrawal) }),
  },
  'POST /api/desk/withdrawals/approve': {
    summary: 'Sends a withdrawal to the provider.',
    access: 'staff',
    input: subject,
    output: nothing,
  },
  'POST /api/desk/withdrawals/hold': {
    summary: 'Puts a withdrawal under review, which only staff can end. The player sees the reason.',
    access: 'staff',
    input: subject.extend({ Reason: reason }),
    output: nothing,
  },
  'POST /api/desk/withdrawals/reject': {
    summary: "Returns a withdrawal to the player's balance. The player sees the reason.",
    access: 'staff',
    input: subject.extend({ Reason: reason }),
    output: nothing,
  },

  'GET /api/desk/documents': {
    summary: 'Documents that await a verdict, oldest first.',
    access: 'staff',
    input: paging,
    output: pageInfo.extend({ Items: z.array(document) }),
  },
  'POST /api/desk/documents/view': {
    summary: 'One document, as base64. Looking is written to the audit log.',
    access: 'staff',
    input: subject,
    output: file.extend({ Content: z.string() }),
  },
  'POST /api/desk/documents/decide': {
    summary: 'Accepts or declines a document, or says that it cannot be read. The last two need a reason.',
    access: 'staff',
    input: subject.extend({
      Status: z.literal([
        VerificationStatus.ACCEPTED,
        VerificationStatus.DECLINED,
        VerificationStatus.FAILED,
      ]),
      Reason: optionalReason,
    }),
    output: nothing,
  },
} as const satisfies Routes;
