import { BetType } from '#core/bet-type.ts';
import { isPrice, type Thousandths } from '#core/price.ts';
import { countLines, totalStake } from '#core/stakes.ts';
import type { Config } from '#server/config.ts';
import type { Trader } from './trader.ts';

const PROFIT_KEPT_PERCENT = 95;

/** Takes a single of up to twice the threshold whole, at a shorter price, and cuts any other stake to the threshold. */
export function automaticTrader({ standIns, trader, desk }: Config): Trader {
  return {
    ...trader,
    staffWaitMs: desk.waitMs,
    isAutomatic: standIns.trader,

    review({ bet, prices: [first = 0], referAboveMinor }) {
      const stakeMinor = totalStake(bet);
      const price = shorten(first);

      return bet.type === BetType.SINGLE && stakeMinor <= 2n * referAboveMinor && isPrice(price)
        ? { lineStakeMinor: stakeMinor, price }
        : { lineStakeMinor: referAboveMinor / BigInt(countLines(bet)), price: null };
    },
  };
}

/** Rounded down to two places. */
function shorten(price: Thousandths): Thousandths {
  return 1000 + Math.floor(((price - 1000) * PROFIT_KEPT_PERCENT) / 1000) * 10;
}
