import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { localName } from '#client/glossary.ts';
import { t } from '#client/i18n.ts';
import { type Match, MatchType } from '#contract/match.ts';
import { livePath, outrightsPath, sportPath } from '#contract/paths.ts';
import { sportName } from '#widgets/names.ts';
import styles from './match-page.module.scss';

export function Breadcrumb({ match }: { readonly match: Match }): ReactElement {
  const { SportType: sport, Category, Tournament } = match;
  const isLive = match.Type === MatchType.LIVE && !match.IsFinished;
  const pathOf = isLive ? livePath : sportPath;

  return (
    <nav className={styles.breadcrumb} aria-label={t('matchPage.breadcrumb')}>
      <Link href={match.IsOutright && !isLive ? outrightsPath(sport) : pathOf(sport)}>
        {sportName(sport)}
      </Link>
      <ChevronRight size={14} aria-hidden />
      <Link href={pathOf(sport, Category.Alias)}>{localName(Category.Name)}</Link>
      <ChevronRight size={14} aria-hidden />
      <Link href={pathOf(sport, Category.Alias, Tournament.Alias)}>{localName(Tournament.Name)}</Link>
    </nav>
  );
}
