import { type ReactElement, useState } from 'react';
import { showSuccess } from '#client/dialogs.ts';
import { t } from '#client/i18n.ts';
import { useUser } from '#client/session.ts';
import { Button } from '#ui/button.tsx';
import { BreakNotice } from './break-notice.tsx';
import { LimitForm } from './limit-form.tsx';
import styles from './safer-gambling.module.scss';
import { useSaferGambling } from './use-safer-gambling.ts';

/** Goes above the deposit form: the offer of a limit before a first deposit, or the break that bars any. */
export function DepositLimitOffer(): ReactElement | null {
  const currency = useUser()?.Currency;
  const state = useSaferGambling().data;
  const [isTaken, setTaken] = useState(false);

  if (state?.Break) return <BreakNotice pause={state.Break} />;
  if (!currency || !state?.OffersDepositLimit) return null;

  return (
    <aside className={styles.offer} aria-label={t('limits.title')}>
      <div>
        <p>{t('limits.offer')}</p>
        <Button aria-expanded={isTaken} onClick={() => setTaken(!isTaken)}>
          {t(isTaken ? 'limits.notNow' : 'limits.takeOffer')}
        </Button>
      </div>
      {isTaken && (
        <LimitForm currency={currency} isDepositOnly onSaved={() => showSuccess(t('limits.saved'))} />
      )}
    </aside>
  );
}
