import { timingSafeEqual } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { TicketStatus } from '#contract/tickets.ts';
import { digest } from '#server/auth/sessions.ts';
import type { Clock } from '#server/clock.ts';
import type { Sql } from '#server/database/database.ts';
import { sendRefusal } from '#server/http/handlers.ts';
import { refuse } from '#server/refusal.ts';
import type { AnsweredRequest } from './requests.ts';
import { within } from './within.ts';

const DURATION_BUCKETS_S = [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10];
const COMMANDS: Readonly<Record<string, string>> = {
  '/api/betslip/placeBet': 'bet',
  '/api/cashout/create': 'cashout',
};

/** One for the process, since the event loop's monitor cannot be stopped. */
let processRegistry: Registry | undefined;

/** A server's Prometheus metrics. */
export class Metrics {
  readonly #registry = new Registry();
  readonly #durations = new Histogram({
    name: 'pitchside_http_request_duration_seconds',
    help: 'Time to answer a request, by route pattern',
    labelNames: ['method', 'route', 'status'],
    buckets: DURATION_BUCKETS_S,
    registers: [this.#registry],
  });
  readonly #commands = new Counter({
    name: 'pitchside_bet_requests_total',
    help: 'Requests to place or cash out a bet, by "ok" or the name of the refusal',
    labelNames: ['kind', 'result'],
    registers: [this.#registry],
  });

  /** `read` runs at each scrape. If it fails, that scrape has no sample of the gauge. */
  gauge(name: string, help: string, read: () => number | Promise<number>): void {
    const gauge: Gauge = new Gauge({
      name: `pitchside_${name}`,
      help,
      registers: [this.#registry],
      async collect() {
        const value = await within(Promise.resolve(read()));
        if (value === null) gauge.remove();
        else gauge.set(value);
      },
    });
  }

  countRequest({ method, route, status, refusal, durationMs }: AnsweredRequest): void {
    this.#durations.observe({ method, route, status }, durationMs / 1000);

    const kind = COMMANDS[route];
    if (kind) this.#commands.inc({ kind, result: refusal ?? (status < 400 ? 'ok' : 'ServerError') });
  }

  /** Open to anybody if there is no `token`. */
  serve(app: FastifyInstance, token: string | undefined): void {
    if (!processRegistry) {
      processRegistry = new Registry();
      collectDefaultMetrics({ register: processRegistry });
    }
    const registries = [this.#registry, processRegistry];

    app.get('/metrics', async ({ headers }, reply) => {
      const [, given = ''] = /^bearer +(.+)/i.exec(headers.authorization ?? '') ?? [];
      if (token !== undefined && !timingSafeEqual(Buffer.from(digest(given)), Buffer.from(digest(token)))) {
        const { reason } = refuse('NotSignedIn', 'Send the metrics token as "Authorization: Bearer TOKEN".');
        return sendRefusal(reply.header('www-authenticate', 'Bearer'), reason);
      }

      reply.type(this.#registry.contentType).header('cache-control', 'no-store');
      return Registry.merge(registries).metrics();
    });
  }
}

/** These are read from the database, so every node reports the same. */
export function addBetGauges(metrics: Metrics, sql: Sql, clock: Pick<Clock, 'now'>): void {
  metrics.gauge('open_bets', 'Tickets that are not yet settled', async () => {
    const { count } = await sql
      .selectFrom('bets')
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .where('settled_at', 'is', null)
      .executeTakeFirstOrThrow();
    return count;
  });

  metrics.gauge(
    'settlement_lag_seconds',
    'How long the most overdue ticket has waited to be settled',
    async () => {
      const oldest = await sql
        .selectFrom('bets')
        .select('due_at')
        .where('due_at', 'is not', null)
        .where('status', '=', TicketStatus.ACCEPTED)
        .orderBy('due_at')
        .limit(1)
        .executeTakeFirst();
      return oldest?.due_at ? Math.max(0, clock.now() - oldest.due_at.getTime()) / 1000 : 0;
    },
  );

  metrics.gauge('unapplied_results', 'Results whose tickets are not yet marked for settlement', async () => {
    const { count } = await sql
      .selectFrom('results')
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .where('is_applied', '=', false)
      .executeTakeFirstOrThrow();
    return count;
  });
}
