import type { ReactElement } from 'react';
import { minorOf, showMoney, spendableOf } from '#client/format.ts';
import { t } from '#client/i18n.ts';
import { useBalance } from '#client/session.ts';
import type { Balance } from '#contract/routes/user.ts';
import { bonusPercent } from '#core/bonus.ts';
import { Figure, Figures } from '#ui/figures.tsx';
import type { QuotedSlip } from './use-slip-quote.ts';

export function SlipFigures({
  quote: { draft, figures, context },
}: {
  readonly quote: QuotedSlip;
}): ReactElement | null {
  const balance = useBalance();
  if (!figures) return null;

  const { lineCount, totalStakeMinor, premiumMinor, leastReturnMinor, greatestReturnMinor } = figures;
  const money = (minor: bigint): string => showMoney(minor, context.currency);
  const fromBonusMinor = balance ? bonusPartOf(figures.totalCostMinor, balance) : 0n;
  const percent = bonusPercent(draft, context.rules);
  const hasRange = leastReturnMinor !== greatestReturnMinor;
  const uncappedLabel = hasRange ? 'slip.greatestReturn' : 'slip.potentialReturn';
  const returnLabel = t(figures.isCapped ? 'slip.cappedReturn' : uncappedLabel);

  return (
    <Figures>
      {draft.isFreeBet && <Figure label={t('slip.freeBetStake')}>{money(totalStakeMinor)}</Figure>}
      {lineCount > 1 && (
        <Figure label={t('slip.totalStake', { count: lineCount })}>{money(totalStakeMinor)}</Figure>
      )}
      {draft.coverMinor !== undefined && <Figure label={t('slip.premium')}>{money(premiumMinor)}</Figure>}
      {fromBonusMinor > 0n && <Figure label={t('slip.fromBonus')}>{money(fromBonusMinor)}</Figure>}
      {Number(percent) > 0 && !figures.isCapped && (
        <Figure label={t('slip.bonus', { percent })}>{money(figures.bonusMinor)}</Figure>
      )}
      {hasRange && <Figure label={t('slip.leastReturn')}>{money(leastReturnMinor)}</Figure>}
      <Figure label={returnLabel} isTotal>
        {money(greatestReturnMinor)}
      </Figure>
    </Figures>
  );
}

/** Cash pays first. */
function bonusPartOf(costMinor: bigint, balance: Balance): bigint {
  const cashMinor = minorOf(balance.Balance, balance.Currency);
  if (costMinor > minorOf(spendableOf(balance), balance.Currency)) return 0n;

  return cashMinor > 0n ? costMinor - cashMinor : costMinor;
}
