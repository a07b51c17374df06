import { useQuery } from '@tanstack/react-query';
import { ArrowLeft, ArrowLeftRight, ArrowRight, Bell, BellRing, Check, LayoutGrid, Plus } from 'lucide-react';
import { type DragEvent, type ReactElement, useReducer, useState } from 'react';
import { setGoalAlerts } from '#client/goal-alerts.ts';
import { load } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { openOverlay, useIsOverlayOpen } from '#client/overlays.ts';
import { type Pin, pin, pinsStore, unpin } from '#client/pins.ts';
import { ACCOUNT } from '#client/query-client.ts';
import { useUser } from '#client/session.ts';
import { useSetting } from '#client/settings.ts';
import { useStore } from '#client/store.ts';
import { Button, IconButton } from '#ui/button.tsx';
import { EmptyState } from '#ui/states.tsx';
import { DRAGGED_MATCH, draggedMatch, startDrag } from '#widgets/match-link.tsx';
import { Page, PageHeading, SourceNote } from '#widgets/page.tsx';
import { LiveTabs } from './live-tabs.tsx';
import { MatchPicker } from './match-picker.tsx';
import styles from './multi-view.module.scss';
import { PinnedCard } from './pinned-card.tsx';

export function MultiViewPage(): ReactElement {
  const pins = useStore(pinsStore);
  const [isArranging, setArranging] = useState(false);
  const [dropPlace, setDropPlace] = useState<number | null>(null);
  const hasGoalAlerts = useSetting('hasGoalAlerts');
  const betMatchIds = useBetMatchIds();
  const [overIds, noteOver] = useReducer((ids: readonly number[], id: number) => [...ids, id], []);
  const finishedIds = pins.map(({ matchId }) => matchId).filter((id) => overIds.includes(id));

  /** A match that is dropped on a card takes its place, and one dropped elsewhere goes last. */
  const dropTarget = (place: number) => ({
    'data-drop': dropPlace === place || undefined,
    onDragOver(event: DragEvent): void {
      if (!event.dataTransfer.types.includes(DRAGGED_MATCH)) return;
      event.preventDefault();
      event.stopPropagation();
      setDropPlace(place);
    },
    onDragLeave: () => setDropPlace(null),
    onDrop(event: DragEvent): void {
      const match = draggedMatch(event);
      event.preventDefault();
      event.stopPropagation();
      setDropPlace(null);
      if (match) pin(match, place);
    },
  });

  const addButton = (
    <Button variant={pins.length === 0 ? 'primary' : 'quiet'} onClick={() => openOverlay('match-picker')}>
      <Plus size={16} aria-hidden />
      {t('multiView.add')}
    </Button>
  );

  return (
    <Page name="multi-view" title={t('nav.multiView')}>
      <div className={styles.heading}>
        <PageHeading title={t('nav.multiView')}>
          <SourceNote />
        </PageHeading>
      </div>
      <LiveTabs />
      <section className={styles.board} aria-label={t('multiView.board')} {...dropTarget(pins.length)}>
        {pins.length === 0 ? (
          <EmptyState icon={LayoutGrid} title={t('multiView.empty')} text={t('multiView.emptyHint')}>
            {addButton}
          </EmptyState>
        ) : (
          <div className={styles.tools}>
            {addButton}
            <Button variant="quiet" aria-pressed={isArranging} onClick={() => setArranging(!isArranging)}>
              {isArranging ? <Check size={16} aria-hidden /> : <ArrowLeftRight size={16} aria-hidden />}
              {t('multiView.arrange')}
            </Button>
            <Button
              variant="quiet"
              aria-pressed={hasGoalAlerts}
              onClick={() => setGoalAlerts(!hasGoalAlerts)}
            >
              {hasGoalAlerts ? <BellRing size={16} aria-hidden /> : <Bell size={16} aria-hidden />}
              {t('multiView.goalAlerts')}
            </Button>
          </div>
        )}
        <ol className={styles.grid}>
          {pins.map((one, place) => (
            <li
              key={one.matchId}
              draggable
              onDragStart={(event) => startDrag(event, { ID: one.matchId, Name: one.name })}
              {...dropTarget(place)}
            >
              <PinnedCard
                pin={one}
                onOver={noteOver}
                hasBet={betMatchIds.includes(one.matchId)}
                controls={isArranging ? <Mover pinned={one} place={place} count={pins.length} /> : undefined}
              />
            </li>
          ))}
        </ol>
        {finishedIds.length > 1 && (
          <Button className={styles.dismissAll} onClick={() => unpin(...finishedIds)}>
            {t('multiView.dismissAll', { count: finishedIds.length })}
          </Button>
        )}
      </section>
      {useIsOverlayOpen('match-picker') && <MatchPicker />}
    </Page>
  );
}

function useBetMatchIds(): readonly number[] {
  const user = useUser();
  const { data } = useQuery({
    queryKey: [ACCOUNT, 'bets', 'matches'],
    queryFn: () => load('GET /api/bets/matches', {}),
    enabled: Boolean(user),
  });

  return (user && data?.MatchIDs) || [];
}

interface MoverProps {
  readonly pinned: Pin;
  readonly place: number;
  readonly count: number;
}

// The buttons stay enabled at either end, since disabling one would drop the keyboard's focus.
function Mover({ pinned: { matchId, name }, place, count }: MoverProps): ReactElement {
  const moveTo = (to: number): void => pin({ ID: matchId, Name: name }, to);

  return (
    <div className={styles.mover}>
      <IconButton
        icon={ArrowLeft}
        label={t('multiView.earlier')}
        aria-disabled={place === 0}
        onClick={() => moveTo(place - 1)}
      />
      <span>{t('multiView.place', { place: place + 1, count })}</span>
      <IconButton
        icon={ArrowRight}
        label={t('multiView.later')}
        aria-disabled={place === count - 1}
        onClick={() => moveTo(place + 1)}
      />
    </div>
  );
}
