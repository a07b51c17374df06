// Turns random intents into requests, and predicts what each does. Nothing in this folder imports the product's code.

import { Account } from './account.ts';
import { ACCOUNT_ACTIONS } from './account-actions.ts';
import { AGENTS, Books, euros, mapValues } from './books.ts';
import { PLAY_ACTIONS } from './play-actions.ts';
import { type Intent, OPENING_CASH } from './turn.ts';

export const ACTIONS = { ...ACCOUNT_ACTIONS, ...PLAY_ACTIONS };

/** Gives each request once the books show its effect. */
function* play(intents: readonly Intent[], books: Books) {
  const accounts = mapValues(OPENING_CASH, (cash, name) => new Account(name, cash, books));
  const state = { books, matches: [], tickets: [], rounds: [], withdrawals: [] };
  let id = 0;

  for (const intent of intents) {
    const { who, action } = intent;
    const request = ACTIONS[action]({ ...intent, ...state, id, account: accounts[who] });
    if (!request) continue;

    for (const account of Object.values(accounts)) account.review();
    books.note(request.refusal ?? action);
    yield { request: { id, who, ...request }, accounts };
    id += 1;
  }
}

export function situationsIn(intents: readonly Intent[]): string[] {
  const books = new Books();
  Array.from(play(intents, books));
  for (const agent of AGENTS) books.reportOf(agent);

  return books.seen;
}

/** What the server should show after each request, and in the agents' reports at the end. */
export function forecast(intents: readonly Intent[]) {
  const books = new Books();
  const steps = Array.from(play(intents, books), ({ request, accounts }) => ({
    request,
    ledger: {
      ...mapValues(accounts, ({ cash, bonusMoney, reserved }) => [cash, bonusMoney, reserved].map(euros)),
      house: mapValues(books.house, euros),
    },
    players: mapValues(accounts, (account) => account.view()),
  }));

  return { steps, reports: Object.fromEntries(AGENTS.map((agent) => [agent, books.reportOf(agent)])) };
}
