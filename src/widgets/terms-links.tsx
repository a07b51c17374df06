import { ExternalLink } from 'lucide-react';
import type { ReactElement } from 'react';
import { useRouter } from 'wouter';
import styles from './terms-links.module.scss';

/** Labels by path. They open in a new tab, so that the form keeps what was typed. */
export function TermsLinks({ links }: { readonly links: Readonly<Record<string, string>> }): ReactElement {
  const { base } = useRouter();

  return (
    <p className={styles.links}>
      {Object.entries(links).map(([path, label]) => (
        <a key={path} href={base + path} target="_blank" rel="noreferrer">
          {label}
          <ExternalLink size={12} aria-hidden />
        </a>
      ))}
    </p>
  );
}
