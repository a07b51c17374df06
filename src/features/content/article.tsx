import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { languageTag, t } from '#client/i18n.ts';
import type { HtmlView } from '#contract/routes/content.ts';
import { Message, Skeleton } from '#ui/states.tsx';
import { LoadFailure } from '#widgets/load-failure.tsx';
import { Page } from '#widgets/page.tsx';
import styles from './content.module.scss';
import { Prose } from './prose.tsx';

type Text = Pick<HtmlView, 'Html' | 'Language'> & Partial<Pick<HtmlView, 'IsTemplate'>>;

interface ArticleProps {
  readonly article: Text & Pick<HtmlView, 'Title' | 'Description' | 'ImageUrl'>;
  /** Above the title. */
  readonly children?: ReactNode;
}

export function Article({ article, children }: ArticleProps): ReactElement {
  return (
    <article className={styles.article}>
      {article.ImageUrl && <img className={styles.cover} src={article.ImageUrl} alt="" />}
      <div className={styles.column}>
        <header className={styles.heading}>
          {children}
          <h1 lang={article.Language}>{article.Title}</h1>
          {article.Description && <p lang={article.Language}>{article.Description}</p>}
        </header>
        <Body text={article} />
      </div>
    </article>
  );
}

export function Body({ text }: { readonly text: Text }): ReactElement {
  return (
    <>
      {text.IsTemplate && <Message tone="warning">{t('content.template')}</Message>}
      {text.Language !== languageTag && <Message tone="neutral">{t('content.untranslated')}</Message>}
      <Prose html={text.Html} lang={text.Language} />
    </>
  );
}

/** A page whose text is on its way, or failed to come. */
export function PendingPage({
  name,
  query,
}: {
  readonly name: string;
  readonly query: UseQueryResult;
}): ReactElement {
  return (
    <Page name={name} title={t(query.isError ? 'site.error' : 'site.loading')}>
      {query.isError ? (
        <LoadFailure onRetry={query.refetch} />
      ) : (
        <Skeleton label={t('site.loading')} rows={8} />
      )}
    </Page>
  );
}
