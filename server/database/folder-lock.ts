import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { realpath, rm } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { errorCode, UserError } from '#server/user-error.ts';

/**
 * Holds the folder for this process and returns the release. The lock is a listening socket, which the
 * system frees however the process dies; a pid file could not tell a dead owner from a reused pid.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  const digest = createHash('sha256').update(await realpath(folder));
  const name = `pitchside-${digest.digest('hex').slice(0, 32)}`;
  const namedAddresses: Record<string, string> = { linux: `\0${name}`, win32: `\\\\.\\pipe\\${name}` };
  const address = namedAddresses[process.platform] ?? (await freeSocketFile(join(tmpdir(), name)));

  const server = createServer((socket) => socket.destroy()).unref();
  try {
    await once(server.listen(address), 'listening');
  } catch (error) {
    if (errorCode(error) !== 'EADDRINUSE') throw error;
    throw new UserError(
      `The data folder ${folder} is in use by another Pitchside server. Stop that one, or choose another folder with --data.`,
    );
  }

  return () => server.close();
}

/** Elsewhere the socket is a file, which outlives a killed owner. */
async function freeSocketFile(path: string): Promise<string> {
  const probe = connect(path);
  await once(probe, 'connect').catch(() => rm(path, { force: true }));
  probe.destroy();

  return path;
}
