import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { call } from '#client/http.ts';
import type { RouteInput, RouteKey, RouteOutput } from '#contract/routes/index.ts';

/** The data is null if the server has no such thing, which is an answer and is not asked for again. */
export function useContent<Key extends RouteKey>(
  key: Key,
  input: RouteInput<Key>,
): UseQueryResult<RouteOutput<Key> | null> {
  return useQuery({
    queryKey: ['content', key, input],
    async queryFn() {
      const reply = await call(key, input);
      if (reply.ok) return reply.value;
      if (reply.reason.Name === 'NotFound' || reply.reason.Name === 'InvalidInput') return null;

      throw new Error(`${key} failed: ${reply.reason.Name}`);
    },
  });
}
