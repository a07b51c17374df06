import { once } from 'node:events';
import { createServer } from 'node:net';
import { errorCode, errorMessage, UserError } from '#server/user-error.ts';

export interface Address {
  readonly host: string;
  readonly port: number;
}

/** Tries the address before the slow start-up, which would also void a recording's open bets for nothing. */
export async function checkAddressIsFree(address: Address): Promise<void> {
  const probe = createServer();
  await once(probe.listen(address), 'listening').catch((error: unknown) => failToListen(address, error));
  await once(probe.close(), 'close');
}

export function failToListen({ host, port }: Address, error: unknown): never {
  const notOurs = `${host} is not an address of this machine. Choose another with --host.`;
  const explanations: Record<string, string> = {
    EADDRINUSE: `Port ${port} on ${host} is already in use. Choose another with --port.`,
    EACCES: `Port ${port} needs privileges that this user lacks. Choose another with --port.`,
    EADDRNOTAVAIL: notOurs,
    ENOTFOUND: notOurs,
    EAI_AGAIN: notOurs,
  };

  throw new UserError(
    explanations[errorCode(error) ?? ''] ?? `Cannot listen on ${host}:${port}: ${errorMessage(error)}`,
  );
}
