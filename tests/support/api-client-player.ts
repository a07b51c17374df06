import { randomUUID } from 'node:crypto';
import type { Refusal } from '#contract/refusals.ts';
import type { RouteInput } from '#contract/routes/index.ts';
import type { Ticket } from '#contract/routes/tickets.ts';
import { BetType } from '#core/bet-type.ts';
import { DEMO_PASSWORD } from '#server/auth/demo-accounts.ts';
import { ApiClient } from './api-client.ts';

type BetBody = RouteInput<'POST /api/betslip/placeBet'>;
export type Picks = BetBody['Selections'];
export type BetOptions = Partial<BetBody>;

/** A single or a combo at 10.00, unless the options say otherwise. */
export function betBody(Selections: Picks, options: BetOptions = {}): BetBody {
  const type = Selections.length === 1 ? BetType.SINGLE : BetType.COMBO;

  return { RequestId: randomUUID(), BetType: type, Stake: '10.00', Selections, ...options };
}

/** A signed-in client, with the calls that most tests make. */
export class Player extends ApiClient {
  id = 0;
  userName = '';
  readonly password = DEMO_PASSWORD;

  static async signIn(
    url: string,
    userName = 'player@example.com',
    password = DEMO_PASSWORD,
  ): Promise<Player> {
    const player = new Player(url);
    const { ID } = await player.call('POST /api/auth/login', {
      UserName: userName,
      Password: password,
    });

    return Object.assign(player, { id: ID, userName });
  }

  /** The first ticket. */
  async bet(picks: Picks, options?: BetOptions): Promise<Ticket> {
    const [ticket] = (await this.call('POST /api/betslip/placeBet', betBody(picks, options))).Tickets;
    if (!ticket) throw new Error('The receipt has no ticket.');

    return ticket;
  }

  refusedBet(picks: Picks, options?: BetOptions): Promise<Refusal> {
    return this.refusal('POST /api/betslip/placeBet', betBody(picks, options));
  }

  async balance(): Promise<string> {
    return (await this.call('GET /api/user/balance')).Balance;
  }

  async tickets(): Promise<Ticket[]> {
    return (await this.call('GET /api/bets/list', { PageSize: 100 })).Items;
  }

  async ticket({ Id }: { Id: number }): Promise<Ticket | undefined> {
    return (await this.tickets()).find((ticket) => ticket.Id === Id);
  }
}
