// An outside game provider on loopback. It follows docs/game-providers.md, and shares no code with the server.

import { createHmac, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { ListedGame } from '#contract/casino.ts';
import { type IntegrationKey, launchRequest } from '#contract/casino-integrations.ts';
import type { WalletAction, WalletOutputs } from '#contract/game-wallet.ts';
import { REFUSAL_STATUS, type Refusal } from '#contract/refusals.ts';
import type { ApiClient } from './api-client.ts';

export type MockGame = Partial<ListedGame> & { identifier: string };

/** The answer's fields, or the refusal's. */
type Reply<Action extends WalletAction> = Partial<WalletOutputs[Action] & Refusal>;

export class MockProvider {
  readonly key: IntegrationKey;
  readonly secret = randomUUID();
  games: unknown[];
  jackpots = [{ Id: 'grand', Name: 'Grand', Amount: '1234.56' }];
  health: 'up' | 'failing' | 'silent' = 'up';
  /** What the operator has asked of it. */
  readonly calls: { action: string; body: Record<string, unknown> }[] = [];
  /** What a launched game's frame shows. */
  gamePage = '';
  url = '';
  readonly #server = createServer(async (request, response) => {
    if (request.method === 'GET')
      return void response.setHeader('content-type', 'text/html').end(this.gamePage);

    const [action, body] = [String(request.url).slice(1), await text(request)];
    const signature = String(request.headers['x-pitchside-signature']);
    if (signature !== this.sign(action, body, Number.parseInt(signature, 10)))
      return void response.writeHead(401).end();

    const input = JSON.parse(body);
    this.calls.push({ action, body: input });
    const answers: Record<string, object> = {
      games: { Games: this.games },
      launch: { Url: `${this.url}/play#${input.Token}` },
      jackpots: { Jackpots: this.jackpots },
    };
    if (this.health === 'failing') response.writeHead(503).end();
    if (this.health === 'up') response.end(JSON.stringify(answers[action]));
  });

  constructor(key: IntegrationKey, games: readonly MockGame[] = [{ identifier: 'reels' }]) {
    this.key = key;
    this.games = games.map((game) => ({
      title: `Mock ${game.identifier}`,
      categories: ['slots'],
      hasDemo: true,
      ...game,
    }));
  }

  /** Its entry under `casino.providers`, once it has started. */
  get settings(): { url: string; secret: string } {
    return { url: this.url, secret: this.secret };
  }

  async start(): Promise<this> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
    return this;
  }

  async stop(): Promise<void> {
    this.#server.closeAllConnections();
    await once(this.#server.close(), 'close');
  }

  sign(action: string, body: string, atMs = Date.now()): string {
    return `${atMs}.${createHmac('sha256', this.secret).update(`${atMs}.${action}.${body}`).digest('hex')}`;
  }

  /** Calls the wallet API of the site at `siteUrl`. It throws on an answer outside the contract. */
  async post<Action extends WalletAction>(
    siteUrl: string,
    action: Action,
    input: unknown,
    signature?: string,
  ): Promise<Reply<Action>> {
    const body = typeof input === 'string' ? input : JSON.stringify(input);
    const response = await fetch(`${siteUrl}/api/wallet/v1/${action}`, {
      method: 'POST',
      body,
      headers: {
        'content-type': 'application/json',
        'x-pitchside-provider': this.key,
        'x-pitchside-signature': signature ?? this.sign(action, body),
      },
    });

    const answer = await response.json();
    if (response.ok || REFUSAL_STATUS[(answer as Refusal).Name] === response.status) return answer;
    throw new Error(`${action} answered ${response.status} ${JSON.stringify(answer)}`);
  }

  /** Launches a game as the lobby would, and plays the provider's side of it. */
  async seat(client: ApiClient, { game = 'reels', isDemo = false } = {}) {
    const { Games } = await client.call('GET /api/casino/games');
    const listed = Games.find(
      ({ integration, identifier }) => integration === this.key && identifier === game,
    );
    if (!listed) throw new Error(`${game} is not listed.`);

    const [route, query] = launchRequest(listed, { isDemo, language: 'en', isMobile: false });
    const { Url, SessionId } = await client.call(route, query);
    const Token = new URL(Url).hash.slice(1);
    const post = <Action extends WalletAction>(action: Action, input: object) =>
      this.post(client.url, action, input);

    function round(RoundId: string = randomUUID()) {
      const ids = (name: string) => ({ RoundId, TransactionId: `${RoundId}/${name}` });

      return {
        RoundId,
        debit: (Amount: string, name = 'bet', more = {}) =>
          post('debit', { Token, ...ids(name), Amount, ...more }),
        credit: (Amount: string, name = 'win', IsFinal = true) =>
          post('credit', { ...ids(name), Amount, IsFinal }),
        rollback: (name = 'bet') => post('rollback', ids(name)),
      };
    }

    return {
      Token,
      SessionId,
      round,
      balance: () => post('balance', { Token }),
      /** A whole round. It gives the first refusal, or the credit's answer. */
      async play(stake: string, win = '0') {
        const { debit, credit } = round();
        const debited = await debit(stake);

        return debited.Name ? debited : credit(win);
      },
    };
  }
}
