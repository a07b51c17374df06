import type { AddressInfo } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { accessHandlers } from './account/access-routes.ts';
import { openAccounts } from './account/open-accounts.ts';
import { profileHandlers } from './account/profile-routes.ts';
import { settingsHandlers } from './account/settings-routes.ts';
import { agentHandlers } from './agents/agent-routes.ts';
import { updateTopTerms } from './agents/tree.ts';
import { ensureDemoAccounts } from './auth/demo-accounts.ts';
import { Sessions } from './auth/sessions.ts';
import { userHandlers } from './auth/user-routes.ts';
import { Background } from './background.ts';
import { BetClerk } from './bet-clerk.ts';
import { betHandlers } from './bets/bet-routes.ts';
import { quoteHandlers } from './bets/quote-routes.ts';
import { openBonuses } from './bonuses/open-bonuses.ts';
import { type Bus, createMemoryBus } from './bus.ts';
import { openCashier } from './cashier/open-cashier.ts';
import { cashoutHandlers } from './cashout/cashout-routes.ts';
import { openCasino } from './casino/open-casino.ts';
import { houseWallet } from './casino/wallet-api.ts';
import type { Clock } from './clock.ts';
import { type Cluster, soleNode } from './cluster/cluster.ts';
import { Duties } from './cluster/duties.ts';
import { Leadership, type NodeStatus } from './cluster/leadership.ts';
import { addNodeGauges, describeNode } from './cluster/node-report.ts';
import { refuseWithoutFeed } from './cluster/refuse-without-feed.ts';
import type { Config } from './config.ts';
import { openContent } from './content/open-content.ts';
import type { Database, Sql } from './database/database.ts';
import { migrate } from './database/migrate.ts';
import { onUserNotification } from './database/notifications.ts';
import { deskHandlers } from './desk/desk-routes.ts';
import { feedHandlers } from './feed/feed-routes.ts';
import { PriceHistory } from './history/price-history.ts';
import { startHousekeeping } from './housekeeping.ts';
import { createApp } from './http/app.ts';
import { type Counters, createMemoryCounters } from './http/counters.ts';
import { serveRoutes } from './http/handlers.ts';
import { type Address, failToListen } from './http/listen.ts';
import { RateLimits } from './http/rate-limits.ts';
import { addSecurityHeaders } from './http/security-headers.ts';
import { serveSite } from './http/site.ts';
import { Traffic } from './http/traffic.ts';
import { shareBoards } from './hub/boards.ts';
import { Hub } from './hub/hub.ts';
import { serveHub } from './hub/serve.ts';
import { UserChannels } from './hub/user-channels.ts';
import { Ledger } from './ledger/ledger.ts';
import { cacheTexts, preloadTexts } from './localization/deliver-texts.ts';
import { localizationHandlers } from './localization/localization-routes.ts';
import { Translations } from './localization/translations.ts';
import type { Log } from './log.ts';
import { messageHandlers } from './messages/message-routes.ts';
import { databaseCheck, serveHealth } from './monitoring/health.ts';
import { addBetGauges } from './monitoring/metrics.ts';
import { monitor } from './monitoring/monitor.ts';
import { serveBrandedFiles } from './operator/branded-files.ts';
import { brandFrame, brandPage } from './operator/branded-page.ts';
import { closeSwitchedOff } from './operator/switches.ts';
import { withoutEsports } from './operator/without-esports.ts';
import { calmAboutOutages } from './outage.ts';
import { serveReference } from './reference/serve.ts';
import { Replica } from './replica.ts';
import { resultHandlers } from './results/result-routes.ts';
import { saferGamblingHandlers } from './safer-gambling/safer-gambling-routes.ts';
import { siteHandlers } from './site-routes.ts';
import type { FeedSource } from './sources/source.ts';
import { openStudio } from './studio/open-studio.ts';
import { ticketHandlers } from './tickets/ticket-routes.ts';
import { automaticTrader } from './trader/automatic-trader.ts';
import { offerHandlers } from './trader/offer-routes.ts';

export interface ServerOptions extends Address {
  readonly config: Config;
  readonly sources: readonly FeedSource[];
  /** The caller opens and closes it. */
  readonly database: Database;
  /** By default this is the only server. */
  readonly cluster?: Cluster;
  /** By default one in memory. */
  readonly bus?: Bus;
  /** Behind the rate limits. By default in memory. */
  readonly counters?: Counters;
  /** The built client, or null to serve only the API and the hub. */
  readonly siteFolder: string | null;
  readonly clock: Clock;
  readonly log: Log;
  /** Sees the HTTP server before it has routes, so that tests can watch them. */
  readonly onApp?: (app: FastifyInstance) => void;
  /** How long the start waits for sources to come alive. */
  readonly sourceWaitMs?: number | undefined;
}

export interface RunningServer {
  readonly port: number;
  status(): NodeStatus;
  stop(): Promise<void>;
}

