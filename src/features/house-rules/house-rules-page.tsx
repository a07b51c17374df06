import type { ReactElement, ReactNode } from 'react';
import { showMoney, showPercent, useShowOdds } from '#client/format.ts';
import { t, translateOr } from '#client/i18n.ts';
import { features } from '#client/operator.ts';
import { useUser } from '#client/session.ts';
import { useSiteConfig } from '#client/site-config.ts';
import type { SiteConfig } from '#contract/routes/site.ts';
import type { HouseRules } from '#core/house-rules.ts';
import { parseWrittenOdds } from '#core/parse-odds.ts';
import { SLIP_TABS } from '#core/slip.ts';
import { MIN_TEASER_LEGS } from '#core/teaser.ts';
import { Figure, Figures } from '#ui/figures.tsx';
import { Skeleton } from '#ui/states.tsx';
import { LoadFailure } from '#widgets/load-failure.tsx';
import { Page, PageHeading } from '#widgets/page.tsx';
import styles from './house-rules-page.module.scss';

/** Every figure comes from the rules that the server prices with. */
export function HouseRulesPage(): ReactElement {
  const { data, isError, refetch } = useSiteConfig();

  return (
    <Page name="house-rules" title={t('rules.title')}>
      <PageHeading title={t('rules.title')} />
      {data && <Rules config={data} />}
      {!data &&
        (isError ? <LoadFailure onRetry={refetch} /> : <Skeleton label={t('site.loading')} rows={6} />)}
    </Page>
  );
}

function Rules({ config }: { readonly config: SiteConfig }): ReactElement {
  const currency = useUser()?.Currency ?? config.DefaultCurrency;
  const rules = config.HouseRules;
  const limits = { ...rules.limits[currency], referAbove: config.ReferAbove[currency] };

  return (
    <>
      <Section topic="limits">
        <Figures>
          {(['minStake', 'maxStake', 'maxPayout', 'referAbove'] as const).map((limit) => (
            <Figure key={limit} label={t(`rules.limit.${limit}`)}>
              {limits[limit] ? showMoney(limits[limit], currency) : t('rules.noLimit')}
            </Figure>
          ))}
        </Figures>
        <p>{t(`rules.rounding.${rules.rounding}`)}</p>
      </Section>
      <Section topic="live" />
      <Section topic="results" />
      <Section topic="types">
        {SLIP_TABS.map((tab) => (
          <p key={tab}>
            <strong>{t(`slip.tab.${tab}`)}</strong> {t(`slip.about.${tab}`)}
          </p>
        ))}
      </Section>
      <Section topic="teasers">
        <TeaserPrices rules={rules} />
      </Section>
      <Section topic="bonus" values={{ price: rules.accumulatorBonus.minPrice }}>
        <Figures>
          {Object.entries(rules.accumulatorBonus.percentByWins).map(([wins, percent]) => (
            <Figure key={wins} label={t('rules.wins', { count: Number(wins) })}>
              {showPercent(percent)}
            </Figure>
          ))}
        </Figures>
      </Section>
      <Section topic="freeBets" />
      <Section topic="insurance" values={{ percent: rules.insuranceMarginPercent }} />
      {features.cashout && <Section topic="cashout" values={{ percent: rules.cashoutMarginPercent }} />}
    </>
  );
}

interface SectionProps {
  readonly topic:
    | 'limits'
    | 'live'
    | 'results'
    | 'types'
    | 'teasers'
    | 'bonus'
    | 'freeBets'
    | 'insurance'
    | 'cashout';
  readonly values?: Record<string, string>;
  readonly children?: ReactNode;
}

function Section({ topic, values, children }: SectionProps): ReactElement {
  return (
    <section className={styles.section}>
      <h2>{t(`rules.${topic}.title`)}</h2>
      <p>{translateOr(`rules.${topic}.text`, '', values)}</p>
      {children}
    </section>
  );
}

function TeaserPrices({ rules }: { readonly rules: HouseRules }): ReactElement {
  const showOdds = useShowOdds();

  return (
    <div className={styles.tables}>
      {rules.teasers.map(({ points, prices }) => (
        <div key={JSON.stringify(points)}>
          {Object.entries(points).map(([sport, moved]) => (
            <h3 key={sport}>
              {t('rules.teaserPoints', { sport: translateOr(`sport.${sport}`, sport), points: moved })}
            </h3>
          ))}
          <Figures>
            {prices.map(parseWrittenOdds).map((price, row) => {
              const legs = row + MIN_TEASER_LEGS;

              return (
                <Figure key={legs} label={t('rules.legs', { legs })}>
                  {price.ok && showOdds(price.value)}
                </Figure>
              );
            })}
          </Figures>
        </div>
      ))}
    </div>
  );
}
