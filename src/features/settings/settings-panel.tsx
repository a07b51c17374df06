import type { ReactElement } from 'react';
import { setGoalAlerts } from '#client/goal-alerts.ts';
import { t, translateOr } from '#client/i18n.ts';
import { lazyPart } from '#client/lazy-part.tsx';
import { type ChoiceName, changeSettings, SETTING_CHOICES, useSetting } from '#client/settings.ts';
import { TIMEZONES } from '#contract/display-settings.ts';
import { Checkbox, Choice } from '#ui/choice.tsx';
import { Disclosure } from '#ui/disclosure.tsx';
import { Select } from '#ui/select.tsx';
import { Skeleton } from '#ui/states.tsx';
import { Guarded } from '#widgets/guarded.tsx';
import { PolicyChoice } from '#widgets/policy-choice.tsx';
import styles from './settings-panel.module.scss';

const Diagnostics = lazyPart(
  async () => (await import('./diagnostics-panel.tsx')).DiagnosticsPanel,
  'diagnostics',
);

export function SettingsPanel(): ReactElement {
  return (
    <div className={styles.panel}>
      <Setting name="oddsFormat" />
      <PolicyChoice />
      <Setting name="viewFormat" />
      <Setting name="lines" />
      <Setting name="sorting" />
      <Setting name="timeFilter" />
      <Setting name="viewMode" />
      <Select
        label={t('settings.timezone')}
        options={[
          {
            value: null,
            label: t('settings.deviceZone', { zone: zoneName(-new Date().getTimezoneOffset() / 60) }),
          },
          ...TIMEZONES.map((value) => ({ value, label: zoneName(value) })),
        ]}
        value={useSetting('timezone')}
        onChange={(timezone) => changeSettings({ timezone })}
      />
      <Setting name="theme" />
      <Checkbox isChecked={useSetting('hasGoalAlerts')} onChange={setGoalAlerts}>
        {t('settings.goalAlerts')}
      </Checkbox>
      <Disclosure label={t('settings.diagnostics')}>
        <Guarded placeholder={<Skeleton label={t('settings.diagnostics')} rows={4} />}>
          <Diagnostics />
        </Guarded>
      </Disclosure>
    </div>
  );
}

function Setting({ name }: { readonly name: ChoiceName }): ReactElement {
  return (
    <Choice
      label={t(`settings.${name}`)}
      options={SETTING_CHOICES[name].map((value) => ({
        value,
        label: translateOr(`${name}.${value}`, value),
      }))}
      value={useSetting(name)}
      onChange={(value) => changeSettings({ [name]: value })}
    />
  );
}

function zoneName(offsetHours: number): string {
  const minutes = Math.abs(offsetHours) * 60;
  const parts = [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0'));

  return `UTC${offsetHours < 0 ? '−' : '+'}${parts.join(':')}`;
}
