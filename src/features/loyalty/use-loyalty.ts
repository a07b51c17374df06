import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { load } from '#client/http.ts';
import { ACCOUNT } from '#client/query-client.ts';
import { useUser } from '#client/session.ts';
import type { Loyalty } from '#contract/routes/loyalty.ts';

/** A visitor's too. It is account data, so signing out clears it. */
export function useLoyalty(): UseQueryResult<Loyalty> {
  const user = useUser();

  return useQuery({
    queryKey: [ACCOUNT, 'loyalty', user?.ID],
    queryFn: () => load('GET /api/loyalty/init', {}),
    enabled: user !== undefined,
  });
}
