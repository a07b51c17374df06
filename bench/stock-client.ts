import { HttpTransportType, type HubConnection, HubConnectionBuilder, LogLevel } from '@microsoft/signalr';
import { MAX_CHANNELS_PER_CALL } from '#contract/hub.ts';

/** SignalR as it comes, over a WebSocket. */
export function stockConnection(hubUrl: string): HubConnection {
  return new HubConnectionBuilder()
    .withUrl(hubUrl, { transport: HttpTransportType.WebSockets, skipNegotiation: true })
    .configureLogging(LogLevel.None)
    .build();
}

export function subscribe(connection: HubConnection, channels: readonly string[]): void {
  for (let start = 0; start < channels.length; start += MAX_CHANNELS_PER_CALL) {
    const chunk = channels.slice(start, start + MAX_CHANNELS_PER_CALL);
    void connection.send(
      'Subscribe',
      chunk.map((Channel) => ({ Channel })),
    );
  }
}
