import { QueryClient } from '@tanstack/react-query';

/** The first part of every key that holds a player's data, so that signing out can drop it all. */
export const ACCOUNT = 'account';

export const queryClient = new QueryClient({
  // A phone that reaches a laptop without the internet counts as offline, and must still ask.
  defaultOptions: {
    queries: { retry: 2, staleTime: 30_000, networkMode: 'always', refetchOnReconnect: true },
    mutations: { networkMode: 'always' },
  },
});

export function refresh(...topic: string[]): void {
  void queryClient.invalidateQueries({ queryKey: [ACCOUNT, ...topic] });
}
