import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Match } from '#contract/match.ts';
import { call } from './http.ts';
import { language } from './i18n.ts';

/** The last entry of a match that has left the feed. The data is null if the results do not know it either. */
export function useEndedMatch(id: number, hasLeftFeed: boolean): UseQueryResult<Match | null> {
  return useQuery({
    queryKey: ['ended-match', id],
    enabled: hasLeftFeed,
    // Between two lists a match is in none, and the answer of that moment must not last.
    staleTime: 0,
    async queryFn() {
      const reply = await call('GET /api/results/preview/byId', { langcode: language, id });
      if (reply.ok) return reply.value.Match;
      if (reply.reason.Name === 'NotFound') return null;

      throw new Error(`The result of match ${id} could not be loaded: ${reply.reason.Name}`);
    },
  });
}
