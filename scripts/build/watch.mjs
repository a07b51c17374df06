import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { buildCommand } from './backend.mjs';
import { buildSite } from './site.mjs';

/** An editor's save is several file events. */
const SETTLE_MS = 80;
const SERVER_FOLDERS = /^(server|src[\\/](core|contract|feed))/;

/** Serves a development build, rebuilds on each change, and restarts the server when its code changed. */
export function watchAndServe(serveArguments) {
  let server;
  let timer;
  let queue = Promise.resolve();
  let hasServerChanged = true;

  async function rebuild() {
    await buildSite({ isDevelopment: true });
    console.log('Built the site.');
    if (!hasServerChanged) return;

    hasServerChanged = false;
    await buildCommand();
    if (server?.exitCode === null && server.kill()) await once(server, 'exit');
    server = spawn(process.execPath, ['dist/cli.js', 'serve', ...serveArguments], { stdio: 'inherit' });
  }

  function schedule() {
    clearTimeout(timer);
    timer = setTimeout(() => {
      queue = queue.then(rebuild).catch((error) => console.error(error.message));
    }, SETTLE_MS);
  }

  for (const folder of ['src', 'worker', 'server', 'public']) {
    watch(folder, { recursive: true }, (_event, file) => {
      hasServerChanged ||= SERVER_FOLDERS.test(`${folder}/${file}`);
      schedule();
    });
  }
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      server?.kill();
      process.exit();
    });
  }
  schedule();
}
