import { type ReactElement, useState } from 'react';
import { call } from '#client/http.ts';
import { language, t } from '#client/i18n.ts';
import { isAnythingInFlight, whenNothingInFlight } from '#client/in-flight.ts';
import { offeredLanguages } from '#client/operator.ts';
import { currentUser } from '#client/session.ts';
import { changeSettings, settingsStore } from '#client/settings.ts';
import { slipStore } from '#client/slip-store.ts';
import { findLanguage } from '#contract/languages.ts';
import { readTypedAmount, writeTypedAmount } from '#core/typed-amount.ts';
import { Select } from '#ui/select.tsx';
import { Message } from '#ui/states.tsx';

/** The reload waits no longer than this for the account to take the choice. */
const SAVE_DEADLINE_MS = 2000;

export function LanguageSelect(): ReactElement {
  const [awaited, setAwaited] = useState<string | null>(null);

  async function choose(code: string): Promise<void> {
    setAwaited(code);
    await changeLanguage(code);
    // Back may show this very page again.
    setAwaited((latest) => (latest === code ? null : latest));
  }

  return (
    <>
      <Select
        label={t('menu.language')}
        isLabelHidden
        options={offeredLanguages.map(({ code, shortName, name }) => ({
          value: code,
          label: `${shortName} · ${name}`,
        }))}
        value={awaited ?? language}
        onChange={choose}
      />
      {awaited !== null && isAnythingInFlight() && (
        <Message tone="warning">{t('menu.languageWaits')}</Message>
      )}
    </>
  );
}

/** Saves the choice, and loads the same page again under that language's segment. */
async function changeLanguage(code: string): Promise<void> {
  changeSettings({ language: code });
  if (currentUser()) await call('POST /api/settings/language', { Code: code }, SAVE_DEADLINE_MS);
  await whenNothingInFlight();

  // The player may have chosen again meanwhile.
  const chosen = findLanguage(settingsStore.get().language ?? code);
  if (!chosen || chosen.code === language) return;

  respellStakes(chosen.code);
  location.assign(location.pathname.replace(/^\/[^/]*/, `/${chosen.urlCode}`) + location.hash);
}

/** `2,5` would mean nothing in English, and `1,500` nothing in German. */
function respellStakes(code: string): void {
  const slip = slipStore.get();
  // A visitor's currency does not matter here, so take one with places enough for any.
  const currency = currentUser()?.Currency ?? 'BTC';
  const amounts = Object.entries(slip.amounts).map(([field, text = '']) => {
    const amount = readTypedAmount(text, language, currency);
    return [field, amount.ok ? writeTypedAmount(amount.value, currency, code) : text] as const;
  });

  slipStore.save({ ...slip, amounts: Object.fromEntries(amounts) });
}
