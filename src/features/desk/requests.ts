import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { showError } from '#client/dialogs.ts';
import { call, load, type Reply } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { ACCOUNT, queryClient } from '#client/query-client.ts';
import type { RouteInput, RouteKey, RouteOutput } from '#contract/routes/index.ts';

export const DESK_KEY = [ACCOUNT, 'desk'];
export const QUEUE_POLL_MS = 2000;
const POLL_MS = 5000;

type Read = Extract<RouteKey, `GET /api/desk/${string}`>;
type Command = Extract<RouteKey, `POST /api/desk/${string}`>;

export function useDeskQuery<Key extends Read>(
  key: Key,
  input: RouteInput<Key>,
  pollMs: number | false = POLL_MS,
): UseQueryResult<RouteOutput<Key>> {
  return useQuery({
    queryKey: [...DESK_KEY, key, input],
    queryFn: () => load(key, input),
    refetchInterval: pollMs,
    staleTime: 0,
    placeholderData: keepPreviousData,
  });
}

/** Resolves once the desk shows what came of it, which after a refusal is often a colleague's answer. */
export async function send<Key extends Command>(
  key: Key,
  input: RouteInput<Key>,
): Promise<Reply<RouteOutput<Key>>> {
  const reply = await call(key, input);
  const refreshed = queryClient.invalidateQueries({ queryKey: DESK_KEY });
  if (reply.ok || reply.reason.Name !== 'NoAnswer') await refreshed;

  if (reply.ok && 'IsApplied' in reply.value && !reply.value.IsApplied)
    showError(t('desk.market.notApplied'));
  return reply;
}
