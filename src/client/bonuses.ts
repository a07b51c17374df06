import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Bonus, Offer } from '#contract/routes/bonuses.ts';
import type { RouteKey, RouteOutput } from '#contract/routes/index.ts';
import { call, type Reply } from './http.ts';
import { ACCOUNT } from './query-client.ts';
import { useUser } from './session.ts';
import { createStore } from './store.ts';

type RoutesWith<Output> = { [Key in RouteKey]: RouteOutput<Key> extends Output ? Key : never }[RouteKey];

/** A code that turned out to need a deposit, for the deposit form to start with. */
export const depositCodeStore = createStore('');

/** The error's message is the server's, or empty if it gave none. A list shows it at once, with a button to retry. */
function valueOrThrow<Value>(reply: Reply<Value>): Value {
  if (!reply.ok) throw new Error('Message' in reply.reason ? reply.reason.Message : '');

  return reply.value;
}

export function useBonuses(route: RoutesWith<{ Bonuses: Bonus[] }>): UseQueryResult<Bonus[]> {
  return useQuery({
    queryKey: [ACCOUNT, 'bonuses', route],
    queryFn: async () => valueOrThrow(await call(route, {})).Bonuses,
    retry: false,
  });
}

export function useOffers(which: 'general' | 'personal'): UseQueryResult<Offer[]> {
  const user = useUser();

  return useQuery({
    queryKey: [ACCOUNT, 'bonuses', which, user?.ID, user?.Break],
    queryFn: async () =>
      user || which === 'general' ? valueOrThrow(await call(`GET /api/bonus/${which}`, {})).Offers : [],
    enabled: user !== undefined,
    retry: false,
    // A first deposit changes what is open, and announces no bonus.
    staleTime: 0,
  });
}
