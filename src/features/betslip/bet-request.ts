import type { PageSlip, SlipLabel } from '#client/slip-store.ts';
import type { BetRequest } from '#contract/routes/betslip.ts';
import { formatAmount } from '#core/money.ts';
import { formatPrice } from '#core/price.ts';
import type { SlipBet } from '#core/slip-bet.ts';

export function betRequest(bet: SlipBet<SlipLabel>, slip: PageSlip): BetRequest {
  const amount = (minor: bigint | undefined): string | undefined =>
    minor === undefined ? undefined : formatAmount(minor, bet.currency);
  const systemStakes = Object.entries(bet.stakesBySizeMinor ?? {});

  return {
    BetType: bet.type,
    Stake: amount(bet.stakeMinor),
    SystemStakes:
      bet.stakesBySizeMinor &&
      Object.fromEntries(systemStakes.map(([size, minor]) => [size, formatAmount(minor, bet.currency)])),
    Selections: bet.legs.map(({ selection, isBanker, stakeMinor }) => ({
      OddID: selection.oddId,
      Value: formatPrice(selection.acceptedPrice),
      IsBanker: isBanker || undefined,
      Stake: bet.stakeMinor === undefined ? amount(stakeMinor) : undefined,
      MarketID: selection.marketId,
      SourceID: selection.label.terms.Match.SourceID,
    })),
    Mode: bet.mode,
    TeaserPoints: bet.teaser?.points,
    FreeBetID: bet.isFreeBet ? slip.freeBet?.id : undefined,
    InsuranceCover: amount(bet.coverMinor),
  };
}
