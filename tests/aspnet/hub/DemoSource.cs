/// <summary>One invented match, moved by HTTP requests. A real hub has its odds supplier here, and no such routes.</summary>
public class DemoSource(Feed feed)
{
    const string List = "live:soccer";
    const string Book = "p:1";
    const int Live = 2;
    const int ThreeWayWinner = 8;

    // A match's version must rise across restarts too.
    Match match = new(
        1, Version: DateTimeOffset.UtcNow.ToUnixTimeMilliseconds(), "demo", Live,
        "Harbour Town v Mill Lane", "Harbour Town", "Mill Lane", DateTime.UtcNow,
        new(1, "soccer", "Soccer", 1, 1), new(1, "Testland", "testland", 1), new(2, "Test League", "test-league", 1),
        IsOutright: false, IsFinished: false, MarketsCount: 1, new("first-half", 0, 0));
    Market market = new(
        10, "Winner", new(ThreeWayWinner, "match"), Rank: 1, Winners: 1,
        [new(11, "home", "Home", 2000), new(12, "draw", "Draw", 3000), new(13, "away", "Away", 4000)]);
    bool isSuspended;

    object[] ListSnapshot => [new { Kind = "MatchInsert", Match = match }];
    object[] BookSnapshot => [new { Kind = "InitPreviewMarkets", IsSuspended = isSuspended, Markets = new[] { market } }];

    public static void Start(WebApplication app)
    {
        var feed = app.Services.GetRequiredService<Feed>();
        var source = new DemoSource(feed);
        source.Open(emptyLists: app.Configuration.GetValue("lists", 0));

        app.MapPost("/demo/price", (long odd, int value, bool lose = false) => source.SetPrice(odd, value, lose));
        app.MapPost("/demo/score", (int home, int away) => source.SetScore(home, away));
        app.MapPost("/demo/suspend", (bool on) => source.Suspend(on));
        app.MapPost("/demo/silence", (bool on) => { feed.IsCurrent = !on; });
    }

    void Open(int emptyLists)
    {
        var lists = Enumerable.Range(1, emptyLists).Select(number => $"outrights:sport-{number:D34}").Prepend(List);
        Source[] sources = [new("demo", "simulation", IsAlive: true)];

        feed.Store("directory", [new { Kind = "DirectoryUpdate", Sources = sources, Lists = lists.ToArray() }]);
        feed.Store(List, ListSnapshot);
        feed.Store(Book, BookSnapshot);
    }

    void SetPrice(long oddId, int value, bool isLost)
    {
        lock (this)
        {
            market = market with { Odds = [.. market.Odds.Select(odd => odd.Id == oddId ? odd with { Value = value } : odd)] };
            if (isLost) feed.Store(Book, BookSnapshot);
            else feed.Publish(Book, BookSnapshot, [oddId, value]);
        }
    }

    void SetScore(int home, int away)
    {
        lock (this)
        {
            match = match with { Version = match.Version + 1, Info = new("first-half", home, away) };
            feed.Publish(List, ListSnapshot, [], [new { Kind = "MatchInfoUpdate", MatchId = match.Id, match.Version, match.Info }]);
        }
    }

    void Suspend(bool isOn)
    {
        lock (this)
        {
            isSuspended = isOn;
            feed.Publish(Book, BookSnapshot, [], [new { Kind = "Suspension", IsSuspended = isOn }]);
        }
    }
}
