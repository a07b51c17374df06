import type { ChildProcess } from 'node:child_process';
import type { Endpoint } from 'comlink';

/** Lets Comlink talk over the channel between a process and its child. */
export function processEndpoint(other: ChildProcess | NodeJS.Process): Endpoint {
  return {
    // Comlink says goodbye when a proxy is collected, which may be after the other has exited.
    postMessage: (message: object) => void (other.connected && other.send?.(message)),
    addEventListener: (_type, listener) =>
      void other.on('message', (data) => (listener as (event: object) => void)({ data })),
    removeEventListener() {},
  };
}
