import type { AudienceQuery } from '#contract/routes/casino.ts';
import type { Currency } from '#core/money.ts';
import { guessCountry } from '#server/account/countries.ts';
import type { Call } from '#server/http/handlers.ts';
import type { Casino } from './casino.ts';

/** Whom games are listed for, or launched. */
export interface Audience {
  readonly country: string | null;
  readonly currency: Currency;
}

export function currencyOf({ rules }: Casino, query: AudienceQuery, { session }: Call<'anyone'>): Currency {
  const offered = Object.keys(rules.limits) as Currency[];

  return session?.user.currency ?? query.Currency ?? offered[0] ?? 'EUR';
}

export function audienceOf(casino: Casino, query: AudienceQuery, call: Call<'anyone'>): Audience {
  const country =
    call.session?.user.country ?? query.Country ?? guessCountry(call.client, casino.countryHeader);

  return { country, currency: currencyOf(casino, query, call) };
}
