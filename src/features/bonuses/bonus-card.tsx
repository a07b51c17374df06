import { type ReactElement, useState } from 'react';
import { Link } from 'wouter';
import { openAccount } from '#client/account-modal.ts';
import { useShowDate } from '#client/dates.ts';
import { askToConfirm, showError } from '#client/dialogs.ts';
import { showAmount, showMoney } from '#client/format.ts';
import { call } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { refresh } from '#client/query-client.ts';
import { BonusStatus } from '#contract/bonuses.ts';
import { PATHS } from '#contract/paths.ts';
import type { Bonus } from '#contract/routes/bonuses.ts';
import { Button, buttonClass } from '#ui/button.tsx';
import { Disclosure } from '#ui/disclosure.tsx';
import { Figure, Figures } from '#ui/figures.tsx';
import { Progress } from '#ui/progress.tsx';
import { Badge, type Tone } from '#ui/states.tsx';
import { BONUS_ICONS, bonusTitle, TermFigures } from '#widgets/bonus-terms.tsx';
import styles from './bonuses.module.scss';
import { PlayLink } from './play-link.tsx';

const TONES: Partial<Record<BonusStatus, Tone>> = {
  [BonusStatus.APPENDED]: 'warning',
  [BonusStatus.ACTIVE]: 'good',
};

export function BonusCard({ bonus }: { readonly bonus: Bonus }): ReactElement {
  const showDate = useShowDate();
  const { Id, Code, Status, Terms, EndedAt } = bonus;
  const Icon = BONUS_ICONS[Terms.Kind];

  return (
    <li className={styles.bonus} data-bonus-id={Id}>
      <header>
        <Icon size={20} aria-hidden />
        <div>
          <h4>{bonusTitle(Terms)}</h4>
          <small>
            {[Code, standingOf(bonus), EndedAt && showDate(EndedAt, 'day')].filter(Boolean).join(' · ')}
          </small>
        </div>
        <Badge tone={TONES[Status] ?? 'neutral'}>{t(`bonus.status.${Status}`)}</Badge>
      </header>
      {Status === BonusStatus.ACTIVE && <ActiveFigures bonus={bonus} />}
      {!EndedAt && (
        <>
          <Disclosure label={t('bonus.terms')}>
            <TermFigures terms={Terms} />
          </Disclosure>
          <footer>
            <NextStep bonus={bonus} />
            <CancelButton bonus={bonus} />
          </footer>
        </>
      )}
    </li>
  );
}

function standingOf({ Status, End, Amount, Balance, Terms }: Bonus): string | null {
  const money = (amount: string | null): string => showMoney(amount ?? '0', Terms.Currency);
  if (End) return t(`bonus.end.${End}`, { amount: money(Balance) });
  if (Status !== BonusStatus.APPENDED) return null;

  return Amount === null
    ? t('bonus.awaitsDeposit', { amount: money(Terms.MinDeposit) })
    : t('bonus.awaitsTurn', { amount: money(Amount) });
}

function ActiveFigures({ bonus }: { readonly bonus: Bonus }): ReactElement {
  const showDate = useShowDate();
  const { Wagering, Balance, SpinsLeft, ExpiresAt } = bonus;
  const { Currency } = bonus.Terms;

  return (
    <>
      {Wagering && (
        <Progress label={t('bonus.wagered')} share={Number(Wagering.Done) / Number(Wagering.Required)} />
      )}
      <Figures>
        {Wagering && (
          <Figure label={t('bonus.wagered')}>
            {t('bonus.ofRequired', {
              done: showAmount(Wagering.Done, Currency),
              required: showMoney(Wagering.Required, Currency),
            })}
          </Figure>
        )}
        {Balance !== null && <Figure label={t('bonus.money')}>{showMoney(Balance, Currency)}</Figure>}
        {SpinsLeft !== null && <Figure label={t('bonus.spinsLeft')}>{SpinsLeft}</Figure>}
        {ExpiresAt && <Figure label={t('bonus.expires')}>{showDate(ExpiresAt, 'moment')}</Figure>}
      </Figures>
    </>
  );
}

function NextStep({ bonus: { Amount, Terms } }: { readonly bonus: Bonus }): ReactElement | null {
  if (Amount === null) return <Button onClick={() => openAccount('deposit')}>{t('bonus.deposit')}</Button>;
  if (Terms.Wagering) return null;
  if (Terms.Game) return <PlayLink identifier={Terms.Game} />;

  return (
    <Link href={PATHS.sport} className={buttonClass('primary')}>
      {t('bonus.bet')}
    </Link>
  );
}

function CancelButton({ bonus: { Id, Amount, Balance, Terms } }: { readonly bonus: Bonus }): ReactElement {
  const [isBusy, setBusy] = useState(false);
  const isEarned = Amount !== null;

  async function cancel(): Promise<void> {
    const text =
      Balance === null
        ? t('bonus.cancelText')
        : t('bonus.cancelRunningText', { amount: showMoney(Balance, Terms.Currency) });
    const question = {
      title: t('bonus.cancelTitle'),
      text,
      confirmLabel: t('bonus.cancel'),
      cancelLabel: t('bonus.keep'),
    };
    if (isEarned && !(await askToConfirm(question))) return;

    setBusy(true);
    const reply = await call('POST /api/bonus/cancel', { Id });
    setBusy(false);
    refresh();
    if (!reply.ok) showError(reply.reason);
  }

  return (
    <Button variant="quiet" isBusy={isBusy} onClick={cancel}>
      {t(isEarned ? 'bonus.cancel' : 'bonus.remove')}
    </Button>
  );
}
