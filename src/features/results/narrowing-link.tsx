import { Heart, LayoutGrid, Trophy } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { t } from '#client/i18n.ts';
import { useStore } from '#client/store.ts';
import { PATHS, sportPath } from '#contract/paths.ts';
import { isEsport } from '#contract/sport-type.ts';
import { sportName } from '#widgets/names.ts';
import { SportIcon } from '#widgets/sport-icon.tsx';
import { keyOf, type Narrowing, narrowingStore } from './choice.ts';

const ICONS = { all: LayoutGrid, favorites: Heart, outrights: Trophy };

interface NarrowingLinkProps {
  readonly narrowing: Narrowing;
  /** Whether all, favourites and outrights mean those of esports. */
  readonly isAmongEsports?: boolean;
  readonly label?: string;
  readonly count?: number;
}

/** Narrows the results, and goes to their page from any other. */
export function NarrowingLink(props: NarrowingLinkProps): ReactElement {
  const { narrowing, isAmongEsports = false, label, count } = props;
  const [path] = useLocation();
  const chosen = useNarrowing(isAmongEsports);

  // Each game has an address of its own, which does the narrowing.
  const game = typeof narrowing !== 'string' && isEsport(narrowing) ? narrowing : null;
  const href = game ? sportPath(game, 'results') : isAmongEsports ? PATHS.esportResults : PATHS.results;
  const isCurrent = path === href && (game !== null || keyOf(chosen) === keyOf(narrowing));

  return (
    <Link
      href={href}
      replace={path === href}
      aria-current={isCurrent ? 'page' : undefined}
      onClick={() => narrowingStore.set(game ? 'all' : narrowing)}
    >
      <NarrowingIcon narrowing={narrowing} />
      <span>
        {label ?? (typeof narrowing === 'string' ? t(`results.${narrowing}`) : sportName(narrowing))}
      </span>
      {count !== undefined && <small>{count}</small>}
    </Link>
  );
}

/** A sport that was chosen on the other page means nothing among esports. */
export function useNarrowing(isAmongEsports: boolean): Narrowing {
  const narrowing = useStore(narrowingStore);

  return isAmongEsports && typeof narrowing !== 'string' ? 'all' : narrowing;
}

function NarrowingIcon({ narrowing }: { readonly narrowing: Narrowing }): ReactElement {
  if (typeof narrowing !== 'string') return <SportIcon alias={narrowing.Alias} />;

  const Icon = ICONS[narrowing];
  return <Icon size={18} aria-hidden />;
}
