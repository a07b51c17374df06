// How a bonus reads, wherever it is shown. It needs the `bonuses` texts.

import { Cherry, Coins, Gift, type LucideIcon, Ticket } from 'lucide-react';
import type { ReactElement } from 'react';
import { showMoney, useShowOdds } from '#client/format.ts';
import { t } from '#client/i18n.ts';
import type { BonusKind, BonusTerms } from '#contract/bonuses.ts';
import { PRODUCTS } from '#contract/history.ts';
import { Figure, Figures } from '#ui/figures.tsx';

export const BONUS_ICONS: Readonly<Record<BonusKind, LucideIcon>> = {
  'deposit-match': Gift,
  money: Coins,
  'free-spins': Cherry,
  'free-bet': Ticket,
};

/** Without a whole amount's decimals, as a headline has it. */
export function roundMoney(amount: string, { Currency }: BonusTerms): string {
  return showMoney(amount, Currency).replace(/[.,]00(?= )/, '');
}

export function bonusTitle(terms: BonusTerms): string {
  const { Kind, Amount, Percent, Spins } = terms;

  return Kind === 'free-spins'
    ? t('bonus.title.free-spins', { count: Spins ?? 0 })
    : t(`bonus.title.${Kind}`, { amount: roundMoney(Amount, terms), percent: Percent });
}

export function bonusKindName({ Kind, IsFirstDepositOnly }: BonusTerms): string {
  return t(`bonus.kind.${IsFirstDepositOnly ? 'welcome' : Kind}`);
}

function depositTerm(terms: BonusTerms): string {
  const { MinDeposit, IsFirstDepositOnly } = terms;
  if (MinDeposit === null) return t('bonus.term.noDeposit');

  const amount = roundMoney(MinDeposit, terms);
  return t(IsFirstDepositOnly ? 'bonus.term.leastFirstDeposit' : 'bonus.term.leastDeposit', { amount });
}

/** `isBrief` leaves out how each product counts. */
export function TermFigures({
  terms,
  isBrief,
}: {
  readonly terms: BonusTerms;
  readonly isBrief?: boolean;
}): ReactElement {
  const showOdds = useShowOdds();
  const { Wagering, Spins, Amount, Currency, ValidDays } = terms;

  return (
    <Figures>
      <Figure label={t('bonus.term.deposit')}>{depositTerm(terms)}</Figure>
      {Spins !== null && <Figure label={t('bonus.term.spinStake')}>{showMoney(Amount, Currency)}</Figure>}
      <Figure label={t('bonus.term.wagering')}>
        {Wagering ? t('bonus.term.multiple', { multiple: Wagering.Multiple }) : t('bonus.term.noWagering')}
      </Figure>
      {Wagering && <Figure label={t('bonus.term.minPrice')}>{showOdds(Wagering.MinPrice)}</Figure>}
      {!isBrief &&
        PRODUCTS.filter((product) => Wagering?.Contribution[product]).map((product) => (
          <Figure
            key={product}
            label={t('bonus.term.contribution', { product: t(`bonus.product.${product}`) })}
          >
            {t('bonus.term.percent', { percent: Wagering?.Contribution[product] })}
          </Figure>
        ))}
      <Figure label={t('bonus.term.validity')}>{t('bonus.term.days', { count: ValidDays })}</Figure>
    </Figures>
  );
}
