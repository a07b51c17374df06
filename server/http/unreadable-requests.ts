// What Node cannot even parse as a request, which no route or hook ever sees.

import { maxHeaderSize, type Server, type ServerResponse, STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import type { ConnectionError } from 'fastify';
import { REFUSAL_STATUS, type Refusal } from '#contract/refusals.ts';
import { refuse } from '#server/refusal.ts';

const latestResponses = new WeakMap<Socket, ServerResponse>();

export function noteRequests(server: Server): void {
  server.on('request', ({ socket }, response) => latestResponses.set(socket, response));
}

/**
 * A refusal tells a player that no money moved. After a time-out, or behind a request that is still being
 * worked on, it would be read as the answer to a sound request. So those get none, and the client asks.
 */
export function refuseUnreadable({ code }: ConnectionError, socket: Socket): void {
  const response = latestResponses.get(socket);
  const isWorking = response?.req.complete && !response.writableEnded;

  if (socket.writable && code !== 'ERR_HTTP_REQUEST_TIMEOUT' && !isWorking)
    socket.write(toResponse(describe(code)));
  socket.destroy();
}

function describe(code: string): Refusal {
  return code === 'HPE_HEADER_OVERFLOW'
    ? refuse('RequestTooLarge', `The address and headers may have ${maxHeaderSize} bytes at most.`).reason
    : refuse('InvalidInput', 'This is not a complete HTTP request.').reason;
}

function toResponse(reason: Refusal): string {
  const status = REFUSAL_STATUS[reason.Name];
  const body = JSON.stringify(reason);

  return [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    'Content-Type: application/json',
    `Content-Length: ${body.length}`,
    'Connection: close',
    '',
    body,
  ].join('\r\n');
}
