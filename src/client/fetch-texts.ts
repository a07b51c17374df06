import { translationsAddress, WHOLE_TEXTS_META } from '#contract/translations.ts';
import { apiUrl } from './http.ts';

/** The page draws nothing until it has its first texts, so a backend that is down must not hold it for long. */
const DEADLINE_MS = 4000;

let hasApiFailed = false;

/** Whether the texts that were fetched so far need no English behind them. */
export function areTextsWhole(): boolean {
  return !hasApiFailed && document.querySelector(`meta[name="${WHOLE_TEXTS_META}"]`) !== null;
}

/** From the API, or else from the site's own files. What neither gives is left out. */
export async function fetchTexts(code: string, areas: readonly string[]): Promise<object> {
  const fromApi = async (init: RequestInit): Promise<object | undefined> =>
    (await fetchJson(apiUrl(translationsAddress(code, areas)), init))?.Translations;

  const texts = hasApiFailed ? undefined : await fromApi({ signal: AbortSignal.timeout(DEADLINE_MS) });
  if (texts) return texts;
  hasApiFailed = true;

  const files = await Promise.all(areas.map((area) => fetchJson(`/locales/${code}/${area}.json`)));
  if (files.some(Boolean)) return Object.assign({}, ...files);

  // Offline, the browser may still hold an earlier answer.
  return (await fromApi({ cache: 'force-cache', signal: AbortSignal.timeout(DEADLINE_MS) })) ?? {};
}

function fetchJson(address: string, init?: RequestInit): Promise<{ Translations?: object } | undefined> {
  return fetch(address, init)
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined);
}
