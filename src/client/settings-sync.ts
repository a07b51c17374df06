import type { AccountSettings } from '#contract/routes/settings.ts';
import type { User } from '#contract/routes/user.ts';
import { call } from './http.ts';
import { knownUser } from './session.ts';
import { changeSettings, settingsStore } from './settings.ts';

function chosen(): AccountSettings {
  const { oddsFormat, viewFormat, timezone } = settingsStore.get();

  return { OddFormat: oddsFormat, ViewFormat: viewFormat, Timezone: timezone };
}

/** Makes the odds format, view format and timezone follow the account from device to device. It is told each new user. */
export function syncSettings(): (user: User | null) => Promise<void> {
  let last = JSON.stringify(chosen());
  let ownerId: number | undefined;
  /** One at a time, so that the last choice is the one that stays. */
  let saving: Promise<unknown> = Promise.resolve();

  settingsStore.subscribe(() => {
    if (JSON.stringify(chosen()) === last) return;

    last = JSON.stringify(chosen());
    if (knownUser()) saving = saving.then(() => call('POST /api/settings/set', chosen()));
  });

  return async (user) => {
    if (user?.ID === ownerId) return;
    ownerId = user?.ID;
    if (!user) return;

    const before = last;
    const reply = await call('GET /api/settings/get', {});
    const saved = reply.ok && reply.value.Settings;
    if (!saved || last !== before || ownerId !== user.ID) return;

    const { OddFormat, ViewFormat, Timezone } = saved;
    last = JSON.stringify({ OddFormat, ViewFormat, Timezone });
    changeSettings({ oddsFormat: OddFormat, viewFormat: ViewFormat, timezone: Timezone });
  };
}
