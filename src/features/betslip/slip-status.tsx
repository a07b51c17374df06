import type { ReactElement } from 'react';
import { useCommandPhase } from '#client/commands.ts';
import { failureText } from '#client/failure-text.ts';
import { showMoney } from '#client/format.ts';
import { t } from '#client/i18n.ts';
import { choosePolicy } from '#client/odds-policy.ts';
import { changeSlip } from '#client/slip-store.ts';
import { useStore } from '#client/store.ts';
import { OddsChangePolicy } from '#core/odds-change.ts';
import { Button } from '#ui/button.tsx';
import { Message } from '#ui/states.tsx';
import styles from './betslip.module.scss';
import { placementFailureStore } from './placement.ts';
import { problemText } from './problem-text.ts';
import type { QuotedSlip } from './use-slip-quote.ts';

/** What stands between the slip and a bet: the last refusal, and the first thing to mend. */
export function SlipStatus({ quote }: { readonly quote: QuotedSlip }): ReactElement | null {
  const phase = useCommandPhase('bet');
  const failure = useStore(placementFailureStore);
  if (phase !== 'idle')
    return phase === 'checking' ? <Message tone="busy">{t('slip.checking')}</Message> : null;

  return (
    <>
      {failure && <Message tone="bad">{failureText(failure, quote.context.currency)}</Message>}
      <FirstProblem quote={quote} />
    </>
  );
}

function FirstProblem({ quote }: { readonly quote: QuotedSlip }): ReactElement | null {
  const { problems, referredAboveMinor, context, slip } = quote;
  // An empty stake field speaks for itself.
  const problem = problems.find(({ cause }) => cause !== 'no-stake');

  if (!problem) {
    if (referredAboveMinor === null) return null;
    const limit = showMoney(referredAboveMinor, context.currency);

    return slip.tab === 'system' ? (
      <Message tone="warning">{t('slip.noOffersOnSystems', { limit })}</Message>
    ) : (
      <Message tone="neutral">{t('slip.goesToTrader', { limit })}</Message>
    );
  }

  return (
    <Message tone="warning">
      {problemText(problem, quote)}
      {problem.cause === 'odds-changed' && (
        <div className={styles.remedies}>
          <Button onClick={() => changeSlip({ type: 'accept-changes' })}>{t('slip.acceptChanges')}</Button>
          <Button onClick={() => choosePolicy(OddsChangePolicy.ACCEPT_ANY_ODDS)}>
            {t('slip.alwaysAccept')}
          </Button>
        </div>
      )}
      {problem.cause === 'unavailable' && slip.selections.length > 1 && (
        <div className={styles.remedies}>
          <Button onClick={() => changeSlip({ type: 'remove-unavailable' })}>
            {t('slip.removeUnavailable')}
          </Button>
        </div>
      )}
    </Message>
  );
}
