import DOMPurify from 'dompurify';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { useLocation, useRouter } from 'wouter';
import { CONTENT_TAGS } from '#contract/content-html.ts';
import { findLanguage } from '#contract/languages.ts';
import styles from './prose.module.scss';

const ALLOWED = {
  ALLOWED_TAGS: Object.keys(CONTENT_TAGS),
  ALLOWED_ATTR: Object.values(CONTENT_TAGS).flat(),
  ALLOW_DATA_ATTR: false,
  ALLOW_ARIA_ATTR: false,
};

/** The server's HTML. It is sanitised again, since the backend may be somebody else's. */
export function Prose({ html, lang }: { readonly html: string; readonly lang: string }): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const { base } = useRouter();
  const [, navigate] = useLocation();

  useLayoutEffect(() => {
    const content = DOMPurify.sanitize(html, { ...ALLOWED, RETURN_DOM_FRAGMENT: true });
    if (!content) return;

    for (const link of content.querySelectorAll('a')) connect(link, base, navigate);
    for (const table of content.querySelectorAll('table')) makeScrollable(table);
    box.current?.replaceChildren(content);
  }, [html, base, navigate]);

  return <div ref={box} className={styles.prose} lang={lang} />;
}

function connect(link: HTMLAnchorElement, base: string, navigate: (path: string) => void): void {
  const href = link.getAttribute('href') ?? '';
  if (href === '' || href.startsWith('#')) return;

  // A file, another site and another language each need a document of their own.
  const [, area = ''] = href.split('/');
  if (!/^\/(?![/\\])/.test(href) || area === 'media' || findLanguage(area)) {
    Object.assign(link, { target: '_blank', rel: 'noopener noreferrer' });
    return;
  }

  link.href = base + href;
  link.addEventListener('click', (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;

    event.preventDefault();
    navigate(href);
  });
}

function makeScrollable(table: HTMLTableElement): void {
  const frame = Object.assign(document.createElement('div'), { className: styles.table, tabIndex: 0 });
  table.replaceWith(frame);
  frame.append(table);
}
