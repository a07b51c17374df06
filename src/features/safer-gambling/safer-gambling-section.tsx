import type { ReactElement } from 'react';
import { showError } from '#client/dialogs.ts';
import { call } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { useUser } from '#client/session.ts';
import { LIMIT_KINDS, LIMIT_PERIODS } from '#contract/safer-gambling.ts';
import { SelectField } from '#ui/field.tsx';
import { Rows, Section } from '#ui/section.tsx';
import { Loaded } from '#widgets/loaded.tsx';
import { BreakForm, ClosureForm } from './break-forms.tsx';
import { BreakNotice } from './break-notice.tsx';
import { LimitForm } from './limit-form.tsx';
import { LimitRow } from './limit-row.tsx';
import { adopt, useSaferGambling } from './use-safer-gambling.ts';

const REALITY_CHECK_MINUTES = [15, 30, 60, 120];
const LIMIT_ORDER = LIMIT_KINDS.flatMap((kind) => LIMIT_PERIODS.map((period) => kind + period));

export function SaferGamblingSection(): ReactElement {
  const currency = useUser()?.Currency;

  return (
    <Loaded query={useSaferGambling()}>
      {({ Limits, Break, RealityCheckMinutes }) => (
        <>
          {Break && <BreakNotice pause={Break} />}
          {currency && Break?.Kind !== 'closed' && (
            <>
              <Section title={t('limits.title')} text={t('limits.text')}>
                <Rows empty={t('limits.none')}>
                  {LIMIT_ORDER.flatMap((key) => {
                    const limit = Limits.find(({ Kind, Period }) => Kind + Period === key);
                    return limit ? <LimitRow key={key} limit={limit} currency={currency} /> : [];
                  })}
                </Rows>
                <LimitForm currency={currency} />
              </Section>
              <RealityCheckChoice minutes={RealityCheckMinutes} />
              <BreakForm kind="time-out" />
              <BreakForm kind="self-exclusion" />
              <ClosureForm />
            </>
          )}
        </>
      )}
    </Loaded>
  );
}

function RealityCheckChoice({ minutes }: { readonly minutes: number | null }): ReactElement {
  const choices = new Set([...REALITY_CHECK_MINUTES, ...(minutes === null ? [] : [minutes])]);

  async function choose(value: string): Promise<void> {
    const reply = adopt(
      await call('POST /api/saferGambling/setRealityCheck', { Minutes: Number(value) || null }),
    );
    if (!reply.ok) showError(reply.reason);
  }

  return (
    <Section title={t('realityCheck.title')} text={t('realityCheck.text')}>
      <SelectField
        label={t('realityCheck.interval')}
        placeholder={t('realityCheck.never')}
        options={[...choices].map((count) => ({
          value: String(count),
          label: t('realityCheck.every', { count }),
        }))}
        value={minutes ?? ''}
        onChange={({ target }) => choose(target.value)}
      />
    </Section>
  );
}
