#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Outage } from '#server/outage.ts';
import { errorCode, errorMessage, FaultList, UserError } from '#server/user-error.ts';

interface Command {
  readonly summary: string;
  /** On demand, so that `calc` does not wait for a database engine to load. */
  load(): Promise<{ run: (args: string[]) => Promise<number>; usage: string }>;
}

const COMMANDS = new Map<string, Command>([
  [
    'serve',
    {
      summary: 'Serve the site, the API and the hub',
      load: () => import('./serve.ts').then(({ serve, SERVE_USAGE }) => ({ run: serve, usage: SERVE_USAGE })),
    },
  ],
  [
    'config',
    {
      summary: 'Check a configuration, or print its JSON Schema',
      load: () =>
        import('./config.ts').then(({ config, CONFIG_USAGE }) => ({ run: config, usage: CONFIG_USAGE })),
    },
  ],
  [
    'export',
    {
      summary: 'Write the branded site as static files',
      load: () =>
        import('./export.ts').then(({ exportCommand, EXPORT_USAGE }) => ({
          run: exportCommand,
          usage: EXPORT_USAGE,
        })),
    },
  ],
  [
    'user',
    {
      summary: "Make a staff account, or set an account's type",
      load: () => import('./user.ts').then(({ user, USER_USAGE }) => ({ run: user, usage: USER_USAGE })),
    },
  ],
  [
    'backup',
    {
      summary: 'Write a snapshot of the database to a file',
      load: () =>
        import('./backup.ts').then(({ backup, BACKUP_USAGE }) => ({ run: backup, usage: BACKUP_USAGE })),
    },
  ],
  [
    'restore',
    {
      summary: 'Load a backup into an empty database',
      load: () =>
        import('./backup.ts').then(({ restore, RESTORE_USAGE }) => ({ run: restore, usage: RESTORE_USAGE })),
    },
  ],
  [
    'audit',
    {
      summary: "Check the ledger's invariants",
      load: () => import('./audit.ts').then(({ audit, AUDIT_USAGE }) => ({ run: audit, usage: AUDIT_USAGE })),
    },
  ],
  [
    'replay',
    {
      summary: 'Fold a recording and print what it holds',
      load: () =>
        import('./replay.ts').then(({ replay, REPLAY_USAGE }) => ({ run: replay, usage: REPLAY_USAGE })),
    },
  ],
  [
    'conform',
    {
      summary: 'Check a backend and its hub against the contract',
      load: () =>
        import('./conform.ts').then(({ conform, CONFORM_USAGE }) => ({ run: conform, usage: CONFORM_USAGE })),
    },
  ],
  [
    'calc',
    {
      summary: 'Price and settle slips',
      load: () => import('./calc.ts').then(({ calc, CALC_USAGE }) => ({ run: calc, usage: CALC_USAGE })),
    },
  ],
]);

const USAGE = [
  'Usage: pitchside <command> [options]',
  '',
  ...[...COMMANDS].map(([name, { summary }]) => `  ${name.padEnd(9)}${summary}`),
  '',
  'pitchside <command> --help lists the options, and pitchside --version gives the version.',
].join('\n');

async function main([name, ...args]: string[]): Promise<number> {
  if (name === undefined || ['help', '--help', '-h'].includes(name)) return print(USAGE);
  if (name === '--version' || name === '-v') return print(readVersion());

  const command = COMMANDS.get(name);
  if (!command)
    throw new UserError(`"${name}" is not a command. Use one of: ${[...COMMANDS.keys()].join(', ')}.`);

  const { run, usage } = await command.load();
  return args.includes('--help') || args.includes('-h') ? print(usage) : run(args);
}

function print(text: string): number {
  console.log(text);
  return 0;
}

function readVersion(): string {
  const manifest = readFileSync(new URL('../package.json', import.meta.url), 'utf8');

  return (JSON.parse(manifest) as { version: string }).version;
}

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  if (
    !(error instanceof UserError || error instanceof Outage) &&
    !errorCode(error)?.startsWith('ERR_PARSE_ARGS')
  )
    throw error;

  const message = error instanceof FaultList ? error.message : errorMessage(error).replace(/\s*\n\s*/g, ' ');
  console.error(`pitchside: ${message}`);
  process.exitCode = 1;
}
