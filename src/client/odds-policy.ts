import type { User } from '#contract/routes/user.ts';
import { OddsChangePolicy } from '#core/odds-change.ts';
import { call } from './http.ts';
import { currentUser } from './session.ts';
import { changeSlip, slipStore } from './slip-store.ts';

// Each bet states its policy, so storing it on the account only carries it to the player's other devices.

let hasChosenAsVisitor = false;

export function choosePolicy(policy: OddsChangePolicy): void {
  changeSlip({ type: 'policy', policy });

  hasChosenAsVisitor = currentUser() === null;
  if (!hasChosenAsVisitor) void call('POST /api/betslip/setOddsChangePolicy', { OddsChangePolicy: policy });
}

/** A choice made just before signing in is kept; otherwise the account's counts. */
export function adoptPolicyOf(user: User | null): void {
  if (user && hasChosenAsVisitor) choosePolicy(slipStore.get().policy);
  else changeSlip({ type: 'policy', policy: user?.OddsChangePolicy ?? OddsChangePolicy.DECLINE_ANY_ODDS });
}
