// Test support: the part of the independent grader for markets without refunds.

import { type MarketSpecifications, MarketType, type OddDefinition } from '#contract/market.ts';
import type { Incident, MatchInfo } from '#contract/match.ts';

/** The part of a held odd that says what it is a bet on. */
export interface GradedOdd extends Omit<OddDefinition, 'ID'> {
  readonly market: {
    readonly MarketSpecifications: MarketSpecifications;
    readonly odds: readonly { readonly Title: string }[];
    readonly book: { readonly incidents: readonly Incident[] };
  };
}

/** `home` and `away` are the score of the market's period. */
export function hasWon(odd: GradedOdd, final: MatchInfo, home: number, away: number): boolean {
  const { MarketSpecifications, odds, book } = odd.market;
  const { Type, Competitor, Line = Number.NaN, Number: goal = 0 } = MarketSpecifications;
  const outcome = odd.Outcome ?? '';
  const line = odd.SpecialBetValue ?? Number.NaN;
  const lead = outcome === 'away' ? away - home : home - away;
  const ownFirst = (score: number[]) => (Competitor === 'away' ? [...score].reverse() : score);
  const [own = 0, other = 0] = ownFirst([home, away]);
  const halves = (final.PeriodScores ?? []).map((half) => ownFirst([half.HomeScore, half.AwayScore]));
  const halvesWon = halves.filter(([scored = 0, conceded = 0]) => scored > conceded).length;
  const [[firstOwn = 0, firstOther = 0] = []] = halves;
  const answers = (isSo: boolean) => outcome === (isSo ? 'yes' : 'no');
  const [result, total, both] = [
    sideOf(home - away),
    home + away > Line ? 'over' : 'under',
    home * away > 0 ? 'yes' : 'no',
  ];

  switch (Type) {
    case MarketType.WINNER_2_WAY:
    case MarketType.WINNER_3_WAY:
    case MarketType.DOUBLE_CHANCE:
      return outcome.split('-or-').includes(result);
    case MarketType.HALF_TIME_FULL_TIME:
      return outcome === `${sideOf(firstOwn - firstOther)}/${result}`;
    case MarketType.HANDICAP:
    case MarketType.GAME_HANDICAP:
    case MarketType.POINT_HANDICAP:
    case MarketType.MAP_HANDICAP:
    case MarketType.ROUND_HANDICAP:
    case MarketType.KILL_HANDICAP:
      return outcome === 'draw' ? lead + line === 0 : lead + line > 0;
    case MarketType.BOTH_TEAMS_TO_SCORE:
      return outcome === both;
    case MarketType.ODD_EVEN:
      return outcome === ((home + away) % 2 ? 'odd' : 'even');
    case MarketType.CORRECT_SCORE:
      return odds.some(({ Title }) => Title === `${home}:${away}`)
        ? odd.Title === `${home}:${away}`
        : outcome === 'other';
    case MarketType.EXACT_TOTAL:
    case MarketType.TOTAL_RANGE:
      return isInBand(home + away, odd.Title);
    case MarketType.WINNING_MARGIN:
      return outcome === result && (outcome === 'draw' || isInBand(lead, odd.Title));
    case MarketType.CLEAN_SHEET:
      return answers(other === 0);
    case MarketType.WIN_TO_NIL:
      return answers(own > other && other === 0);
    case MarketType.RESULT_AND_TOTAL:
      return outcome === `${result}/${total}`;
    case MarketType.RESULT_AND_BOTH_TO_SCORE:
      return outcome === `${result}/${both}`;
    case MarketType.TOTAL_AND_BOTH_TO_SCORE:
      return outcome === `${total}/${both}`;
    case MarketType.TEAMS_TO_SCORE:
      return outcome === ['neither', 'home', 'away', 'both'][Math.sign(home) + 2 * Math.sign(away)];
    case MarketType.HIGHEST_SCORING_HALF:
      return (
        outcome ===
        ['second-half', 'equal', 'first-half'][Math.sign(2 * (firstOwn + firstOther) - home - away) + 1]
      );
    case MarketType.WIN_BOTH_HALVES:
      return answers(halvesWon === 2);
    case MarketType.WIN_EITHER_HALF:
      return answers(halvesWon > 0);
    case MarketType.SCORE_IN_BOTH_HALVES:
      return answers(firstOwn > 0 && own > firstOwn);
    case MarketType.NEXT_GOAL:
      return outcome === (book.incidents.filter(({ Kind }) => Kind === 'score')[goal - 1]?.Side ?? 'neither');
    // Overtime always ends with a score.
    case MarketType.OVERTIME:
      return answers(
        book.incidents.some(({ Period }) => Period === 'overtime' || Period === 'extra-innings'),
      );
    default:
      throw new Error(`No grading for market type ${Type}.`);
  }
}

function isInBand(value: number, title: string): boolean {
  const [least = Number.NaN, most = least] = title.replace('+', '-Infinity').split('-').map(Number);

  return value >= least && value <= most;
}

function sideOf(lead: number): string {
  return ['away', 'draw', 'home'][Math.sign(lead) + 1] ?? '';
}
