import { createSavedStore } from './saved-store.ts';

/** What a money command is about. Only one for each subject is under way at a time. */
export type CommandSubject = 'bet' | `cashout:${number}` | PaymentSubject;
export type PaymentSubject = `payment:${'deposit' | 'withdrawal' | 'transfer'}`;

export interface PendingCommand {
  readonly requestId: string;
  readonly userId: number;
  readonly subject: CommandSubject;
}

/** Money commands that have no answer yet. Each is stored before it is sent, so a killed tab loses none. */
export const pendingCommands = createSavedStore<readonly PendingCommand[]>(
  'pitchside.commands.v1',
  (stored) =>
    (stored ?? []).filter(
      (command) => typeof command.requestId === 'string' && typeof command.subject === 'string',
    ),
);
