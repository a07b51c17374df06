import type { Thousandths } from './price.ts';

export const OddsChangePolicy = {
  DECLINE_ANY_ODDS: 0,
  ACCEPT_BETTER_ODDS: 1,
  ACCEPT_ANY_ODDS: 2,
} as const;
export type OddsChangePolicy = (typeof OddsChangePolicy)[keyof typeof OddsChangePolicy];

/** Whether a player who saw one price agrees, by their policy, to bet at the current one. */
export function policyCovers(policy: OddsChangePolicy, seen: Thousandths, current: Thousandths): boolean {
  if (current === seen || policy === OddsChangePolicy.ACCEPT_ANY_ODDS) return true;

  return policy === OddsChangePolicy.ACCEPT_BETTER_ODDS && current > seen;
}

/** Nobody loses by a better price, and in play a price hardly ever stands still. */
export const DEFAULT_ODDS_CHANGE_POLICY: OddsChangePolicy = OddsChangePolicy.ACCEPT_BETTER_ODDS;
