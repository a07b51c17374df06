import type { BetRequest } from '#contract/routes/betslip.ts';
import type { SelectionTerms } from '#contract/tickets.ts';
import type { Bet, SelectedLeg, Teaser } from '#core/bet.ts';
import { BetType } from '#core/bet-type.ts';
import type { HouseRules } from '#core/house-rules.ts';
import { LineResult } from '#core/leg.ts';
import type { OddsChangePolicy } from '#core/odds-change.ts';
import { policyCovers } from '#core/odds-change.ts';
import { succeed } from '#core/outcome.ts';
import { exactPrice, parsePrice, type Thousandths } from '#core/price.ts';
import { teaserPointsOnOffer } from '#core/teaser.ts';
import { selectionOf, selectionTerms } from '#feed/selection-terms.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import type { Replica } from '#server/replica.ts';
import type { Sportsbook } from '#server/sportsbook.ts';
import type { Watch } from '#server/tickets/terms.ts';
import { usableFreeBets } from './free-bets.ts';
import { findOpenOdd, oddsChanged, watchOf } from './live-price.ts';
import { readStakes } from './read-stakes.ts';

export interface DraftLeg extends SelectedLeg {
  readonly terms: SelectionTerms;
  /** The feed's price, which the bet gets. The player's only says what they agreed to. */
  readonly current: Thousandths;
  readonly seen: Thousandths;
  readonly delayMs: number;
  readonly watch: Watch;
}

export type Draft = Bet<DraftLeg>;

/** The bet that a request describes, at the feed's prices. The rules have not seen it yet. */
export async function draftBet(
  { sql, player, now }: Wallet,
  { replica, house }: Sportsbook,
  request: BetRequest,
  policy: OddsChangePolicy,
): Promise<Answer<Draft>> {
  const { BetType: type, FreeBetID } = request;
  const stakes = readStakes(request, player.currency);
  if (!stakes.ok) return stakes;
  const { lineMinor, bySizeMinor, byLegMinor, coverMinor } = stakes.value;

  const isFreeBet = FreeBetID !== undefined;
  const token = isFreeBet && (await usableFreeBets(sql, player.id, now)).find(({ id }) => id === FreeBetID);
  if (isFreeBet && !token)
    return refuse('FreeBetUnavailable', 'This free bet is used, has expired, or is not yours.');

  const legs: DraftLeg[] = [];
  for (const [position, selection] of request.Selections.entries()) {
    // A teaser pays from its table, so its legs' prices may move freely.
    const leg = draftLeg(replica, selection, type === BetType.TEASER ? null : policy);
    if (!leg.ok) return leg;
    legs.push({ ...leg.value, stakeMinor: byLegMinor[position] ?? lineMinor });
  }

  const isSystem = type === BetType.SYSTEM;
  const isChain = type === BetType.IFBET || type === BetType.REVERSEBET;
  const stakeMinor = token ? BigInt(token.amount) : lineMinor;

  return succeed({
    type,
    currency: player.currency,
    legs,
    ...(isSystem ? { stakesBySizeMinor: bySizeMinor } : { stakeMinor }),
    mode: isChain ? (request.Mode ?? 'action') : undefined,
    teaser: type === BetType.TEASER ? teaserOf(request, legs, house.rules) : undefined,
    isFreeBet,
    coverMinor,
  });
}

function draftLeg(
  replica: Replica,
  { OddID, Value, IsBanker, IsLay, MarketID, SourceID }: BetRequest['Selections'][number],
  policy: OddsChangePolicy | null,
): Answer<DraftLeg> {
  const atFault = { OddIDs: [OddID] };
  if (IsLay) return refuse('InvalidLayOptionException', 'Selections can be backed, but not laid.', atFault);

  const seen = parsePrice(Value);
  if (seen === null) {
    return refuse(
      'InvalidInput',
      `The Value of selection ${OddID} must be a decimal price above 1.`,
      atFault,
    );
  }

  const open = findOpenOdd(replica, OddID);
  if (!open.ok) return open;
  const { match, odd } = open.value;

  if (MarketID !== undefined && MarketID !== odd.market.ID) {
    return refuse(
      'DifferentMarketsSourcesException',
      `Selection ${OddID} belongs to another market.`,
      atFault,
    );
  }
  if (SourceID !== undefined && SourceID !== match.SourceID) {
    return refuse(
      'DifferentSelectionsSourcesException',
      `Selection ${OddID} comes from another source.`,
      atFault,
    );
  }
  if (policy !== null && !policyCovers(policy, seen, odd.Value)) return oddsChanged(odd, seen);

  const terms = selectionTerms(match, odd.market, odd);
  return succeed({
    selection: selectionOf(terms),
    price: exactPrice(odd.Value),
    result: LineResult.PENDING,
    isBanker: IsBanker,
    terms,
    current: odd.Value,
    seen,
    delayMs: odd.market.BetDelayMs,
    watch: watchOf(odd),
  });
}

/** With the points as the rules write them. */
function teaserOf(
  { TeaserPoints }: BetRequest,
  [first]: readonly DraftLeg[],
  rules: HouseRules,
): Teaser | undefined {
  const sport = first?.selection.sport ?? '';
  const points = teaserPointsOnOffer(rules, sport).find(
    (offered) => Number(offered) === Number(TeaserPoints),
  );

  return points === undefined ? undefined : { sport, points };
}
