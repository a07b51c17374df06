import { Search, SearchX } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { useListing } from '#client/feed/listing.ts';
import { t } from '#client/i18n.ts';
import { searchStore } from '#client/search.ts';
import { useStore } from '#client/store.ts';
import { LIST_KINDS } from '#contract/channels.ts';
import { isSearchApplied } from '#feed/search-text.ts';
import { EmptyState } from '#ui/states.tsx';
import { useMinWidth } from '#ui/use-min-width.ts';
import { MatchList } from '#widgets/match-list.tsx';
import { FeedPage, FeedPlaceholder } from '#widgets/page.tsx';
import { SearchBox } from '#widgets/search-box.tsx';
import styles from './search-page.module.scss';
import { synonymsOf } from './synonyms.ts';

const MOST_SHOWN = 200;

export function SearchPage(): ReactElement {
  const text = useStore(searchStore);
  const hasSidebar = useMinWidth('miniLaptop');
  const box = useRef<HTMLDivElement>(null);

  // Coming back to a search, the keyboard would only cover what it found.
  useEffect(() => {
    if (searchStore.get() === '') box.current?.querySelector('input')?.focus();
  }, []);

  return (
    <FeedPage name="search" title={t('nav.search')}>
      {!hasSidebar && (
        <div ref={box}>
          <SearchBox label={t('searchPage.label')} text={text} onChange={searchStore.save} />
        </div>
      )}
      {isSearchApplied(text) ? (
        <Found text={text} />
      ) : (
        <EmptyState icon={Search} title={t('searchPage.prompt')} text={t('searchPage.hint')} />
      )}
    </FeedPage>
  );
}

function Found({ text }: { readonly text: string }): ReactElement {
  const listing = useListing({
    sections: LIST_KINDS,
    text,
    synonyms: synonymsOf(text),
    sorting: 'time',
    take: MOST_SHOWN,
  });
  if (!listing) return <FeedPlaceholder />;

  return (
    <>
      <p role="status" className={styles.count}>
        {t(listing.total > MOST_SHOWN ? 'searchPage.cut' : 'nav.matchCount', {
          count: listing.total,
          shown: MOST_SHOWN,
        })}
      </p>
      {listing.total > 0 ? (
        <MatchList listing={listing} />
      ) : (
        <EmptyState
          icon={SearchX}
          title={t('searchPage.nothing', { text })}
          text={t('searchPage.nothingHint')}
        />
      )}
    </>
  );
}
