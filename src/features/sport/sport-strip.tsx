import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useFeed } from '#client/feed/feed.ts';
import { t } from '#client/i18n.ts';
import { sectionPath } from '#client/paths.ts';
import type { Section } from '#contract/worker.ts';
import { sportName } from '#widgets/names.ts';
import { SportIcon } from '#widgets/sport-icon.tsx';
import styles from './sport-strip.module.scss';

function reveal(link: HTMLAnchorElement | null): void {
  const strip = link?.parentElement;
  if (link && strip) strip.scrollLeft = link.offsetLeft - (strip.clientWidth - link.offsetWidth) / 2;
}

/** The way between sports where there is no room for the sidebar. */
export function SportStrip({
  section,
  sport,
}: {
  readonly section: Section;
  readonly sport: string | null;
}): ReactElement {
  const sports = useFeed('sports')?.filter((summary) => summary[section] > 0) ?? [];
  const linkTo = (alias: string | null) => ({
    href: sectionPath(section, alias),
    ...(alias === sport && { ref: reveal, 'aria-current': 'page' as const }),
  });

  return (
    <nav className={styles.strip} aria-label={t('nav.sports')}>
      <Link {...linkTo(null)}>{t('nav.allSports')}</Link>
      {sports.map((summary) => (
        <Link key={summary.sport.ID} {...linkTo(summary.sport.Alias)}>
          <SportIcon alias={summary.sport.Alias} />
          {sportName(summary.sport)}
          <span>{summary[section]}</span>
        </Link>
      ))}
    </nav>
  );
}
