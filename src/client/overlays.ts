// An open sheet or dialog is an entry in the history, so that Back closes it.

import { useHistoryState } from 'wouter/use-browser-location';
import type { FailureFacts } from './failure-text.ts';
import { createStore } from './store.ts';

export type Overlay =
  | 'panel'
  | 'menu'
  | 'match-picker'
  | `market-picker:${number}`
  | 'sign-in'
  | 'register'
  | 'account'
  | 'start-game'
  | 'provider-filter'
  | 'price-history';

export const PANEL_TABS = ['betslip', 'pending', 'history', 'my-bets', 'settings'] as const;
export type PanelTab = (typeof PANEL_TABS)[number];

export const panelTabStore = createStore<PanelTab>('betslip');

/** What the error dialog shows while it is open. It words a failure itself, as it has the texts for that. */
export const errorDialogStore = createStore<string | FailureFacts | null>(null);

type OverlayState = { readonly overlays?: readonly Overlay[] } | null;

let isClosing = false;
window.addEventListener('popstate', () => {
  isClosing = false;
});

export function useIsOverlayOpen(overlay: Overlay): boolean {
  return useHistoryState<OverlayState>()?.overlays?.includes(overlay) ?? false;
}

export function openOverlay(overlay: Overlay): void {
  if (!openOverlays().includes(overlay)) history.pushState({ overlays: [...openOverlays(), overlay] }, '');
}

export function closeOverlay(overlay: Overlay): void {
  // Going back takes a moment, in which a second tap must not go back again.
  if (isClosing || openOverlays().at(-1) !== overlay) return;

  isClosing = true;
  history.back();
}

/** Shows a tab of the betting panel, which on a narrow screen is a sheet. */
export function showPanel(tab: PanelTab): void {
  panelTabStore.set(tab);
  if (!document.getElementById(DOCKED_PANEL_ID)) openOverlay('panel');
}

export const DOCKED_PANEL_ID = 'betting-panel';

function openOverlays(): readonly Overlay[] {
  return (history.state as OverlayState)?.overlays ?? [];
}
