using Microsoft.AspNetCore.SignalR;

/// <summary>Numbers each channel's batches. One lock keeps state, snapshots, batches and heartbeats in step.</summary>
public class Feed(IHubContext<FeedHub> hub)
{
    // Sequences start again with the process, so each start needs a higher epoch.
    readonly long epoch = DateTimeOffset.UtcNow.ToUnixTimeMilliseconds();
    readonly Dictionary<string, (long Sequence, object[] Snapshot)> channels = [];
    readonly Dictionary<string, Subscriber> subscribers = [];
    readonly Lock gate = new();

    /// <summary>Set it to false while upstream is silent. Heartbeats then stop, and the site locks its prices.</summary>
    public bool IsCurrent { get; set; } = true;

    /// <summary>Sends a batch. The snapshot is the channel's whole state after it, for later subscribers.</summary>
    public void Publish(string channel, object[] snapshot, long[] prices, object[]? events = null)
    {
        lock (gate)
        {
            var sequence = Store(channel, snapshot);
            foreach (var subscriber in subscribers.Values.Where(one => one.Channels.Contains(channel)))
                subscriber.Send("Feed", channel, epoch, sequence, prices, events);
        }
    }

    /// <summary>Moves a channel on without telling anybody. A subscriber will see a gap at its next batch.</summary>
    public long Store(string channel, object[] snapshot)
    {
        lock (gate) return (channels[channel] = (channels.GetValueOrDefault(channel).Sequence + 1, snapshot)).Item1;
    }

    public void Subscribe(string connectionId, IEnumerable<string> names)
    {
        lock (gate)
        {
            if (!subscribers.TryGetValue(connectionId, out var subscriber)) return;
            foreach (var name in names)
            {
                var (sequence, snapshot) = channels.GetValueOrDefault(name, (0, EmptySnapshot(name)));
                subscriber.Channels.Add(name);
                subscriber.Send("Snapshot", name, epoch, sequence, 0, 1, snapshot);
            }
        }
    }

    public void Unsubscribe(string connectionId, string[] names)
    {
        lock (gate) subscribers.GetValueOrDefault(connectionId)?.Channels.ExceptWith(names);
    }

    public void Connect(string connectionId, Action abort)
    {
        var subscriber = new Subscriber(hub.Clients.Client(connectionId), abort);
        lock (gate)
        {
            subscribers[connectionId] = subscriber;
            if (IsCurrent) subscriber.Beat();
        }
    }

    public void Disconnect(string connectionId)
    {
        lock (gate) if (subscribers.Remove(connectionId, out var subscriber)) subscriber.Close();
    }

    public void Beat()
    {
        lock (gate) if (IsCurrent) foreach (var subscriber in subscribers.Values) subscriber.Beat();
    }

    // Only an Init event empties a book that the site already holds.
    static object[] EmptySnapshot(string channel) => channel.Split(':')[0] switch
    {
        "p" => [new { Kind = "InitPreviewMarkets", IsSuspended = false, Markets = Array.Empty<Market>() }],
        "a" => [new { Kind = "InitAlternativeMarkets", IsSuspended = false, Markets = Array.Empty<Market>() }],
        _ => [],
    };
}
