import type { MouseEvent, ReactElement } from 'react';
import { useCommandPhase } from '#client/commands.ts';
import { failureText } from '#client/failure-text.ts';
import { useFeedStatus } from '#client/feed/feed.ts';
import { showMoney } from '#client/format.ts';
import { t } from '#client/i18n.ts';
import { choosePolicy } from '#client/odds-policy.ts';
import { useUser } from '#client/session.ts';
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
  const lock = useUser()?.IsLocked ? ({ Name: 'AccountLockedException' } as const) : null;
  const failure = useStore(placementFailureStore) ?? lock;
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
  const { problems, referredAboveMinor, context, slip, draft, figures } = quote;
  const { state } = useFeedStatus();
  // An empty stake field speaks for itself.
  const problem = problems.find(({ cause }) => cause !== 'no-stake');

  // The selections are not at fault, so removing them would mend nothing.
  if (problem?.cause === 'unavailable' && state !== 'live')
    return <Message tone="warning">{t('site.stale')}</Message>;

  if (!problem) {
    if (draft.coverMinor && figures && figures.premiumMinor >= draft.coverMinor) {
      return <Message tone="warning">{t('slip.pointlessCover')}</Message>;
    }
    if (draft.coverMinor && figures && figures.totalCostMinor >= figures.greatestReturnMinor) {
      return <Message tone="warning">{t('slip.premiumTakesWin')}</Message>;
    }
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
          <Remedy onPick={() => changeSlip({ type: 'accept-changes' })}>{t('slip.acceptChanges')}</Remedy>
          <Remedy onPick={() => choosePolicy(OddsChangePolicy.ACCEPT_ANY_ODDS)}>
            {t('slip.alwaysAccept')}
          </Remedy>
        </div>
      )}
      {problem.cause === 'unavailable' && slip.selections.length > 1 && (
        <div className={styles.remedies}>
          <Remedy onPick={() => changeSlip({ type: 'remove-unavailable' })}>
            {t('slip.removeUnavailable')}
          </Remedy>
        </div>
      )}
    </Message>
  );
}

/** It disappears once it has worked, so it leaves the focus next to Place. */
function Remedy({
  onPick,
  children,
}: {
  readonly onPick: () => void;
  readonly children: string;
}): ReactElement {
  function pick(event: MouseEvent<HTMLButtonElement>): void {
    event.currentTarget.form?.focus();
    onPick();
  }

  return <Button onClick={pick}>{children}</Button>;
}
