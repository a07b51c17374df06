using Microsoft.AspNetCore.SignalR;

/// <summary>A hub of public prices needs no Identify method: the site then gets no account news.</summary>
public class FeedHub(Feed feed) : Hub
{
    // SignalR binds by the number of arguments, and each call has one: the whole array.
    public void Subscribe(Subscription[] subscriptions) =>
        feed.Subscribe(Context.ConnectionId, subscriptions.Select(subscription => subscription.Channel));

    public void Unsubscribe(string[] channels) => feed.Unsubscribe(Context.ConnectionId, channels);

    public override Task OnConnectedAsync()
    {
        feed.Connect(Context.ConnectionId, Context.Abort);
        return Task.CompletedTask;
    }

    public override Task OnDisconnectedAsync(Exception? exception)
    {
        feed.Disconnect(Context.ConnectionId);
        return Task.CompletedTask;
    }
}

/// <summary>SignalR's own pings keep a connection open, but only a heartbeat keeps prices open.</summary>
public class Heartbeats(Feed feed) : BackgroundService
{
    protected override async Task ExecuteAsync(CancellationToken stopping)
    {
        using var timer = new PeriodicTimer(TimeSpan.FromSeconds(1));
        while (await timer.WaitForNextTickAsync(stopping)) feed.Beat();
    }
}
