import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { t } from '#client/i18n.ts';
import { CASINO_HOME } from '#client/operator.ts';
import { CASINO_CATEGORIES } from '#contract/casino.ts';
import {
  casinoShelf,
  FAMILIES,
  isShelfAt,
  liveShelf,
  type Shelf,
  shelfAt,
  shelfPath,
} from '#contract/casino-shelves.ts';
import { Chips } from '#ui/chips.tsx';
import { useMinWidth } from '#ui/use-min-width.ts';
import { NavLink } from '#widgets/nav-link.tsx';
import type { Catalogue } from './catalogue.ts';
import { showCount } from './figures.ts';
import styles from './lobby.module.scss';
import { shelfIcon, shelfTitle } from './shelf-looks.ts';
import { useShelves } from './use-shelves.ts';

const CASINO_TABS = [
  casinoShelf('all'),
  liveShelf('all'),
  ...(['slots', 'crash', 'card', 'special'] as const).map(casinoShelf),
];
const LIVE_TABS = (['all', ...CASINO_CATEGORIES] as const).filter((name) => !FAMILIES[name]).map(liveShelf);
/** These stand in for the right sidebar where there is no room for it. */
const PANEL_TABS = (['recent', 'favorites', 'popular'] as const).map(casinoShelf);

/** The main categories, and under a broad one those that it holds. */
export function ShelfTabs({ catalogue }: { readonly catalogue: Catalogue }): ReactElement {
  const [path] = useLocation();
  const gamesOn = useShelves(catalogue);
  const hasPanel = useMinWidth('tabletLandscape');
  const shown = shelfAt(path);
  const shelves = shown?.isLive ? LIVE_TABS : [...(hasPanel ? [] : PANEL_TABS), ...CASINO_TABS];
  const isStocked = (shelf: Shelf): boolean => gamesOn(shelf).length > 0;
  const family = shelves.find(
    (shelf) => isShelfAt(path, shelf) || FAMILIES[shelf.name]?.some((name) => name === shown?.name),
  );
  const members = ((family && FAMILIES[family.name]) ?? []).map(casinoShelf).filter(isStocked);

  return (
    <>
      <div className={styles.tabs}>
        <Chips label={t('casino.categories')}>
          <NavLink href={CASINO_HOME}>
            <Dices size={16} aria-hidden />
            {t('casino.lobby')}
          </NavLink>
          {shelves.filter(isStocked).map((shelf) => (
            <ShelfLink
              key={shelfPath(shelf)}
              shelf={shelf}
              isCurrent={shelf === family}
              count={['recent', 'favorites'].includes(shelf.name) ? gamesOn(shelf).length : undefined}
            />
          ))}
        </Chips>
      </div>
      {family && members.length > 0 && (
        <Chips label={shelfTitle(family)}>
          {members.map((shelf) => (
            <ShelfLink
              key={shelf.name}
              shelf={shelf}
              isCurrent={isShelfAt(path, shelf)}
              count={gamesOn(shelf).length}
            />
          ))}
        </Chips>
      )}
    </>
  );
}

interface ShelfLinkProps {
  readonly shelf: Shelf;
  readonly isCurrent: boolean;
  readonly count: number | undefined;
}

function ShelfLink({ shelf, isCurrent, count }: ShelfLinkProps): ReactElement {
  const Icon = shelfIcon(shelf);

  return (
    <NavLink href={shelfPath(shelf)} isCurrent={isCurrent}>
      <Icon size={16} aria-hidden />
      {shelfTitle(shelf)} {count && <small>{showCount(count)}</small>}
    </NavLink>
  );
}
