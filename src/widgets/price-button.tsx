import { Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { useFeed } from '#client/feed/feed.ts';
import { useShowOdds } from '#client/format.ts';
import { t } from '#client/i18n.ts';
import { addSelection } from '#client/slip-selections.ts';
import { changeSlip, slipStore } from '#client/slip-store.ts';
import { useStore } from '#client/store.ts';
import type { OddDefinition } from '#contract/market.ts';
import { type Match, MatchType } from '#contract/match.ts';
import type { MarketView } from '#contract/worker.ts';
import { lineResultName } from '#core/leg.ts';
import { selectionTerms } from '#feed/selection-terms.ts';
import { classes } from '#ui/classes.ts';
import { marketName, outcomeName, shortOutcomeName } from './names.ts';
import styles from './price-button.module.scss';
import { ResultBadge } from './result-badge.tsx';
import { SkipToSlip } from './skip-to-slip.tsx';

interface PriceButtonProps {
  readonly match: Match;
  readonly market: MarketView;
  readonly odd: OddDefinition;
  /** `compact` is a list row's cell, with a short label over the price. */
  readonly variant: 'compact' | 'wide';
  /** In place of the outcome's name, where a heading says the rest. */
  readonly label?: string | undefined;
  readonly gridArea?: string | undefined;
}

/** Subscribes to its own price, so a change renders nothing but the price. */
export function PriceButton(props: PriceButtonProps): ReactElement {
  const { match, market, odd, variant } = props;
  const name = outcomeName(match, market, odd);
  const label = props.label ?? (variant === 'compact' ? shortOutcomeName(market, odd) : name);
  // Teasers take only these, so the player has to be able to tell.
  const isMarked =
    variant === 'wide' && market.MarketSpecifications.IsMainLine && match.Type === MatchType.PREMATCH;
  // It ends the description, since voice control finds a button by its visible words in their order.
  const shown = isMarked ? t('match.mainLine', { name: label }) : label;
  const words = name.endsWith(` ${shown}`) ? [name] : label === name ? [shown] : [name, shown];

  return (
    <PriceCell {...props} label={shown} description={[marketName(match, market), ...words].join(', ')} />
  );
}

function PriceCell(
  props: PriceButtonProps & { readonly label: string; readonly description: string },
): ReactElement {
  const { match, market, odd, variant, label, description, gridArea } = props;
  const view = useFeed('odd', match.ID, market.book, odd.ID);
  const isSelected = useStore(slipStore, (slip) => slip.selections.some(({ oddId }) => oddId === odd.ID));
  const showOdds = useShowOdds();

  const isOpen = view?.availability === 'open';
  const price = view?.price && view.availability !== 'closed' ? showOdds(view.price) : '';
  const oldPrice = price && odd.OldValue ? showOdds(odd.OldValue) : '';
  const offer = oldPrice ? `${oldPrice} → ${price}` : price;
  const state = view?.result ? t(`result.${lineResultName(view.result)}`) : offer;

  function toggle(): void {
    if (isSelected) changeSlip({ type: 'remove', oddId: odd.ID });
    else if (isOpen)
      void addSelection({ terms: selectionTerms(match, market, odd), book: market.book }, view.price);
  }

  const button = (
    <button
      type="button"
      className={classes(styles.button, styles[variant])}
      style={gridArea ? { gridArea } : undefined}
      data-odd-id={odd.ID}
      data-trend={isOpen ? view.trend : undefined}
      aria-label={`${description}, ${state}`}
      title={oldPrice ? t('match.boosted', { price, oldPrice }) : undefined}
      aria-pressed={isSelected}
      aria-disabled={!isOpen}
      onClick={toggle}
    >
      <span className={styles.label}>{`${label} `}</span>
      {oldPrice && <s className={styles.oldPrice}>{`${oldPrice} `}</s>}
      {view?.result ? (
        <ResultBadge result={view.result} />
      ) : (
        <span
          // A longer price replaces the last one in place. As the same element it would count as having moved.
          key={price.length}
          className={styles.price}
          data-long={price.length > 6 ? 'very' : price.length > 5 || undefined}
        >
          {view && !isOpen && <Lock size={11} className={price ? styles.lock : undefined} aria-hidden />}
          {price}
        </span>
      )}
    </button>
  );

  return (
    <>
      {button}
      {isSelected && <SkipToSlip />}
    </>
  );
}
