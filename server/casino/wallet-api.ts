import { randomBytes } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import {
  PROVIDER_HEADER,
  SIGNATURE_HEADER,
  WALLET_INPUTS,
  WALLET_PATH,
  type WalletAction,
  type WalletPost,
} from '#contract/game-wallet.ts';
import { fail, succeed } from '#core/outcome.ts';
import type { Clock } from '#server/clock.ts';
import { sendRefusal } from '#server/http/handlers.ts';
import { type Answer, refuse, refuseField } from '#server/refusal.ts';
import type { Casino } from './casino.ts';
import { type Credentials, isSignedCall, signedHeaders } from './signature.ts';
import { type Act, WALLET_ACTIONS } from './wallet-actions.ts';

export const HOUSE_CALLER = 'house';

const BAD_SIGNATURE = refuse(
  'InvalidSignature',
  'The provider is unknown, or the signature is wrong or more than five minutes off.',
);

export interface HouseWallet extends Credentials {
  readonly post: WalletPost;
}

/** The house games' way to the wallet API: signed like anyone's, but without a socket. */
export function houseWallet(app: FastifyInstance, clock: Pick<Clock, 'now'>): HouseWallet {
  const credentials = { caller: HOUSE_CALLER, secret: randomBytes(32).toString('hex') };

  return {
    ...credentials,
    async post(action, input) {
      const body = JSON.stringify(input);
      const headers = signedHeaders(credentials, action, body, clock.now());
      const response = await app.inject({ method: 'POST', url: WALLET_PATH + action, headers, body });
      if (response.statusCode >= 500)
        throw new Error(`The wallet answered ${action} with ${response.statusCode}.`);

      return response.statusCode === 200 ? succeed(response.json()) : fail(response.json());
    },
  };
}

export function serveWallet(
  app: FastifyInstance,
  casino: Casino,
  callers: readonly Credentials[],
  onCredit: () => void,
): void {
  void app.register(async (scope) => {
    // The signature is of the bytes as they were sent.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('application/json', { parseAs: 'string' }, (_request, body, done) =>
      done(null, body),
    );

    for (const action of Object.keys(WALLET_INPUTS) as WalletAction[]) {
      scope.post<{ Body: string | undefined }>(
        WALLET_PATH + action,
        async ({ headers, body = '' }, reply) => {
          const known = callers.find(({ caller }) => caller === headers[PROVIDER_HEADER]);
          const isSigned =
            known && isSignedCall(known.secret, action, body, headers[SIGNATURE_HEADER], casino.clock.now());
          const answer = isSigned ? await act(casino, known.caller, action, body) : BAD_SIGNATURE;
          if (!answer.ok) return sendRefusal(reply, answer.reason);

          if (action === 'credit') onCredit();
          return answer.value;
        },
      );
    }
  });
}

async function act(
  casino: Casino,
  caller: string,
  action: WalletAction,
  body: string,
): Promise<Answer<object>> {
  let json: unknown;
  try {
    json = JSON.parse(body);
  } catch {
    return refuse('InvalidInput', 'The body is not JSON.');
  }

  const input = WALLET_INPUTS[action].safeParse(json);
  if (input.success) return (WALLET_ACTIONS[action] as Act<WalletAction>)(casino, caller, input.data);

  const [issue] = input.error.issues;
  return refuseField(issue?.path.join('.') || 'The body', String(issue?.message));
}
