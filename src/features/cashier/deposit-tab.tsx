import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { failureText } from '#client/failure-text.ts';
import { load } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { features } from '#client/operator.ts';
import { ACCOUNT } from '#client/query-client.ts';
import { useUser } from '#client/session.ts';
import { Message } from '#ui/states.tsx';
import { Loaded } from '#widgets/loaded.tsx';
import { CoinDeposit } from './coin-deposit.tsx';
import { CoinBonusForm, DepositBonus } from './deposit-bonus.tsx';
import { DepositForm } from './deposit-form.tsx';
import { MethodPicker } from './method-picker.tsx';
import { RecentPayments } from './recent-payments.tsx';
import { X1Widget } from './x1-widget.tsx';

const LATEST = { type: 'deposit', PageSize: 3 } as const;

export function DepositTab(): ReactElement | null {
  const user = useUser();
  const query = useQuery({
    queryKey: [ACCOUNT, 'payments', 'deposit-methods', user?.Country?.Code],
    queryFn: () => load('GET /api/deposit/methods', {}),
  });
  // The account modal says why.
  if (user?.Break) return null;
  if (user?.IsLocked) return <Message tone="bad">{failureText({ Name: 'AccountLockedException' })}</Message>;

  return (
    <Loaded query={query}>
      {({ DepositMethods, PaymentTermsAccepted, PreferredMethod, Provider }) => (
        <>
          <MethodPicker methods={DepositMethods} preferredKey={PreferredMethod}>
            {(method) =>
              user &&
              Provider &&
              (method.Fields.length > 0 ? (
                <DepositForm
                  user={user}
                  method={method}
                  provider={Provider}
                  hasAcceptedTerms={PaymentTermsAccepted}
                />
              ) : (
                <>
                  <CoinDeposit coin={method.CryptoCurrency} isSandbox={Provider.IsSandbox} />
                  {features.promotions && <DepositBonus leastAmount={method.MinAmount} />}
                  {features.promotions && <CoinBonusForm />}
                </>
              ))
            }
          </MethodPicker>
          <RecentPayments title={t('cashier.incoming')} filter={LATEST} />
          {user && Provider && <X1Widget currency={user.Currency} isSandbox={Provider.IsSandbox} />}
        </>
      )}
    </Loaded>
  );
}
