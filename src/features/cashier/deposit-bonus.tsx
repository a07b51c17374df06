import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { depositCodeStore, useBonuses, useOffers } from '#client/bonuses.ts';
import { showError } from '#client/dialogs.ts';
import { call, type Reply } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { refresh } from '#client/query-client.ts';
import type { BonusTerms } from '#contract/bonuses.ts';
import { fail } from '#core/outcome.ts';
import { Button } from '#ui/button.tsx';
import { Disclosure } from '#ui/disclosure.tsx';
import { Badge } from '#ui/states.tsx';
import { bonusKindName, bonusTitle, roundMoney, TermFigures } from '#widgets/bonus-terms.tsx';
import { Form, Submit } from '#widgets/form.tsx';
import { FormText } from '#widgets/form-fields.tsx';
import styles from './cashier.module.scss';

async function change(request: Promise<Reply<unknown>>): Promise<void> {
  const reply = await request;
  refresh('bonuses');
  if (!reply.ok) showError(reply.reason);
}

/** The bonuses that the next deposit can earn; or, until one is chosen, the welcome bonus to add. */
export function DepositBonus({ leastAmount = '0' }: { readonly leastAmount?: string }): ReactElement | null {
  const appended = useBonuses('GET /api/bonus/appended').data;
  const welcome = useOffers('general').data?.find(
    ({ Terms, State }) => Terms.IsFirstDepositOnly && State === 'open',
  );
  if (!appended || (appended.length === 0 && !welcome)) return null;

  return (
    <section className={styles.bonuses} aria-label={t('bonus.withDeposit.title')}>
      {appended.map(({ Id, Terms }) => (
        <Choice
          key={Id}
          terms={Terms}
          leastAmount={leastAmount}
          isChosen
          onChange={() => change(call('POST /api/bonus/cancel', { Id }))}
        />
      ))}
      {appended.length > 1 && <small>{t('bonus.withDeposit.onlyOne')}</small>}
      {appended.length === 0 && welcome && (
        <Choice
          terms={welcome.Terms}
          leastAmount={leastAmount}
          onChange={() => change(call('POST /api/bonus/append', { BonusCode: welcome.Code }))}
        />
      )}
    </section>
  );
}

interface ChoiceProps {
  readonly terms: BonusTerms;
  /** The least that the method takes, which may be more than the bonus asks for. */
  readonly leastAmount: string;
  readonly isChosen?: boolean;
  readonly onChange: () => unknown;
}

function Choice({ terms, leastAmount, isChosen, onChange }: ChoiceProps): ReactElement {
  const asked = terms.MinDeposit ?? '0';
  const from = Number(asked) > Number(leastAmount) ? asked : leastAmount;

  return (
    <div>
      <header>
        <div>
          <small>
            {bonusKindName(terms)} · {t('bonus.withDeposit.from', { amount: roundMoney(from, terms) })}
          </small>
          <strong>{bonusTitle(terms)}</strong>
        </div>
        {isChosen && <Badge tone="good">{t('bonus.withDeposit.chosen')}</Badge>}
        <Button onClick={onChange}>{t(isChosen ? 'bonus.remove' : 'bonus.withDeposit.add')}</Button>
      </header>
      <Disclosure label={t('bonus.terms')}>
        <TermFigures terms={terms} />
      </Disclosure>
    </div>
  );
}

/** Coins come without a form, so their bonus is chosen beforehand. */
export function CoinBonusForm(): ReactElement {
  const form = useForm({ defaultValues: { BonusCode: depositCodeStore.get() } });

  async function append({ BonusCode }: { BonusCode: string }): Promise<Reply<unknown>> {
    const reply = await call('POST /api/bonus/append', { BonusCode });
    refresh('bonuses');
    if (reply.ok) {
      depositCodeStore.set('');
      form.reset({ BonusCode: '' });
    }

    // The server's own words say what is wrong with the code.
    return !reply.ok && reply.reason.Name === 'BonusUnavailable'
      ? fail({ ...reply.reason, Name: 'InvalidInput' })
      : reply;
  }

  return (
    <Form form={form} onSubmit={append}>
      <FormText
        name="BonusCode"
        label={t('bonus.claim.field')}
        hint={t('bonus.withDeposit.coinHint')}
        autoComplete="off"
        maxLength={64}
      />
      <Submit variant="secondary">{t('bonus.withDeposit.apply')}</Submit>
    </Form>
  );
}
