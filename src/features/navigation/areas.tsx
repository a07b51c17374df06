import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { t } from '#client/i18n.ts';
import { features, offeredLanguages } from '#client/operator.ts';
import { PATHS } from '#contract/paths.ts';
import { useMinWidth } from '#ui/use-min-width.ts';
import { LanguageSelect } from './language-select.tsx';
import styles from './sidebar.module.scss';

/** The foot of a sidebar. */
export function Areas(): ReactElement {
  return (
    <div className={styles.areas}>
      <Link href={PATHS.live}>{t('nav.live')}</Link>
      <Link href={PATHS.sport}>{t('nav.sport')}</Link>
      {useMinWidth('tabletLandscape') && features.esports && (
        <Link href={PATHS.esports}>{t('nav.esports')}</Link>
      )}
      {features.promotions && <Link href={PATHS.promotions}>{t('menu.promotions')}</Link>}
      {features.blog && <Link href={PATHS.blog}>{t('menu.blog')}</Link>}
      {offeredLanguages.length > 1 && <LanguageSelect />}
    </div>
  );
}
