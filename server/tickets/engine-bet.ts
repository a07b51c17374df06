import type { Bet, BetLeg } from '#core/bet.ts';
import { exactPrice } from '#core/price.ts';
import { type BetFigures, priceBet } from '#core/price-bet.ts';
import type { StoredLeg, StoredTicket } from './store.ts';
import type { BetTerms, OfferTerms } from './terms.ts';

/** A stored ticket as the engine takes it. */
export function engineBet({
  bet_type,
  currency,
  free_bet_id,
  terms,
  legs,
}: StoredTicket): Bet<BetLeg & { stored: StoredLeg }> {
  const { lineStake, stakesBySize, bankers, mode, teaser, cover } = terms;

  return {
    type: bet_type,
    currency,
    legs: legs.map((leg) => ({
      price: exactPrice(leg.price),
      result: leg.result,
      deadHeat: leg.dead_heat ?? undefined,
      isBanker: bankers.includes(leg.position),
      stored: leg,
    })),
    stakeMinor: lineStake === undefined ? undefined : BigInt(lineStake),
    stakesBySizeMinor: stakesBySize && mapValues(stakesBySize, BigInt),
    mode,
    teaser,
    isFreeBet: free_bet_id !== null,
    coverMinor: cover === undefined ? undefined : BigInt(cover),
  };
}

/** What `engineBet` needs of a bet, besides its legs. */
export function termsOfBet(bet: Bet): Omit<BetTerms, 'rules' | 'policy' | 'watches'> {
  return {
    lineStake: bet.stakeMinor?.toString(),
    stakesBySize: bet.stakesBySizeMinor && mapValues(bet.stakesBySizeMinor, String),
    bankers: bet.legs.flatMap(({ isBanker }, position) => (isBanker ? [position] : [])),
    mode: bet.mode,
    teaser: bet.teaser,
    cover: bet.coverMinor?.toString(),
  };
}

/** By the ticket's own copy of the rules, for what cashouts have left running. */
export function figuresOf(ticket: StoredTicket): BetFigures {
  const runningMinor = ticket.running_stake === ticket.stake ? undefined : BigInt(ticket.running_stake);

  return priceBet(engineBet(ticket), ticket.terms.rules, runningMinor);
}

/** The ticket on the trader's terms. Cover never exceeds the stake. */
export function onOfferedTerms(ticket: StoredTicket, { lineStake, price }: OfferTerms): StoredTicket {
  const { cover } = ticket.terms;
  const isOvercovered = cover !== undefined && BigInt(cover) > BigInt(lineStake);

  return {
    ...ticket,
    terms: { ...ticket.terms, policy: 'as-offered', lineStake, cover: isOvercovered ? lineStake : cover },
    legs: ticket.legs.map((leg) => ({ ...leg, price: price ?? leg.price })),
  };
}

export function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}
