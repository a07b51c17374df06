import { Boxes, Columns2, Dices, Gem, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useLocation } from 'wouter';
import { t } from '#client/i18n.ts';
import { CASINO_HOME } from '#client/operator.ts';
import {
  CASINO_PATHS,
  casinoShelf,
  isShelfAt,
  liveShelf,
  type Shelf,
  shelfPath,
} from '#contract/casino-shelves.ts';
import { isUnder, PATHS } from '#contract/paths.ts';
import { Checkbox } from '#ui/choice.tsx';
import { NavLink } from '#widgets/nav-link.tsx';
import { showCount } from './figures.ts';
import { slowModeStore, useIsSlowMode } from './saved.ts';
import { shelfIcon } from './shelf-looks.ts';
import styles from './sidebars.module.scss';
import { useCatalogue, useHasMultiView } from './use-catalogue.ts';
import { useShelves } from './use-shelves.ts';

const CASINO_MENU = (['all', 'slots', 'crash', 'top-games', 'card', 'special'] as const).map(casinoShelf);
const LIVE_MENU = (['all', 'roulette', 'blackjack', 'baccarat'] as const).map(liveShelf);
const OWN_MENU = (['favorites', 'recent'] as const).map(casinoShelf);

export function CasinoMenu(): ReactElement {
  const [path] = useLocation();
  const { catalogue } = useCatalogue();
  const gamesOn = useShelves(catalogue);
  const hasMultiView = useHasMultiView();

  const stocked = (menu: readonly Shelf[]): Shelf[] => menu.filter((shelf) => gamesOn(shelf).length > 0);
  const linkTo = (shelf: Shelf): ReactElement => (
    <Item
      key={shelf.name}
      href={shelfPath(shelf)}
      icon={shelfIcon(shelf)}
      label={t(`casino.shelf.${shelf.name}`)}
      count={gamesOn(shelf).length}
      isCurrent={isShelfAt(path, shelf)}
    />
  );

  return (
    <nav className={styles.menu} aria-label={t('casino.menu.label')}>
      <Group title={t('nav.casino')}>
        <Item href={CASINO_HOME} icon={Dices} label={t('casino.lobby')} />
        {stocked(CASINO_MENU).map(linkTo)}
      </Group>
      {stocked(LIVE_MENU).length > 0 && (
        <Group title={t('nav.liveCasino')}>{stocked(LIVE_MENU).map(linkTo)}</Group>
      )}
      <Group title={t('casino.menu.extra')}>
        <Item
          href={CASINO_PATHS.providers}
          icon={Boxes}
          label={t('casino.providers.title')}
          count={catalogue.providers.length}
          isCurrent={isUnder(path, CASINO_PATHS.providers)}
        />
        {OWN_MENU.map(linkTo)}
        <Item href={PATHS.mysteryJackpots} icon={Gem} label={t('jackpots.title')} />
        {hasMultiView && <Item href={CASINO_PATHS.multiView} icon={Columns2} label={t('nav.multiView')} />}
      </Group>
      <div className={styles.option}>
        <Checkbox isChecked={useIsSlowMode()} onChange={slowModeStore.save}>
          {t('casino.slow.label')}
        </Checkbox>
      </div>
    </nav>
  );
}

function Group({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactElement {
  return (
    <div className={styles.group}>
      <h2>{title}</h2>
      <ul aria-label={title}>{children}</ul>
    </div>
  );
}

interface ItemProps {
  readonly href: string;
  readonly icon: LucideIcon;
  readonly label: string;
  readonly count?: number;
  readonly isCurrent?: boolean;
}

function Item({ href, icon: Icon, label, count, isCurrent }: ItemProps): ReactElement {
  return (
    <li>
      <NavLink href={href} isCurrent={isCurrent} className={styles.link}>
        <Icon size={16} aria-hidden />
        <span>{label}</span> {count ? <small>{showCount(count)}</small> : null}
      </NavLink>
    </li>
  );
}
