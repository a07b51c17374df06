// The part of the feed's contract that this example uses. System.Text.Json writes it in camel case, with nulls.

/// <summary>The site may also send Epoch and Sequence. A snapshot is always a valid answer, so they are ignored.</summary>
public record Subscription(string Channel);

public record Source(string Id, string Kind, bool IsAlive);

public record SportType(int Id, string Alias, string OriginalName, int Rank, int SportSystemId);

public record Grouping(int Id, string Name, string Alias, int Rank);

public record MatchInfo(string Status, int? HomeScore = null, int? AwayScore = null);

public record Match(
    long Id, long Version, string SourceId, int Type, string Name, string? HomeTeamName, string? AwayTeamName,
    DateTime DateOfMatch, SportType SportType, Grouping Category, Grouping Tournament,
    bool IsOutright, bool IsFinished, int MarketsCount, MatchInfo Info);

public record MarketSpecifications(int Type, string Period, double? Line = null, string? Competitor = null);

/// <summary>Value is the price in thousandths.</summary>
public record Odd(long Id, string? Outcome, string Title, int Value, double? SpecialBetValue = null, int Result = 0);

public record Market(
    long Id, string Name, MarketSpecifications MarketSpecifications, int Rank, int Winners, Odd[] Odds,
    string Status = "open", string? Lock = null, int BetDelayMs = 0);
