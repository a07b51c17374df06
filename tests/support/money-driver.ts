// Sends the auditor's requests to the real server.

import { randomUUID } from 'node:crypto';
import { sql as raw } from 'kysely';
import { expect } from 'vitest';
import { TransactionStatus } from '#contract/payments.ts';
import type { RouteKey } from '#contract/routes/index.ts';
import { UserType } from '#contract/users.ts';
import { LineResult } from '#core/leg.ts';
import { join } from '#server/agents/tree.ts';
import { thisMonth } from './agents.ts';
import { betBody, type Player } from './api-client-player.ts';
import { CONTRIBUTION, type Offer } from './auditor/account.ts';
import { euros, mapValues, type Name, TREE } from './auditor/books.ts';
import { OPENING_CASH, type Request } from './auditor/turn.ts';
import { addCode } from './bonuses.ts';
import { depositBody, tokenize, withdrawalBody } from './cashier.ts';
import type { MockProvider } from './mock-provider.ts';
import type { ScriptedSource } from './scripted-source.ts';
import type { ScriptedMatch } from './scripted-source-match.ts';
import type { TestServer } from './test-server.ts';

const USER_TYPES = { top: UserType.SUPER_AGENT, agent: UserType.AGENT, demo: UserType.DEMO_USER };
const { WIN, LOST, CANCELLED, HALFWIN, HALFLOSE } = LineResult;
const VERDICTS = { win: WIN, loss: LOST, void: CANCELLED, 'half-win': HALFWIN, 'half-loss': HALFLOSE };
/** By the home price. Each market sums to 100%. */
const OTHER_PRICES = { 1250: [10, 10], 1600: [4, 8], 2000: [4, 4], 2500: [2.5, 5] };
const CARD = { SecurityCode: '737', ExpirationMonth: '3', ExpirationYear: String(thisMonth().Year + 2) };
/** Some fields of an answer, or a refusal's. */
type Reply = { Name?: string; Id?: number };

export interface Site {
  readonly server: TestServer;
  readonly source: ScriptedSource;
  readonly provider: MockProvider;
}

export class MoneyDriver {
  readonly players = {} as Record<Name, Player>;
  readonly #site: Site;
  readonly #prefix = randomUUID().slice(0, 8).toUpperCase();
  readonly #matches: ScriptedMatch[] = [];
  readonly #seats = new Map<string, Awaited<ReturnType<MockProvider['seat']>>>();
  /** The server's id of what each step made. */
  readonly #ids: number[] = [];
  readonly #repeatable: { send: () => Promise<Reply>; refusal: string | undefined }[] = [];

  constructor(site: Site) {
    this.#site = site;
  }

  /** A new tree of accounts, and a jackpot that holds no fraction of a cent and is far from dropping. */
  async open(): Promise<this> {
    const { server } = this.#site;
    await raw`update jackpots set fed = fed - fed % 10000, threshold = must_drop_by`.execute(server.sql);

    for (const [name, parent] of Object.entries(TREE)) {
      const player = await server.addPlayer({
        userType: USER_TYPES[name],
        balance: euros(OPENING_CASH[name] ?? 0),
      });
      this.players[name] = player;
      if (parent) await join(server.sql, player.id, this.players[parent].id, new Date());
      else await player.call('GET /api/agent/current');
    }
    return this;
  }

