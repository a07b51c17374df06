import type { ReactElement } from 'react';
import { useShowDate } from '#client/dates.ts';
import { showAmount } from '#client/format.ts';
import { localName } from '#client/glossary.ts';
import { t } from '#client/i18n.ts';
import type { GameRound } from '#contract/routes/history.ts';
import styles from './history.module.scss';
import { isGain } from './rows.tsx';

export function RoundTable({ rounds }: { readonly rounds: readonly GameRound[] }): ReactElement {
  const showDate = useShowDate();

  return (
    <table className={styles.entries}>
      <thead>
        <tr>
          {(['game', 'stake', 'win'] as const).map((column) => (
            <th key={column} scope="col">
              {t(`history.column.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rounds.map(({ Id, RoundId, Date: date, GameTitle, Status, Stake, Win, Jackpot, Currency }) => (
          <tr key={Id} data-round-id={RoundId}>
            <th scope="row" className={styles.round}>
              {localName(GameTitle)}
              <small>
                {showDate(date, 'day')} {showDate(date, 'time')}
                {Status !== 'closed' && ` · ${t(`history.round.${Status}`)}`}
              </small>
              <small>{t('history.round.id', { id: RoundId })}</small>
            </th>
            <td>{showAmount(Stake, Currency)}</td>
            <td className={isGain(Win) || isGain(Jackpot) ? styles.gain : undefined}>
              {showAmount(Win, Currency)}
              {isGain(Jackpot) && (
                <small>{t('history.round.jackpot', { amount: showAmount(Jackpot, Currency) })}</small>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
