import { watchFeed, workerLink } from '#client/feed/feed.ts';
import { workerScriptUrl } from '#client/feed/head-start.ts';
import { languageTag } from '#client/i18n.ts';
import { manageScroll } from '#client/scroll.ts';
import { settingsStore } from '#client/settings.ts';
import { followSlipPrices } from '#client/slip-store.ts';
import { captureUrlParameters } from '#client/url-parameters.ts';
import { watchVersion } from '#client/version.ts';
import { sitePath } from './language-path.ts';

/** Starts what outlives any one page, and returns the router's base: the address's language segment. */
export function startServices(): string {
  // The worker goes first, since the first price waits for it.
  workerLink.start(workerScriptUrl());

  const path = sitePath(location.pathname);
  history.replaceState(history.state, '', path + location.search + location.hash);
  captureUrlParameters();
  manageScroll();
  followSlipPrices();
  markDocument();
  void watchVersion();

  return `/${path.split('/')[1]}`;
}

function markDocument(): void {
  const html = document.documentElement;
  html.lang = languageTag;

  const status = watchFeed(
    () => html.setAttribute('data-feed', status.read()?.state ?? 'connecting'),
    'status',
  );

  const applyTheme = (): void => html.setAttribute('data-theme', settingsStore.get().theme);
  settingsStore.subscribe(applyTheme);
  applyTheme();
}
