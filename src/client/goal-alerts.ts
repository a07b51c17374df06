import { changeSettings } from './settings.ts';

/** Call it from a tap: only then does a browser ask whether it may notify while the tab is hidden. */
export function setGoalAlerts(isOn: boolean): void {
  changeSettings({ hasGoalAlerts: isOn });
  if (isOn && window.Notification?.permission === 'default') void Notification.requestPermission();
}
