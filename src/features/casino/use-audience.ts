import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { load } from '#client/http.ts';
import { useUser } from '#client/session.ts';
import { useSiteConfig } from '#client/site-config.ts';
import type { Audience } from './catalogue.ts';

/** The player's country and currency, or a visitor's likely ones. Undefined until they are known. */
export function useAudience(): Audience | undefined {
  const user = useUser();
  const defaultCurrency = useSiteConfig().data?.DefaultCurrency;
  const visitor = useQuery({
    queryKey: ['visitor'],
    queryFn: () => load('GET /api/user/visitorInfo', {}),
    enabled: user === null,
  });

  const guessed = visitor.data?.Currency ?? (visitor.errorUpdateCount > 0 ? defaultCurrency : undefined);
  const currency = user === null ? guessed : user?.Currency;
  const country = (user ? user.Country?.Code : visitor.data?.CountryCode) ?? null;

  return useMemo(() => currency && { country, currency }, [country, currency]);
}
