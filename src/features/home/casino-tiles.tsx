import { Cherry, Club, Dices, Rocket, Spade, Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { t } from '#client/i18n.ts';
import { isOffered } from '#client/operator.ts';
import { PATHS } from '#contract/paths.ts';
import styles from './home-page.module.scss';

const TILES = [
  ['lobby', PATHS.casino, Dices],
  ['live', PATHS.liveCasino, Spade],
  ['slots', `${PATHS.casino}/slots`, Cherry],
  ['crash', `${PATHS.casino}/crash`, Rocket],
  ['top', `${PATHS.casino}/top-games`, Star],
  ['table', `${PATHS.casino}/card`, Club],
] as const;

export function CasinoTiles(): ReactElement {
  return (
    <div className={styles.tiles}>
      {TILES.filter(([, href]) => isOffered(href)).map(([key, href, Icon]) => (
        <Link key={key} href={href}>
          <Icon size={18} aria-hidden />
          {t(`home.casino.${key}`)}
        </Link>
      ))}
    </div>
  );
}
