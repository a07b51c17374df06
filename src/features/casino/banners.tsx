import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { t } from '#client/i18n.ts';
import { casinoShelf, liveShelf, shelfPath } from '#contract/casino-shelves.ts';
import styles from './banners.module.scss';
import type { Catalogue } from './catalogue.ts';
import { GameArt } from './game-art.tsx';
import { shelfTitle } from './shelf-looks.ts';

const BANNERS = [
  ['slots', casinoShelf('slots')],
  ['live', liveShelf('all')],
  ['card', casinoShelf('card')],
  ['crash', casinoShelf('crash')],
] as const;
const MAX_BANNERS = 3;
const FANNED_GAMES = 2;

/** The lobby's leading shelves, each pictured by its first games. */
export function Banners({ catalogue }: { readonly catalogue: Catalogue }): ReactElement {
  const stocked = BANNERS.flatMap(([name, shelf]) => {
    const games = catalogue.shelves.get(shelfPath(shelf)) ?? [];
    return games.length > 0 ? { name, shelf, games } : [];
  });

  return (
    <div className={styles.banners}>
      {stocked.slice(0, MAX_BANNERS).map(({ name, shelf, games }) => (
        <Link key={name} href={shelfPath(shelf)} className={styles.banner} data-banner={name}>
          <span className={styles.words}>
            <small>{t('casino.count', { count: games.length })}</small>
            <strong>{shelfTitle(shelf)}</strong>
            <span>{t(`casino.banner.${name}`)}</span>
            <b>{t('casino.banner.action')}</b>
          </span>
          <span className={styles.fan}>
            {games.slice(0, FANNED_GAMES).map((game) => (
              <GameArt key={game.key} game={game} />
            ))}
          </span>
        </Link>
      ))}
    </div>
  );
}
