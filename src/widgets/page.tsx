import { FlaskConical, SearchX } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { Link } from 'wouter';
import { useFeedStatus } from '#client/feed/feed.ts';
import { t } from '#client/i18n.ts';
import { showTitle } from '#client/page-title.ts';
import { PATHS } from '#contract/paths.ts';
import { buttonClass } from '#ui/button.tsx';
import { EmptyState, Skeleton } from '#ui/states.tsx';
import { LoadFailure } from './load-failure.tsx';
import styles from './page.module.scss';

export const MAIN_ID = 'main';

let lastPath: string | null = null;

interface PageProps {
  /** For `data-page`. */
  readonly name: string;
  readonly title: string;
  readonly children: ReactNode;
}

export function Page({ name, title, children }: PageProps): ReactElement {
  useEffect(() => {
    showTitle(t('site.pageTitle', { title }));
  }, [title]);

  // The link that led here has gone with the last page, and took the keyboard's place with it.
  useEffect(() => {
    const hasLostFocus =
      lastPath !== null && location.pathname !== lastPath && document.activeElement === document.body;
    if (hasLostFocus) document.getElementById(MAIN_ID)?.focus({ preventScroll: true });
    lastPath = location.pathname;
  }, []);

  return (
    <main id={MAIN_ID} className={styles.page} data-page={name} tabIndex={-1}>
      {children}
    </main>
  );
}

export function PageHeading({
  title,
  children,
}: {
  readonly title: string;
  readonly children?: ReactNode;
}): ReactElement {
  return (
    <div className={styles.heading}>
      <h1>{title}</h1>
      {children}
    </div>
  );
}

/** A page of matches, under a heading that says where they come from. */
export function FeedPage({ name, title, children }: PageProps): ReactElement {
  return (
    <Page name={name} title={title}>
      <PageHeading title={title}>
        <SourceNote />
      </PageHeading>
      {children}
    </Page>
  );
}

/** Says so when the matches are not really happening. */
export function SourceNote(): ReactElement | null {
  const notes = useFeedStatus().sourceKinds.flatMap((kind) => (kind === 'live' ? [] : t(`source.${kind}`)));
  if (notes.length === 0) return null;

  return (
    <span className={styles.source}>
      <FlaskConical size={14} aria-hidden />
      {notes.join(' · ')}
    </span>
  );
}

/** For feed data that has not come yet. */
export function FeedPlaceholder(): ReactElement {
  const { state } = useFeedStatus();

  return state === 'stale' ? (
    <LoadFailure onRetry={() => location.reload()} />
  ) : (
    <Skeleton label={t('site.loading')} rows={8} />
  );
}

export function NotFoundPage({
  subject = 'page',
}: {
  readonly subject?: 'page' | 'match' | 'alias';
}): ReactElement {
  const title = t(`notFound.${subject}.title`);

  return (
    <Page name="not-found" title={title}>
      <EmptyState icon={SearchX} title={title} text={t(`notFound.${subject}.text`)}>
        <Link href={PATHS.live} className={buttonClass('primary')}>
          {t('live.open')}
        </Link>
        <Link href={PATHS.search} className={buttonClass('quiet')}>
          {t('notFound.search')}
        </Link>
      </EmptyState>
    </Page>
  );
}
