import '#ui/styles/base.scss';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { queryClient } from '#client/query-client.ts';
import { Shell } from './shell.tsx';
import { startServices } from './start-up.ts';

const base = startServices();

createRoot(document.getElementById('root') as HTMLElement).render(
  <QueryClientProvider client={queryClient}>
    <Router base={base}>
      <Shell />
    </Router>
  </QueryClientProvider>,
);
