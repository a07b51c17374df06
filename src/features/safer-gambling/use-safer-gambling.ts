import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { load, type Reply } from '#client/http.ts';
import { ACCOUNT, queryClient } from '#client/query-client.ts';
import { checkSession, useBalance } from '#client/session.ts';
import type { SaferGambling } from '#contract/routes/safer-gambling.ts';

const KEY = [ACCOUNT, 'safer-gambling'];

export function useSaferGambling(): UseQueryResult<SaferGambling> {
  // What is used of a limit moves with the balance.
  const version = useBalance()?.Version;

  return useQuery({
    queryKey: [...KEY, version],
    queryFn: () => load('GET /api/saferGambling/get', {}),
    placeholderData: (previous) => previous,
    staleTime: 0,
  });
}

/** Shows a change's answer at once, without waiting for the user channel. */
export function adopt(reply: Reply<SaferGambling>): Reply<SaferGambling> {
  if (reply.ok) {
    queryClient.setQueriesData({ queryKey: KEY }, reply.value);
    checkSession();
  }
  return reply;
}
