import { ChevronDown, Ticket } from 'lucide-react';
import { memo, type ReactElement, type ReactNode, useEffect } from 'react';
import { Link } from 'wouter';
import { useEndedMatch } from '#client/ended-match.ts';
import { useFeed } from '#client/feed/feed.ts';
import { localName } from '#client/glossary.ts';
import { t } from '#client/i18n.ts';
import { openOverlay, useIsOverlayOpen } from '#client/overlays.ts';
import { type Pin, unpin } from '#client/pins.ts';
import type { Match } from '#contract/match.ts';
import { resultPath } from '#contract/paths.ts';
import { Button } from '#ui/button.tsx';
import { Competitors } from '#widgets/competitors.tsx';
import { PinButton } from '#widgets/follow-buttons.tsx';
import { MatchClock } from '#widgets/match-clock.tsx';
import { MatchLink } from '#widgets/match-link.tsx';
import { marketName } from '#widgets/names.ts';
import { MainPrices, PriceRow } from '#widgets/preview.tsx';
import { SportIcon } from '#widgets/sport-icon.tsx';
import { marketToShow } from './chosen-market.ts';
import { MarketPicker } from './market-picker.tsx';
import styles from './multi-view.module.scss';

interface PinnedCardProps {
  readonly pin: Pin;
  readonly hasBet: boolean;
  /** Takes the place of the prices while the cards are being arranged. */
  readonly controls: ReactNode;
  readonly onOver: (matchId: number) => void;
}

export const PinnedCard = memo(function PinnedCard({
  pin,
  hasBet,
  controls,
  onOver,
}: PinnedCardProps): ReactElement {
  const onFeed = useFeed('match', pin.matchId);
  const hasLeft = useFeed('hasLeftFeed', pin.matchId) === true;
  const ended = useEndedMatch(pin.matchId, hasLeft).data;
  // A stored entry may be from before the end, and the results have the last word.
  const match = hasLeft && ended !== undefined ? ended : (onFeed ?? undefined);
  const isPicking = useIsOverlayOpen(`market-picker:${pin.matchId}`);
  const isOver = match === null || match?.IsFinished === true;

  useEffect(() => {
    if (match?.IsFinished) onOver(pin.matchId);
  }, [match?.IsFinished, onOver, pin.matchId]);

  return (
    <article
      className={styles.card}
      data-match-id={pin.matchId}
      data-has-bet={hasBet || undefined}
      aria-label={localName(pin.name)}
    >
      <header className={styles.header}>
        <SportIcon alias={match?.SportType.Alias ?? ''} />
        {match ? <MatchClock match={match} /> : <span>{match === null && t('multiView.gone')}</span>}
        {hasBet && <Ticket size={16} role="img" aria-label={t('multiView.hasBet')} />}
        <PinButton match={{ ID: pin.matchId, Name: pin.name }} />
      </header>
      <Names match={match} name={localName(pin.name)} isOnFeed={!hasLeft} />
      <div className={styles.foot}>
        {controls ??
          (isOver ? (
            <Button onClick={() => unpin(pin.matchId)}>{t('multiView.dismiss')}</Button>
          ) : (
            match && <Market match={match} pin={pin} />
          ))}
      </div>
      {isPicking && match && <MarketPicker match={match} chosen={pin.market} />}
    </article>
  );
});

interface NamesProps {
  readonly match: Match | null | undefined;
  readonly name: string;
  readonly isOnFeed: boolean;
}

function Names({ match, name, isOnFeed }: NamesProps): ReactElement {
  if (!match) return <span className={styles.names}>{name}</span>;

  return isOnFeed ? (
    <MatchLink match={match} className={styles.names}>
      <Competitors match={match} />
    </MatchLink>
  ) : (
    <Link href={resultPath(match)} className={styles.names}>
      <Competitors match={match} />
    </Link>
  );
}

function Market({ match, pin }: { readonly match: Match; readonly pin: Pin }): ReactElement {
  const previews = useFeed('markets', match.ID, 'preview');
  // All of a match's markets cost many times the bytes of its previews, so only a choice among them asks.
  const needsAll =
    pin.market !== undefined &&
    previews !== undefined &&
    !previews.some(({ ID, Status }) => ID === pin.market?.id && Status !== 'closed');
  const markets = useFeed('markets', match.ID, needsAll ? 'all' : 'preview');
  const market = markets && marketToShow(markets, pin.market);
  const name = market ? marketName(match, market) : t('multiView.market');

  return (
    <>
      <button
        type="button"
        className={styles.market}
        aria-label={t('multiView.changeMarket', { market: name })}
        onClick={() => openOverlay(`market-picker:${match.ID}`)}
      >
        <span>{name}</span>
        <ChevronDown size={12} aria-hidden />
      </button>
      {market ? <PriceRow match={match} market={market} /> : <MainPrices match={match} markets={markets} />}
    </>
  );
}
