import { useCommandPhase } from '#client/commands.ts';
import { minorOf, spendableOf } from '#client/format.ts';
import { language } from '#client/i18n.ts';
import { useBalance, useUser } from '#client/session.ts';
import type { PageSlip, SlipLabel } from '#client/slip-store.ts';
import type { SiteConfig } from '#contract/routes/site.ts';
import { BetType } from '#core/bet-type.ts';
import type { SlipContext } from '#core/slip-bet.ts';
import { quoteSlip, type SlipQuote } from '#core/slip-quote.ts';

/** What every part of the slip is drawn from. */
export interface QuotedSlip extends SlipQuote<SlipLabel> {
  readonly slip: PageSlip;
  readonly context: SlipContext;
  /** The stake above which a ticket goes to the trader, if this bet has one that does. */
  readonly referredAboveMinor: bigint | null;
}

export function useSlipQuote(slip: PageSlip, config: SiteConfig): QuotedSlip {
  const currency = useUser()?.Currency ?? config.DefaultCurrency;
  const balance = useBalance();
  const context: SlipContext = {
    language,
    currency,
    rules: config.HouseRules,
    balanceMinor: balance && minorOf(spendableOf(balance), currency),
    isInProgress: useCommandPhase('bet') !== 'idle',
  };
  const quote = quoteSlip(slip, context);

  const threshold = config.ReferAbove[currency];
  const thresholdMinor = threshold === undefined ? null : minorOf(threshold, currency);
  const { type, legs } = quote.draft;
  const stakes =
    type === BetType.MULTIPLE_SINGLES ? legs.map((leg) => leg.stakeMinor) : [quote.figures?.totalStakeMinor];
  const isReferred = thresholdMinor !== null && stakes.some((stakeMinor = 0n) => stakeMinor > thresholdMinor);

  return {
    ...quote,
    // The trader makes no offers on systems, so the server would refuse it.
    bet: isReferred && type === BetType.SYSTEM ? null : quote.bet,
    slip,
    context,
    referredAboveMinor: isReferred ? thresholdMinor : null,
  };
}
