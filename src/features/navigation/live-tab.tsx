import { ChevronDown, LayoutGrid, Pin, Radio, Star } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useFeed } from '#client/feed/feed.ts';
import { localName } from '#client/glossary.ts';
import { t } from '#client/i18n.ts';
import { pinsStore } from '#client/pins.ts';
import { useRemembered } from '#client/remembered.ts';
import { useStore } from '#client/store.ts';
import { matchIdsOf } from '#contract/listing.ts';
import type { Match } from '#contract/match.ts';
import { livePath, PATHS } from '#contract/paths.ts';
import type { SportType } from '#contract/sport-type.ts';
import { IconButton } from '#ui/button.tsx';
import { Competitors } from '#widgets/competitors.tsx';
import { PinButton } from '#widgets/follow-buttons.tsx';
import { MatchClock } from '#widgets/match-clock.tsx';
import { MatchLink } from '#widgets/match-link.tsx';
import { sportName } from '#widgets/names.ts';
import { MainPrices } from '#widgets/preview.tsx';
import { SportIcon } from '#widgets/sport-icon.tsx';
import { Branch, useSteadyInSidebar } from './branch.tsx';
import styles from './sidebar.module.scss';

const MATCHES_PER_SPORT = 25;

export function LiveTab(): ReactElement {
  const sports = useSteadyInSidebar(useFeed('sports', { sections: ['live'] })) ?? [];
  const pins = useStore(pinsStore);
  // Pinning a match below adds a row up here.
  const steadyPins = useSteadyInSidebar(pins) ?? pins;
  const total = sports.reduce((sum, { count }) => sum + count, 0);

  return (
    <>
      <ul>
        <Branch href={PATHS.live} icon={<Radio size={18} />} label={t('live.title')} count={total} />
        <Branch href={PATHS.featured} icon={<Star size={18} />} label={t('nav.featured')} />
        <Branch href={PATHS.multiView} icon={<LayoutGrid size={18} />} label={t('nav.multiView')} />
      </ul>
      <ul className={styles.group}>
        <Fold name="pins" icon={<Pin size={18} />} label={t('menu.myFavorites')} count={pins.length}>
          {steadyPins.length === 0 && <li className={styles.hint}>{t('menu.noPins')}</li>}
          {steadyPins.map(({ matchId, name }) => (
            <SideMatch key={matchId} matchId={matchId} name={name} />
          ))}
        </Fold>
        {sports.map(({ sport, count }) => (
          <Fold
            key={sport.ID}
            name={sport.Alias}
            icon={<SportIcon alias={sport.Alias} />}
            label={sportName(sport)}
            count={count}
          >
            <SportMatches sport={sport} count={count} />
          </Fold>
        ))}
      </ul>
    </>
  );
}

interface FoldProps {
  readonly name: string;
  readonly icon: ReactElement;
  readonly label: string;
  readonly count: number;
  readonly children: ReactNode;
}

/** It leads nowhere, so the multi-view stays in sight while a match is found to drag into it. */
function Fold({ name, icon, label, count, children }: FoldProps): ReactElement {
  const [isOpen, setOpen] = useRemembered(`live-tab:${name}`, false);

  return (
    <li>
      <button type="button" className={styles.link} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {icon}
        <span>{label}</span> <small>{count}</small>
        <ChevronDown size={14} aria-hidden />
      </button>
      {isOpen && <ul className={styles.matches}>{children}</ul>}
    </li>
  );
}

function SportMatches({ sport, count }: { readonly sport: SportType; readonly count: number }): ReactElement {
  const listing = useSteadyInSidebar(
    useFeed('listing', { sections: ['live'], sport: sport.Alias, take: MATCHES_PER_SPORT }),
  );

  return (
    <>
      {listing && matchIdsOf(listing).map((matchId) => <SideMatch key={matchId} matchId={matchId} />)}
      <Branch href={livePath(sport)} label={t('menu.allOf', { sport: sportName(sport) })} count={count} />
    </>
  );
}

function SideMatch({
  matchId,
  name = '',
}: {
  readonly matchId: number;
  readonly name?: string;
}): ReactElement {
  const match = useFeed('match', matchId);
  const [isOpen, setOpen] = useRemembered(`live-tab:${matchId}`, false);

  return (
    <li className={styles.match}>
      <div className={styles.status}>
        {match ? <MatchClock match={match} /> : <span>{match === null && t('matchStatus.finished')}</span>}
        <PinButton match={match ?? { ID: matchId, Name: name }} />
        {match && (
          <IconButton
            icon={ChevronDown}
            label={t('menu.prices')}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          />
        )}
      </div>
      {match ? (
        <MatchLink match={match} className={styles.names}>
          <Competitors match={match} />
        </MatchLink>
      ) : (
        <span className={styles.names}>{localName(name)}</span>
      )}
      {match && isOpen && <Prices match={match} />}
    </li>
  );
}

function Prices({ match }: { readonly match: Match }): ReactElement {
  return <MainPrices match={match} markets={useFeed('markets', match.ID, 'preview')} />;
}