  /** Gives the name of the refusal, if there is one, when the server has finished all that follows. */
  async perform(request: Request & { id: number; who: Name }): Promise<string | undefined> {
    const reply: Reply | undefined = await this[request.send](this.players[request.who], request);
    if (reply?.Id) this.#ids[request.id] = reply.Id;

    await this.#until(raw`select from results where not is_applied
      union all select from bets where due_at is not null
      union all select from payments where ended_at is null and (kind = 'deposit' or due_at is null or due_at <= ${new Date()})`);
    return reply?.Name;
  }

  async claim(player: Player, { id, offer }) {
    return attempt(player, 'POST /api/bonus/claim', { BonusCode: await this.#addCode(id, offer) });
  }

  async append(player: Player, { id, offer }) {
    return attempt(player, 'POST /api/bonus/append', { BonusCode: await this.#addCode(id, offer) });
  }

  async cancel(player: Player, { bonus }) {
    return attempt(player, 'POST /api/bonus/cancel', { Id: (await this.#bonus(bonus)).id });
  }

  /** A running bonus is ended by the next look at it, and any other by the clerk. */
  async expire(player: Player, { bonus }) {
    const { id } = await this.#bonus(bonus);
    await raw`update bonuses set expires_at = ${new Date()} where id = ${id}`.execute(this.#site.server.sql);
    await player.call('GET /api/bonus/forfeit');
    await this.#until(raw`select from bonuses where id = ${id} and ended_at is null`);
  }

  async deposit(player: Player, { id, cents, offer, isDeclined }) {
    const { Token } = await tokenize(player, {
      ...CARD,
      AccountNumber: isDeclined ? '4000000000000002' : '4242424242424242',
    });
    const body = depositBody({
      ...{ PaymentMethod: 'visamastercard', AccountHolderLastName: 'Mills', CardToken: Token },
      ...{ Amount: euros(cents), BonusCode: offer && (await this.#addCode(id, offer)) },
    });

    return this.#once(id, () => attempt(player, 'POST /api/deposit/create', body));
  }

  withdraw(player: Player, { id, cents, forfeit }) {
    const body = withdrawalBody(player, { Amount: euros(cents), Forfeit: euros(forfeit) });

    return this.#once(id, () => attempt(player, 'POST /api/withdraw/create', body));
  }

  /** Any request to the cashier wakes its clerk. */
  async payWithdrawal(player: Player, { withdrawal }) {
    const Id = this.#ids[withdrawal];
    await raw`update payments set due_at = ${new Date()} where id = ${Id}`.execute(this.#site.server.sql);
    await attempt(player, 'POST /api/deposit/create', depositBody({ Amount: '0' }));
    await this.#until(
      raw`select from payments where id = ${Id} and status <> ${TransactionStatus.COMPLETED}`,
    );
  }

  cancelWithdrawal(player: Player, { id, withdrawal }) {
    return this.#once(id, () => attempt(player, 'POST /api/withdraw/cancel', { Id: this.#ids[withdrawal] }));
  }

  async bet(player: Player, { id, cents, legs, token }) {
    for (const { id: match, price } of legs) {
      const [draw, away] = OTHER_PRICES[price];
      this.#matches[match] ??= await this.#site.source.addMatch({
        prices: { home: price / 1000, draw, away },
      });
    }
    const picks = legs.map((leg) => this.#matches[leg.id].winner.pick('home'));
    const FreeBetID = token === undefined ? undefined : await this.#freeBetId(player, token);
    const body = betBody(picks, { Stake: euros(cents), FreeBetID });

    const reply = await this.#once(id, () => attempt(player, 'POST /api/betslip/placeBet', body));
    return reply.Tickets?.[0] ?? reply;
  }

  publish(_player: Player, { match, result }) {
    const { winner } = this.#matches[match];

    return result === 'pending' ? winner.rollBack() : winner.settle({ home: VERDICTS[result] });
  }

  cashOut(player: Player, { id, ticket, percent, cents }) {
    const body = {
      RequestId: randomUUID(),
      betId: this.#ids[ticket],
      amount: euros(cents),
      Percent: percent,
    };

    return this.#once(id, () => attempt(player, 'POST /api/cashout/create', body));
  }

  async debit(player: Player, { id, game, round, cents, spins }) {
    const { debit } = await this.#round(player, game, round);
    const more = spins === undefined ? {} : { FreeSpinId: (await this.#bonus(spins)).id };

    return this.#once(id, () => debit(euros(cents), `${id}`, more));
  }

  async credit(player: Player, { id, game, round, cents, isFinal, refusal }) {
    const { credit } = await this.#round(player, game, round);
    const send = () => credit(euros(cents), `${id}`, isFinal);

    return refusal ? send() : this.#once(id, send);
  }

  async rollBack(player: Player, { id, game, round, debit }) {
    const { rollback } = await this.#round(player, game, round);

    return this.#once(id, () => rollback(`${debit}`));
  }

  async overtake(player: Player, { id, cents }) {
    await this.rollBack(player, { id, game: 'reels', round: id, debit: id });

    return this.debit(player, { id, game: 'reels', round: id, cents, spins: undefined });
  }

  async repeat(_player: Player, { pick }) {
    const earlier = this.#repeatable[pick % this.#repeatable.length];
    const { Name } = (await earlier?.send()) ?? {};

    if (Name !== 'TransactionRolledBack') expect(Name, 'the refusal of a repeat').toBe(earlier?.refusal);
  }

  setTerms(_player: Player, { name, rates }) {
    const terms = { UserId: this.players[name].id, ...mapValues(rates, euros) };

    return attempt(this.players[TREE[name]], 'POST /api/agent/setTerms', terms);
  }

  /** For a request that must take effect once. Every fourth is sent twice at the same time. */
  async #once(id: number, send: () => Promise<Reply>) {
    const [reply, twin = reply] = await Promise.all(id % 4 === 0 ? [send(), send()] : [send()]);
    expect(twin.Name, "the refusal of a request's twin").toBe(reply.Name);
    this.#repeatable.push({ send, refusal: reply.Name });

    return reply;
  }

  #until(busy: ReturnType<typeof raw>): Promise<void> {
    return expect
      .poll(async () => (await busy.execute(this.#site.server.sql)).rows.length, { interval: 10 })
      .toBe(0);
  }

  #addCode(id: number, { kind, cents, multiple, percent, spins, minDeposit }: Offer): Promise<string> {
    return addCode(this.#site.server, {
      ...{ Code: `${this.#prefix}-${id}`, Kind: kind, Amount: euros(cents), Percent: percent },
      ...{ Spins: spins, Game: 'reels', WageringMultiple: multiple, Contribution: CONTRIBUTION },
      MinDeposit: minDeposit === null ? undefined : euros(minDeposit),
    });
  }

  #bonus(id: number) {
    const bonuses = this.#site.server.sql.selectFrom('bonuses').select(['id', 'reference']);

    return bonuses.where('code', '=', `${this.#prefix}-${id}`).executeTakeFirstOrThrow();
  }

  async #freeBetId(player: Player, bonus: number): Promise<number> {
    const { reference } = await this.#bonus(bonus);
    const tokens = this.#site.server.sql
      .selectFrom('free_bets')
      .select('id')
      .where('user_id', '=', player.id);

    return (await tokens.where('reference', '=', reference).executeTakeFirstOrThrow()).id;
  }

  async #round(player: Player, game: string, round: number) {
    const key = `${player.id}/${game}`;
    const seat = this.#seats.get(key) ?? (await this.#site.provider.seat(player, { game }));
    this.#seats.set(key, seat);

    return seat.round(`${this.#prefix}-${round}`);
  }
}

async function attempt(player: Player, route: RouteKey, body: object): Promise<Reply> {
  const answer = await player.attempt(route, body);

  return answer.ok ? { ...answer.value, Name: undefined } : answer.reason;
}
