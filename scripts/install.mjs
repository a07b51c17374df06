// Installs the dependencies unless node_modules already holds what the lock file names.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Pitchside needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

const isInstalled = Object.entries(readJson('package-lock.json').packages).every(
  ([folder, { version, optional, peer }]) =>
    folder === '' ||
    optional ||
    peer ||
    (existsSync(`${folder}/package.json`) && readJson(`${folder}/package.json`).version === version),
);

if (!isInstalled) {
  console.error('Installing dependencies...');
  // No dependency needs its install script, and our own `prepare` would come back here. The other flags undo what
  // an outer npm hands down: the build tools are wanted even with NODE_ENV=production, or under `npm pack --dry-run`.
  const command = 'npm ci --ignore-scripts --include=dev --no-dry-run --no-global --no-audit --no-fund';
  process.exitCode = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] }).status ?? 1;
}
