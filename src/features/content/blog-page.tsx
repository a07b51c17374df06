import type { UseQueryResult } from '@tanstack/react-query';
import { ChevronRight, Newspaper } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { language, t } from '#client/i18n.ts';
import { PATHS } from '#contract/paths.ts';
import type { BlogCategory, BlogPostSummary } from '#contract/routes/content.ts';
import { EmptyState } from '#ui/states.tsx';
import { Loaded } from '#widgets/loaded.tsx';
import { NotFoundPage, Page } from '#widgets/page.tsx';
import { Article, PendingPage } from './article.tsx';
import styles from './content.module.scss';
import { PostCards, PostDate } from './post-cards.tsx';
import { useContent } from './use-content.ts';
import { WithSidebar } from './with-sidebar.tsx';

const FURTHER_POSTS = 2;

interface Permalinks {
  readonly category?: string | undefined;
  readonly post?: string | undefined;
}

export function BlogPage({ category, post }: Permalinks): ReactElement {
  return category && post ? <PostPage category={category} post={post} /> : <ListPage category={category} />;
}

function useCategories(): readonly BlogCategory[] {
  return useContent('GET /api/blog/GetAllBlogCategories', { lang: language }).data?.Categories ?? [];
}

function usePosts(permalink?: string): UseQueryResult<{ Posts: BlogPostSummary[] } | null> {
  const key = permalink ? 'GET /api/blog/GetBlogPostsByPermalink' : 'GET /api/blog/GetAllBlogPosts';

  return useContent(key, { ...(permalink && { permalink }), lang: language });
}

function ListPage({ category }: Permalinks): ReactElement {
  const categories = useCategories();
  const query = usePosts(category);
  if (query.data === null) return <NotFoundPage />;

  const selected = categories.find(({ Permalink }) => Permalink === category);
  const title = selected?.Title ?? t('blog.title');
  const groups = categories.map(({ Permalink, Title, Language, PostCount }) => {
    return { key: Permalink, title: Title, lang: Language, count: PostCount };
  });

  return (
    <Page name="blog" title={title}>
      <header className={styles.banner} lang={selected?.Language}>
        <h1>{title}</h1>
        <p>{selected?.Description ?? t('blog.intro')}</p>
      </header>
      <WithSidebar label={t('blog.categories')} root={PATHS.blog} groups={groups} selectedKey={category}>
        <Loaded query={query}>
          {(list) =>
            list?.Posts.length ? (
              <PostCards posts={list.Posts} categories={categories} />
            ) : (
              <EmptyState icon={Newspaper} title={t('blog.empty')} text={t('blog.emptyHint')} />
            )
          }
        </Loaded>
      </WithSidebar>
    </Page>
  );
}

function PostPage({ category, post }: { readonly category: string; readonly post: string }): ReactElement {
  const categories = useCategories();
  const all = usePosts().data?.Posts ?? [];
  const query = useContent('GET /api/blog/GetBlogPost', {
    blogPostPermalink: post,
    categoryPermalink: category,
    lang: language,
  });
  if (query.data === null) return <NotFoundPage />;
  if (!query.data) return <PendingPage name="blog-post" query={query} />;

  const own = categories.find(({ Permalink }) => Permalink === category);
  const further = [
    ...all.filter((each) => each.CategoryPermalink === category && each.Permalink !== post),
    ...all.filter((each) => each.CategoryPermalink !== category),
  ].slice(0, FURTHER_POSTS);

  return (
    <Page name="blog-post" title={query.data.Title}>
      <Article article={query.data}>
        <div className={styles.byline}>
          <nav aria-label={t('blog.trail')}>
            <Link href={PATHS.blog}>{t('blog.title')}</Link>
            {own && <ChevronRight size={14} aria-hidden />}
            {own && (
              <Link href={`${PATHS.blog}/${category}`} lang={own.Language}>
                {own.Title}
              </Link>
            )}
          </nav>
          <PostDate date={query.data.Date} />
        </div>
      </Article>
      {further.length > 0 && (
        <section className={styles.section}>
          <h2>{t('blog.more')}</h2>
          <PostCards posts={further} categories={categories} isFurtherReading />
        </section>
      )}
    </Page>
  );
}
