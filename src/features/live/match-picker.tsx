import { type ReactElement, useRef, useState } from 'react';
import { useFeed } from '#client/feed/feed.ts';
import { useListing } from '#client/feed/listing.ts';
import { localName } from '#client/glossary.ts';
import { t } from '#client/i18n.ts';
import { closeOverlay } from '#client/overlays.ts';
import { pin, pinsStore, unpin } from '#client/pins.ts';
import { useStore } from '#client/store.ts';
import { FIXTURES, type Heading } from '#contract/listing.ts';
import { isSearchApplied } from '#feed/search-text.ts';
import { Button } from '#ui/button.tsx';
import { Checkbox } from '#ui/choice.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Badge } from '#ui/states.tsx';
import { useSteady } from '#ui/use-steady.ts';
import { CompetitorsInLine } from '#widgets/competitors.tsx';
import { MatchClock } from '#widgets/match-clock.tsx';
import { SearchBox } from '#widgets/search-box.tsx';
import { SportIcon } from '#widgets/sport-icon.tsx';
import styles from './pickers.module.scss';

const STEP = 40;

/** The matches in play, or with a search any match, each with a box to pin it. */
export function MatchPicker(): ReactElement {
  const list = useRef<HTMLUListElement>(null);
  const [text, setText] = useState('');
  const [take, setTake] = useState(STEP);
  const request = isSearchApplied(text) ? { sections: FIXTURES, text } : { sections: ['live'] as const };
  const listing = useSteady(useListing({ ...request, take }), list);
  const pinCount = useStore(pinsStore, (pins) => pins.length);

  return (
    <Dialog
      variant="sheet"
      title={t('multiView.add')}
      closeLabel={t('site.close')}
      headerExtra={<Badge>{t('multiView.pinned', { count: pinCount })}</Badge>}
      onClose={() => closeOverlay('match-picker')}
    >
      <div className={styles.search}>
        <SearchBox label={t('searchPage.label')} text={text} onChange={setText} />
      </div>
      {listing?.total === 0 && (
        <p className={styles.hint}>
          {isSearchApplied(text) ? t('searchPage.nothing', { text }) : t('live.empty')}
        </p>
      )}
      <div className={styles.matches}>
        <ul ref={list}>
          {listing?.rows.map((row) => {
            const heading = listing.headings[~row];
            return heading ? <Tournament key={row} {...heading} /> : <Option key={row} matchId={row} />;
          })}
        </ul>
        {listing && listing.total > take && (
          <Button onClick={() => setTake(take + STEP)}>{t('match.showMore')}</Button>
        )}
      </div>
    </Dialog>
  );
}

function Tournament({ sport, tournament }: Heading): ReactElement {
  return (
    <li className={styles.tournament}>
      <SportIcon alias={sport.Alias} />
      {localName(tournament.Name)}
    </li>
  );
}

function Option({ matchId }: { readonly matchId: number }): ReactElement {
  const match = useFeed('match', matchId);
  const isPinned = useStore(pinsStore, (pins) => pins.some((one) => one.matchId === matchId));

  return (
    <li className={styles.option}>
      {match && (
        <Checkbox isChecked={isPinned} onChange={(isOn) => (isOn ? pin(match) : unpin(matchId))}>
          <CompetitorsInLine match={match} />
          <MatchClock match={match} />
        </Checkbox>
      )}
    </li>
  );
}
