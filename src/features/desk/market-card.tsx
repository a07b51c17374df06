import type { ReactElement } from 'react';
import { useShowOdds } from '#client/format.ts';
import { localName } from '#client/glossary.ts';
import { t } from '#client/i18n.ts';
import type { Match } from '#contract/match.ts';
import type { DeskMarket, DeskOdd } from '#contract/routes/desk-markets.ts';
import { LineResult } from '#core/leg.ts';
import { Button } from '#ui/button.tsx';
import { Badge } from '#ui/states.tsx';
import { marketName, outcomeName } from '#widgets/names.ts';
import { ResultBadge } from '#widgets/result-badge.tsx';
import styles from './desk.module.scss';
import { exposureColumns } from './exposure.tsx';
import { askForReason, openDialog } from './form-dialog.tsx';
import { send } from './requests.ts';
import { SettleDialog } from './settle-dialog.tsx';
import { SuspendButton } from './suspend-button.tsx';
import { Table } from './table.tsx';

interface MarketProps {
  readonly match: Match;
  readonly market: DeskMarket;
}

export function titleOf(match: Match, { Market }: DeskMarket): string {
  return [marketName(match, Market), Market.MarketSpecifications.Line]
    .filter((part) => part !== undefined)
    .join(' ');
}

export function MarketCard({ match, market }: MarketProps): ReactElement {
  const showOdds = useShowOdds();
  const { Market, Odds, Rulings, Status, IsSuspended, IsSettledByStaff } = market;
  const name = titleOf(match, market);
  const target = { MatchID: match.ID, MarketID: Market.ID };
  const about = { market: name, match: localName(match.Name), count: market.Tickets };
  const hasResult = Odds.some(({ Result }) => Result !== LineResult.PENDING);
  const isOpenToBets = !match.IsFinished && Status !== 'closed' && Status !== null;

  const ask = (action: 'void' | 'release'): void =>
    askForReason({
      title: t(`desk.market.${action}`),
      text: `${t('desk.market.about', about)} ${t(`desk.market.effect.${action}`)}`,
      readBy: 'staff',
      onSubmit: ({ Reason }) => send(`POST /api/desk/markets/${action}`, { ...target, Rulings, Reason }),
    });
  const settleTitle = t(hasResult ? 'desk.market.resettle' : 'desk.market.settle');
  const settle = (): void =>
    openDialog(
      <SettleDialog title={settleTitle} text={t('desk.market.about', about)} match={match} market={market} />,
    );

  return (
    <section className={styles.panel} aria-label={name} data-market-id={Market.ID}>
      <header>
        <h3>{name}</h3>
        <MarketBadge {...market} hasResult={hasResult} />
        <div className={styles.end}>
          {(isOpenToBets || (IsSuspended && !match.IsFinished)) && (
            <SuspendButton variant="quiet" target={target} isSuspended={IsSuspended} />
          )}
          <Button variant="quiet" onClick={settle}>
            {settleTitle}
          </Button>
          <Button variant="quiet" onClick={() => ask('void')}>
            {t('desk.market.void')}
          </Button>
          {IsSettledByStaff && (
            <Button variant="quiet" onClick={() => ask('release')}>
              {t('desk.market.release')}
            </Button>
          )}
        </div>
      </header>
      <Table<DeskOdd>
        label={name}
        rows={Odds}
        keyOf={({ Odd }) => Odd.ID}
        columns={[
          {
            label: t('desk.column.Outcome'),
            cell: ({ Odd, Value, Result, DeadHeat }) => (
              <span className={styles.inline}>
                {outcomeName(match, Market, Odd)}
                {Result === LineResult.PENDING ? (
                  Value && <b>{showOdds(Value)}</b>
                ) : (
                  <ResultBadge result={Result} />
                )}
                {DeadHeat && <Badge tone="warning">{t('ticket.deadHeat', { ...DeadHeat })}</Badge>}
              </span>
            ),
          },
          ...(Odds.some(({ Exposure }) => Exposure.length > 0)
            ? exposureColumns('Stake', 'Payout', 'Liability')
            : []),
        ]}
      />
    </section>
  );
}

function MarketBadge({
  Status,
  IsSuspended,
  IsSettledByStaff,
  hasResult,
}: DeskMarket & { readonly hasResult: boolean }): ReactElement | null {
  if (IsSettledByStaff) return <Badge tone="warning">{t('desk.market.settledByStaff')}</Badge>;
  if (IsSuspended) return <Badge tone="warning">{t('desk.market.suspendedByStaff')}</Badge>;
  if (hasResult) return <Badge>{t('desk.market.status.settled')}</Badge>;

  return Status === 'open' ? null : <Badge>{t(`desk.market.status.${Status ?? 'absent'}`)}</Badge>;
}
