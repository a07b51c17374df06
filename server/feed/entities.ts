import { BOOK_KINDS, type BookKind } from '#contract/channels.ts';
import type {
  LinkedSport,
  LinkedTournament,
  PreviewedMatch,
  QuotedMarket,
  QuotedOdd,
} from '#contract/feed-entities.ts';
import { matchPath, sportPath } from '#contract/feed-links.ts';
import type { Match, MatchInfo } from '#contract/match.ts';
import type { SportType } from '#contract/sport-type.ts';
import { formatPrice, NO_PRICE, type Thousandths } from '#core/price.ts';
import { availabilityOf, findDirectory, isListable } from '#feed/availability.ts';
import { lineOf, mainKindOf } from '#feed/market-lines.ts';
import { type HeldOdd, marketsOf } from '#feed/model.ts';
import type { Replica } from '#server/replica.ts';

export function quotedMarkets(replica: Replica, matchId: number, kinds: readonly BookKind[]): QuotedMarket[] {
  return marketsOf(replica.model, matchId, kinds).map(({ book, odds, ...market }) => ({
    ...market,
    Odds: odds.map((odd) => quotedOdd(replica, odd)),
  }));
}

export function previewedMatch(replica: Replica, match: Match, nowMs: number): PreviewedMatch {
  const { model, isFresh } = replica;
  const { SportType: sport, Category } = match;
  const source = findDirectory(model)?.sources.find(({ ID }) => ID === match.SourceID);
  const preview = quotedMarkets(replica, match.ID, ['preview']);
  const markets = marketsOf(model, match.ID, BOOK_KINDS);
  const running = markets.filter(({ Status }) => Status !== 'closed');
  const active = running.flatMap(({ odds }) =>
    odds.filter((odd) => isFresh && availabilityOf(model, odd) === 'open'),
  );

  return {
    ...match,
    SportType: linkedSport(sport),
    Category: { ...Category, OriginalName: Category.Name, CategoryLink: sportPath(sport, Category.Alias) },
    Tournament: linkedTournament(match),
    Info: { ...match.Info, SportSystemID: sport.SportSystemID, MatchMinute: minuteOf(match.Info, nowMs) },
    SportSystemID: sport.SportSystemID,
    SportTypeID: sport.ID,
    SportCategoryID: Category.ID,
    MatchLink: matchPath(match),
    Rank: match.Tournament.Rank,
    StartDateJs: Date.parse(match.DateOfMatch),
    BettingSourceType: source?.Kind ?? null,
    IsActive: isFresh && source?.IsAlive === true,
    IsVisible: isListable(match),
    isIncomplete: markets.length === 0 && !match.IsFinished,
    OutcomesCount: running.reduce((count, { odds }) => count + odds.length, 0),
    ActiveOdds: active.length,
    ActiveMarkets: new Set(active.map(({ market }) => market)).size,
    PreviewMarkets: preview.map(({ Odds, ...market }) => market),
    PreviewMarketOrder: preview.map(({ ID }) => ID),
    PreviewOdds: preview.flatMap(({ Odds }) => Odds),
  };
}

export function linkedSport(sport: SportType): LinkedSport {
  return { ...sport, Name: sport.OriginalName, SportLink: sportPath(sport) };
}

export function linkedTournament({ SportType: sport, Category, Tournament }: Match): LinkedTournament {
  return {
    ...Tournament,
    SportTypeID: sport.ID,
    SportCategoryID: Category.ID,
    TournamentLink: sportPath(sport, Category.Alias, Tournament.Alias),
  };
}

export function quote(price: Thousandths): string | null {
  return price === NO_PRICE ? null : formatPrice(price);
}

function quotedOdd(replica: Replica, held: HeldOdd): QuotedOdd {
  const { OldValue, ...odd } = held.toPlain();
  const availability = availabilityOf(replica.model, held);
  const line = lineOf(held.market, odd);
  const sign = line !== null && line > 0 && mainKindOf(held.market) === 'handicap' ? '+' : '';

  return {
    ...odd,
    ...(OldValue && { OldValue: formatPrice(OldValue) }),
    MarketID: held.market.ID,
    Value: quote(odd.Value),
    IsSuspended: !replica.isFresh || availability !== 'open',
    disabled: availability === 'closed' || availability === 'unpriced' || availability === 'display-only',
    OriginalTitle: odd.Title,
    TitleSuffix: `${sign}${line ?? ''}`,
    HeaderType: odd.Outcome,
  };
}

function minuteOf(info: MatchInfo, nowMs: number): number | null {
  const { IsClockStarted, ClockStartTime = nowMs, ClockCorrection, ClockRate = 1 } = info;
  if (ClockCorrection === undefined || info.IsCountDown) return null;

  const runMs = IsClockStarted ? Math.max(0, nowMs - ClockStartTime) * ClockRate : 0;
  return Math.floor((ClockCorrection + runMs) / 60_000) + Number(IsClockStarted === true);
}
