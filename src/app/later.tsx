import type { ReactElement, ReactNode } from 'react';
import { t } from '#client/i18n.ts';
import { Dialog } from '#ui/dialog.tsx';
import { Guarded, PartFailure } from '#widgets/guarded.tsx';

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
      <PartFailure />
    </Dialog>
  );

  return <Guarded failure={failure}>{children}</Guarded>;
}
