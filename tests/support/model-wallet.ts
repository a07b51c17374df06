import type { WalletAction, WalletPost } from '#contract/game-wallet.ts';
import { readAmount } from '#core/games/stakes.ts';
import { formatAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import { refuse } from '#server/refusal.ts';

/** `down` fails before the call arrives, and `reply-lost` after it has run. */
export type WalletFault = 'down' | 'reply-lost' | (() => Promise<void>);

/** An operator's wallet for one player with 1,000.00 EUR, which can be made to fail. A token is a game's name. */
export class ModelWallet {
  readonly player = crypto.randomUUID();
  balance = 100_000n;
  maxWin = 25_000_000n;
  hasRefunded = false;
  faults: Partial<Record<WalletAction, WalletFault>> = {};
  /** What moved, in order. */
  readonly moves: string[] = [];

  readonly #debits = new Map<string, bigint | 'rolled-back'>();
  readonly #credits = new Map<string, bigint>();

  readonly post = (async (action: WalletAction, input: Record<string, string>) => {
    const fault = this.faults[action];
    if (fault === 'down') throw new Error('The wallet is down.');

    const answer = this.#answer(action, input);
    if (fault === 'reply-lost') throw new Error('The reply was lost.');

    await fault?.();
    return answer;
  }) as WalletPost;

  #answer(action: WalletAction, { Token, TransactionId = '', Amount = '0' }: Record<string, string>) {
    const show = (minor: bigint) => formatAmount(minor, 'EUR');
    const moved = (minor: bigint) => succeed({ Amount: show(minor), Balance: show(this.balance) });
    const move = (minor: bigint) => {
      this.balance += action === 'debit' ? -minor : minor;
      this.moves.push(`${action} ${show(minor)}`);
      return minor;
    };
    const amount = readAmount(Amount, 'EUR');
    const debit = this.#debits.get(TransactionId);

    if (action === 'balance') {
      const session = {
        PlayerId: this.player,
        DisplayName: 'p***',
        Currency: 'EUR',
        IsDemo: false,
        Game: Token,
      };
      return succeed({
        ...session,
        Balance: show(this.balance),
        MaxWin: show(this.maxWin),
        FreeSpins: null,
      });
    }
    if (action === 'credit') {
      if (this.hasRefunded) return refuse('RoundClosed', 'This round is over.');

      const paid = this.#credits.get(TransactionId) ?? move(amount < this.maxWin ? amount : this.maxWin);
      this.#credits.set(TransactionId, paid);
      return moved(paid);
    }
    if (action === 'rollback') {
      this.#debits.set(TransactionId, 'rolled-back');
      return moved(typeof debit === 'bigint' ? move(debit) : 0n);
    }

    if (debit !== undefined) throw new Error('The studio never sends a debit twice.');
    if (amount > this.balance) return refuse('InsufficientBalanceException', 'Too little.');

    this.#debits.set(TransactionId, move(amount));
    return moved(amount);
  }
}
