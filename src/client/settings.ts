import { ODDS_FORMATS, type OddsFormat } from '#core/odds-format.ts';
import { createSavedStore } from './saved-store.ts';

export const THEMES = ['dark', 'light'] as const;

export interface Settings {
  readonly theme: (typeof THEMES)[number];
  readonly oddsFormat: OddsFormat;
}

export const settingsStore = createSavedStore<Settings>('pitchside.settings.v1', (stored) => ({
  theme: THEMES.find((theme) => theme === stored?.theme) ?? 'dark',
  oddsFormat: ODDS_FORMATS.find((format) => format === stored?.oddsFormat) ?? 'decimal',
}));

export function changeSettings(changes: Partial<Settings>): void {
  settingsStore.save({ ...settingsStore.get(), ...changes });
}
