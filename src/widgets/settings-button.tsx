import { SlidersHorizontal } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#client/i18n.ts';
import { showPanel } from '#client/overlays.ts';
import { IconButton } from '#ui/button.tsx';

export function SettingsButton(): ReactElement {
  return (
    <IconButton
      icon={SlidersHorizontal}
      label={t('nav.listSettings')}
      onClick={() => showPanel('settings')}
    />
  );
}
