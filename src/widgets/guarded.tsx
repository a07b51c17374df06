import { type ReactElement, type ReactNode, Suspense } from 'react';
import { forgetFailedParts } from '#client/lazy-part.tsx';
import { createStore, useStore } from '#client/store.ts';
import { isOutdated, refreshPage } from '#client/version.ts';
import { ErrorBoundary } from '#ui/error-boundary.tsx';
import { LoadFailure } from './load-failure.tsx';

const attempts = createStore(0);

/** Parts share files, and some fail quietly, so all of them try again together. */
export function retryFailedParts(): void {
  forgetFailedParts();
  attempts.set(attempts.get() + 1);
}

/** The files of an outdated page may be gone for good. */
export function PartFailure(): ReactElement {
  return <LoadFailure onRetry={() => (isOutdated() ? refreshPage() : retryFailedParts())} />;
}

interface GuardedProps {
  /** While it loads. */
  readonly placeholder?: ReactNode;
  /** Null for a place too small to say that it failed. */
  readonly failure?: ReactNode;
  readonly children: ReactNode;
}

/** A part that fails to load or to render leaves the rest of the page working. */
export function Guarded({ placeholder, failure = <PartFailure />, children }: GuardedProps): ReactElement {
  return (
    <ErrorBoundary fallback={failure} attempt={useStore(attempts)}>
      <Suspense fallback={placeholder}>{children}</Suspense>
    </ErrorBoundary>
  );
}
