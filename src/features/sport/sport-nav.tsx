import { CalendarDays, Radio } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useFeed } from '#client/feed/feed.ts';
import { t } from '#client/i18n.ts';
import { sectionPath } from '#client/paths.ts';
import type { Section, SportSummary, TournamentGroup } from '#contract/worker.ts';
import { sportName } from '#widgets/names.ts';
import { SportIcon } from '#widgets/sport-icon.tsx';
import styles from './sport-nav.module.scss';

const SECTION_ICONS = { live: Radio, prematch: CalendarDays };

/** The sports that have matches. The address decides what is expanded: one sport, and one category of it. */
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
  const Icon = SECTION_ICONS[section];
  const withMatches = sports.filter((summary) => summary[section] > 0);
  const href = sectionPath(section);

  return (
    <ul className={styles.section}>
      <Branch
        href={href}
        count={withMatches.reduce((sum, summary) => sum + summary[section], 0)}
        label={
          <>
            <Icon size={18} aria-hidden />
            <strong>{t(`overview.${section}.title`)}</strong>
          </>
        }
      />
      {withMatches.map(({ sport, [section]: count }) => (
        <Branch
          key={sport.ID}
          href={sectionPath(section, sport.Alias)}
          parentHref={href}
          count={count}
          label={
            <>
              <SportIcon alias={sport.Alias} />
              <span>{sportName(sport)}</span>
            </>
          }
        >
          <Categories section={section} sport={sport.Alias} />
        </Branch>
      ))}
    </ul>
  );
}

function Categories({ section, sport }: { readonly section: Section; readonly sport: string }): ReactNode {
  const groups = useFeed('groups', section, sport) ?? [];
  const categories = new Map(groups.map(({ category }) => [category.ID, category]));
  const sportHref = sectionPath(section, sport);
  const countOf = (some: readonly TournamentGroup[]): number =>
    some.reduce((sum, group) => sum + group.matchIds.length, 0);

  return [...categories.values()].map(({ ID, Alias, Name }) => {
    const own = groups.filter(({ category }) => category.ID === ID);
    const href = `${sportHref}/${Alias}`;

    return (
      <Branch key={ID} href={href} parentHref={sportHref} count={countOf(own)} label={<span>{Name}</span>}>
        {own.map(({ tournament, matchIds }) => (
          <Branch
            key={tournament.ID}
            href={`${href}/${tournament.Alias}`}
            count={matchIds.length}
            label={<span>{tournament.Name}</span>}
          />
        ))}
      </Branch>
    );
  });
}

interface BranchProps {
  readonly href: string;
  /** Where picking the branch again leads, which collapses it. */
  readonly parentHref?: string;
  readonly label: ReactElement;
  readonly count: number;
  readonly children?: ReactNode;
}

function Branch({ href, parentHref = href, label, count, children }: BranchProps): ReactElement {
  const [path] = useLocation();
  const isCurrent = path === href;
  const isExpanded = children !== undefined && `${path}/`.startsWith(`${href}/`);

  return (
    <li>
      <Link
        href={isCurrent ? parentHref : href}
        className={styles.link}
        aria-current={isCurrent ? 'page' : undefined}
        aria-expanded={children === undefined ? undefined : isExpanded}
      >
        {label}
        <span className={styles.count}>{count}</span>
      </Link>
      {isExpanded && <ul className={styles.branches}>{children}</ul>}
    </li>
  );
}
