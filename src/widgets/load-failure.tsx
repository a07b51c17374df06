import { CloudOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#client/i18n.ts';
import { Button } from '#ui/button.tsx';
import { EmptyState } from '#ui/states.tsx';

export function LoadFailure({ onRetry }: { readonly onRetry: () => unknown }): ReactElement {
  return (
    <EmptyState icon={CloudOff} title={t('failure.title')} text={t('failure.text')}>
      <Button onClick={() => onRetry()}>{t('failure.retry')}</Button>
    </EmptyState>
  );
}
