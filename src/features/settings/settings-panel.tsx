import type { ReactElement } from 'react';
import { t } from '#client/i18n.ts';
import { changeSettings, SETTING_CHOICES, settingsStore } from '#client/settings.ts';
import { useStore } from '#client/store.ts';
import { ODDS_FORMATS } from '#core/odds-format.ts';
import { Choice } from '#ui/choice.tsx';
import { PolicyChoice } from '#widgets/policy-choice.tsx';
import styles from './settings-panel.module.scss';

export function SettingsPanel(): ReactElement {
  const settings = useStore(settingsStore);

  return (
    <div className={styles.panel}>
      <Choice
        label={t('settings.oddsFormat')}
        options={ODDS_FORMATS.map((value) => ({ value, label: t(`oddsFormat.${value}`) }))}
        value={settings.oddsFormat}
        onChange={(oddsFormat) => changeSettings({ oddsFormat })}
      />
      <PolicyChoice />
      <Choice
        label={t('settings.theme')}
        options={SETTING_CHOICES.theme.map((value) => ({ value, label: t(`theme.${value}`) }))}
        value={settings.theme}
        onChange={(theme) => changeSettings({ theme })}
      />
    </div>
  );
}
