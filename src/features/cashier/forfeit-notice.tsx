import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useEffect } from 'react';
import { useFormContext } from 'react-hook-form';
import { showMoney } from '#client/format.ts';
import { load } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { ACCOUNT } from '#client/query-client.ts';
import type { Forfeit } from '#contract/routes/bonuses.ts';
import type { Currency } from '#core/money.ts';
import { Figure, Figures } from '#ui/figures.tsx';
import { Message } from '#ui/states.tsx';
import { FormCheckbox } from '#widgets/form-fields.tsx';

const PARTS = ['Balance', 'InPlay', 'Queued'] as const;

/** Undefined if a withdrawal forfeits nothing, as far as we know. The server checks again. */
export function useForfeit(): Forfeit | undefined {
  const { data } = useQuery({
    queryKey: [ACCOUNT, 'bonuses', 'forfeit'],
    queryFn: () => load('GET /api/bonus/forfeit', {}),
  });

  return data && Number(data.Amount) > 0 ? data : undefined;
}

export function ForfeitNotice({
  forfeit,
  currency,
}: {
  readonly forfeit: Forfeit;
  readonly currency: Currency;
}): ReactElement {
  const { setValue } = useFormContext();
  // A tick was for the amount that stood beside it.
  useEffect(() => {
    if (forfeit.Amount) setValue('IsForfeitAgreed', false);
  }, [forfeit.Amount, setValue]);

  return (
    <>
      <Message tone="warning">
        <p>{t('bonus.forfeit.warning')}</p>
        <Figures>
          {PARTS.filter((part) => Number(forfeit[part]) > 0).map((part) => (
            <Figure key={part} label={t(`bonus.forfeit.${part}`)}>
              {showMoney(forfeit[part], currency)}
            </Figure>
          ))}
        </Figures>
      </Message>
      <FormCheckbox name="IsForfeitAgreed" requiredMessage={t('bonus.forfeit.required')}>
        {t('bonus.forfeit.agree', { amount: showMoney(forfeit.Amount, currency) })}
      </FormCheckbox>
    </>
  );
}
