import { useQuery } from '@tanstack/react-query';
import { load } from './http.ts';
import { ACCOUNT } from './query-client.ts';
import { useUser } from './session.ts';

/** The user channel says when it has changed. */
export function useUnreadCount(): number {
  const { data } = useQuery({
    queryKey: [ACCOUNT, 'messages', 'unread'],
    queryFn: () => load('GET /api/messages/unread', {}),
    enabled: Boolean(useUser()),
  });

  return data?.UnreadMessagesCount ?? 0;
}
