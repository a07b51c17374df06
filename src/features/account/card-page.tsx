import type { ComponentProps, ReactElement } from 'react';
import { Page, PageHeading } from '#widgets/page.tsx';
import styles from './forms.module.scss';

export function CardPage({ name, title, children }: ComponentProps<typeof Page>): ReactElement {
  return (
    <Page name={name} title={title}>
      <div className={styles.card}>
        <PageHeading title={title} />
        {children}
      </div>
    </Page>
  );
}
