import type { ComponentType, ReactElement } from 'react';
import { accountSectionStore } from '#client/account-modal.ts';
import { t } from '#client/i18n.ts';
import { useStore } from '#client/store.ts';
import { ACCOUNT_SECTIONS, type AccountSection } from '#contract/modals.ts';
import { DetailsSection } from '#features/account/details-section.tsx';
import { SecuritySection } from '#features/account/security-section.tsx';
import { VerificationSection } from '#features/account/verification-section.tsx';
import { SaferGamblingSection } from '#features/safer-gambling/safer-gambling-section.tsx';
import { Tabs } from '#ui/tabs.tsx';
import styles from './account-modal.module.scss';

const CONTENT: Record<AccountSection, ComponentType> = {
  details: DetailsSection,
  security: SecuritySection,
  verification: VerificationSection,
  saferGambling: SaferGamblingSection,
};

export function AccountInfoTab(): ReactElement {
  const section = useStore(accountSectionStore);
  const Content = CONTENT[section];
  const tabs = ACCOUNT_SECTIONS.map((key) => ({ key, label: t(`accountSection.${key}`) }));

  return (
    <div className={styles.sections}>
      <Tabs
        label={t('accountTab.accountInfo')}
        tabs={tabs}
        selected={section}
        onSelect={accountSectionStore.set}
      >
        <Content />
      </Tabs>
    </div>
  );
}
