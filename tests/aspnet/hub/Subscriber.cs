using System.Threading.Channels;
using Microsoft.AspNetCore.SignalR;

/// <summary>
/// One connection's messages, in order. SignalR's groups will not do: they cannot put a snapshot before the
/// batches that follow it, or count what each connection was sent.
/// </summary>
public class Subscriber
{
    const int MaxQueued = 10_000;

    readonly Channel<(string Target, object?[] Arguments)> queue = Channel.CreateBounded<(string, object?[])>(MaxQueued);
    readonly Action abort;
    long sent;

    public Subscriber(IClientProxy client, Action abort)
    {
        this.abort = abort;
        _ = Task.Run(async () =>
        {
            await foreach (var (target, arguments) in queue.Reader.ReadAllAsync())
                await client.SendCoreAsync(target, arguments);
        });
    }

    public HashSet<string> Channels { get; } = [];

    public void Send(string target, params object?[] arguments)
    {
        sent += 1;
        Enqueue(target, arguments);
    }

    public void Beat() => Enqueue("Heartbeat", [DateTimeOffset.UtcNow.ToUnixTimeMilliseconds(), sent]);

    public void Close() => queue.Writer.TryComplete();

    // A client that falls this far behind is dropped, so that it slows nobody. It will reconnect.
    void Enqueue(string target, object?[] arguments)
    {
        if (!queue.Writer.TryWrite((target, arguments))) abort();
    }
}
