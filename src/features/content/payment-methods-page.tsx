import { Wallet } from 'lucide-react';
import type { ReactElement } from 'react';
import { showMoney } from '#client/format.ts';
import { countryName } from '#client/glossary.ts';
import { t } from '#client/i18n.ts';
import { useUser } from '#client/session.ts';
import { useSiteConfig } from '#client/site-config.ts';
import type { PaymentMethod } from '#contract/routes/cashier.ts';
import type { Currency } from '#core/money.ts';
import { EmptyState, Message } from '#ui/states.tsx';
import { Loaded } from '#widgets/loaded.tsx';
import { methodIcon } from '#widgets/method-icon.ts';
import { Page } from '#widgets/page.tsx';
import { methodName } from '#widgets/payment-card.tsx';
import shared from './content.module.scss';
import { NamedText } from './named-text.tsx';
import styles from './payment-methods-page.module.scss';
import { useContent } from './use-content.ts';

const MAX_NAMED_COUNTRIES = 3;

export function PaymentMethodsPage(): ReactElement {
  const usual = useSiteConfig().data?.DefaultCurrency;
  const query = useContent('GET /api/content/paymentMethods', {
    Currency: useUser()?.Currency ?? usual ?? 'EUR',
  });

  return (
    <Page name="payment-methods" title={t('paymentMethods.title')}>
      <header className={shared.banner}>
        <h1>{t('paymentMethods.title')}</h1>
      </header>
      <Loaded query={query}>
        {(offer) =>
          offer && offer.DepositMethods.length + offer.WithdrawMethods.length > 0 ? (
            <>
              {offer.IsSandbox && <Message tone="neutral">{t('paymentMethods.sandbox')}</Message>}
              <Methods kind="deposits" methods={offer.DepositMethods} currency={offer.Currency} />
              <Methods kind="withdrawals" methods={offer.WithdrawMethods} currency={offer.Currency} />
            </>
          ) : (
            <EmptyState icon={Wallet} title={t('paymentMethods.empty')} />
          )
        }
      </Loaded>
      <NamedText name="payment-methods" />
    </Page>
  );
}

interface MethodsProps {
  readonly kind: 'deposits' | 'withdrawals';
  readonly methods: readonly PaymentMethod[];
  readonly currency: Currency;
}

function Methods({ kind, methods, currency }: MethodsProps): ReactElement {
  // These stand for the coins, which have rows of their own.
  const rows = methods.filter(({ Kind }) => Kind !== 'all-coins');

  return (
    <section className={shared.section}>
      <h2>{t(`paymentMethods.${kind}`)}</h2>
      <div className={styles.methods}>
        <table aria-label={t(`paymentMethods.${kind}`)}>
          <thead>
            <tr>
              {(['method', 'least', 'most'] as const).map((column) => (
                <th key={column} scope="col">
                  {t(`paymentMethods.${column}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((method) => {
              const Icon = methodIcon(method);

              return (
                <tr key={method.Key}>
                  <th scope="row">
                    <div className={styles.name}>
                      <Icon size={18} aria-hidden />
                      <span>
                        {methodName(method.Key, method.Name)}
                        {method.Countries && <small>{whereOffered(method.Countries)}</small>}
                      </span>
                    </div>
                  </th>
                  <td>{showMoney(method.MinAmount, currency)}</td>
                  <td>{showMoney(method.MaxAmount, currency)}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </section>
  );
}

function whereOffered(codes: readonly string[]): string {
  if (codes.length > MAX_NAMED_COUNTRIES) return t('paymentMethods.someCountries');

  return t('paymentMethods.onlyIn', { countries: codes.map(countryName).join(', ') });
}
