import type { FastifyInstance } from 'fastify';
import { notesOn } from '#server/http/handlers.ts';

/** It has no path, query, header or body, since any of those may hold a secret. */
export interface AnsweredRequest {
  readonly requestId: string;
  readonly method: string;
  /** The pattern as it was declared. The site's files and pages share `/*`. */
  readonly route: string;
  readonly status: number;
  readonly refusal: string | undefined;
  readonly durationMs: number;
  readonly address: string | undefined;
  readonly userId: number | undefined;
}

/** For the routes that are added after it. */
export function onAnswered(app: FastifyInstance, listener: (request: AnsweredRequest) => void): void {
  app.addHook('onResponse', (request, reply, next) => {
    const { refusal, userId } = notesOn(request);

    listener({
      requestId: request.id,
      method: request.method,
      route: request.routeOptions.url ?? '/*',
      status: reply.statusCode,
      refusal,
      durationMs: Math.round(reply.elapsedTime * 10) / 10,
      address: request.ip,
      userId,
    });
    next();
  });
}
