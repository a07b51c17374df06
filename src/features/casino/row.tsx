import { ChevronLeft, ChevronRight, type LucideIcon } from 'lucide-react';
import { type ReactElement, useId, useRef, useState } from 'react';
import { Link } from 'wouter';
import { t } from '#client/i18n.ts';
import { IconButton } from '#ui/button.tsx';
import { useWidth } from '#ui/use-width.ts';
import { showCount } from './figures.ts';
import { gridLayout, tileStyle } from './grid-layout.ts';
import styles from './lobby.module.scss';

interface RowProps {
  readonly icon: LucideIcon;
  readonly title: string;
  /** Where all `total` of them are. */
  readonly href: string;
  readonly total: number;
  /** List items. */
  readonly children: readonly ReactElement[];
}

/** A titled row of tiles that scrolls sideways, in the columns of the grid. */
export function Row({ icon: Icon, title, href, total, children }: RowProps): ReactElement {
  const titleId = useId();
  const track = useRef<HTMLUListElement>(null);
  const widthPx = useWidth(track);
  const { columns, gapPx, tileWidthPx } = gridLayout(widthPx);
  const [first, setFirst] = useState(0);
  const turn = (pages: number): void => track.current?.scrollBy(pages * (widthPx + gapPx), 0);

  return (
    <section aria-labelledby={titleId}>
      <div className={styles.rowHeading}>
        <h2 id={titleId}>
          <Icon size={18} aria-hidden />
          {title}
        </h2>
        <Link href={href} aria-describedby={titleId}>
          {t('casino.viewAll')} <small>{showCount(total)}</small>
        </Link>
        {children.length > columns && (
          <div className={styles.arrows}>
            <IconButton
              icon={ChevronLeft}
              label={t('casino.back')}
              disabled={first === 0}
              onClick={() => turn(-1)}
            />
            <IconButton
              icon={ChevronRight}
              label={t('casino.forward')}
              disabled={first + columns >= children.length}
              onClick={() => turn(1)}
            />
          </div>
        )}
      </div>
      <ul
        ref={track}
        className={styles.track}
        style={{ ...tileStyle(tileWidthPx), gridAutoColumns: tileWidthPx, columnGap: gapPx }}
        onScroll={({ currentTarget }) =>
          setFirst(Math.round(currentTarget.scrollLeft / (tileWidthPx + gapPx)))
        }
      >
        {children}
      </ul>
    </section>
  );
}
