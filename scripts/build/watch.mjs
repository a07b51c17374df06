import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import { buildCommand } from './backend.mjs';
import { buildSite } from './site.mjs';

/** An editor's save is several file events. */
const SETTLE_MS = 80;
const ROOTS = ['src', 'worker', 'server', 'public'];
const SERVER_FOLDERS = /^(server|src[\\/](core|contract|feed))/;

/** Serves a development build, rebuilds on each change, and restarts the server when its code changed. */
export function watchAndServe(serveArguments) {
  let server;
  let timer;
  let watchers = [];
  let queue = Promise.resolve();
  let hasServerChanged = true;

  async function rebuild() {
    watchFolders();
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

  // On Linux, Node's recursive watch loses a file once an editor has saved it by renaming.
  function watchFolders() {
    for (const watcher of watchers) watcher.close();
    watchers = ROOTS.flatMap(foldersUnder).map((folder) =>
      watch(folder, () => {
        hasServerChanged ||= SERVER_FOLDERS.test(folder);
        schedule();
      }),
    );
  }

  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      server?.kill();
      process.exit();
    });
  }
  schedule();
}

function foldersUnder(root) {
  const entries = readdirSync(root, { recursive: true, withFileTypes: true });

  return [
    root,
    ...entries.filter((entry) => entry.isDirectory()).map((entry) => join(entry.parentPath, entry.name)),
  ];
}
