import type { FastifyInstance } from 'fastify';
import type { Config } from '#server/config.ts';
import type { Log } from '#server/log.ts';
import { PROBE_PATHS } from './health.ts';
import { Metrics } from './metrics.ts';
import { onAnswered } from './requests.ts';

/** Counts and logs the requests to the routes that are added after it, and serves `/metrics`. */
export function monitor(app: FastifyInstance, config: Pick<Config, 'log' | 'metrics'>, log: Log): Metrics {
  const metrics = new Metrics();

  onAnswered(app, (request) => {
    metrics.countRequest(request);

    const isRoutine = request.status === 200 && [...PROBE_PATHS, '/metrics'].includes(request.route);
    if (config.log.requests && !isRoutine) log.info?.('request', { ...request });
  });
  metrics.serve(app, config.metrics.token);

  return metrics;
}
