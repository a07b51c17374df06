// No price needs React Query or the session, so they start with the first lazy part.

import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { syncFavorites } from './favorites-sync.ts';
import { workerLink } from './feed/feed.ts';
import { adoptPolicyOf } from './odds-policy.ts';
import { queryClient } from './query-client.ts';
import { handleUserEvent, watchUser } from './session.ts';
import { syncSettings } from './settings-sync.ts';
import { changeSlip } from './slip-store.ts';

workerLink.onUserEvent = handleUserEvent;

syncFavorites();
const adoptSettingsOf = syncSettings();
watchUser((user, wasVisitor) => {
  workerLink.identify(user?.HubKey ?? null);
  adoptPolicyOf(user, wasVisitor);
  void adoptSettingsOf(user);
  if (!user) changeSlip({ type: 'free-bet', freeBet: null });
});

export function HttpData({ children }: { readonly children: ReactNode }): ReactElement {
  return <QueryClientProvider client={queryClient}>{children}</QueryClientProvider>;
}
