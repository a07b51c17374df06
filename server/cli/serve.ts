import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { formatAmount } from '#core/money.ts';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from '#server/auth/demo-accounts.ts';
import { systemClock } from '#server/clock.ts';
import { openBacking } from '#server/cluster/open-backing.ts';
import { type Config, readConfig } from '#server/config.ts';
import { openEmbedded } from '#server/database/embedded.ts';
import { checkAddressIsFree } from '#server/http/listen.ts';
import { createLog, type Log } from '#server/log.ts';
import { readSecret } from '#server/production/environment.ts';
import { secretValues } from '#server/production/secrets.ts';
import { productionWarnings } from '#server/production/warnings.ts';
import { startServer } from '#server/server.ts';
import { openBetfairSource } from '#server/sources/betfair/betfair-source.ts';
import { openLogSource } from '#server/sources/log/log-source.ts';
import { createSimulator } from '#server/sources/simulator/simulator.ts';
import type { FeedSource } from '#server/sources/source.ts';
import { parseServeOptions, type ServeOptions } from './serve-options.ts';

export { SERVE_USAGE } from './serve-options.ts';

/** The build puts this code in `dist`, beside the client. */
const SITE_FOLDER = fileURLToPath(new URL('site', import.meta.url));

const FIRST_PARENT = process.ppid;
const PARENT_CHECK_MS = 200;
/** For the background work and the database, once the requests are done. */
const LAST_STEPS_MS = 10_000;

export async function serve(args: string[]): Promise<number> {
  const options = parseServeOptions(args);
  const config = await readConfig(options.configFile, {
    isProduction: options.isProduction,
  });
  const log = createLog({ format: config.log.format, secrets: secretValues(config) });
  process.on('uncaughtException', (error) => crash(log, 'The server crashed.', error));

  const sources = await openSources(options, config);
  await checkAddressIsFree(options);

  const databaseUrl = readSecret('DATABASE_URL', process.env);
  const redisUrl = readSecret('REDIS_URL', process.env);
  const backing = (await openBacking({ databaseUrl, redisUrl, log, ...config.cluster })) ?? {
    database: await openEmbedded(options.dataFolder),
  };
  const { database } = backing;

  try {
    const { host, port } = options;
    const environment = { siteFolder: SITE_FOLDER, clock: systemClock, log };
    const server = await startServer({ host, port, config, sources, ...backing, ...environment });

    const asked = askedToStop();
    const greeting = banner(host, server.port, config);
    if (config.log.format === 'json') log.info(greeting.split('\n')[0] ?? '', { port: server.port });
    else console.log(greeting);

    const surroundings = { isEmbedded: !databaseUrl, isSimulated: options.simulator !== null };
    if (config.production)
      for (const warning of await productionWarnings(config, database.sql, surroundings)) log.warn(warning);

    await asked;
    if (config.production) log.info('Stopping.');
    const patienceMs = config.stop.noticeMs + config.stop.deadlineMs + LAST_STEPS_MS;
    setTimeout(
      () => crash(log, 'The stop was cut short.', `It took over ${patienceMs} ms.`),
      patienceMs,
    ).unref();
    await server.stop();
  } finally {
    await database.close();
  }
  return 0;
}

async function openSources({ simulator, recordings }: ServeOptions, config: Config): Promise<FeedSource[]> {
  // Even when it is not asked for, the simulator finishes the matches that players have bet on.
  const sources = [createSimulator({ ...(simulator ?? { seed: 0, matches: 0 }), ...config.simulator })];
  for (const [index, recording] of recordings.entries()) {
    const open = recording.kind === 'log' ? openLogSource : openBetfairSource;
    sources.push(await open({ id: `${recording.kind}-${index + 1}`, ...recording }));
  }

  return sources;
}

function crash(log: Log, message: string, cause: unknown): never {
  log.error(message, cause);
  process.exit(1);
}

function askedToStop(): Promise<unknown> {
  return new Promise((resolve) => {
    // Ctrl+C under npm arrives twice, so the handlers stay.
    process.on('SIGINT', resolve).on('SIGTERM', resolve);

    // A signal sent to npm kills the shell between us, and goes no further.
    if (!['start', 'npx'].includes(process.env.npm_lifecycle_event ?? '')) return;
    setInterval(() => process.ppid !== FIRST_PARENT && resolve(null), PARENT_CHECK_MS).unref();
  });
}

function banner(host: string, port: number, { standIns, production }: Config): string {
  const isEverywhere = host === '0.0.0.0' || host === '::';
  const shownHost = host.includes(':') ? `[${host}]` : host;
  const lines = [
    `Pitchside is running at http://${isEverywhere ? '127.0.0.1' : shownHost}:${port}${production ? ' in production mode' : ''}`,
  ];

  for (const adapter of isEverywhere ? Object.values(networkInterfaces()).flat() : []) {
    if (adapter?.family === 'IPv4' && !adapter.internal)
      lines.push(`From a phone: http://${adapter.address}:${port}`);
  }
  if (!standIns.demoAccounts) return lines.join('\n');

  lines.push('', `Demo accounts (play money), all with the password ${DEMO_PASSWORD}:`);
  for (const { userName, playMoneyMinor } of DEMO_ACCOUNTS) {
    lines.push(
      `  ${userName}${playMoneyMinor > 0n ? `  starts with ${formatAmount(playMoneyMinor, 'EUR')} EUR` : ''}`,
    );
  }
  return lines.join('\n');
}
