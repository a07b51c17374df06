import { ReceiptText } from 'lucide-react';
import { type ReactElement, useDeferredValue, useState } from 'react';
import { t } from '#client/i18n.ts';
import { useUser } from '#client/session.ts';
import { useSiteConfig } from '#client/site-config.ts';
import { changeSlip, type PageSlip, slipStore } from '#client/slip-store.ts';
import { useStore } from '#client/store.ts';
import type { SiteConfig } from '#contract/routes/site.ts';
import { SLIP_TABS, type StakeField } from '#core/slip.ts';
import { EmptyState, Skeleton } from '#ui/states.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { LoadFailure } from '#widgets/load-failure.tsx';
import styles from './betslip.module.scss';
import { receiptStore } from './placement.ts';
import { ReceiptView } from './receipt.tsx';
import { SelectionCard } from './selection-card.tsx';
import { SlipFooter } from './slip-footer.tsx';
import { SlipOptions } from './slip-options.tsx';
import { SlipTools } from './slip-tools.tsx';
import { FocusedStakeContext, mainStakeFields } from './stake-fields.ts';
import { SystemStakes } from './system-stakes.tsx';
import { TraderReminder } from './trader-reminder.tsx';
import { useSlipQuote } from './use-slip-quote.ts';

export function Betslip(): ReactElement {
  const receipt = useStore(receiptStore);
  const user = useUser();
  if (receipt && receipt.userId === user?.ID) return <ReceiptView receipt={receipt} />;

  return (
    <>
      <TraderReminder />
      <SlipTabs />
    </>
  );
}

function SlipTabs(): ReactElement {
  const slip = useStore(slipStore);
  const config = useSiteConfig();
  const isEmpty = slip.selections.length === 0;
  // The tapped price is painted first. Mounting the form takes a slow phone several frames.
  const wasEmpty = useDeferredValue(isEmpty);

  if (isEmpty || wasEmpty)
    return <EmptyState icon={ReceiptText} title={t('slip.empty.title')} text={t('slip.empty.text')} />;
  if (!config.data)
    return config.isError ? (
      <LoadFailure onRetry={config.refetch} />
    ) : (
      <Skeleton label={t('site.loading')} rows={2} />
    );

  return (
    <Tabs
      label={t('slip.betType')}
      tabs={SLIP_TABS.map((key) => ({ key, label: t(`slip.tab.${key}`) }))}
      selected={slip.tab}
      onSelect={(tab) => changeSlip({ type: 'tab', tab })}
    >
      <SlipForm key={slip.tab} slip={slip} config={config.data} />
    </Tabs>
  );
}

function SlipForm({ slip, config }: { readonly slip: PageSlip; readonly config: SiteConfig }): ReactElement {
  const quote = useSlipQuote(slip, config);
  const [focused, setFocused] = useState<{ fields: readonly StakeField[]; legCount: number } | null>(null);
  const legCount = slip.selections.filter(({ isBanker }) => slip.tab !== 'system' || !isBanker).length;

  return (
    <FocusedStakeContext value={(fields) => setFocused({ fields, legCount })}>
      <div className={styles.scroller}>
        <fieldset className={styles.content} disabled={quote.context.isInProgress}>
          <SlipTools slip={slip} />
          <ol className={styles.selections} aria-label={t('slip.selections')}>
            {slip.selections.map((selection, position) => (
              <SelectionCard key={selection.oddId} selection={selection} position={position} quote={quote} />
            ))}
          </ol>
          {slip.tab === 'system' && quote.figures && <SystemStakes quote={quote} />}
          <SlipOptions quote={quote} />
        </fieldset>
      </div>
      <SlipFooter
        quote={quote}
        rulesVersion={config.RulesVersion}
        quickFields={focused?.legCount === legCount ? focused.fields : mainStakeFields(slip)}
      />
    </FocusedStakeContext>
  );
}
