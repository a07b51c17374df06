import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { t } from '#client/i18n.ts';
import { changeSlip } from '#client/slip-store.ts';
import { PATHS } from '#contract/paths.ts';
import { slipTakesExtras } from '#core/slip.ts';
import { teaserPointsOnOffer } from '#core/teaser.ts';
import { Choice } from '#ui/choice.tsx';
import { Disclosure } from '#ui/disclosure.tsx';
import { PolicyChoice } from '#widgets/policy-choice.tsx';
import styles from './betslip.module.scss';
import { SlipExtras } from './slip-extras.tsx';
import type { QuotedSlip } from './use-slip-quote.ts';
import { WhatIf } from './what-if.tsx';

const MODES = ['action', 'win-only'] as const;

export function SlipOptions({ quote }: { readonly quote: QuotedSlip }): ReactElement {
  const { slip, draft, figures, context } = quote;
  const canListLines =
    figures &&
    figures.totalStakeMinor > 0n &&
    !quote.problems.some(({ cause }) => cause === 'too-many-lines');

  return (
    <div className={styles.options}>
      {slip.tab !== 'single' && <p className={styles.hint}>{t(`slip.about.${slip.tab}`)}</p>}
      {draft.mode && (
        <Choice
          label={t('slip.mode.label')}
          options={MODES.map((value) => ({ value, label: t(`slip.mode.${value}`) }))}
          value={draft.mode}
          onChange={(mode) => changeSlip({ type: 'mode', mode })}
        />
      )}
      {draft.teaser && (
        <Choice
          label={t('slip.teaserPoints')}
          options={teaserPointsOnOffer(context.rules, draft.teaser.sport).map((value) => ({
            value,
            label: value,
          }))}
          value={draft.teaser.points}
          onChange={(points) => changeSlip({ type: 'teaser-points', points })}
        />
      )}

      <div>
        {slipTakesExtras(slip) && <SlipExtras quote={quote} />}
        {canListLines && slip.tab !== 'single' && (
          <Disclosure label={t('slip.whatIf')}>
            <WhatIf quote={quote} />
          </Disclosure>
        )}
        <Disclosure label={t('slip.settings', { policy: t(`policy.${slip.policy}`) })}>
          <PolicyChoice />
        </Disclosure>
        <Link href={PATHS.houseRules} className={styles.link}>
          {t('rules.title')}
        </Link>
      </div>
    </div>
  );
}
