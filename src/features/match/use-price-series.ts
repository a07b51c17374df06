import { useQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { useFeed } from '#client/feed/feed.ts';
import { load } from '#client/http.ts';
import type { BookKind } from '#contract/channels.ts';
import { joinHistory, type PricePoint } from './price-series.ts';

const RETRY_MS = 1000;

interface PriceSeries {
  readonly points: readonly PricePoint[] | null;
  readonly hasFailed: boolean;
  retry(): unknown;
}

/** The past is fetched only once the worker's trail has begun, so the two overlap and nothing falls between. */
export function usePriceSeries(matchId: number, book: BookKind, oddId: number): PriceSeries {
  const trail = useFeed('priceTrail', matchId, book, oddId);
  const served = useQuery({
    queryKey: ['price-history', oddId, trail?.epoch, trail?.sequence],
    queryFn: () => load('GET /api/feed/priceHistory', { OddID: oddId }),
    enabled: trail !== undefined,
    gcTime: 0,
    // The node that answered may be behind the hub.
    refetchInterval: ({ state: { data } }) => (data && trail && !joinHistory(data, trail) ? RETRY_MS : false),
  });

  const joined = useMemo(
    () => (served.data && trail ? joinHistory(served.data, trail) : null),
    [served.data, trail],
  );
  // While a new trail waits for its past, the chart stays.
  const [points, setPoints] = useState(joined);
  if (joined && joined !== points) setPoints(joined);

  return { points, hasFailed: served.isError && !joined, retry: served.refetch };
}
