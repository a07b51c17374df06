import type { FormEvent, ReactElement } from 'react';
import { showMoney, spendableOf, useShowOdds } from '#client/format.ts';
import { t } from '#client/i18n.ts';
import { inviteDeposit, mayInviteDeposit } from '#client/low-balance.ts';
import { openOverlay } from '#client/overlays.ts';
import { useBalance, useUser } from '#client/session.ts';
import { unconfirmedStore } from '#client/slip-selections.ts';
import { useStore } from '#client/store.ts';
import { multiply, type Rational } from '#core/rational.ts';
import type { StakeField } from '#core/slip.ts';
import { teaserPrice } from '#core/teaser.ts';
import { Button } from '#ui/button.tsx';
import { betRequest } from './bet-request.ts';
import styles from './betslip.module.scss';
import { placeBet } from './placement.ts';
import { QuickStakes } from './quick-stakes.tsx';
import { SlipFigures } from './slip-figures.tsx';
import { SlipStatus } from './slip-status.tsx';
import { mainStakeFields, mainSystemSize, SLIP_FORM_ID } from './stake-fields.ts';
import { StakeRow } from './stake-input.tsx';
import { SystemSizeRow } from './system-stakes.tsx';
import type { QuotedSlip } from './use-slip-quote.ts';

interface SlipFooterProps {
  readonly quote: QuotedSlip;
  readonly rulesVersion: string;
  /** Where a quick stake goes. */
  readonly quickFields: readonly StakeField[];
}

/** Messages come and go above the stake, so that nothing below them moves under a finger. */
export function SlipFooter({ quote, rulesVersion, quickFields }: SlipFooterProps): ReactElement {
  const { slip, draft, bet, figures, context } = quote;
  const user = useUser();
  const balance = useBalance();
  const showOdds = useShowOdds();
  const isConfirmed = useStore(unconfirmedStore) === 0;

  const odds = combinedOdds(quote);
  const hasStakeEach = slip.tab === 'reversebet' || (slip.tab === 'single' && slip.selections.length > 1);
  const cost = figures?.totalCostMinor ? showMoney(figures.totalCostMinor, context.currency) : null;

  const isOnlyShort = quote.problems.length === 1 && quote.problems[0]?.cause === 'balance';
  const invitesDeposit = isOnlyShort && mayInviteDeposit();

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!user) openOverlay('sign-in');
    if (invitesDeposit) inviteDeposit(context.balanceMinor ?? 0n);
    if (!user || !bet) return;

    void placeBet({
      ...betRequest(bet, slip),
      OddsChangePolicy: slip.policy,
      Balance: balance && spendableOf(balance),
      RulesVersion: rulesVersion,
    });
  }

  return (
    <form id={SLIP_FORM_ID} tabIndex={-1} className={styles.footer} onSubmit={submit}>
      <SlipStatus quote={quote} />
      {!draft.isFreeBet && (
        <fieldset className={styles.stakes} disabled={context.isInProgress}>
          {slip.tab === 'system' && figures && <SystemSizeRow quote={quote} size={mainSystemSize(slip)} />}
          {slip.tab !== 'system' && (
            <StakeRow
              quote={quote}
              fields={mainStakeFields(slip)}
              label={t(hasStakeEach ? 'slip.stakeEach' : 'slip.stake')}
              detail={odds ? t('slip.atOdds', { odds: showOdds(odds) }) : undefined}
            />
          )}
          <QuickStakes quote={quote} fields={quickFields} />
        </fieldset>
      )}
      <SlipFigures quote={quote} />

      {user ? (
        <Button
          type="submit"
          variant="primary"
          className={styles.place}
          disabled={!(bet || invitesDeposit) || !isConfirmed}
        >
          {context.isInProgress ? t('slip.placing') : cost ? t('slip.placeFor', { cost }) : t('slip.place')}
        </Button>
      ) : (
        <Button type="submit" variant="primary" className={styles.place}>
          {t('slip.signInToBet')}
        </Button>
      )}
    </form>
  );
}

function combinedOdds({ slip, draft, figures, context }: QuotedSlip): Rational | null {
  if (!figures) return null;
  if (draft.teaser) return teaserPrice(context.rules, draft.teaser, draft.legs.length);

  return slip.tab === 'combo' ? draft.legs.map((leg) => leg.price).reduce(multiply) : null;
}
