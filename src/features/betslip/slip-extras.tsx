import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useEffect } from 'react';
import { showMoney } from '#client/format.ts';
import { load } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { ACCOUNT } from '#client/query-client.ts';
import { useUser } from '#client/session.ts';
import { changeSlip } from '#client/slip-store.ts';
import { Checkbox } from '#ui/choice.tsx';
import { AmountField } from '#ui/field.tsx';
import styles from './betslip.module.scss';
import { SLIP_FORM_ID } from './stake-fields.ts';
import type { QuotedSlip } from './use-slip-quote.ts';

/** Free bets and insurance. */
export function SlipExtras({
  quote: { slip, context, problems },
}: {
  readonly quote: QuotedSlip;
}): ReactElement {
  const user = useUser();
  const tokens = useQuery({
    queryKey: [ACCOUNT, 'free-bets'],
    queryFn: () => load('GET /api/bonus/freeBets', {}),
    enabled: Boolean(user),
  }).data?.FreeBets;

  const isTokenGone =
    slip.freeBet !== null && (user === null || tokens?.every(({ ID }) => ID !== slip.freeBet?.id));
  useEffect(() => {
    if (isTokenGone) changeSlip({ type: 'free-bet', freeBet: null });
  }, [isTokenGone]);

  return (
    <>
      {tokens?.map(({ ID: id, Amount: amount }) => (
        <Checkbox
          key={id}
          isChecked={slip.freeBet?.id === id}
          onChange={(isChecked) =>
            changeSlip({ type: 'free-bet', freeBet: isChecked ? { id, amount } : null })
          }
        >
          {t('slip.useFreeBet', { amount: showMoney(amount, context.currency) })}
        </Checkbox>
      ))}
      <Checkbox
        isChecked={slip.isInsured}
        onChange={(isInsured) => changeSlip({ type: 'insurance', isInsured })}
      >
        {t('slip.insure')}
      </Checkbox>
      {slip.isInsured && (
        <div className={styles.stakeRow}>
          <span>
            {t('slip.cover')}
            <small>{t('slip.coverHint')}</small>
          </span>
          <AmountField
            form={SLIP_FORM_ID}
            label={t('slip.cover')}
            currency={context.currency}
            placeholder={t('slip.wholeStake')}
            value={slip.amounts.cover ?? ''}
            aria-invalid={problems.some(
              (problem) => problem.cause === 'cover' || ('field' in problem && problem.field === 'cover'),
            )}
            onChange={(text) => changeSlip({ type: 'amount', field: 'cover', text })}
          />
        </div>
      )}
    </>
  );
}
