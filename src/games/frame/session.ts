import { createContext, useContext } from 'react';
import { createStore, type Store, useStore } from '#client/store.ts';
import { leavesUnanswered } from '#contract/refusals.ts';
import type { StudioRound, StudioSeat } from '#contract/studio.ts';
import type { Bets } from '#core/games/rules.ts';
import { writeAmounts } from '#core/games/stakes.ts';
import type { Outcome } from '#core/outcome.ts';
import { call, type Failure, newRequestId, randomHex } from './api.ts';
import type { FrameGame } from './frame-game.ts';
import { tellPage } from './launch.ts';
import { refusalText } from './texts.ts';

const RETRY_MS = [500, 1000, 2000];
const LONGEST_RETRY_MS = 4000;
const SEED_BYTES = 12;

export interface Notice {
  readonly text: string;
  readonly offersDeposit?: boolean;
}

export interface SessionState {
  readonly seat: StudioSeat;
  /** The seat's round a move earlier, if that was seen here. */
  readonly before: StudioRound | null;
  /** While `revealing`, the table is still showing the answer, and nothing else may give it away. */
  readonly phase: 'idle' | 'sending' | 'revealing';
  /** The player's share of the next round's seed. */
  readonly clientSeed: string;
  readonly notice: Notice | null;
  readonly isReconnecting: boolean;
  readonly hasEnded: boolean;
}

type Seeds = Pick<StudioRound, 'SeedHash' | 'ClientSeed'>;
type SeatAnswer = Outcome<StudioSeat, Failure>;

const sleep = (durationMs: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, durationMs));

/** One launch of one game. The server holds the round, so a reload loses nothing. */
export class Session {
  readonly game: FrameGame;
  readonly store: Store<SessionState>;
  /** What this frame itself saw and sent before each bet, which the verifier trusts over the server's account. */
  readonly witnessed = new Map<string, Partial<Seeds>>();

  constructor(game: FrameGame, seat: StudioSeat) {
    this.game = game;
    this.store = createStore<SessionState>({
      seat,
      before: null,
      phase: 'idle',
      clientSeed: randomHex(SEED_BYTES),
      notice: null,
      isReconnecting: false,
      hasEnded: false,
    });
  }

  update(change: Partial<SessionState>): void {
    this.store.set({ ...this.store.get(), ...change });
  }

  /** Says whether the bet was taken, once it has been shown. */
  bet(bets: Bets, IsFreeSpin = false): Promise<boolean> {
    const { seat, clientSeed } = this.store.get();
    const seeds = { SeedHash: seat.NextSeedHash, ClientSeed: clientSeed };
    const input = {
      ...seeds,
      RequestId: newRequestId(),
      Bets: writeAmounts(bets, seat.Currency),
      IsFreeSpin,
    };

    return this.#play(async () => {
      const answer = await call('bet', input);
      if (answer.ok && answer.value.Round) this.witnessed.set(answer.value.Round.Id, seeds);

      return answer;
    });
  }

  async move(Move: string): Promise<boolean> {
    const round = this.store.get().seat.Round;
    if (!round) return false;

    const input = { RequestId: newRequestId(), RoundId: round.Id, Step: round.Moves.length, Move };
    return this.#play(() => call('move', input));
  }

  /** Picks up what changed elsewhere: the balance, a late payout, a move in another tab. */
  async refresh(): Promise<void> {
    const { seat, phase, hasEnded } = this.store.get();
    if (phase !== 'idle' || hasEnded) return;

    const answer = await call('open', {});
    const now = this.store.get();
    if (now.seat !== seat || now.phase !== 'idle') return;

    if (answer.ok) this.#takeSeat(answer.value, 'idle');
    else if (answer.reason.Name === 'GameSessionEnded') this.report(answer.reason);
  }

  /** Sends the same command again until it is answered, one way or the other. */
  async untilAnswered<Value>(send: () => Promise<Outcome<Value, Failure>>): Promise<Outcome<Value, Failure>> {
    for (let attempt = 0; ; attempt++) {
      const answer = await send();
      const isReconnecting = !answer.ok && leavesUnanswered(answer.reason.Name, attempt > 0);
      this.update({ isReconnecting });
      if (!isReconnecting) return answer;

      await sleep(RETRY_MS[attempt] ?? LONGEST_RETRY_MS);
    }
  }

  report({ Name }: Failure): void {
    if (Name === 'GameSessionEnded') {
      this.update({ hasEnded: true });
      tellPage('expired');
      return;
    }

    const offersDeposit = Name === 'InsufficientBalanceException' && !this.store.get().seat.IsDemo;
    this.update({ notice: { text: refusalText(Name), offersDeposit } });
  }

  async #play(send: () => Promise<SeatAnswer>): Promise<boolean> {
    if (this.store.get().phase !== 'idle') return false;

    tellPage('hold');
    return this.#sendAndShow(send).finally(() => tellPage('release'));
  }

  async #sendAndShow(send: () => Promise<SeatAnswer>): Promise<boolean> {
    this.update({ phase: 'sending', notice: null });
    const answer = await this.untilAnswered(send);
    if (!answer.ok) {
      this.update({ phase: 'idle' });
      this.report(answer.reason);
      await this.refresh();
      return false;
    }

    const isAnimated = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.#takeSeat(answer.value, isAnimated ? 'revealing' : 'idle');

    const { Round } = answer.value;
    if (isAnimated && Round) await sleep(this.game.revealMs(Round, this.store.get().before));
    this.update({ phase: 'idle' });
    return true;
  }

  #takeSeat(seat: StudioSeat, phase: SessionState['phase']): void {
    const { seat: last, clientSeed } = this.store.get();

    this.update({
      seat,
      phase,
      before: last.Round?.Id === seat.Round?.Id ? last.Round : null,
      // Chosen after the server's commitment, so that the server cannot have picked its seed to suit.
      clientSeed: seat.NextSeedHash === last.NextSeedHash ? clientSeed : randomHex(SEED_BYTES),
    });
  }
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): SessionState & { readonly session: Session } {
  const session = useContext(SessionContext);
  if (!session) throw new Error('A game is shown only inside the frame.');

  return { ...useStore(session.store), session };
}

export interface RoundState<View> {
  readonly round: StudioRound<View> | null;
  readonly before: StudioRound<View> | null;
  readonly isRevealing: boolean;
  /** No command can be sent now. */
  readonly isBusy: boolean;
}

/** The seat's round, typed for the game whose table asks. */
export function useRound<View>(): RoundState<View> {
  const { seat, before, phase } = useSession();

  return {
    round: seat.Round as StudioRound<View> | null,
    before: before as StudioRound<View> | null,
    isRevealing: phase === 'revealing',
    isBusy: phase !== 'idle',
  };
}
