import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { t } from '#client/i18n.ts';
import { IconButton } from '#ui/button.tsx';
import styles from './pager.module.scss';

interface PagerProps {
  /** A paged answer. */
  readonly of: { readonly Page: number; readonly PageSize: number; readonly TotalRecords: number };
  readonly onChange: (page: number) => void;
}

/** Needs the `form` texts. */
export function Pager({ of: { Page, PageSize, TotalRecords }, onChange }: PagerProps): ReactElement | null {
  const pages = Math.max(1, Math.ceil(TotalRecords / PageSize));

  // The last page's last row may have been removed.
  useEffect(() => {
    if (Page > pages) onChange(pages);
  }, [Page, pages, onChange]);

  if (pages === 1) return null;
  return (
    <nav className={styles.pager} aria-label={t('pager.label')}>
      <IconButton
        icon={ChevronLeft}
        label={t('pager.previous')}
        disabled={Page <= 1}
        onClick={() => onChange(Page - 1)}
      />
      <span role="status">{t('pager.position', { page: Page, pages })}</span>
      <IconButton
        icon={ChevronRight}
        label={t('pager.next')}
        disabled={Page >= pages}
        onClick={() => onChange(Page + 1)}
      />
    </nav>
  );
}
