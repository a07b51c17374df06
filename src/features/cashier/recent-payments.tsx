import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { load } from '#client/http.ts';
import { ACCOUNT } from '#client/query-client.ts';
import type { RouteInput } from '#contract/routes/index.ts';
import { PaymentCard, paymentPolling } from '#widgets/payment-card.tsx';
import styles from './cashier.module.scss';

interface RecentPaymentsProps {
  readonly title: string;
  readonly filter: RouteInput<'GET /api/profile/history/transactions'>;
}

/** Absent while there are none. */
export function RecentPayments({ title, filter }: RecentPaymentsProps): ReactElement | null {
  const { data } = useQuery({
    queryKey: [ACCOUNT, 'payments', 'recent', filter],
    queryFn: () => load('GET /api/profile/history/transactions', filter),
    refetchInterval: ({ state }) => paymentPolling(state.data?.Items),
  });
  if (!data?.Items.length) return null;

  return (
    <section className={styles.section}>
      <h3>{title}</h3>
      {data.Items.map((payment) => (
        <PaymentCard key={payment.Id} payment={payment} />
      ))}
    </section>
  );
}
