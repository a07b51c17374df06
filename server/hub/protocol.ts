// SignalR's JSON hub protocol, as far as a server that never streams or calls back needs it.

import { z } from 'zod';
import type { HubMessages } from '#contract/hub.ts';

export const RECORD_END = '\x1e';

export const MessageType = { INVOCATION: 1, COMPLETION: 3, STREAM_INVOCATION: 4, PING: 6, CLOSE: 7 } as const;

export function encodeRecord(record: object): string {
  return JSON.stringify(record) + RECORD_END;
}

export function parseRecord(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function encodeMessage<Target extends keyof HubMessages>(
  target: Target,
  parameters: HubMessages[Target],
): string {
  return encodeRecord({ type: MessageType.INVOCATION, target, arguments: parameters });
}

export const handshakeSchema = z.object({ protocol: z.literal('json'), version: z.literal([1, 2]) });

export const clientMessageSchema = z.object({
  type: z.int(),
  // It is echoed, so a long one would let a client that does not read fill its queue with few calls.
  invocationId: z.string().max(64).optional(),
  target: z.string().optional(),
  arguments: z.array(z.unknown()).optional(),
});
