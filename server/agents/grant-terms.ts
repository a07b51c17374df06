import { TERM_NAMES, termsOfType } from '#contract/agents.ts';
import { succeed } from '#core/outcome.ts';
import type { Rates } from '#server/database/agent-tables.ts';
import { type Answer, refuseField } from '#server/refusal.ts';
import { describeTerms, type GivenTerms, readTerms } from './terms.ts';

/** The rates that an agent with `own` may give an account of `userType`. What is not `given` stays as `before`. */
export function grantTerms(own: Rates, userType: number, given: GivenTerms, before?: Rates): Answer<Rates> {
  const rates = readTerms(given, before);

  for (const name of TERM_NAMES) {
    if (rates[name] > 0 && !termsOfType(userType).includes(name))
      return refuseField(name, 'does not apply to an account of this type');
    if (rates[name] > own[name])
      return refuseField(name, `may be your own ${describeTerms(own)[name]}% at most`);
  }
  return succeed(rates);
}
