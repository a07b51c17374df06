import './route-imports.ts';
import '#ui/styles/base.scss';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { forgetFailedParts } from '#client/lazy-part.tsx';
import { recheckVersion } from '#client/version.ts';
import { Guarded, retryFailedParts } from '#widgets/guarded.tsx';
import { Shell } from './shell.tsx';
import { startServices } from './start-up.ts';

const base = startServices();

function onCaughtError(error: unknown): void {
  console.error(error);
  forgetFailedParts();
  // A deploy is the likeliest cause of a missing file.
  void recheckVersion();
}

window.addEventListener('online', retryFailedParts);

createRoot(document.getElementById('root') as HTMLElement, { onCaughtError }).render(
  <Router base={base}>
    <Guarded>
      <Shell />
    </Guarded>
  </Router>,
);
