import type { User } from '#contract/routes/user.ts';
import { DEFAULT_ODDS_CHANGE_POLICY, type OddsChangePolicy } from '#core/odds-change.ts';
import { call } from './http.ts';
import { currentUser } from './session.ts';
import { changeSlip, slipStore } from './slip-store.ts';

// Each bet states its policy, so storing it on the account only carries it to the player's other devices.

export function choosePolicy(policy: OddsChangePolicy): void {
  changeSlip({ type: 'policy', policy });
  if (currentUser()) void call('POST /api/betslip/setOddsChangePolicy', { OddsChangePolicy: policy });
}

/** A choice made as a visitor is kept on signing in; otherwise the account's counts. */
export function adoptPolicyOf(user: User | null, wasVisitor: boolean): void {
  const { policy } = slipStore.get();

  if (wasVisitor && policy !== DEFAULT_ODDS_CHANGE_POLICY) choosePolicy(policy);
  else changeSlip({ type: 'policy', policy: user?.OddsChangePolicy ?? DEFAULT_ODDS_CHANGE_POLICY });
}
