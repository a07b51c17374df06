import { watchFeed, workerLink } from '#client/feed/feed.ts';
import { language } from '#client/i18n.ts';
import { adoptPolicyOf } from '#client/odds-policy.ts';
import { manageScroll } from '#client/scroll.ts';
import { handleUserEvent, watchUser } from '#client/session.ts';
import { settingsStore } from '#client/settings.ts';
import { changeSlip, followSlipPrices } from '#client/slip-store.ts';
import { captureUrlParameters } from '#client/url-parameters.ts';
import { withLanguage } from './language-path.ts';

/** Starts what outlives any one page, and returns the router's base: the address's language segment. */
export function startServices(): string {
  // The worker goes first, since the first price waits for it.
  workerLink.start((document.getElementById('feed-worker') as HTMLLinkElement).href, handleUserEvent);

  const path = withLanguage(location.pathname);
  history.replaceState(history.state, '', path + location.search + location.hash);
  captureUrlParameters();
  manageScroll();
  followSlipPrices();
  markDocument();

  watchUser((user, wasVisitor) => {
    workerLink.identify(user?.HubKey ?? null);
    adoptPolicyOf(user, wasVisitor);
    if (!user) changeSlip({ type: 'free-bet', freeBet: null });
  });

  return `/${path.split('/')[1]}`;
}

function markDocument(): void {
  const html = document.documentElement;
  html.lang = language;

  const status = watchFeed(
    () => html.setAttribute('data-feed', status.read()?.state ?? 'connecting'),
    'status',
  );

  const applyTheme = (): void => html.setAttribute('data-theme', settingsStore.get().theme);
  settingsStore.subscribe(applyTheme);
  applyTheme();
}
