import { MAX_OFFSET_HOURS, VIEW_FORMATS } from '#contract/display-settings.ts';
import { ODDS_FORMATS } from '#core/odds-format.ts';
import { createSavedStore } from './saved-store.ts';
import { useStore } from './store.ts';

/** The first of each is the default. */
export const SETTING_CHOICES = {
  theme: ['dark', 'light'],
  oddsFormat: ODDS_FORMATS,
  viewMode: ['early-markets', 'today', 'live', 'outright'],
  sorting: ['category', 'time'],
  lines: ['doubleline', 'singleline'],
  timeFilter: ['all', 'today', '24hours', '12hours', '6hours', '3hours'],
  viewFormat: VIEW_FORMATS,
} as const;

export type ChoiceName = keyof typeof SETTING_CHOICES;
type Choices = { readonly [Name in ChoiceName]: (typeof SETTING_CHOICES)[Name][number] };

export interface Settings extends Choices {
  /** Hours ahead of UTC. Null follows the browser's zone, across its clock changes too. */
  readonly timezone: number | null;
  readonly hasGoalAlerts: boolean;
  /** The code that the player chose, for addresses that name no language. */
  readonly language: string | null;
}

export const settingsStore = createSavedStore<Settings>('pitchside.settings.v1', (stored) => {
  const choices = Object.entries(SETTING_CHOICES).map(([name, values]) => [
    name,
    values.find((value) => value === stored?.[name as ChoiceName]) ?? values[0],
  ]);
  const timezone = stored?.timezone;

  return {
    ...(Object.fromEntries(choices) as Choices),
    timezone: typeof timezone === 'number' && Math.abs(timezone) <= MAX_OFFSET_HOURS ? timezone : null,
    hasGoalAlerts: stored?.hasGoalAlerts === true,
    language: typeof stored?.language === 'string' ? stored.language : null,
  };
});

export function useSetting<Name extends keyof Settings>(name: Name): Settings[Name] {
  return useStore(settingsStore, (settings) => settings[name]);
}

export function changeSettings(changes: Partial<Settings>): void {
  settingsStore.save({ ...settingsStore.get(), ...changes });
}
