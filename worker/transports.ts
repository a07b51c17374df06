import { HttpTransportType } from '@microsoft/signalr';

const { WebSockets, ServerSentEvents, LongPolling } = HttpTransportType;

/**
 * What to try, given the transport that worked last. A proxy may swallow an upgrade without a word, so once
 * WebSockets have failed no reconnection waits for them: they come back through a probe.
 */
export function transportsAfter(lastGood: HttpTransportType): HttpTransportType[] {
  if (lastGood === WebSockets) return [WebSockets, ServerSentEvents, LongPolling];

  return lastGood === LongPolling ? [LongPolling, ServerSentEvents] : [ServerSentEvents, LongPolling];
}
