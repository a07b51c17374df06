import { Columns2, HeartHandshake, Maximize, Minimize } from 'lucide-react';
import { type ReactElement, useLayoutEffect } from 'react';
import { Link, useLocation } from 'wouter';
import { openAccountSection } from '#client/account-modal.ts';
import { t } from '#client/i18n.ts';
import { CASINO_HOME } from '#client/operator.ts';
import { useUser } from '#client/session.ts';
import { useStore } from '#client/store.ts';
import { CASINO_PATHS } from '#contract/casino-shelves.ts';
import { buttonClass, IconButton } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';
import { EmptyState, Skeleton } from '#ui/states.tsx';
import { MAIN_ID, Page } from '#widgets/page.tsx';
import { EmptySlot } from './empty-slot.tsx';
import styles from './play.module.scss';
import { changeSeating, seatingStore } from './saved.ts';
import { SeatView } from './seat-view.tsx';
import { emptySlot, isSlotShown, seatInSlot } from './seating.ts';
import { SlotTabs } from './slot-tabs.tsx';
import { useCatalogue, useHasMultiView } from './use-catalogue.ts';
import { useFullScreen } from './use-full-screen.ts';
import { Views } from './views.tsx';

/** The event view of one game, or without one the multi-view. */
export function PlayPage({ gameKey }: { readonly gameKey: string | undefined }): ReactElement {
  const [, navigate] = useLocation();
  const seating = useStore(seatingStore);
  const { byKey } = useCatalogue().catalogue;
  const hasMultiView = useHasMultiView();
  const [isFull, toggleFull] = useFullScreen();
  const isMulti = gameKey === undefined;
  const title = isMulti ? t('nav.multiView') : (byKey.get(gameKey)?.title ?? t('nav.casino'));
  const single = seating.single?.gameKey === gameKey ? seating.single : null;
  const isInGame = single !== null;

  useLayoutEffect(() => {
    document.documentElement.toggleAttribute('data-in-game', isInGame);
    return () => document.documentElement.removeAttribute('data-in-game');
  }, [isInGame]);

  if (isMulti && !hasMultiView) return <NoMultiView isKnown={hasMultiView !== undefined} />;

  function moveToMultiView(): void {
    if (single) changeSeating((now) => seatInSlot(now, single));
    navigate(CASINO_PATHS.multiView);
  }

  const tools = (
    <>
      {single && hasMultiView && (
        <IconButton icon={Columns2} label={t('casino.play.toMultiView')} onClick={moveToMultiView} />
      )}
      <SaferGamblingButton />
      <IconButton
        icon={isFull ? Minimize : Maximize}
        label={t(isFull ? 'casino.play.exitFull' : 'casino.play.full')}
        onClick={toggleFull}
      />
    </>
  );

  // In both views a seat is a child of the same list under its game's key, which is what keeps its frame.
  const seats = isMulti
    ? seating.slots.map((seat, slot) => {
        const isHidden = !isSlotShown(seating, slot);
        const place = `empty:${slot}`;
        if (!seat) return !isHidden && <EmptySlot key={place} slot={slot} />;

        return (
          <SeatView
            key={seat.gameKey}
            {...seat}
            isHidden={isHidden}
            closeLabel={t('casino.play.remove')}
            onMode={(mode) => changeSeating((now) => seatInSlot(now, { ...seat, mode }))}
            onClose={() => removeFrom(slot)}
          />
        );
      })
    : [
        <SeatView
          key={gameKey}
          gameKey={gameKey}
          mode={single?.mode}
          tools={tools}
          closeLabel={t('casino.play.close')}
          onMode={(mode) => changeSeating((now) => ({ ...now, single: { gameKey, mode } }))}
          onClose={() => navigate(CASINO_HOME)}
        />,
      ];

  return (
    <Page name={isMulti ? 'casino-multi-view' : 'casino-game'} title={title}>
      <h1 className={styles.unseen}>{title}</h1>
      <div className={classes(!isMulti && styles.views)}>{!isFull && <Views />}</div>
      <div className={classes(styles.stage, isFull && styles.full)}>
        {isMulti && <SlotTabs seating={seating} tools={tools} />}
        <div className={styles.seats} data-layout={isMulti ? seating.layout : 1}>
          {seats}
        </div>
      </div>
    </Page>
  );
}

function removeFrom(slot: number): void {
  changeSeating((now) => emptySlot(now, slot));
  // The button that had the focus goes with the game.
  document.getElementById(MAIN_ID)?.focus({ preventScroll: true });
}

function SaferGamblingButton(): ReactElement | null {
  if (!useUser()) return null;

  return (
    <IconButton
      icon={HeartHandshake}
      label={t('casino.play.saferGambling')}
      onClick={() => openAccountSection('saferGambling')}
    />
  );
}

function NoMultiView({ isKnown }: { readonly isKnown: boolean }): ReactElement {
  return (
    <Page name="casino-multi-view" title={t('nav.multiView')}>
      {isKnown ? (
        <EmptyState icon={Columns2} title={t('casino.multi.off.title')} text={t('casino.multi.off.text')}>
          <Link href={CASINO_HOME} className={buttonClass('primary')}>
            {t('casino.toLobby')}
          </Link>
        </EmptyState>
      ) : (
        <Skeleton label={t('site.loading')} rows={6} />
      )}
    </Page>
  );
}
