import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** Data is let through in pieces of about this size, so that connections share the line as packets would. */
const PIECE_BYTES = 4096;

export interface LineQuality {
  readonly megabitsPerSecond: number;
  readonly roundTripMs: number;
}

export interface Line {
  readonly origin: string;
  /** In both directions, above TCP. */
  bytes(): number;
}

/** A slow line in front of a server. DevTools can slow a page's requests, but not a worker's socket. */
export async function withLine<Result>(
  origin: string,
  quality: LineQuality,
  use: (line: Line) => Promise<Result>,
): Promise<Result> {
  const [up, down] = [new Direction(quality), new Direction(quality)];
  const sockets: Socket[] = [];

  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: '127.0.0.1', port: Number(new URL(origin).port), noDelay: true });
    sockets.push(near, far);
    for (const socket of [near, far]) socket.on('error', () => {});

    // Opening a connection takes a round trip.
    setTimeout(() => up.carry(near, far), quality.roundTripMs);
    down.carry(far, near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  try {
    const { port } = server.address() as AddressInfo;
    return await use({ origin: `http://127.0.0.1:${port}`, bytes: () => up.bytes + down.bytes });
  } finally {
    for (const socket of sockets) socket.destroy();
    server.close();
  }
}

class Direction {
  readonly #quality: LineQuality;
  #freeAtMs = 0;
  bytes = 0;

  constructor(quality: LineQuality) {
    this.#quality = quality;
  }

  async carry(from: Socket, to: Socket): Promise<void> {
    const { megabitsPerSecond, roundTripMs } = this.#quality;
    const later = (act: () => void): unknown => setTimeout(act, roundTripMs / 2);

    try {
      for await (const data of from as AsyncIterable<Buffer>) {
        for (let start = 0; start < data.length; start += PIECE_BYTES) {
          const piece = data.subarray(start, start + PIECE_BYTES);
          this.bytes += piece.length;
          // Timers fire late, and a little credit keeps that from lowering the rate.
          const startMs = Math.max(this.#freeAtMs, performance.now() - 2);
          this.#freeAtMs = startMs + (piece.length * 8) / (megabitsPerSecond * 1000);

          const waitMs = this.#freeAtMs - performance.now();
          if (waitMs >= 1) await new Promise((resolve) => setTimeout(resolve, waitMs));
          later(() => to.write(piece));
        }
      }
    } catch {
      // A reset ends the connection as a close does.
    }
    later(() => to.end());
  }
}
