import { z } from 'zod';
import { currency } from '#contract/schemas/common.ts';
import { UserType } from '#contract/users.ts';
import { countryCode, newPassword, personalDetails, text } from './account-fields.ts';
import { amount, id, nothing, pageInfo, paging, type Routes } from './route.ts';

const PERCENT = 'expected a percentage from 0 to 100 as text, with two places at most, such as "0.50"';
export const percent = z.string({ error: PERCENT }).regex(/^(100(\.00?)?|\d\d?(\.\d\d?)?)$/, PERCENT);

const terms = z.object({
  AgentCommission: percent.describe('Of the turnover of the accounts directly under an agent.'),
  SubAgentCommission: percent.describe('Of the turnover of those further down.'),
  PositionTaking: percent.describe('Of what the players below lose or win.'),
  Rebate: percent.describe(
    "Of the account's own turnover, owed to it by its agent. Also the most that an agent can give.",
  ),
});
export type AgentTerms = z.output<typeof terms>;

const named = z.object({ Id: id, UserName: z.string(), UserType: z.int() });
export type NamedAccount = z.output<typeof named>;

const subAccount = named.extend({
  ...terms.shape,
  Balance: amount,
  Currency: currency,
  IsLocked: z.boolean(),
  JoinedAt: z.string(),
  SubAccountCount: z.int(),
});
export type SubAccount = z.output<typeof subAccount>;

const figures = z.object({
  Turnover: amount,
  Staked: amount,
  Paid: amount,
  Bonuses: amount,
  Net: amount.describe('What the house gained: `Staked` less `Paid` and `Bonuses`.'),
  Commission: amount,
  Position: amount,
  Rebate: amount,
  Earnings: amount.describe('`Commission` and `Position`, less `Rebate`.'),
});
export type AgentFigures = z.output<typeof figures>;

const report = z.object({
  Path: z.array(named),
  Currency: currency,
  Currencies: z
    .array(currency)
    .describe("The agent's own, and each that somebody below played in that month."),
  Rows: z.array(named.extend(figures.shape)),
  Total: figures,
  Days: z.array(z.object({ Day: z.int(), Turnover: amount, Net: amount })),
});
export type AgentReport = z.output<typeof report>;

const currentAgent = named.extend({ ...terms.shape, btag: z.string() });
export type CurrentAgent = z.output<typeof currentAgent>;

/** An agent of the caller's own tree; by default the caller. */
const agentId = z.coerce.number<number>().pipe(id).optional();

export const agentRoutes = {
  'GET /api/agent/current': {
    summary: "The agent's own terms, and the tag by which players join it.",
    access: 'agent',
    input: nothing,
    output: currentAgent,
  },
  'GET /api/agent/subAgents': {
    summary:
      'The accounts directly under an agent, newest first. `Path` leads from the caller to that agent.',
    access: 'agent',
    input: paging.extend({
      AgentId: agentId,
      Search: z
        .string()
        .max(100)
        .regex(/^[^\0]*$/, 'expected plain text')
        .default(''),
    }),
    output: pageInfo.extend({ Path: z.array(named), SubAgents: z.array(subAccount) }),
  },
  'POST /api/agent/create': {
    summary: 'Opens an account of a lower rank directly under the agent.',
    access: 'agent',
    input: z.object({
      UserType: z.enum(UserType),
      UserName: text('UserName'),
      Email: text('Email'),
      Password: newPassword,
      ...personalDetails.pick({
        FirstName: true,
        LastName: true,
        BirthDay: true,
        BirthMonth: true,
        BirthYear: true,
      }).shape,
      Country: countryCode,
      Currency: currency,
      ...terms.partial().shape,
    }),
    output: named,
  },
  'POST /api/agent/setTerms': {
    summary: 'Changes the terms of an account directly under the agent, for play from now on.',
    access: 'agent',
    input: terms.partial().extend({ UserId: id }),
    output: terms,
  },
  'POST /api/agent/lock': {
    summary: "Locks an account anywhere in the agent's tree.",
    access: 'agent',
    input: z.object({ UserId: id }),
    output: nothing,
  },
  'POST /api/agent/unlock': {
    summary: 'Lifts a lock that the agent, or an agent below it, has set.',
    access: 'agent',
    input: z.object({ UserId: id }),
    output: nothing,
  },
  'GET /api/agent/report': {
    summary: 'A month in UTC and in one currency, with a row for each account directly under an agent.',
    access: 'agent',
    input: z.object({
      Month: z.coerce.number<number>().int().min(1).max(12),
      Year: z.coerce.number<number>().int().min(2000).max(9998),
      Currency: currency.optional(),
      AgentId: agentId,
    }),
    output: report,
  },
} as const satisfies Routes;
