import type { ChildProcess } from 'node:child_process';
import type { Endpoint } from 'comlink';

/** Lets Comlink talk over the channel between a process and its child. */
export function processEndpoint(other: ChildProcess | NodeJS.Process): Endpoint {
  return {
    postMessage: (message: object) => void other.send?.(message),
    addEventListener: (_type, listener) =>
      void other.on('message', (data) => (listener as (event: object) => void)({ data })),
    removeEventListener() {},
  };
}
