import { UserType } from './users.ts';

export const TERM_NAMES = ['AgentCommission', 'SubAgentCommission', 'PositionTaking', 'Rebate'] as const;
export type TermName = (typeof TERM_NAMES)[number];

/** Lowest first. Both kinds of player stand below all of them. */
const AGENT_RANKS: readonly number[] = [UserType.AGENT, UserType.SUPER_AGENT, UserType.SUPER_MASTER_AGENT];

/** An agent makes only accounts below its own rank, so a tree is at most four deep. */
export function typesBelow(userType: number): number[] {
  const rank = AGENT_RANKS.indexOf(userType);

  return rank === -1 ? [] : [UserType.USER, UserType.DEMO_USER, ...AGENT_RANKS.slice(0, rank)];
}

/** The terms that mean something for an account of this type. */
export function termsOfType(userType: number): readonly TermName[] {
  if (AGENT_RANKS.includes(userType)) return TERM_NAMES;

  return userType === UserType.USER ? ['Rebate'] : [];
}

/** The columns of the monthly report. */
export const FIGURE_NAMES = [
  'Turnover',
  'Staked',
  'Paid',
  'Bonuses',
  'Net',
  'Commission',
  'Position',
  'Rebate',
  'Earnings',
] as const;
