import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { language } from '#client/i18n.ts';
import { NotFoundPage, Page } from '#widgets/page.tsx';
import { Article, PendingPage } from './article.tsx';
import { useContent } from './use-content.ts';

export function InformationPage(): ReactElement {
  const [path] = useLocation();
  const query = useContent('GET /api/localization/translatedview', { path, lang: language });
  if (query.data === null) return <NotFoundPage />;
  if (!query.data) return <PendingPage name="information" query={query} />;

  return (
    <Page name="information" title={query.data.Title}>
      <Article article={query.data} />
    </Page>
  );
}
