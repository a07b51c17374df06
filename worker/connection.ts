import {
  HttpTransportType,
  type HubConnection,
  HubConnectionBuilder,
  JsonHubProtocol,
  LogLevel,
} from '@microsoft/signalr';
import {
  catchError,
  defer,
  exhaustMap,
  filter,
  interval,
  Observable,
  retry,
  type Subscription,
  skip,
  startWith,
  switchMap,
  tap,
  throwError,
  timer,
} from 'rxjs';
import type { TransportName } from '#contract/diagnostics.ts';
import type { Batch, Heartbeat, Resumed, SnapshotPart, UserEvent } from '#contract/hub.ts';
import type { Engine } from './engine.ts';
import { FeedProtocol, PRICE_RUN } from './hub-protocol.ts';
import type { CallHub } from './subscriptions.ts';
import { transportsAfter } from './transports.ts';

/** Prices lock sooner than this. A connection that says nothing at all for so long is taken for dead. */
const SILENCE_LIMIT_MS = 8000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
/** The first heartbeat comes with the handshake, so a connection that flaps would never be backed off from. */
const HEARTBEATS_TO_SETTLE = 3;
const WEBSOCKET_PROBE_MS = 30_000;

/** The transport could not be opened, so another may do better. */
class NotOpened extends Error {}

export interface ConnectionOptions {
  readonly hubUrl: string;
  readonly engine: Engine;
  readonly build?: typeof buildConnection | undefined;
  readonly onConnection: (callHub: CallHub | null) => void;
}

export function buildConnection(
  hubUrl: string,
  transport = HttpTransportType.WebSockets,
  protocol = new JsonHubProtocol(),
): HubConnection {
  return new HubConnectionBuilder()
    .withUrl(hubUrl, { transport, skipNegotiation: transport === HttpTransportType.WebSockets })
    .withHubProtocol(protocol)
    .withServerTimeout(SILENCE_LIMIT_MS)
    .configureLogging(LogLevel.None)
    .build();
}

/** Keeps the engine connected for good. SignalR's own reconnection gives up, so it is not used. */
export function stayConnected(options: ConnectionOptions): Subscription {
  const backOff = (_error: unknown, attempt: number): Observable<0> =>
    // The jitter spreads out the clients of a server that has just restarted.
    timer(Math.min(FIRST_RETRY_MS * 2 ** (attempt - 1), LONGEST_RETRY_MS) * (0.5 + Math.random() / 2));

  let lastGood = HttpTransportType.WebSockets;

  // SignalR's own fallback would stop at an event stream that opens, but that a proxy then holds back.
  const firstThatOpens = ([transport = lastGood, ...others]: HttpTransportType[]): Observable<void> =>
    heartbeatsOfOneConnection(options, transport).pipe(
      tap(() => {
        lastGood = transport;
      }),
      skip(HEARTBEATS_TO_SETTLE),
      catchError((error) =>
        error instanceof NotOpened && others.length > 0 ? firstThatOpens(others) : throwError(() => error),
      ),
    );

  return interval(WEBSOCKET_PROBE_MS)
    .pipe(
      filter(() => lastGood !== HttpTransportType.WebSockets),
      exhaustMap(() => opensWebSocket(options)),
      filter(Boolean),
      startWith(true),
      switchMap(() => {
        lastGood = HttpTransportType.WebSockets;
        return defer(() => firstThatOpens(transportsAfter(lastGood))).pipe(
          retry({ delay: backOff, resetOnSuccess: true }),
        );
      }),
    )
    .subscribe();
}

/** It has no deadline: an upgrade that hangs cannot be cancelled, and another would only queue behind it. */
async function opensWebSocket({ hubUrl, build = buildConnection }: ConnectionOptions): Promise<boolean> {
  const probe = build(hubUrl, HttpTransportType.WebSockets);
  try {
    await probe.start();
    await probe.stop();
    return true;
  } catch {
    return false;
  }
}

/** Ends with an error, however the connection ends. */
function heartbeatsOfOneConnection(
  { hubUrl, engine, build = buildConnection, onConnection }: ConnectionOptions,
  transport: HttpTransportType,
): Observable<void> {
  const { replica, meter } = engine;

  return new Observable((subscriber) => {
    const connection = build(hubUrl, transport, new FeedProtocol(meter));
    replica.pulse.reset();
    let isOpen = false;
    const fail = (cause?: unknown): void =>
      subscriber.error(new (isOpen ? Error : NotOpened)('The connection to the hub ended.', { cause }));
    const callHub: CallHub = (method, ...parameters) =>
      void connection.send(method, ...parameters).catch(fail);

    // Messages go straight to the fold. SignalR takes a handler's return value for a result, so there is none.
    const handlers = {
      Feed: (...batch: Batch) => replica.receive(['Feed', batch]),
      [PRICE_RUN](batches: readonly Batch[]) {
        for (const batch of batches) replica.receive(['Feed', batch]);
      },
      Snapshot: (...part: SnapshotPart) => replica.receive(['Snapshot', part]),
      Resumed: (...position: Resumed) => replica.receive(['Resumed', position]),
      User: (event: UserEvent) => engine.userEvent(event),
      Board: (name: string, state: unknown) => engine.boardChanged(name, state),
      Heartbeat(...heartbeat: Heartbeat) {
        engine.heartbeat(heartbeat);
        // Any call that is answered will do, and this one changes nothing.
        if (replica.pulse.needsRoundTrip)
          connection.invoke('Unsubscribe', []).then(replica.pulse.startRoundTrip(), () => {});
        if (replica.needsNewConnection) fail(new Error('The feed is late or has lost messages.'));
        else subscriber.next();
      },
    };
    for (const [target, handler] of Object.entries(handlers)) connection.on(target, handler);
    connection.onclose(fail);
    if (transport === HttpTransportType.LongPolling) {
      subscriber.add(watchForSilence(connection, Object.keys(handlers), fail));
    }

    const opening = timer(SILENCE_LIMIT_MS).subscribe(() => fail(new Error('The hub did not answer.')));
    connection.start().then(() => {
      opening.unsubscribe();
      if (subscriber.closed) return;
      isOpen = true;
      meter.noteConnection(HttpTransportType[transport] as TransportName);
      replica.connected(callHub);
      engine.boards.setConnection(callHub);
      onConnection(callHub);
    }, fail);

    return () => {
      opening.unsubscribe();
      for (const target of Object.keys(handlers)) connection.off(target);
      void connection.stop().catch(() => {});
      meter.noteConnection(null);
      replica.disconnected();
      engine.boards.setConnection(null);
      onConnection(null);
    };
  });
}

/** SignalR applies no server time-out to long polling, and would wait 100 s for a poll that was lost. */
function watchForSilence(connection: HubConnection, targets: string[], onSilence: () => void): Subscription {
  let hasHeard = true;
  for (const target of targets) {
    connection.on(target, () => {
      hasHeard = true;
    });
  }

  return interval(SILENCE_LIMIT_MS).subscribe(() => {
    if (!hasHeard) onSilence();
    hasHeard = false;
  });
}
