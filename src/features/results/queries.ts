import { keepPreviousData, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { useStartOfDay } from '#client/dates.ts';
import { call, load } from '#client/http.ts';
import { language } from '#client/i18n.ts';
import { queryClient } from '#client/query-client.ts';
import { useStore } from '#client/store.ts';
import type { RouteInput } from '#contract/routes/index.ts';
import { compareMarkets } from '#feed/order.ts';
import { dayStore } from './choice.ts';

const RESULTS = 'results';
export const MATCHES_PER_PAGE = 20;

export type DayRequest = RouteInput<'GET /api/results/tournaments/ByDate'>;

/** The chosen day's tournaments. While others load, the last ones stay, with the request that found them. */
export function useTournaments(filters: Pick<DayRequest, 'Search' | 'IsOutright'> = {}) {
  const day = useStore(dayStore);
  const startOf = useStartOfDay();
  const request: DayRequest = {
    ...filters,
    date: new Date(startOf(day)).toISOString(),
    EndDate: new Date(startOf(day + 1)).toISOString(),
  };

  return useQuery({
    queryKey: [RESULTS, 'tournaments', request],
    queryFn: async () => ({ ...(await load('GET /api/results/tournaments/ByDate', request)), request }),
    placeholderData: keepPreviousData,
  });
}

export function useTournamentResults(TournamentId: number, request: DayRequest) {
  const input = { ...request, langcode: language, TournamentId, PageSize: MATCHES_PER_PAGE };

  return useInfiniteQuery({
    queryKey: [RESULTS, 'matches', input],
    queryFn: ({ pageParam }) =>
      load('GET /api/results/preview/byTournamentAndDate', { ...input, Page: pageParam }),
    initialPageParam: 1,
    getNextPageParam: ({ Page, PageSize, TotalRecords }) =>
      Page * PageSize < TotalRecords ? Page + 1 : null,
    // A match that ends between two pages pushes the last of one onto the next.
    select: ({ pages }) => [
      ...new Map(pages.flatMap(({ Items }) => Items.map((item) => [item.Match.ID, item]))).values(),
    ],
  });
}

/** The data is null if the match has no result. */
export function useMatchResult(id: number) {
  return useQuery({
    queryKey: [RESULTS, 'match', id],
    async queryFn() {
      const preview = await call('GET /api/results/preview/byId', { langcode: language, id });
      if (!preview.ok && preview.reason.Name === 'NotFound') return null;
      if (!preview.ok) throw new Error(`The result of match ${id} failed: ${preview.reason.Name}`);

      const { Markets } = await load('GET /api/results/alternative/byId', { langCode: language, Id: id });
      return { ...preview.value, Markets: [...preview.value.Markets, ...Markets].sort(compareMarkets) };
    },
    // The match may have ended since, or its result been corrected.
    staleTime: 0,
  });
}

export function refreshResults(): void {
  void queryClient.invalidateQueries({ queryKey: [RESULTS] });
}
