import type { ReactElement } from 'react';
import { t } from '#client/i18n.ts';
import { choosePolicy } from '#client/odds-policy.ts';
import { slipStore } from '#client/slip-store.ts';
import { useStore } from '#client/store.ts';
import { OddsChangePolicy } from '#core/odds-change.ts';
import { Choice } from '#ui/choice.tsx';

export function PolicyChoice(): ReactElement {
  return (
    <Choice
      label={t('policy.label')}
      options={Object.values(OddsChangePolicy).map((value) => ({ value, label: t(`policy.${value}`) }))}
      value={useStore(slipStore, (slip) => slip.policy)}
      onChange={choosePolicy}
    />
  );
}
