import { type ReactElement, useState } from 'react';
import { openAccount } from '#client/account-modal.ts';
import { useShowDate } from '#client/dates.ts';
import { showError } from '#client/dialogs.ts';
import { showMoney } from '#client/format.ts';
import { call } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { openOverlay } from '#client/overlays.ts';
import { refresh } from '#client/query-client.ts';
import { useUser } from '#client/session.ts';
import type { Offer } from '#contract/routes/bonuses.ts';
import { Button } from '#ui/button.tsx';
import { Figure, Figures } from '#ui/figures.tsx';
import { BONUS_ICONS, bonusKindName, bonusTitle, TermFigures } from '#widgets/bonus-terms.tsx';
import { claimCode } from './claim.ts';
import styles from './offer-card.module.scss';

export function OfferCards({ offers }: { readonly offers: readonly Offer[] }): ReactElement {
  return (
    <ul className={styles.offers}>
      {offers.map((offer) => (
        <OfferCard key={offer.Code} offer={offer} />
      ))}
    </ul>
  );
}

function OfferCard({ offer }: { readonly offer: Offer }): ReactElement {
  const { Code, Terms } = offer;
  const Icon = BONUS_ICONS[Terms.Kind];
  const pitch = { multiple: Terms.Wagering?.Multiple, amount: showMoney(Terms.Amount, Terms.Currency) };

  return (
    <li
      className={styles.offer}
      data-offer={Code}
      data-kind={Terms.IsFirstDepositOnly ? 'welcome' : Terms.Kind}
    >
      <header>
        <Icon aria-hidden strokeWidth={1.25} />
        <small>{bonusKindName(Terms)}</small>
        <h3>{bonusTitle(Terms)}</h3>
        <p>{t(`bonus.pitch.${Terms.Kind}`, pitch)}</p>
      </header>
      <div>
        <OfferFigures offer={offer} isBrief />
        <OfferButton offer={offer} />
      </div>
    </li>
  );
}

export function OfferFigures({
  offer,
  isBrief = false,
}: {
  readonly offer: Offer;
  readonly isBrief?: boolean;
}): ReactElement {
  const showDate = useShowDate();

  return (
    <div className={styles.figures}>
      <Figures>
        <Figure label={t('bonus.code')}>
          <code>{offer.Code}</code>
        </Figure>
        {offer.EndsAt && <Figure label={t('bonus.term.endsAt')}>{showDate(offer.EndsAt, 'moment')}</Figure>}
      </Figures>
      <TermFigures terms={offer.Terms} isBrief={isBrief} />
    </div>
  );
}

async function chooseForDeposit(BonusCode: string): Promise<void> {
  const reply = await call('POST /api/bonus/append', { BonusCode });
  refresh('bonuses');

  if (reply.ok) openAccount('deposit');
  else showError(reply.reason);
}

function OfferButton({ offer: { Code, Terms, State } }: { readonly offer: Offer }): ReactElement {
  const user = useUser();
  const [isBusy, setBusy] = useState(false);
  const takesDeposit = Terms.MinDeposit !== null;

  if (State === 'taken' || State === 'not-eligible')
    return <Button disabled>{t(`bonus.offer.${State}`)}</Button>;

  async function take(): Promise<void> {
    if (!user) return openOverlay('register');

    setBusy(true);
    await (takesDeposit ? chooseForDeposit(Code) : claimCode(Code));
    setBusy(false);
  }

  const action = takesDeposit ? 'append' : 'claim';
  return (
    <Button variant="primary" isBusy={isBusy} onClick={take}>
      {t(`bonus.offer.${user ? action : 'join'}`)}
    </Button>
  );
}
