import { ChevronRight } from 'lucide-react';
import { type ReactElement, type ReactNode, useMemo, useRef } from 'react';
import { Link } from 'wouter';
import { useFeed } from '#client/feed/feed.ts';
import { useListing } from '#client/feed/listing.ts';
import { t } from '#client/i18n.ts';
import { lazyPart } from '#client/lazy-part.tsx';
import { nowStore } from '#client/now.ts';
import { CASINO_HOME, isOffered } from '#client/operator.ts';
import { useStore } from '#client/store.ts';
import { FIXTURES, type ListingRequest, matchIdsOf } from '#contract/listing.ts';
import { PATHS, sportPath } from '#contract/paths.ts';
import { useSteady } from '#ui/use-steady.ts';
import { Guarded } from '#widgets/guarded.tsx';
import { MatchCard } from '#widgets/match-card.tsx';
import { sportName } from '#widgets/names.ts';
import { FeedPlaceholder, Page, SourceNote } from '#widgets/page.tsx';
import { SportIcon } from '#widgets/sport-icon.tsx';
import { CasinoTiles } from './casino-tiles.tsx';
import styles from './home-page.module.scss';
import { CUBE_SIDES, LiveCube } from './live-cube.tsx';

const Slides = lazyPart(async () => (await import('#widgets/slides.tsx')).Slides);

const TOP_MATCHES = 6;
const LEAD_MS = 10 * 60_000;
const POPULAR_SPORTS = 12;

export function HomePage(): ReactElement {
  const page = useRef<HTMLDivElement>(null);
  // Matches that are about to start would keep leaving the page.
  const fromMs = useStore(nowStore, (nowMs) => Math.ceil(nowMs / LEAD_MS + 1) * LEAD_MS);
  const liveIds = useSteady(useTopMatchIds({ sections: ['live'], take: CUBE_SIDES }), page);
  const nextIds = useSteady(
    useTopMatchIds({ sections: ['prematch'], sorting: 'time', fromMs, take: TOP_MATCHES }),
    page,
  );
  const sports = useSteady(useFeed('sports', { sections: FIXTURES }), page);

  const busiest = sports?.toSorted((left, right) => right.count - left.count).slice(0, POPULAR_SPORTS);

  return (
    <Page name="home" title={t('home.title')}>
      <h1 className={styles.unseen}>{t('home.title')}</h1>
      <div ref={page} className={styles.home}>
        <div className={styles.hero}>
          <div className={styles.slides}>
            <Guarded failure={null}>
              <Slides page="home" />
            </Guarded>
          </div>
          <LiveCube matchIds={liveIds} />
        </div>

        <Section title={t('home.topMatches')} href={PATHS.topTournaments} note={<SourceNote />}>
          {nextIds ? (
            <div className={styles.cards}>
              {nextIds.length === 0 && t('viewMode.empty.early-markets')}
              {nextIds.map((matchId) => (
                <MatchCard key={matchId} matchId={matchId} />
              ))}
            </div>
          ) : (
            <FeedPlaceholder />
          )}
        </Section>

        <Section title={t('home.popularSports')} href={PATHS.sport}>
          <div className={styles.tiles}>
            {/* In the sports' own order, or the tiles would trade places as matches end. */}
            {sports
              ?.filter((one) => busiest?.includes(one))
              .map(({ sport, count }) => (
                <Link key={sport.ID} href={sportPath(sport)}>
                  <SportIcon alias={sport.Alias} />
                  {sportName(sport)} <small>{t('nav.matchCount', { count })}</small>
                </Link>
              ))}
          </div>
        </Section>

        {isOffered(CASINO_HOME) && (
          <Section title={t('nav.casino')} href={CASINO_HOME}>
            <CasinoTiles />
          </Section>
        )}
      </div>
    </Page>
  );
}

/** From the top tournaments, unless they have none. */
function useTopMatchIds(request: ListingRequest): readonly number[] | undefined {
  const top = useListing({ ...request, isTop: true });
  const any = useListing({ ...request, fromMs: undefined });
  const listing = top?.total === 0 ? any : top;

  return useMemo(() => listing && matchIdsOf(listing), [listing]);
}

interface SectionProps {
  readonly title: string;
  readonly href: string;
  readonly note?: ReactNode;
  readonly children: ReactNode;
}

function Section({ title, href, note, children }: SectionProps): ReactElement {
  return (
    <section aria-label={title}>
      <header className={styles.heading}>
        <h2>
          <Link href={href}>
            {title}
            <ChevronRight size={18} aria-hidden />
          </Link>
        </h2>
        {note}
      </header>
      {children}
    </section>
  );
}
