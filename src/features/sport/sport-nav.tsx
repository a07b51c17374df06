import { CalendarDays, Radio } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { useFeed } from '#client/feed/feed.ts';
import { t } from '#client/i18n.ts';
import { sectionPath } from '#client/paths.ts';
import type { Section, SportSummary } from '#contract/worker.ts';
import { sportName } from '#widgets/names.ts';
import { SportIcon } from '#widgets/sport-icon.tsx';
import styles from './sport-nav.module.scss';

const SECTION_ICONS = { live: Radio, prematch: CalendarDays };

/** The sports that have matches, with their counts. */
export function SportNav(): ReactElement {
  const sports = useFeed('sports') ?? [];

  return (
    <nav className={styles.nav} aria-label={t('nav.sports')}>
      <SectionLinks section="live" sports={sports} />
      <SectionLinks section="prematch" sports={sports} />
    </nav>
  );
}

function SectionLinks({
  section,
  sports,
}: {
  readonly section: Section;
  readonly sports: readonly SportSummary[];
}): ReactElement {
  const [path] = useLocation();
  const Icon = SECTION_ICONS[section];
  const withMatches = sports.filter((summary) => summary[section] > 0);

  const linkTo = (sport: string | null) => {
    const href = sectionPath(section, sport);
    return { href, className: styles.link, 'aria-current': href === path ? 'page' : undefined } as const;
  };

  return (
    <ul className={styles.section}>
      <li>
        <Link {...linkTo(null)}>
          <Icon size={18} aria-hidden />
          <strong>{t(`overview.${section}.title`)}</strong>
          <span className={styles.count}>
            {withMatches.reduce((sum, summary) => sum + summary[section], 0)}
          </span>
        </Link>
      </li>
      {withMatches.map((summary) => (
        <li key={summary.sport.ID} className={styles.sport}>
          <Link {...linkTo(summary.sport.Alias)}>
            <SportIcon alias={summary.sport.Alias} />
            <span>{sportName(summary.sport)}</span>
            <span className={styles.count}>{summary[section]}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
