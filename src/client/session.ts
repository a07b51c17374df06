import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { UserEvent } from '#contract/hub.ts';
import type { Balance, User } from '#contract/routes/user.ts';
import { call, load, type Reply, setSignedOutHandler } from './http.ts';
import { noticesStore, showNotices } from './notices.ts';
import { pendingCommands } from './pending-commands.ts';
import { ACCOUNT, queryClient, refresh } from './query-client.ts';
import { settingsStore } from './settings.ts';
import { visitStore } from './visit.ts';

const SESSION_KEY = ['session'];
const BALANCE_KEY = [ACCOUNT, 'balance'];
const RETRY_MS = 3000;

const otherTabs = new BroadcastChannel('pitchside.session');

/** Undefined until it is known. */
export function useUser(): User | null | undefined {
  return useSession().data;
}

/** True once the first request for it has an answer, or has failed. */
export function useHasSessionSettled(): boolean {
  return useSession().isFetched;
}

function useSession(): UseQueryResult<User | null> {
  return useQuery({
    queryKey: SESSION_KEY,
    queryFn: async () => (await load('GET /api/user/current', {})).User,
    refetchInterval: ({ state }) => state.status === 'error' && RETRY_MS,
  });
}

/** Undefined until it is known. */
export function knownUser(): User | null | undefined {
  return queryClient.getQueryData<User | null>(SESSION_KEY);
}

export function currentUser(): User | null {
  return knownUser() ?? null;
}

export function useBalance(): Balance | undefined {
  const user = useUser();
  const { data } = useQuery({
    queryKey: BALANCE_KEY,
    queryFn: async () => newerBalance(await load('GET /api/user/balance', {})),
    enabled: Boolean(user),
  });

  return user ? data : undefined;
}

export async function signIn(UserName: string, Password: string): Promise<Reply<User>> {
  const reply = await call('POST /api/auth/login', { UserName, Password });
  if (!reply.ok) return reply;
  announceUser(reply.value);

  // The account could not be told of a language that was chosen before signing in.
  const Code = settingsStore.get().language;
  if (Code) void call('POST /api/settings/language', { Code });

  return reply;
}

export async function signOut(): Promise<Reply<unknown>> {
  const reply = await call('POST /api/auth/logout', {});
  if (!reply.ok) return reply;

  pendingCommands.save([]);
  announceUser(null);
  return reply;
}

/** Calls back whenever another user, or none, is signed in. By then the last one's data is gone. */
export function watchUser(onChange: (user: User | null, wasVisitor: boolean) => void): void {
  let known: User | null | undefined;

  setSignedOutHandler(() => queryClient.setQueryData(SESSION_KEY, null));
  otherTabs.onmessage = checkSession;

  queryClient.getQueryCache().subscribe(() => {
    const before = known;
    known = knownUser();
    if (known?.HubKey === before?.HubKey) return;

    if (before) forgetAccount(Boolean(known));
    onChange(known ?? null, before === null);
  });
}

export function handleUserEvent({ Balance, Invalidate = [], Notices = [] }: UserEvent): void {
  if (!currentUser()) return;

  if (Balance) queryClient.setQueryData(BALANCE_KEY, newerBalance(Balance));
  for (const topic of Invalidate) {
    if (topic === 'session') checkSession();
    // The hub sends this on joining, when any push may have been missed.
    else if (topic === 'balance') refresh();
    else refresh(topic);
  }
  showNotices(Notices);
}

function forgetAccount(hasSuccessor: boolean): void {
  noticesStore.set([]);
  visitStore.save(null);
  if (hasSuccessor) void queryClient.resetQueries({ queryKey: [ACCOUNT] });
  else for (const query of queryClient.getQueryCache().findAll({ queryKey: [ACCOUNT] })) query.reset();
}

/** Takes the user that the server has just signed in, or out, and tells the other tabs. */
export function announceUser(user: User | null): void {
  // An answer that was already on its way describes the session before this one.
  void queryClient.cancelQueries({ queryKey: SESSION_KEY }, { revert: false });
  queryClient.setQueryData(SESSION_KEY, user);
  otherTabs.postMessage(null);
}

export function checkSession(): void {
  void queryClient.invalidateQueries({ queryKey: SESSION_KEY });
}

/** A push and a fetch can cross. */
function newerBalance(arrived: Balance): Balance {
  const known = queryClient.getQueryData<Balance>(BALANCE_KEY);

  return known && known.Version > arrived.Version ? known : arrived;
}
