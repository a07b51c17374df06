import { isVoid, LineResult } from '#core/leg.ts';
import { listLines } from '#core/lines.ts';
import type { CountedStake } from '#server/bonuses/count-play.ts';
import { engineBet, mapValues } from '#server/tickets/engine-bet.ts';
import type { StoredTicket } from '#server/tickets/store.ts';

/** Stakes this much larger give a line's price to the thousandth, however small the bet. */
const SCALE = 1_000_000n;

/**
 * What a settled ticket had at risk, line by line, at the price that the line had without its void legs.
 * A void line, a refunded half and whatever was cashed out count for nothing.
 */
export function countedStakes(ticket: StoredTicket): CountedStake[] {
  const bet = engineBet(ticket);
  const { lines } = listLines(
    {
      ...bet,
      stakeMinor: bet.stakeMinor && bet.stakeMinor * SCALE,
      stakesBySizeMinor: bet.stakesBySizeMinor && mapValues(bet.stakesBySizeMinor, (minor) => minor * SCALE),
      legs: bet.legs.map((leg) =>
        isVoid(leg.result) ? leg : { ...leg, result: LineResult.WIN, deadHeat: undefined },
      ),
    },
    ticket.terms.rules,
  );

  return lines
    .filter(({ stakeMinor, returnMinor }) => returnMinor > stakeMinor)
    .map(({ legs, stakeMinor, returnMinor }) => {
      const isHalved = legs.every((position) => isPartlyRefunded(bet.legs[position]?.result));
      const runningMinor = (stakeMinor * BigInt(ticket.running_stake)) / BigInt(ticket.stake) / SCALE;

      return {
        stakeMinor: isHalved ? runningMinor / 2n : runningMinor,
        price: Number((returnMinor * 1000n) / stakeMinor),
      };
    });
}

function isPartlyRefunded(result: LineResult = LineResult.PENDING): boolean {
  return isVoid(result) || result === LineResult.HALFWIN || result === LineResult.HALFLOSE;
}
