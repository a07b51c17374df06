import { interval, Subject } from 'rxjs';
import type { WorkerApi } from '#contract/worker.ts';
import { type ConnectionOptions, stayConnected } from './connection.ts';
import { feedFigures, storedBytes } from './diagnostics/figures.ts';
import { exportLog } from './diagnostics/log-file.ts';
import { Engine } from './engine.ts';
import { pumpPatches } from './patch-pump.ts';
import type { FeedDatabase } from './storage/database.ts';
import { keepStored, restoreFrom } from './storage/storage.ts';
import type { CallHub } from './subscriptions.ts';

const SWEEP_INTERVAL_MS = 1000;

/** The whole worker, short of its link to the page. */
export function createWorkerApi(database: FeedDatabase, build?: ConnectionOptions['build']): WorkerApi {
  const urgent = new Subject<void>();
  const engine = new Engine({ monotonicMs: () => performance.now(), wallMs: () => Date.now() }, () =>
    urgent.next(),
  );
  const { subscriptions } = engine.replica;

  const restored = restoreFrom(database, engine);

  let hasConnected = false;
  let callHub: CallHub | null = null;
  let hubKey: string | null = null;
  let isHidden = false;

  function onConnection(call: CallHub | null): void {
    callHub = call;
    if (hubKey !== null) callHub?.('Identify', hubKey);
  }

  function connect(hubUrl: string): void {
    if (!hasConnected) stayConnected({ hubUrl, engine, build, onConnection });
    hasConnected = true;
  }

  return {
    connect,
    start(hubUrl, onPatch) {
      pumpPatches(engine, urgent, onPatch);
      connect(hubUrl);

      void restored.then(() => {
        keepStored(database, engine, () => isHidden);
        engine.eventLog.tick();
        interval(SWEEP_INTERVAL_MS).subscribe(() => {
          subscriptions.sweep();
          engine.meter.tick();
          engine.eventLog.tick();
        });
      });
    },
    watch: (added, removed) => engine.watch(added, removed),
    setHidden(isNowHidden) {
      isHidden = isNowHidden;
      subscriptions.setHidden(isHidden);
      subscriptions.flush();
    },
    identify(key) {
      hubKey = key;
      callHub?.('Identify', key);
    },
    async diagnostics() {
      const isStoring = database.isOpen() && !engine.backlog.isOff;

      return { storedBytes: await storedBytes(), isStoring, ...feedFigures(engine) };
    },
    exportLog: () => new Blob(exportLog(engine)).arrayBuffer(),
  };
}
