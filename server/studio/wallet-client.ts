import type {
  FreeSpins,
  WalletAction,
  WalletInput,
  WalletMove,
  WalletOutputs,
  WalletPost,
} from '#contract/game-wallet.ts';
import { type Currency, formatAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import { type Answer, refuse } from '#server/refusal.ts';

export const WALLET_UNAVAILABLE = refuse(
  'WalletUnavailable',
  'The wallet is not answering. A stake that it took for nothing will be given back.',
);

/** The player behind a session's token. */
export interface Guest {
  readonly token: string;
  readonly player: string;
  readonly displayName: string;
  readonly game: string;
  readonly currency: Currency;
  readonly isDemo: boolean;
  readonly balance: string;
  readonly maxWin: string;
  readonly freeSpins: FreeSpins | null;
}

export interface Debit {
  readonly guest: Guest;
  readonly transactionId: string;
  readonly roundId: string;
  readonly stake: bigint;
  readonly freeSpinId?: number | undefined;
}

/** The wallet API in the studio's terms. A call whose fate is unknown answers `WALLET_UNAVAILABLE`. */
export class WalletClient {
  readonly #post: WalletPost;

  constructor(post: WalletPost) {
    this.#post = post;
  }

  async identify(token: string): Promise<Answer<Guest>> {
    const answer = await this.#call('balance', { Token: token });
    if (!answer.ok) return answer;

    const { PlayerId, DisplayName, Game, Currency, IsDemo, Balance, MaxWin, FreeSpins } = answer.value;
    return succeed({
      token,
      player: PlayerId,
      displayName: DisplayName,
      game: Game,
      currency: Currency,
      isDemo: IsDemo,
      balance: Balance,
      maxWin: MaxWin,
      freeSpins: FreeSpins,
    });
  }

  debit({ guest, transactionId, roundId, stake, freeSpinId }: Debit): Promise<Answer<WalletMove>> {
    return this.#call('debit', {
      Token: guest.token,
      TransactionId: transactionId,
      RoundId: roundId,
      Amount: formatAmount(stake, guest.currency),
      FreeSpinId: freeSpinId,
    });
  }

  credit(TransactionId: string, RoundId: string, Amount: string): Promise<Answer<WalletMove>> {
    return this.#call('credit', { TransactionId, RoundId, Amount, IsFinal: true });
  }

  rollback(TransactionId: string, RoundId: string): Promise<Answer<WalletOutputs['rollback']>> {
    return this.#call('rollback', { TransactionId, RoundId });
  }

  #call<Action extends WalletAction>(
    action: Action,
    input: WalletInput<Action>,
  ): Promise<Answer<WalletOutputs[Action]>> {
    return this.#post(action, input).catch(() => WALLET_UNAVAILABLE);
  }
}
