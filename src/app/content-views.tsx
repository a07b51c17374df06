import type { ReactElement } from 'react';
import { BonusTermsPage } from '#features/bonuses/bonus-terms-page.tsx';
import { NamedText } from '#features/content/named-text.tsx';

export { BlogPage } from '#features/content/blog-page.tsx';
export { FaqPage } from '#features/content/faq-page.tsx';
export { InformationPage } from '#features/content/information-page.tsx';
export { PaymentMethodsPage } from '#features/content/payment-methods-page.tsx';

export function BonusTermsWithText(): ReactElement {
  return (
    <BonusTermsPage>
      <NamedText name="bonus-terms-conditions" />
    </BonusTermsPage>
  );
}
