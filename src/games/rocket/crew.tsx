import type { ReactElement } from 'react';
import { worthAt } from '#core/games/rocket.ts';
import { readAmount } from '#core/games/stakes.ts';
import { showMoney } from '#games/frame/money.ts';
import { t as frameText } from '#games/frame/texts.ts';
import { classes } from '#ui/classes.ts';
import type { RocketBoard } from './flight.ts';
import styles from './rocket.module.scss';
import { showMultiplier, t } from './texts.ts';

export function Crew({ board }: { readonly board: RocketBoard | null }): ReactElement {
  const players = board?.Players ?? [];
  const unlisted = (board?.PlayerCount ?? 0) - players.length;

  return (
    <section className={styles.crew} aria-label={t('crew.title')}>
      <h2>{t('crew.title')}</h2>
      {players.length === 0 && <p>{t('crew.empty')}</p>}
      <ol>
        {players.map(({ Place, Name, Stake, Currency, IsDemo, CashedAt, Payout }) => (
          <li
            key={Place}
            className={classes(CashedAt ? styles.out : Number(Payout ?? 1) === 0 && styles.lost)}
          >
            <span>
              {Name} {IsDemo && <small>{frameText('demo')}</small>}
            </span>
            {CashedAt && <b>{showMultiplier(CashedAt)}</b>}
            {showMoney(worthAt(readAmount(Stake, Currency), CashedAt ?? 100), Currency)}
          </li>
        ))}
      </ol>
      {unlisted > 0 && <p>{t('crew.more', { count: unlisted })}</p>}
    </section>
  );
}
