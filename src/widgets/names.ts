import { showNumber, showSigned } from '#client/format.ts';
import { localName } from '#client/glossary.ts';
import { t, translateOr } from '#client/i18n.ts';
import { type MarketDefinition, MarketType, type OddDefinition } from '#contract/market.ts';
import type { Match } from '#contract/match.ts';
import type { SportType } from '#contract/sport-type.ts';
import type { SelectionTerms } from '#contract/tickets.ts';
import { isTotalKey, lineOf, mainKindOf } from '#feed/market-lines.ts';

export type Teams = Pick<Match, 'HomeTeamName' | 'AwayTeamName'>;

/** Where a side's name alone would not say what is bet on. */
const SIDE_PHRASES: Partial<Record<MarketType, 'match.byMargin' | 'match.alone'>> = {
  [MarketType.WINNING_MARGIN]: 'match.byMargin',
  [MarketType.TEAMS_TO_SCORE]: 'match.alone',
};

/** Their names are short already. */
const WORDED_OUTCOMES: ReadonlySet<string | null> = new Set(['yes', 'no', 'odd', 'even', 'neither']);

export function sportName({ Alias, OriginalName }: SportType): string {
  return translateOr(`sport.${Alias}`, OriginalName);
}

/** Also of a match's status, while that is a period. */
export function periodName(period: string, sport?: SportType): string {
  const [, kind, number] = /^([a-z]+)-(\d+)$/.exec(period) ?? [];
  if (!number) return translateOr(`period.${period}`, period);

  const ordinal = t('period.nth', { count: Number(number), ordinal: true });
  const values = { number, nth: ordinal };
  // Some languages have another word for a set of volleyball than for one of tennis.
  return translateOr(
    `period.inSport.${sport?.Alias}.${kind}`,
    translateOr(`period.numbered.${kind}`, period, values),
    values,
  );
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
      name: localName(Name),
    }),
  );
  if (typeName === '') return localName(Name);

  const market = Competitor
    ? t('market.ofTeam', { team: teamNames(match)[Competitor], market: typeName })
    : typeName;
  if (Period === 'match') return market;

  return t('market.ofPeriod', { period: periodName(Period, match.SportType), market });
}

/** The outcome with its line, which a teaser replaces by the moved one. */
export function outcomeName(
  teams: Teams,
  market: MarketDefinition,
  odd: OddDefinition,
  line = lineOf(market, odd),
): string {
  const isHandicap = mainKindOf(market) === 'handicap';
  const lineText = line === null ? '' : ` ${isHandicap ? showSigned(line) : showNumber(line)}`;
  // A source's text mostly names its own line, but a handicap's names only the side.
  if (odd.Outcome === null) return isHandicap ? localName(odd.Title) + lineText : localName(odd.Title);

  const keys = odd.Outcome.split('/');
  const withLine = keys.find(isTotalKey) ?? keys.at(-1);
  const name = keys
    .map((key) => keyName(teams, key, odd.Title) + (key === withLine ? lineText : ''))
    .join(' / ');

  const phrase = SIDE_PHRASES[market.MarketSpecifications.Type];
  const isSide = odd.Outcome === 'home' || odd.Outcome === 'away';
  return phrase && isSide ? t(phrase, { name, title: odd.Title }) : name;
}

/** One part of an outcome's key, such as `home` or `over`. */
export function keyName(teams: Teams, key: string, fallback = key): string {
  return translateOr(`outcome.${key}`, fallback, teamNames(teams));
}

/** For a list row, where the teams are named beside it. */
export function shortOutcomeName(market: MarketDefinition, odd: OddDefinition): string {
  const title = localName(odd.Title);
  // A source that knows no names makes them from ids, which differ only at their end.
  const name = translateOr(
    `${WORDED_OUTCOMES.has(odd.Outcome) ? 'outcome' : 'shortOutcome'}.${odd.Outcome}`,
    title.replace(/^.* (\d{4,})$/, '$1'),
  );
  const line = lineOf(market, odd);
  if (line === null) return name;

  return `${name} ${mainKindOf(market) === 'total' ? showNumber(line) : showSigned(line)}`;
}

export function selectionName({ Match, Market, Odd }: SelectionTerms): string {
  return outcomeName(Match, Market, Odd);
}

/** For a list without the matches, where "Draw" or "Over 2.5" could be any of them. */
export function fullSelectionName(terms: SelectionTerms): string {
  const selection = selectionName(terms);
  const { Name: match, HomeTeamName, AwayTeamName } = terms.Match;
  const namesTeam = [HomeTeamName, AwayTeamName].some(
    (team) => team !== null && selection.includes(localName(team)),
  );

  return namesTeam ? selection : t('slip.inMatch', { selection, match: localName(match) });
}

function teamNames({ HomeTeamName, AwayTeamName }: Teams): { home: string; away: string } {
  return {
    home: localName(HomeTeamName ?? t('match.home')),
    away: localName(AwayTeamName ?? t('match.away')),
  };
}
