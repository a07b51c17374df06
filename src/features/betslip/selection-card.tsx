import { ArrowDown, ArrowUp, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useFeed } from '#client/feed/feed.ts';
import { showMoney, useShowOdds } from '#client/format.ts';
import { t } from '#client/i18n.ts';
import { changeSlip, type PageSelection } from '#client/slip-store.ts';
import { BetType } from '#core/bet-type.ts';
import { priceBet } from '#core/price-bet.ts';
import { teaserObstacle } from '#core/teaser.ts';
import { IconButton } from '#ui/button.tsx';
import { Checkbox } from '#ui/choice.tsx';
import { classes } from '#ui/classes.ts';
import { Badge } from '#ui/states.tsx';
import { Leg } from '#widgets/leg.tsx';
import { selectionName } from '#widgets/names.ts';
import styles from './selection-card.module.scss';
import { StakeInput } from './stake-input.tsx';
import type { QuotedSlip } from './use-slip-quote.ts';

interface SelectionCardProps {
  readonly selection: PageSelection;
  readonly position: number;
  readonly quote: QuotedSlip;
}

export function SelectionCard({ selection, position, quote }: SelectionCardProps): ReactElement {
  const { slip, draft, problems, context } = quote;
  const { oddId, label, isBanker } = selection;
  const name = selectionName(label.terms);
  const isTeased =
    draft.teaser?.sport === selection.sport && teaserObstacle(selection, context.rules) === null;
  const isAtFault = problems.some(
    (problem) => problem.name !== null && 'oddIds' in problem && problem.oddIds.includes(oddId),
  );

  return (
    <li className={classes(styles.card, isAtFault && styles.atFault)} data-selection-id={oddId}>
      <div className={styles.main}>
        <Leg terms={label.terms} teaserPoints={isTeased ? draft.teaser?.points : null}>
          <SelectionPrice selection={selection} isPriceShown={!isTeased} />
        </Leg>
        <IconButton
          className={styles.remove}
          icon={X}
          label={t('slip.remove', { name })}
          onClick={() => changeSlip({ type: 'remove', oddId })}
        />
      </div>

      {slip.tab === 'single' && slip.selections.length > 1 && (
        <SingleStake selection={selection} quote={quote} />
      )}
      {slip.tab === 'system' && (
        <Checkbox
          isChecked={isBanker}
          onChange={(isChecked) => changeSlip({ type: 'banker', oddId, isBanker: isChecked })}
        >
          {t('slip.banker')}
        </Checkbox>
      )}
      {slip.tab === 'ifbet' && (
        <div className={styles.controls}>
          <span>{t('slip.legNumber', { number: position + 1 })}</span>
          <IconButton
            icon={ArrowUp}
            label={t('slip.moveUp', { name })}
            disabled={position === 0}
            onClick={() => changeSlip({ type: 'move', oddId, position: position - 1 })}
          />
          <IconButton
            icon={ArrowDown}
            label={t('slip.moveDown', { name })}
            disabled={position === slip.selections.length - 1}
            onClick={() => changeSlip({ type: 'move', oddId, position: position + 1 })}
          />
        </div>
      )}
    </li>
  );
}

function SelectionPrice({
  selection,
  isPriceShown,
}: {
  readonly selection: PageSelection;
  readonly isPriceShown: boolean;
}): ReactElement {
  const { matchId, oddId, label, price, acceptedPrice, isAvailable } = selection;
  const showOdds = useShowOdds();
  const availability = useFeed('odd', matchId, label.book, oddId)?.availability ?? 'stale';

  if (!isAvailable)
    return (
      <Badge tone="warning">{t(`availability.${availability === 'open' ? 'closed' : availability}`)}</Badge>
    );
  if (price === acceptedPrice) return <span className={styles.price}>{isPriceShown && showOdds(price)}</span>;

  return (
    <>
      <del className={styles.oldPrice}>{showOdds(acceptedPrice)}</del>
      <span className={classes(styles.price, price > acceptedPrice ? styles.rise : styles.fall)}>
        {showOdds(price)}
      </span>
    </>
  );
}

function SingleStake({ selection, quote }: Omit<SelectionCardProps, 'position'>): ReactElement {
  const { currency, rules } = quote.context;
  const leg = quote.draft.legs.find((each) => each.selection.oddId === selection.oddId);
  const single = leg?.stakeMinor
    ? { type: BetType.SINGLE, currency, legs: [leg], stakeMinor: leg.stakeMinor }
    : null;

  return (
    <div className={styles.controls}>
      <span>
        {single &&
          t('slip.returns', { amount: showMoney(priceBet(single, rules).greatestReturnMinor, currency) })}
      </span>
      <StakeInput
        quote={quote}
        fields={[`single:${selection.oddId}`]}
        label={t('slip.stakeOn', { name: selectionName(selection.label.terms) })}
      />
    </div>
  );
}
