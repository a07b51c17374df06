import type { ReactElement, ReactNode } from 'react';
import { t } from '#client/i18n.ts';
import { Chips } from '#ui/chips.tsx';
import { NavLink } from '#widgets/nav-link.tsx';
import styles from './content.module.scss';

interface Group {
  readonly key: string;
  readonly title: string;
  readonly lang: string;
  readonly count: number;
}

interface WithSidebarProps {
  readonly label: string;
  /** The address of All. A group's is its key under this. */
  readonly root: string;
  readonly groups: readonly Group[];
  readonly selectedKey: string | undefined;
  readonly children: ReactNode;
}

/** The groups are a column beside the content, or a row above it where that is narrow. */
export function WithSidebar({ label, root, groups, selectedKey, children }: WithSidebarProps): ReactElement {
  return (
    <div className={styles.frame}>
      <div className={styles.withSidebar}>
        <Chips label={label}>
          <NavLink href={root} isCurrent={selectedKey === undefined}>
            {t('content.all')}
            {groups.length > 0 && <small>{groups.reduce((sum, { count }) => sum + count, 0)}</small>}
          </NavLink>
          {groups.map(({ key, title, lang, count }) => (
            <NavLink key={key} href={`${root}/${key}`} isCurrent={key === selectedKey}>
              <span lang={lang}>{title}</span>
              <small>{count}</small>
            </NavLink>
          ))}
        </Chips>
        <div className={styles.beside}>{children}</div>
      </div>
    </div>
  );
}
