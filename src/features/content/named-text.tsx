import type { ReactElement } from 'react';
import { language } from '#client/i18n.ts';
import { Loaded } from '#widgets/loaded.tsx';
import { Body } from './article.tsx';
import styles from './content.module.scss';
import { useContent } from './use-content.ts';

/** The operator's part of a page whose other parts come from data. */
export function NamedText({ name }: { readonly name: string }): ReactElement {
  const query = useContent('GET /api/localization/LocalizedHtmlView', { name, lang: language });

  return (
    <Loaded query={query}>
      {(text) =>
        text && (
          <div className={styles.aside}>
            <Body text={text} />
          </div>
        )
      }
    </Loaded>
  );
}
