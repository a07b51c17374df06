import { showSigned } from '#client/format.ts';
import { t, translateOr } from '#client/i18n.ts';
import { type MarketDefinition, MarketType, type OddDefinition } from '#contract/market.ts';
import type { Match } from '#contract/match.ts';
import type { SportType } from '#contract/sport-type.ts';
import type { SelectionTerms } from '#contract/tickets.ts';

type Teams = Pick<Match, 'HomeTeamName' | 'AwayTeamName'>;

const HANDICAP_TYPES: readonly MarketType[] = [
  MarketType.ASIAN_HANDICAP,
  MarketType.HANDICAP,
  MarketType.GAME_HANDICAP,
  MarketType.POINT_HANDICAP,
];
const TOTAL_TYPES: readonly MarketType[] = [
  MarketType.TOTAL,
  MarketType.TOTAL_GAMES,
  MarketType.TOTAL_POINTS,
];

export function sportName({ Alias, OriginalName }: SportType): string {
  return translateOr(`sport.${Alias}`, OriginalName);
}

/** Also of a match's status, while that is a period. */
export function periodName(period: string): string {
  const [, kind, number] = /^([a-z]+)-(\d+)$/.exec(period) ?? [];
  if (!number) return translateOr(`period.${period}`, period);

  const ordinal = t('period.nth', { count: Number(number), ordinal: true });
  return translateOr(`period.numbered.${kind}`, period, { number, nth: ordinal });
}

export function marketName(
  match: Teams & Pick<Match, 'SportType'>,
  { Name, MarketSpecifications, Winners }: MarketDefinition,
): string {
  const { Type, Period, Competitor } = MarketSpecifications;
  const typeName = translateOr(
    `marketType.${match.SportType.Alias}.${Type}`,
    translateOr(`marketType.${Type}`, '', {
      number: String(MarketSpecifications.Number),
      winners: String(Winners),
    }),
  );
  if (typeName === '') return Name;

  const market = Competitor
    ? t('market.ofTeam', { team: teamNames(match)[Competitor], market: typeName })
    : typeName;
  return Period === 'match' ? market : t('market.ofPeriod', { period: periodName(Period), market });
}

/** The outcome with its line, which a teaser replaces by the moved one. */
export function outcomeName(
  teams: Teams,
  market: MarketDefinition,
  odd: OddDefinition,
  line = lineOf(market, odd),
): string {
  const { Type } = market.MarketSpecifications;
  const isHandicap = HANDICAP_TYPES.includes(Type);

  if (odd.Outcome === null) {
    // A source's text mostly names its own line, but a handicap's names only the side.
    return isHandicap && line !== null ? `${odd.Title} ${showSigned(line)}` : odd.Title;
  }

  const name = odd.Outcome.split('/')
    .map((key) => translateOr(`outcome.${key}`, odd.Title, teamNames(teams)))
    .join(' / ');
  return line === null ? name : `${name} ${isHandicap ? showSigned(line) : line}`;
}

/** For a list row, where the teams are named beside it. */
export function shortOutcomeName(market: MarketDefinition, odd: OddDefinition): string {
  // A source that knows no names makes them from ids, which differ only at their end.
  const name = translateOr(`shortOutcome.${odd.Outcome}`, odd.Title.replace(/^.* (\d{4,})$/, '$1'));
  const line = lineOf(market, odd);
  if (line === null) return name;

  return `${name} ${TOTAL_TYPES.includes(market.MarketSpecifications.Type) ? line : showSigned(line)}`;
}

export function selectionName({ Match, Market, Odd }: SelectionTerms): string {
  return outcomeName(Match, Market, Odd);
}

/** For a list without the matches, where "Draw" or "Over 2.5" could be any of them. */
export function fullSelectionName(terms: SelectionTerms): string {
  const selection = selectionName(terms);
  const { Name: match, HomeTeamName, AwayTeamName } = terms.Match;
  const namesTeam = [HomeTeamName, AwayTeamName].some((team) => team !== null && selection.includes(team));

  return namesTeam ? selection : t('slip.inMatch', { selection, match });
}

/** A source may state a total's line once, for the market. */
function lineOf({ MarketSpecifications: { Line } }: MarketDefinition, odd: OddDefinition): number | null {
  return odd.SpecialBetValue ?? (odd.Outcome === 'over' || odd.Outcome === 'under' ? (Line ?? null) : null);
}

function teamNames({ HomeTeamName, AwayTeamName }: Teams): { home: string; away: string } {
  return { home: HomeTeamName ?? t('match.home'), away: AwayTeamName ?? t('match.away') };
}
