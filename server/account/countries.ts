import { describeCountry } from '#contract/countries.ts';
import type { RegistrationLists } from '#contract/routes/access.ts';
import type { Currency } from '#core/money.ts';
import type { Config } from '#server/config.ts';
import type { Client } from '#server/http/handlers.ts';
import { COUNTRY_CODES } from './country-codes.ts';

/** Offered in that country alone. */
const HOME_OF: Partial<Record<Currency, string>> = { BRL: 'BR', MXN: 'MX', ARS: 'AR', INR: 'IN', RUB: 'RU' };
const DOLLAR_COUNTRIES = ['US', 'EC', 'SV', 'PA', 'PR'];

/** An example policy for the coins, which the operator's `excludedCountries` replaces currency by currency. */
const WITHOUT_COINS = ['BD', 'CN', 'DZ', 'EG', 'MA', 'NP'];

export function registrationLists({ house, accounts }: Config): RegistrationLists {
  const Currencies = (Object.keys(house.rules.limits) as Currency[]).map((Code) => {
    const isCoin = Code !== 'EUR' && Code !== 'USD' && !HOME_OF[Code];
    return { Code, ExcludedCountries: accounts.excludedCountries[Code] ?? (isCoin ? WITHOUT_COINS : []) };
  });

  const Countries = COUNTRY_CODES.map((code) => {
    const isUsual = (currency: Currency): boolean =>
      HOME_OF[currency] === code || (currency === 'USD' && DOLLAR_COUNTRIES.includes(code));
    const allowed = Currencies.filter(
      ({ Code, ExcludedCountries }) => (HOME_OF[Code] ?? code) === code && !ExcludedCountries.includes(code),
    )
      .map(({ Code }) => Code)
      .sort((first, second) => Number(isUsual(second)) - Number(isUsual(first)));

    return { ...describeCountry(code), Currencies: allowed };
  });

  return { Countries: Countries.filter((country) => country.Currencies.length > 0), Currencies };
}

/** From the header that the operator's proxy sets, or else the region of the browser's language. Only ever a default. */
export function guessCountry({ headers }: Client, countryHeader: string | undefined): string | null {
  const regions = [...(headers['accept-language'] ?? '').matchAll(/-([a-z]{2})(?![a-z])/gi)].map(
    ([, region]) => region,
  );
  const signs = [countryHeader && headers[countryHeader], ...regions].map((sign) =>
    String(sign).toUpperCase(),
  );

  return signs.find((code) => COUNTRY_CODES.includes(code)) ?? null;
}
