import type { ReactElement, ReactNode } from 'react';
import { useOffers } from '#client/bonuses.ts';
import { t } from '#client/i18n.ts';
import { bonusKindName, bonusTitle } from '#widgets/bonus-terms.tsx';
import { Page, PageHeading } from '#widgets/page.tsx';
import styles from './bonuses.module.scss';
import { Listed } from './listed.tsx';
import { OfferFigures } from './offer-card.tsx';

const RULES = ['taking', 'money', 'wagering', 'release', 'losing', 'free'] as const;

export function BonusTermsPage({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <Page name="bonus-terms" title={t('bonusTerms.title')}>
      <PageHeading title={t('bonusTerms.heading')} />
      {children}
      <div className={styles.rules}>
        {RULES.map((rule) => (
          <section key={rule}>
            <h2>{t(`bonusTerms.rule.${rule}.title`)}</h2>
            <p>{t(`bonusTerms.rule.${rule}.text`)}</p>
          </section>
        ))}
      </div>
      <section className={styles.list}>
        <h2>{t('bonusTerms.offers')}</h2>
        <Listed query={useOffers('general')}>
          {(offers) =>
            offers.length === 0 ? (
              <p className={styles.empty}>{t('bonus.empty.general')}</p>
            ) : (
              <ul className={styles.bonuses}>
                {offers.map((offer) => (
                  <li key={offer.Code} className={styles.bonus} data-offer={offer.Code}>
                    <div>
                      <h3>{bonusTitle(offer.Terms)}</h3>
                      <small>{bonusKindName(offer.Terms)}</small>
                    </div>
                    <OfferFigures offer={offer} />
                  </li>
                ))}
              </ul>
            )
          }
        </Listed>
      </section>
    </Page>
  );
}
