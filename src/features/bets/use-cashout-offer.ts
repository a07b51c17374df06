import { useQuery } from '@tanstack/react-query';
import { useFeedStatus } from '#client/feed/feed.ts';
import { load } from '#client/http.ts';
import { features } from '#client/operator.ts';
import { ACCOUNT } from '#client/query-client.ts';
import type { CashoutOffer } from '#contract/routes/cashout.ts';

const POLL_MS = 1000;

/** The ticket's current offer. All tickets share one request, and one that fails withdraws every offer. */
export function useCashoutOffer(ticketId: number): CashoutOffer | undefined {
  const { state } = useFeedStatus();
  const { data, isError } = useQuery({
    queryKey: [ACCOUNT, 'bets', 'cashout'],
    queryFn: () => load('GET /api/cashout/tickets', {}),
    select: ({ Tickets }) => Tickets.find(({ Id }) => Id === ticketId),
    enabled: features.cashout,
    refetchInterval: POLL_MS,
    retry: false,
    // An offer from the last time that the list was open must not show.
    gcTime: 0,
  });

  return data?.Amount && (isError || state !== 'live')
    ? { ...data, Amount: null, Reason: 'suspended' }
    : data;
}