/** Wires the backend together and starts it. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { config, database, clock, sourceWaitMs } = options;
  const sources = config.features.esports ? options.sources : options.sources.map(withoutEsports);
  const log = calmAboutOutages(options.log, clock);
  const { sql } = database;
  await migrate(sql);

  const ledger = new Ledger(sql, clock);
  const sessionsOn = (through: Sql): Sessions =>
    new Sessions(through, clock, config.standIns.demoAccounts, config.secret);
  const sessions = sessionsOn(sql);
  if (config.standIns.demoAccounts) await ensureDemoAccounts(sql, ledger);

  await updateTopTerms(sql, config.agents, new Date(clock.now()));

  const { bus = createMemoryBus(), cluster = soleNode(sql) } = options;
  const replica = new Replica(clock);
  const duties = new Duties(clock);

  const users = new UserChannels((hubKey) => sessions.findByHubKey(hubKey), clock, log);
  await onUserNotification(database, (notification) => users.notify(notification));
  cluster.onReconnect(() => users.rejoinAll());

  const sportsbook = { sql, ledger, replica, house: config.house, trader: automaticTrader(config) };
  const wakeClerk = duties.add('bets', (office) => new BetClerk({ ...sportsbook, ...office }, clock, log));
  duties.add('housekeeping', (office) => ({
    stop: startHousekeeping({ ...database, ...office }, sessionsOn(office.sql), clock, log),
  }));
  const leadership = new Leadership({
    ...{ sources, cluster, database, bus, replica, duties, clock, log, sourceWaitMs },
    onResults: wakeClerk,
  });
  const status = (): NodeStatus => leadership.status;

  const app = await createApp(log, config);
  options.onApp?.(app);
  const traffic = new Traffic(app);
  const limits = new RateLimits(config, options.counters ?? createMemoryCounters(clock), log);
  limits.guard(app);
  addSecurityHeaders(app, config);
  const metrics = monitor(app, config, log);
  refuseWithoutFeed(app, status);

  const background = new Background(log);
  const siteUrl = (): string => config.siteUrl ?? localUrl(app.server.address() as AddressInfo);
  const translations = new Translations(options.siteFolder, log);
  const accounts = await openAccounts({
    sql,
    ledger,
    sessions,
    clock,
    config,
    background,
    siteUrl,
    translations,
    duties,
    log,
    mailShelf: cluster.mailShelf,
  });

  const hub = new Hub(replica, clock, users);
  const boards = await shareBoards(hub.boards, database, log, cluster);
  duties.add('boards', (office) => boards.publishThrough(office.sql));
  const houseCredentials = houseWallet(app, clock);
  const tables = { boards, pace: config.tables };
  const houseGames = openStudio(app, { sql, clock, log, duties, post: houseCredentials.post, tables });
  const casino = await openCasino(app, {
    sql,
    ledger,
    clock,
    log,
    config,
    boards,
    duties,
    houseCredentials,
    houseGames,
  });

  const content = await openContent(app, {
    ...options,
    sql,
    replica,
    translations,
    catalogue: casino.catalogue,
  });

  closeSwitchedOff(app, config.features);
  serveBrandedFiles(app, config, options.siteFolder);
  await serveSite(
    app,
    options.siteFolder,
    config.backend,
    { own: brandPage(config), ofVisit: [preloadTexts(config), content.describePage] },
    { own: brandFrame(config) },
  );
  cacheTexts(app);
  serveHub(app, hub, {
    ...config,
    ...config.hub,
    countConnection: (request) => limits.countHubConnection(request),
  });
  serveReference(app);
  const guards = { isAlwaysSecure: config.production, countPlayer: (id: number) => limits.countPlayer(id) };
  serveRoutes(app, sessions, guards, {
    ...siteHandlers(config),
    ...localizationHandlers(sql, translations, config),
    ...userHandlers(accounts),
    ...accessHandlers(accounts),
    ...profileHandlers(accounts),
    ...settingsHandlers(accounts),
    ...agentHandlers(accounts),
    ...saferGamblingHandlers(sql, ledger, clock),
    ...messageHandlers(sql),
    ...resultHandlers(sql, clock),
    ...feedHandlers({ replica, history: new PriceHistory(replica, clock), sql, clock }),
    ...quoteHandlers(sportsbook),
    ...betHandlers(sportsbook, wakeClerk),
    ...offerHandlers(sportsbook, wakeClerk),
    ...ticketHandlers(sql),
    ...openCashier(app, { sql, ledger, translations, duties }, config, clock, log),
    ...(await openBonuses(duties, { sql, ledger }, config, clock, log)),
    ...cashoutHandlers(sportsbook, wakeClerk),
    ...casino.handlers,
    ...content.handlers,
    ...deskHandlers({ ...sportsbook, clock, isDemo: config.standIns.trader, wakeClerk }),
  });

  let isStopping = false;
  const checks = { Serving: () => !isStopping, Feed: () => replica.isFresh, Database: databaseCheck(sql) };
  serveHealth(app, checks, () => (cluster.isShared ? describeNode(status()) : {}));
  addNodeGauges(metrics, status);
  metrics.gauge('hub_connections', 'Open hub connections', () => hub.size);
  metrics.gauge('feed_age_seconds', 'Time since this node last heard the feed', () => replica.ageMs / 1000);
  addBetGauges(metrics, sql, clock);

  // Only now, so that the hub and the price history see the feed from its start.
  bus.keepWhole?.(replica);
  bus.subscribe((message, ageMs) => replica.apply(message, ageMs));
  await app.ready();
  await leadership.start();

  async function stop(): Promise<void> {
    isStopping = true;
    if (app.server.listening) await delay(config.stop.noticeMs);

    // First, so that another node takes over while this one finishes its requests.
    await leadership.stop();
    hub.stop();
    const cutOff = await traffic.close(config.stop.deadlineMs);
    if (cutOff > 0) log.warn(`Requests cut off at the stop's deadline: ${cutOff}.`);
    await Promise.all([background.stop(), boards.stop()]);
  }

  await app.listen({ host: options.host, port: options.port }).catch(async (error: unknown) => {
    await stop();
    failToListen(options, error);
  });
  return { port: (app.server.address() as AddressInfo).port, status, stop };
}

function localUrl({ address, family, port }: AddressInfo): string {
  if (address === '0.0.0.0' || address === '::') return `http://127.0.0.1:${port}`;

  return `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`;
}
