import { type Card, highRank, openShoe } from './cards.ts';
import type { SpotTerms } from './odds-game.ts';
import type { GameRules } from './rules.ts';

export const WAR_DECKS = 6;

export const WAR_SPOTS = {
  hand: { odds: 1, limit: 5000, returnPercent: '97.67' },
  tie: { odds: 10, limit: 2000, returnPercent: '81.35' },
} as const satisfies Record<string, SpotTerms>;

/** What the first stake returns to a player who surrenders every tie. */
export const SURRENDER_RETURN_PERCENT = '96.30';

type Clash = 'win' | 'lose' | 'tie';
export type WarOutcome = Clash | 'surrender' | `war-${Clash}`;

export interface WarView {
  /** A second card is the war's. */
  readonly player: readonly Card[];
  readonly dealer: readonly Card[];
  readonly outcome: WarOutcome;
}

/** What comes back, in halves of the first stake. In a war that is for the raise as well. */
const HALVES: Readonly<Record<WarOutcome, bigint>> = {
  win: 4n,
  lose: 0n,
  tie: 0n,
  surrender: 1n,
  'war-win': 6n,
  'war-tie': 8n,
  'war-lose': 0n,
};

function judge(player: Card, dealer: Card): Clash {
  const lead = highRank(player) - highRank(dealer);
  if (lead === 0) return 'tie';

  return lead > 0 ? 'win' : 'lose';
}

export const war: GameRules<WarView> = {
  returnPercent: WAR_SPOTS.hand.returnPercent,
  limitOf: (spot) => (spot === 'hand' || spot === 'tie' ? WAR_SPOTS[spot].limit : undefined),
  play({ hand = 0n, tie = 0n }, [move], draw) {
    const deal = openShoe(WAR_DECKS, draw);
    const [player, dealer] = [deal(), deal()];
    let view: WarView = { player: [player], dealer: [dealer], outcome: judge(player, dealer) };

    const isTie = view.outcome === 'tie';
    if (isTie && hand > 0n && move === undefined)
      return { view, turn: { choices: { war: hand, surrender: 0n }, fallback: 'surrender' } };

    if (isTie && move === 'surrender') view = { ...view, outcome: 'surrender' };
    if (isTie && move === 'war') {
      const [attack, defence] = [deal(), deal()];
      view = {
        player: [player, attack],
        dealer: [dealer, defence],
        outcome: `war-${judge(attack, defence)}`,
      };
    }

    const tiePayout = isTie ? tie * BigInt(WAR_SPOTS.tie.odds + 1) : 0n;
    return { view, payout: (hand * HALVES[view.outcome]) / 2n + tiePayout };
  },
};
