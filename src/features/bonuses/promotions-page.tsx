import { Gift } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { openAccount } from '#client/account-modal.ts';
import { isClaimOpenStore } from '#client/bonus-dialogs.ts';
import { useOffers } from '#client/bonuses.ts';
import { t } from '#client/i18n.ts';
import { useUser } from '#client/session.ts';
import { PATHS } from '#contract/paths.ts';
import { Button, buttonClass } from '#ui/button.tsx';
import { EmptyState } from '#ui/states.tsx';
import { Page, PageHeading } from '#widgets/page.tsx';
import styles from './bonuses.module.scss';
import { Listed } from './listed.tsx';
import { OfferCards } from './offer-card.tsx';

/** `children` come after the offers. */
export function PromotionsPage({ children }: { readonly children?: ReactNode }): ReactElement {
  const user = useUser();
  const general = useOffers('general');
  const personal = useOffers('personal').data?.filter(({ State }) => State !== 'taken') ?? [];
  const whyEmpty = t(user?.Break ? 'promotions.onBreak' : 'promotions.emptyHint');

  return (
    <Page name="promotions" title={t('promotions.title')}>
      <PageHeading title={t('promotions.title')}>
        {user && !user.Break && (
          <Button onClick={() => isClaimOpenStore.set(true)}>{t('bonus.claim.title')}</Button>
        )}
      </PageHeading>
      {personal.length > 0 && (
        <section className={styles.list}>
          <h2>{t('bonus.section.personal')}</h2>
          <OfferCards offers={personal} />
        </section>
      )}
      <section className={styles.list}>
        <h2 className={personal.length > 0 ? undefined : styles.unseen}>{t('bonus.section.general')}</h2>
        <Listed query={general}>
          {(offers) =>
            offers.length > 0 ? (
              <OfferCards offers={offers} />
            ) : (
              <EmptyState icon={Gift} title={t('promotions.empty')} text={whyEmpty} />
            )
          }
        </Listed>
      </section>
      {children}
      <div className={styles.footnote}>
        <p>{t('promotions.footnote')}</p>
        {user && (
          <Button variant="quiet" onClick={() => openAccount('bonuses')}>
            {t('bonus.section.money')}
          </Button>
        )}
        <Link href={PATHS.bonusTerms} className={buttonClass('quiet')}>
          {t('promotions.termsLink')}
        </Link>
      </div>
    </Page>
  );
}
