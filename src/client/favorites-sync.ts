import { MAX_FAVORITES } from '#contract/account-rules.ts';
import { favoritesStore, unsentFavorites } from './favorites.ts';
import { call } from './http.ts';
import { queryClient } from './query-client.ts';
import { createSavedStore } from './saved-store.ts';
import { checkSession, knownUser } from './session.ts';

const RETRY_MS = 5000;

/** Whose favourites the browser holds. Null for a visitor's, which join the account at sign-in. */
const owner = createSavedStore<number | null>('pitchside.favorites-owner.v1', (stored) =>
  typeof stored === 'number' ? stored : null,
);

/** Makes the favourites follow the account, from device to device and out of the browser at sign-out. */
export function syncFavorites(): void {
  let seen = knownUser();
  let isSending = false;

  async function send(): Promise<void> {
    const [change] = unsentFavorites.get();
    if (isSending || !change || !knownUser()) return;

    isSending = true;
    const reply = await call(`POST /api/user/favorites/${change.isAdded ? 'add' : 'remove'}`, {
      TournamentIds: [...change.ids],
    });
    const mustRepeat = !reply.ok && reply.reason.Name === 'NoAnswer';
    if (mustRepeat) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    isSending = false;

    unsentFavorites.set(unsentFavorites.get().filter((other) => mustRepeat || other !== change));
    if (unsentFavorites.get().length === 0) checkSession();
  }

  function follow(): void {
    const user = knownUser();
    if (user === undefined || user === seen) return;
    seen = user;

    const holder = owner.get();
    if (holder !== null && holder !== user?.ID) {
      favoritesStore.save([]);
      unsentFavorites.set([]);
    }
    owner.save(user?.ID ?? null);
    if (!user) return;

    const brought = holder === null ? favoritesStore.get().slice(-MAX_FAVORITES) : [];
    if (holder === null) unsentFavorites.set(brought.length > 0 ? [{ ids: brought, isAdded: true }] : []);

    const withUnsent = unsentFavorites
      .get()
      .reduce(
        (all, { ids, isAdded }) => [...all.filter((id) => !ids.includes(id)), ...(isAdded ? ids : [])],
        user.favoriteTournamentIds,
      );
    if (String(withUnsent) !== String(favoritesStore.get())) favoritesStore.save(withUnsent);
    void send();
  }

  unsentFavorites.subscribe(send);
  queryClient.getQueryCache().subscribe(follow);
}
