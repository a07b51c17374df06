import { Wallet } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { t, translateOr } from '#client/i18n.ts';
import type { PaymentMethod } from '#contract/routes/cashier.ts';
import { Chips } from '#ui/chips.tsx';
import { EmptyState } from '#ui/states.tsx';
import { methodIcon } from '#widgets/method-icon.ts';
import { methodName } from '#widgets/payment-card.tsx';
import styles from './cashier.module.scss';

/** The processor behind the coins, which are offered by name. */
const HIDDEN_KEY = 'coinspaid';

export function tooltipOf({ Key }: PaymentMethod): string | undefined {
  return translateOr(`methodTooltip.${Key}`, '') || undefined;
}

interface MethodPickerProps {
  readonly methods: readonly PaymentMethod[];
  readonly preferredKey?: string | null;
  /** Mounted afresh for each choice, which resets its form. */
  readonly children: (method: PaymentMethod) => ReactNode;
}

export function MethodPicker({ methods, preferredKey, children }: MethodPickerProps): ReactElement {
  const [chosenKey, setChosenKey] = useState(preferredKey);
  const offered = methods.filter(({ Key }) => Key !== HIDDEN_KEY);
  const chosen = offered.find(({ Key }) => Key === chosenKey) ?? offered[0];
  if (!chosen) return <EmptyState icon={Wallet} title={t('cashier.none')} text={t('cashier.noneHint')} />;

  return (
    <>
      <div className={styles.methods}>
        <Chips label={t('cashier.methods')}>
          {offered.map((method) => {
            const Icon = methodIcon(method);

            return (
              <button
                key={method.Key}
                id={method.OriginalValue.replaceAll('-', '')}
                type="button"
                title={tooltipOf(method)}
                aria-pressed={method === chosen}
                onClick={() => setChosenKey(method.Key)}
              >
                <Icon size={16} aria-hidden />
                {methodName(method.Key, method.Name)}
              </button>
            );
          })}
        </Chips>
      </div>
      <div key={chosen.Key} className={styles.section}>
        {children(chosen)}
      </div>
    </>
  );
}
