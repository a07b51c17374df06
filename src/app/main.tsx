import '#ui/styles/base.scss';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { Shell } from './shell.tsx';
import { startServices } from './start-up.ts';

const base = startServices();

createRoot(document.getElementById('root') as HTMLElement).render(
  <Router base={base}>
    <Shell />
  </Router>,
);
