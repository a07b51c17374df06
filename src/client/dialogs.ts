// The generic modals. Any feature may call these; the app shows them above whatever is open.

import type { FailureFacts } from './failure-text.ts';
import { errorDialogStore } from './overlays.ts';
import { createStore } from './store.ts';

export interface Question {
  readonly title: string;
  readonly text: string;
  /** "Confirm" and "Close" by default. */
  readonly confirmLabel?: string;
  readonly cancelLabel?: string;
}

/** The modals with a fixed wording. */
export type Prompt = 'welcome' | 'low-balance' | 'less-balance' | 'refresh';

export const promptStore = createStore<Prompt | null>(null);
export const successDialogStore = createStore<string | null>(null);
export const questionStore = createStore<(Question & { answer(isConfirmed: boolean): void }) | null>(null);

/** Takes a text, or the `reason` of a failed call. */
export function showError(problem: string | FailureFacts): void {
  errorDialogStore.set(problem);
}

export function showSuccess(text: string): void {
  successDialogStore.set(text);
}

/** Closing the modal, going Back and asking another question all answer no. */
export function askToConfirm(question: Question): Promise<boolean> {
  questionStore.get()?.answer(false);

  return new Promise((resolve) => {
    questionStore.set({
      ...question,
      answer(isConfirmed) {
        questionStore.set(null);
        resolve(isConfirmed);
      },
    });
  });
}

window.addEventListener('popstate', () => {
  questionStore.get()?.answer(false);
  successDialogStore.set(null);
  // The welcome opens just as going back closes the registration.
  if (promptStore.get() !== 'welcome') promptStore.set(null);
});
