// A browser remembers a module that failed to load until the page is reloaded, and fails every later import of it.
// So no import starts before all of its files are in the HTTP cache: a failed `fetch` can be tried again.

const CHUNK_DEADLINE_MS = 120_000;
const STATIC_IMPORTS = /(?<=(?:from|import) ?")\/assets\/[^"]+/g;

const loads = new Map<string, Promise<unknown>>();

export async function importChunk(url: string): Promise<unknown> {
  await once(url, fetchScript);

  return import(url);
}

/** `place` is the `<meta>` tag that names the stylesheet. Linked there, it keeps its order in the cascade. */
export function loadStylesheet(place: HTMLMetaElement): Promise<unknown> {
  return once(place.content, (href) => {
    const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
    place.after(link);

    return new Promise((resolve, reject) => {
      link.onload = resolve;
      link.onerror = reject;
      setTimeout(reject, CHUNK_DEADLINE_MS);
    }).catch(() => {
      link.remove();
      throw Object.assign(new Error(`CSS_CHUNK_LOAD_FAILED: ${href}`), { code: 'CSS_CHUNK_LOAD_FAILED' });
    });
  });
}

function once(url: string, load: (url: string) => Promise<unknown>): Promise<unknown> {
  const loading = loads.get(url) ?? load(url);
  loads.set(url, loading);

  return loading.catch((error: unknown) => {
    if (loads.get(url) === loading) loads.delete(url);
    throw error;
  });
}

async function fetchScript(url: string): Promise<unknown> {
  const isInFirstLoad = document.querySelector(`[href="${url}"],[src="${url}"]`);
  if (isInFirstLoad) return null;

  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), CHUNK_DEADLINE_MS);
  const source = await fetch(url, { signal: waiting.signal })
    // A static host answers for a missing file with its page.
    .then((response) =>
      response.ok && /script/.test(response.headers.get('content-type') ?? '') ? response.text() : null,
    )
    .catch(() => null);
  clearTimeout(timer);

  if (source === null) {
    const error = new Error(`Loading ${url} ${waiting.signal.aborted ? 'timed out' : 'failed'}.`);
    throw Object.assign(error, { name: 'ChunkLoadError' });
  }
  return Promise.all(source.match(STATIC_IMPORTS)?.map((needed) => once(needed, fetchScript)) ?? []);
}
