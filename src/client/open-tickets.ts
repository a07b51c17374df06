import { useQuery } from '@tanstack/react-query';
import type { Ticket } from '#contract/routes/tickets.ts';
import { TicketStatus } from '#contract/tickets.ts';
import { load } from './http.ts';
import { ACCOUNT } from './query-client.ts';
import { useUser } from './session.ts';

interface OpenTickets {
  readonly count: number;
  /** It blocks other bets until it is decided, so it is always among the newest. */
  readonly withTrader: Ticket | undefined;
}

export function useOpenTickets(): OpenTickets {
  const { data } = useQuery({
    queryKey: [ACCOUNT, 'bets', 'open'],
    queryFn: () => load('GET /api/bets/list', { Filter: 'open', PageSize: 50 }),
    enabled: Boolean(useUser()),
  });

  return {
    count: data?.TotalRecords ?? 0,
    withTrader: data?.Items.find(
      ({ Status }) => Status === TicketStatus.PENDING || Status === TicketStatus.NEW_OFFER,
    ),
  };
}
