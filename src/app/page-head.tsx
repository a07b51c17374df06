import { type ReactElement, useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { load } from '#client/http.ts';
import { DESCRIBED_PAGE, isDescribed } from '#client/page-title.ts';
import { queryClient } from '#client/query-client.ts';
import { type HeadTag, headTags } from '#contract/head-tags.ts';
import styles from './page-head.module.scss';

const METADATA =
  'meta:is([name="description"], [name="keywords"], [name="robots"], [property^="og:"]), link:is([rel="canonical"], [hreflang])';

/** Keeps the document's title and metadata in step with the address, and tells screen readers of a new page. */
export function PageHead(): ReactElement {
  const [route] = useLocation();
  const [announced, setAnnounced] = useState('');

  useEffect(() => {
    if (!route || isDescribed()) return;

    const path = location.pathname;
    void describe(path).then(() => path === location.pathname && setAnnounced(document.title));
  }, [route]);

  return (
    <p aria-live="polite" aria-atomic data-page-title className={styles.announcement}>
      {announced}
    </p>
  );
}

async function describe(path: string): Promise<void> {
  replaceTags([]);
  const metadata = await queryClient
    .fetchQuery({
      queryKey: ['metadata', path],
      queryFn: () => load('GET /api/content/metadata', { path }),
      retry: false,
    })
    // Another backend may have no such call, and the page's own title will do.
    .catch(() => null);
  if (!metadata?.Title || path !== location.pathname || isDescribed()) return;

  document.title = metadata.Title;
  replaceTags([['meta', { name: DESCRIBED_PAGE, content: path }], ...headTags(metadata, location.origin)]);
}

function replaceTags(tags: readonly HeadTag[]): void {
  for (const old of document.head.querySelectorAll(METADATA)) old.remove();

  for (const [name, attributes] of tags) {
    const tag = document.head.appendChild(document.createElement(name));
    for (const [key, value] of Object.entries(attributes)) tag.setAttribute(key, value);
  }
}
