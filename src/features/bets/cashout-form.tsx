import { type FormEvent, type ReactElement, useState } from 'react';
import { minorOf, showAmount, showMoney } from '#client/format.ts';
import { language, t } from '#client/i18n.ts';
import type { CashoutOffer, CreateCashout } from '#contract/routes/cashout.ts';
import type { Ticket } from '#contract/routes/tickets.ts';
import { takeCashout } from '#core/cashout.ts';
import { formatAmount } from '#core/money.ts';
import { ratio } from '#core/rational.ts';
import { filterTypedAmount, readTypedAmount } from '#core/typed-amount.ts';
import { Button } from '#ui/button.tsx';
import { AmountField } from '#ui/field.tsx';
import { Figure, Figures } from '#ui/figures.tsx';
import { Message } from '#ui/states.tsx';
import styles from './bets.module.scss';

export type CashoutChoice = Pick<CreateCashout, 'amount' | 'Percent' | 'LeastAmount'>;

interface CashoutFormProps {
  readonly ticket: Ticket;
  readonly offer: CashoutOffer;
  readonly onConfirm: (choice: CashoutChoice) => void;
  readonly onCancel: () => void;
}

/** The form replaces the button that had the focus, and is taller. */
function reveal(form: HTMLFormElement | null): void {
  form?.querySelector('input')?.focus({ preventScroll: true });
  form?.scrollIntoView({ block: 'nearest' });
}

export function CashoutForm({ ticket, offer, onConfirm, onCancel }: CashoutFormProps): ReactElement {
  const { Currency: currency } = ticket;
  const [percent, setPercent] = useState(100);
  const [leastText, setLeastText] = useState('');

  const runningMinor = minorOf(ticket.RunningStake, currency);
  const taken =
    offer.Amount === null
      ? null
      : takeCashout(minorOf(offer.Amount, currency), runningMinor, ratio(percent, 100));
  const share = taken?.ok ? taken.value : null;
  const least = readTypedAmount(leastText, language, currency);
  const leastProblem = least.ok || least.reason === 'empty' ? null : least.reason;

  function confirm(event: FormEvent): void {
    event.preventDefault();
    if (!share) return;

    const LeastAmount = least.ok ? formatAmount(least.value, currency) : undefined;
    onConfirm({ amount: formatAmount(share.paidMinor, currency), Percent: percent, LeastAmount });
  }

  return (
    <form ref={reveal} className={styles.form} onSubmit={confirm}>
      <label className={styles.share}>
        {t('cashout.share', { percent })}
        <input
          type="range"
          min={5}
          max={100}
          step={5}
          value={percent}
          onChange={({ target }) => setPercent(target.valueAsNumber)}
        />
      </label>
      <div className={styles.least}>
        {t('cashout.least')}
        <AmountField
          label={t('cashout.least')}
          currency={currency}
          placeholder={share ? showAmount(share.paidMinor, currency) : ''}
          value={leastText}
          aria-invalid={leastProblem !== null}
          onChange={(text) => setLeastText(filterTypedAmount(text))}
        />
      </div>
      {leastProblem && <Message tone="warning">{t(`problem.amount.${leastProblem}`, { currency })}</Message>}
      {offer.ForfeitsBonus && percent < 100 && <Message tone="warning">{t('cashout.forfeitsBonus')}</Message>}
      <Figures>
        <Figure label={t('ticket.runningStake')}>
          {share ? showMoney(share.runningStakeMinor, currency) : '–'}
        </Figure>
      </Figures>
      <Button
        type="submit"
        variant="primary"
        className={styles.offer}
        disabled={!share || leastProblem !== null}
      >
        {share
          ? t('cashout.confirm', { amount: showMoney(share.paidMinor, currency) })
          : t(`cashout.reason.${offer.Reason ?? 'too-small'}`)}
      </Button>
      <Button variant="quiet" onClick={onCancel}>
        {t('cashout.cancel')}
      </Button>
    </form>
  );
}
