import { ChevronDown, History } from 'lucide-react';
import { type ReactElement, useCallback, useEffect, useState } from 'react';
import type { StudioRound } from '#contract/studio.ts';
import { Button } from '#ui/button.tsx';
import { EmptyState, Message } from '#ui/states.tsx';
import { call } from './api.ts';
import styles from './frame.module.scss';
import { languageTag } from './launch.ts';
import { showMoney } from './money.ts';
import { useSession } from './session.ts';
import { refusalText, t } from './texts.ts';
import { Verifier } from './verifier.tsx';

const timeFormat = new Intl.DateTimeFormat(languageTag, { dateStyle: 'medium', timeStyle: 'medium' });

export function HistoryPanel(): ReactElement {
  const [rounds, setRounds] = useState<readonly StudioRound[]>([]);
  const [status, setStatus] = useState<'loading' | 'more' | 'all' | { failure: string }>('loading');

  const loadAfter = useCallback(async (known: readonly StudioRound[]) => {
    setStatus('loading');
    const page = await call('history', { Before: known.at(-1)?.Id });
    if (!page.ok) return setStatus({ failure: page.reason.Name });

    setRounds([...known, ...page.value.Rounds]);
    return setStatus(page.value.HasMore ? 'more' : 'all');
  }, []);
  useEffect(() => void loadAfter([]), [loadAfter]);

  if (status === 'all' && rounds.length === 0)
    return <EmptyState icon={History} title={t('history.empty')} text={t('history.emptyText')} />;

  return (
    <>
      <ol className={styles.rounds}>
        {rounds.map((round) => (
          <PastRound key={round.Id} round={round} />
        ))}
      </ol>
      {status === 'loading' && <Message tone="busy">{t('loading')}</Message>}
      {typeof status === 'object' && <Message tone="bad">{refusalText(status.failure)}</Message>}
      {status !== 'loading' && status !== 'all' && (
        <Button onClick={() => void loadAfter(rounds)}>
          {t(status === 'more' ? 'history.more' : 'retry')}
        </Button>
      )}
    </>
  );
}

function PastRound({ round }: { readonly round: StudioRound }): ReactElement {
  const { session, seat } = useSession();
  const [isOpen, setIsOpen] = useState(false);
  const paid = round.CappedAt ?? round.Payout;

  return (
    <li>
      <button type="button" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
        <span>
          <b>{session.game.describe(round.View)}</b>
          <small>{timeFormat.format(new Date(round.StartedAt))}</small>
        </span>
        <span>
          <b className={Number(paid) > Number(round.Stake) ? styles.won : undefined}>
            {paid === null ? t('history.open') : showMoney(paid, seat.Currency)}
          </b>
          <small>
            {t(round.IsFreeSpin ? 'history.freeSpin' : 'history.stake', {
              amount: showMoney(round.Stake, seat.Currency),
            })}
          </small>
        </span>
        <ChevronDown size={16} aria-hidden />
      </button>
      {isOpen && <Verifier round={round} />}
    </li>
  );
}
