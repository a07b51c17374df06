import { Search } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { t } from '#client/i18n.ts';
import { searchStore } from '#client/search.ts';
import { useStore } from '#client/store.ts';
import { PATHS } from '#contract/paths.ts';
import { isSearchApplied } from '#feed/search-text.ts';
import { buttonClass } from '#ui/button.tsx';
import { SearchBox } from '#widgets/search-box.tsx';

/** A drawer would cover what is found, so there it leads to the search page's own box. */
export function SidebarSearch({ isDrawer }: { readonly isDrawer: boolean }): ReactElement {
  const [path, navigate] = useLocation();
  const text = useStore(searchStore);

  function change(typed: string): void {
    searchStore.save(typed);
    if (isSearchApplied(typed) && path !== PATHS.search) navigate(PATHS.search);
  }

  return isDrawer ? (
    <Link href={PATHS.search} className={buttonClass()}>
      <Search size={16} aria-hidden />
      {t('searchPage.label')}
    </Link>
  ) : (
    <SearchBox label={t('searchPage.label')} text={text} onChange={change} />
  );
}
