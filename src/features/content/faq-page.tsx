import { ChevronDown, CircleHelp, Search } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { language, t } from '#client/i18n.ts';
import { PATHS } from '#contract/paths.ts';
import type { FaqTopic } from '#contract/routes/content.ts';
import { foldText } from '#feed/search-text.ts';
import { EmptyState } from '#ui/states.tsx';
import { Loaded } from '#widgets/loaded.tsx';
import { NotFoundPage, Page } from '#widgets/page.tsx';
import shared from './content.module.scss';
import styles from './faq-page.module.scss';
import { Prose } from './prose.tsx';
import { useContent } from './use-content.ts';
import { WithSidebar } from './with-sidebar.tsx';

export function FaqPage({ topic }: { readonly topic: string | undefined }): ReactElement {
  const query = useContent('GET /api/content/faq', { lang: language });
  const [search, setSearch] = useState('');
  const topics = query.data?.Topics ?? [];
  const chosen = topics.filter(({ Topic }) => Topic === (topic ?? Topic));
  if (query.isSuccess && topic !== undefined && chosen.length === 0) return <NotFoundPage />;

  const isSearching = search.trim() !== '';
  const shown = (isSearching ? matching(topics, search) : chosen).filter(({ Items }) => Items.length > 0);
  const groups = topics.map(({ Topic, Title, Language, Items }) => {
    return { key: Topic, title: Title, lang: Language, count: Items.length };
  });

  return (
    <Page name="faq" title={t('faq.title')}>
      <header className={shared.banner}>
        <h1>{t('faq.title')}</h1>
        <label className={styles.search}>
          <Search size={18} aria-hidden />
          <input
            type="search"
            aria-label={t('faq.search')}
            placeholder={t('faq.search')}
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
        </label>
      </header>
      <WithSidebar label={t('faq.topics')} root={PATHS.faq} groups={groups} selectedKey={topic}>
        <Loaded query={query}>
          {() =>
            shown.length > 0 ? (
              shown.map((each) => <Questions key={each.Topic} topic={each} isOpen={isSearching} />)
            ) : isSearching ? (
              <EmptyState icon={Search} title={t('faq.noMatch')} text={t('faq.noMatchHint')} />
            ) : (
              <EmptyState icon={CircleHelp} title={t('faq.empty')} />
            )
          }
        </Loaded>
      </WithSidebar>
    </Page>
  );
}

/** Every word must occur in the question or its answer. */
function matching(topics: readonly FaqTopic[], search: string): FaqTopic[] {
  const words = foldText(search).split(' ');

  return topics.map((topic) => ({
    ...topic,
    Items: topic.Items.filter(({ Question, Answer }) => {
      const text = foldText(`${Question} ${Answer.replace(/<[^>]*>|&#?\w+;/g, '')}`);
      return words.every((word) => text.includes(word));
    }),
  }));
}

function Questions({ topic, isOpen }: { readonly topic: FaqTopic; readonly isOpen: boolean }): ReactElement {
  return (
    <section className={styles.topic} lang={topic.Language}>
      <h2>{topic.Title}</h2>
      <div>
        {topic.Items.map(({ Question, Answer }) => (
          <details key={Question} open={isOpen}>
            <summary>
              {Question}
              <ChevronDown size={18} aria-hidden />
            </summary>
            <Prose html={Answer} lang={topic.Language} />
          </details>
        ))}
      </div>
    </section>
  );
}
