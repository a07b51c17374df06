import type { ReactElement } from 'react';
import { useShowDate } from '#client/dates.ts';
import { showError } from '#client/dialogs.ts';
import { showMoney } from '#client/format.ts';
import { call } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import type { SaferGambling } from '#contract/routes/safer-gambling.ts';
import type { Currency } from '#core/money.ts';
import { Button } from '#ui/button.tsx';
import { Row } from '#ui/section.tsx';
import styles from './safer-gambling.module.scss';
import { adopt } from './use-safer-gambling.ts';

interface LimitRowProps {
  readonly limit: SaferGambling['Limits'][number];
  readonly currency: Currency;
}

export function LimitRow({
  limit: { Kind, Period, Amount, Used, Pending },
  currency,
}: LimitRowProps): ReactElement {
  const showDate = useShowDate();
  const title = t('limits.name', { kind: t(`limits.kind.${Kind}`), period: t(`limits.period.${Period}`) });

  // Asking for the present amount drops a change that is waiting.
  async function change(): Promise<void> {
    const reply = adopt(
      await call('POST /api/saferGambling/setLimit', { Kind, Period, Amount: Pending ? Amount : null }),
    );
    if (!reply.ok) showError(reply.reason);
  }

  const detail = (
    <>
      <progress className={styles.used} aria-label={title} value={Used} max={Amount} />
      {t('limits.used', { used: showMoney(Used, currency), amount: showMoney(Amount, currency) })}
      {Pending && (
        <span className={styles.pending}>
          {Pending.Amount === null
            ? t('limits.ends', { date: showDate(Pending.From, 'moment') })
            : t('limits.rises', {
                date: showDate(Pending.From, 'moment'),
                amount: showMoney(Pending.Amount, currency),
              })}
        </span>
      )}
    </>
  );

  return (
    <Row title={title} detail={detail}>
      <Button variant="quiet" onClick={change}>
        {t(Pending ? 'limits.keep' : 'limits.remove')}
      </Button>
    </Row>
  );
}
