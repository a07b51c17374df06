// A command is never sent twice and never queued. Without an answer, we ask what became of it.

import { useEffect } from 'react';
import { leavesUnanswered } from '#contract/refusals.ts';
import type { Ticket } from '#contract/routes/tickets.ts';
import { fail, succeed } from '#core/outcome.ts';
import { call, type Failure, type Reply } from './http.ts';
import { type CommandPhase, ownPhases } from './in-flight.ts';
import { type CommandSubject, type PendingCommand, pendingCommands } from './pending-commands.ts';
import { refresh } from './query-client.ts';
import { currentUser, useUser } from './session.ts';
import { useStore } from './store.ts';

const ASK_AGAIN_MS = 1500;
/** Longer than a request's deadline: another tab that has not finished by then is gone. */
const ORPHANED_AFTER_MS = 12_000;
const WITHDRAWN: Failure = { Name: 'RequestWithdrawn', Message: '' };

export interface CommandReply<Value = readonly Ticket[]> {
  readonly command: PendingCommand;
  readonly answer: Reply<Value>;
}

/** How to learn what became of some kinds of command. */
export interface Inquiry<Value> {
  covers(subject: CommandSubject): boolean;
  /** Gives what the command made, or null once it is certain to make nothing. */
  ask(command: PendingCommand): Promise<Reply<Value | null>>;
}

const TICKETS: Inquiry<readonly Ticket[]> = {
  covers: (subject) => !subject.startsWith('payment:'),
  async ask({ subject, requestId }) {
    const input = { RequestId: requestId };
    const known = subject === 'bet' ? await call('GET /api/betslip/status', input) : null;
    // "Not found" can overtake a request that is still on its way, so only a withdrawal is final.
    const mustWithdraw = !known || (!known.ok && known.reason.Name === 'NotFound');
    const reply = mustWithdraw ? await call('POST /api/betslip/withdrawRequest', input) : known;

    return reply.ok ? succeed(reply.value.Tickets.length > 0 ? reply.value.Tickets : null) : reply;
  },
};

const leftByEarlierPages = new Set(pendingCommands.get().map((command) => command.requestId));

/** For a bet or a cashout. */
export function sendCommand(
  subject: CommandSubject,
  send: (requestId: string) => Promise<Reply<readonly Ticket[]>>,
): Promise<CommandReply | null> {
  return sendOnce(TICKETS, subject, send);
}

/** Null if nothing was sent, or if the session ended first; then the next sign-in finds out. */
export async function sendOnce<Value>(
  inquiry: Inquiry<Value>,
  subject: CommandSubject,
  send: (requestId: string) => Promise<Reply<Value>>,
): Promise<CommandReply<Value> | null> {
  const userId = currentUser()?.ID;
  if (userId === undefined || findCommand(pendingCommands.get(), subject, userId)) return null;

  const command = { requestId: randomUuid(), userId, subject };
  setPhase(command, 'sending');
  pendingCommands.save([...pendingCommands.get(), command]);

  const reply = await send(command.requestId);
  // A browser or a proxy may repeat a request unasked, so any answer may be to a second copy.
  if (reply.ok || !leavesUnanswered(reply.reason.Name, true)) return finish(command, reply);

  return findOut(inquiry, command, reply.reason.Name === 'NoAnswer' ? WITHDRAWN : reply.reason);
}

export function useCommandPhase(subject: CommandSubject): CommandPhase {
  const userId = useUser()?.ID;
  const requestId = useStore(
    pendingCommands,
    (commands) => findCommand(commands, subject, userId)?.requestId,
  );

  return useStore(ownPhases, (phases) =>
    requestId === undefined ? 'idle' : (phases[requestId] ?? 'checking'),
  );
}

export function useCommandRecovery(onReply: (reply: CommandReply) => void): void {
  useRecovery(TICKETS, onReply);
}

/** Sees through the commands that a closed or reloaded tab left behind. */
export function useRecovery<Value>(
  inquiry: Inquiry<Value>,
  onReply: (reply: CommandReply<Value>) => void,
): void {
  const userId = useUser()?.ID;
  const commands = useStore(pendingCommands);

  useEffect(() => {
    const timers = commands
      .filter((command) => command.userId === userId && inquiry.covers(command.subject))
      .map((command) =>
        setTimeout(
          async () => {
            const reply = ownPhases.get()[command.requestId] ? null : await findOut(inquiry, command);
            if (reply) onReply(reply);
          },
          leftByEarlierPages.has(command.requestId) ? 0 : ORPHANED_AFTER_MS,
        ),
      );

    return () => timers.forEach(clearTimeout);
  }, [inquiry, commands, userId, onReply]);
}

async function findOut<Value>(
  inquiry: Inquiry<Value>,
  command: PendingCommand,
  ifNotMade = WITHDRAWN,
): Promise<CommandReply<Value> | null> {
  setPhase(command, 'checking');

  while (currentUser()?.ID === command.userId) {
    const reply = await inquiry.ask(command);
    if (reply.ok)
      return finish<Value>(command, reply.value === null ? fail(ifNotMade) : succeed(reply.value));

    await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
  }

  setPhase(command, null);
  leftByEarlierPages.add(command.requestId);
  return null;
}

function finish<Value>(command: PendingCommand, answer: Reply<Value>): CommandReply<Value> {
  pendingCommands.save(pendingCommands.get().filter(({ requestId }) => requestId !== command.requestId));
  setPhase(command, null);
  // The hub tells us too, unless it is the thing that is down.
  if (currentUser()) refresh();

  return { command, answer };
}

function findCommand(
  commands: readonly PendingCommand[],
  subject: CommandSubject,
  userId: number | undefined,
): PendingCommand | undefined {
  return commands.find((command) => command.subject === subject && command.userId === userId);
}

function setPhase({ requestId }: PendingCommand, phase: CommandPhase | null): void {
  const { [requestId]: _, ...others } = ownPhases.get();
  ownPhases.set(phase ? { ...others, [requestId]: phase } : others);
}

/** `crypto.randomUUID` is missing on plain HTTP, which is how a phone reaches a laptop. */
export function randomUuid(): string {
  const digits = [...crypto.getRandomValues(new Uint8Array(32))].map((byte, index) => {
    if (index === 12) return '4';
    return (index === 16 ? 8 + (byte % 4) : byte % 16).toString(16);
  });

  return digits.join('').replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}
