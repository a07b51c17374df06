// A player who keeps to the page's protocol: a command gets an id and is sent once; without an answer, they ask.

import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import type { UserEvent } from '#contract/hub.ts';
import type { RouteInput, RouteKey, RouteOutput } from '#contract/routes/index.ts';
import type { Ticket } from '#contract/routes/tickets.ts';
import type { Balance } from '#contract/routes/user.ts';
import { BetType } from '#core/bet-type.ts';
import { OddsChangePolicy } from '#core/odds-change.ts';
import { formatPrice } from '#core/price.ts';
import { systemClock } from '#server/clock.ts';
import type { Player } from '#tests/support/api-client-player.ts';
import { Viewer } from './viewer.ts';

const DEADLINE_MS = 10_000;
const ASK_AGAIN_MS = 1500;
const CASHOUT_SHARE = 0.3;
/** So many commands also reach another node, as from a proxy that tries again. */
const COPIED_SHARE = 0.1;

export interface Command {
  readonly kind: 'bet' | 'cashout';
  readonly requestId: string;
  readonly userId: number;
  readonly sentAtMs: number;
  readonly tookMs: number;
  /** 0 without a response. */
  readonly status: number;
  readonly refusal: string | undefined;
  /** What the player was told that it made, at once or on asking. */
  readonly ticket: Ticket | undefined;
}

export interface Scene {
  pickNode(): string;
  readonly commands: Command[];
  /** Answers that no outage excuses. */
  readonly faults: string[];
  /** Called with each command's first response, or with the lack of one. */
  onReply(): void;
}

type Reply<Key extends RouteKey> = { status: number; value?: RouteOutput<Key>; refusal?: string };

export class Punter {
  readonly id: number;
  readonly viewer: Viewer;
  /** Only as the user channel has told it, or told it to fetch. */
  balance: Balance | undefined;
  readonly #cookie: string;
  readonly #scene: Scene;
  readonly #random: () => number;
  #selection: { OddID: number; Value: string } | undefined;
  #nap = new AbortController();
  #isPlaying = true;
  #isOpen = true;

  constructor({ id, cookie }: Player, hubKey: string, scene: Scene, random: () => number) {
    this.id = id;
    this.#cookie = cookie;
    this.#scene = scene;
    this.#random = random;
    this.viewer = new Viewer(scene.pickNode, hubKey, (event) => void this.#hear(event));
  }

  /** Resolves after `stop`, once the last command's outcome is known. */
  async play(thinkMs: number): Promise<void> {
    while (this.#isPlaying) {
      this.#browse();
      this.#nap = new AbortController();
      await systemClock.sleep(2 * thinkMs * this.#random(), this.#nap.signal);
      if (!this.#isPlaying) return;

      const isCashout = !this.#nap.signal.aborted && this.#random() < CASHOUT_SHARE;
      await (isCashout ? this.#cashOut() : this.#bet());
    }
  }

  betNow(): void {
    this.#nap.abort();
  }

  stop(): void {
    this.#isPlaying = false;
    this.#nap.abort();
  }

  close(): void {
    this.stop();
    this.#isOpen = false;
    this.viewer.close();
  }

  #browse(): void {
    const { matchIds, watchedIds } = this.viewer;
    const next = this.#oneOf(matchIds);

    if (next !== undefined) this.viewer.watch([...watchedIds.slice(-1), next]);
  }

  /** While prices are locked a page sends nothing. This sends its last pick, so that the server has to refuse. */
  async #bet(): Promise<void> {
    const odd = this.#oneOf(this.viewer.openOdds());
    if (odd) this.#selection = { OddID: odd.ID, Value: formatPrice(odd.Value) };
    if (!this.#selection) return;

    await this.#command('bet', 'POST /api/betslip/placeBet', {
      RequestId: randomUUID(),
      BetType: BetType.SINGLE,
      Stake: (1 + this.#random() * 4).toFixed(2),
      OddsChangePolicy: OddsChangePolicy.ACCEPT_ANY_ODDS,
      Selections: [this.#selection],
    });
  }

  async #cashOut(): Promise<void> {
    const { value } = await this.#call('GET /api/cashout/tickets', {});
    const offer = this.#oneOf(value?.Tickets.filter(({ Amount }) => Amount !== null) ?? []);
    if (!offer?.Amount) return this.#bet();

    await this.#command('cashout', 'POST /api/cashout/create', {
      RequestId: randomUUID(),
      betId: offer.Id,
      amount: offer.Amount,
      LeastAmount: '0.01',
      Percent: this.#random() < 0.5 ? 50 : 100,
    });
  }

  async #command<Key extends 'POST /api/betslip/placeBet' | 'POST /api/cashout/create'>(
    kind: Command['kind'],
    key: Key,
    input: RouteInput<Key>,
  ): Promise<void> {
    const requestId = input.RequestId;
    const sentAtMs = Date.now();
    const replying = this.#call(key, input);
    const copy = this.#random() < COPIED_SHARE && this.#call(key, input);
    const { status, value, refusal } = await replying;
    const tookMs = Date.now() - sentAtMs;
    this.#scene.onReply();

    const told = value && ('Tickets' in value ? value.Tickets[0] : (value as Ticket));
    const ticket = status === 0 || status >= 500 ? await this.#findOut(kind, requestId) : told;
    await copy;
    this.#scene.commands.push({
      kind,
      requestId,
      userId: this.id,
      sentAtMs,
      tookMs,
      status,
      refusal,
      ticket,
    });
  }

  async #findOut(kind: Command['kind'], RequestId: string): Promise<Ticket | undefined> {
    while (this.#isOpen) {
      const known = kind === 'bet' ? await this.#call('GET /api/betslip/status', { RequestId }) : null;
      const { value } =
        known && known.refusal !== 'NotFound'
          ? known
          : await this.#call('POST /api/betslip/withdrawRequest', { RequestId });
      if (value) return value.Tickets[0];

      await delay(ASK_AGAIN_MS);
    }
    return undefined;
  }

  async #hear({ Balance, Invalidate = [] }: UserEvent): Promise<void> {
    if (Invalidate.includes('session')) this.#scene.faults.push(`Player ${this.id} was signed out.`);

    let balance = Balance;
    while (!balance && Invalidate.includes('balance') && this.#isOpen) {
      balance = (await this.#call('GET /api/user/balance', {})).value;
      if (!balance) await delay(ASK_AGAIN_MS);
    }
    if (balance && balance.Version >= (this.balance?.Version ?? 0)) this.balance = balance;
  }

  async #call<Key extends RouteKey>(key: Key, input: RouteInput<Key>): Promise<Reply<Key>> {
    const [method, path] = key.split(' ');
    const query = method === 'GET' ? `?${new URLSearchParams(input as Record<string, string>)}` : '';

    try {
      const response = await fetch(this.#scene.pickNode() + path + query, {
        method,
        headers: { cookie: this.#cookie, 'content-type': 'application/json' },
        body: method === 'GET' ? undefined : JSON.stringify(input),
        signal: AbortSignal.timeout(DEADLINE_MS),
      });
      const { status, ok } = response;
      const body = await response.json();

      if ([400, 401, 500].includes(status))
        this.#scene.faults.push(`${key} answered ${status} ${body.Name}: ${body.Message}`);
      return ok ? { status, value: body } : { status, refusal: body.Name };
    } catch {
      return { status: 0 };
    }
  }

  #oneOf<Item>(items: readonly Item[]): Item | undefined {
    return items[Math.floor(this.#random() * items.length)];
  }
}
