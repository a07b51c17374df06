import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { isClaimOpenStore } from '#client/bonus-dialogs.ts';
import { useBonuses, useOffers } from '#client/bonuses.ts';
import { bonusMinorOf, showMoney } from '#client/format.ts';
import { t } from '#client/i18n.ts';
import { useBalance, useUser } from '#client/session.ts';
import { PATHS } from '#contract/paths.ts';
import type { Bonus, Offer } from '#contract/routes/bonuses.ts';
import { Button, buttonClass } from '#ui/button.tsx';
import { Figure, Figures } from '#ui/figures.tsx';
import { BonusCard } from './bonus-card.tsx';
import styles from './bonuses.module.scss';
import { Listed } from './listed.tsx';
import { OfferCards } from './offer-card.tsx';

/** `children` come after the player's own bonuses. */
export function BonusesTab({ children }: { readonly children?: ReactNode }): ReactElement {
  const balance = useBalance();
  const isOnBreak = Boolean(useUser()?.Break);

  return (
    <>
      <div className={styles.summary}>
        {balance && (
          <Figures>
            <Figure label={t('bonus.cash')}>{showMoney(balance.Balance, balance.Currency)}</Figure>
            <Figure label={t('bonus.money')}>{showMoney(bonusMinorOf(balance), balance.Currency)}</Figure>
            <Figure label={t('bonus.total')} isTotal>
              {showMoney(balance.TotalBalance, balance.Currency)}
            </Figure>
          </Figures>
        )}
        {!isOnBreak && (
          <Button variant="primary" onClick={() => isClaimOpenStore.set(true)}>
            {t('bonus.claim.title')}
          </Button>
        )}
      </div>
      <List
        title={t('bonus.section.money')}
        empty={t('bonus.empty.money')}
        query={useBonuses('GET /api/bonus/list')}
        show={cards}
      />
      <List
        title={t('bonus.section.spins')}
        empty={t('bonus.empty.spins')}
        query={useBonuses('GET /api/bonus/freeSpins')}
        show={cards}
      />
      <List
        title={t('bonus.section.freeBets')}
        empty={t('bonus.empty.freeBets')}
        query={useBonuses('GET /api/bonus/freeBetsActive')}
        show={cards}
      />
      <List
        title={t('bonus.section.freeBetsAppended')}
        query={useBonuses('GET /api/bonus/freeBetsAppended')}
        show={cards}
      />
      {children}
      <List title={t('bonus.section.personal')} query={useOffers('personal')} show={openOffers} />
      <List
        title={t('bonus.section.general')}
        empty={t('bonus.empty.general')}
        query={useOffers('general')}
        show={openOffers}
      />
      <List
        title={t('bonus.section.freeBetsHistory')}
        query={useBonuses('GET /api/bonus/freeBetsHistory')}
        show={cards}
      />
      <Link href={PATHS.bonusTerms} className={buttonClass('quiet')}>
        {t('promotions.termsLink')}
      </Link>
    </>
  );
}

function cards(bonuses: readonly Bonus[]): ReactElement | null {
  if (bonuses.length === 0) return null;

  return (
    <ul className={styles.bonuses}>
      {bonuses.map((bonus) => (
        <BonusCard key={bonus.Id} bonus={bonus} />
      ))}
    </ul>
  );
}

function openOffers(offers: readonly Offer[]): ReactElement | null {
  const open = offers.filter(({ State }) => State === 'open');

  return open.length > 0 ? <OfferCards offers={open} /> : null;
}

interface ListProps<Item> {
  readonly title: string;
  /** Without it, a list shows only when it has something or has failed. */
  readonly empty?: string;
  readonly query: UseQueryResult<Item[]>;
  readonly show: (items: Item[]) => ReactElement | null;
}

function List<Item>({ title, empty, query, show }: ListProps<Item>): ReactElement | null {
  const content = query.data && show(query.data);
  if (!content && empty === undefined && !query.isError) return null;

  return (
    <section className={styles.list} aria-label={title}>
      <h3>{title}</h3>
      <Listed query={query}>{() => content ?? <p className={styles.empty}>{empty}</p>}</Listed>
    </section>
  );
}
