import { type ReactElement, type ReactNode, Suspense } from 'react';
import { t } from '#client/i18n.ts';
import { Dialog } from '#ui/dialog.tsx';
import { ErrorBoundary } from '#ui/error-boundary.tsx';
import { LoadFailure } from '#widgets/load-failure.tsx';

/** For a dialog whose code is fetched when it opens. If that fails, a dialog says so. */
export function Later({
  onClose,
  children,
}: {
  readonly onClose: () => void;
  readonly children: ReactNode;
}): ReactElement {
  const failure = (
    <Dialog title={t('site.error')} closeLabel={t('site.close')} onClose={onClose}>
      <LoadFailure onRetry={() => location.reload()} />
    </Dialog>
  );

  return (
    <ErrorBoundary fallback={failure}>
      <Suspense>{children}</Suspense>
    </ErrorBoundary>
  );
}
