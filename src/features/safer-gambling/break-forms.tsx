import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { askToConfirm, showSuccess } from '#client/dialogs.ts';
import { call, type Reply } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import type { SaferGambling } from '#contract/routes/safer-gambling.ts';
import { EXCLUSION_MONTHS, MAX_TIME_OUT_DAYS } from '#contract/safer-gambling.ts';
import { Section } from '#ui/section.tsx';
import { Form, Submit } from '#widgets/form.tsx';
import { FormSelect, FormText } from '#widgets/form-fields.tsx';
import { adopt } from './use-safer-gambling.ts';

const BREAKS = {
  'time-out': {
    lengths: [1, 7, 30, MAX_TIME_OUT_DAYS],
    describe: (count: number) => t('breaks.days', { count }),
    begin: (Days: number) => call('POST /api/saferGambling/timeOut', { Days }),
  },
  'self-exclusion': {
    lengths: [EXCLUSION_MONTHS.least, 12, 24, EXCLUSION_MONTHS.most],
    describe: (count: number) => t('breaks.months', { count }),
    begin: (Months: number) => call('POST /api/saferGambling/selfExclude', { Months }),
  },
};

async function beginIfConfirmed(
  kind: keyof typeof BREAKS | 'closed',
  begin: () => Promise<Reply<SaferGambling>>,
  length = '',
): Promise<Reply<unknown> | undefined> {
  if (
    !(await askToConfirm({
      title: t(`breaks.${kind}.title`),
      text: t(`breaks.${kind}.question`, { length }),
    }))
  )
    return undefined;

  const reply = adopt(await begin());
  if (reply.ok) showSuccess(t(`breaks.${kind}.done`));
  return reply;
}

export function BreakForm({ kind }: { readonly kind: keyof typeof BREAKS }): ReactElement {
  const { lengths, describe, begin } = BREAKS[kind];
  const form = useForm({ defaultValues: { Length: '' } });

  return (
    <Section title={t(`breaks.${kind}.title`)} text={t(`breaks.${kind}.text`)}>
      <Form
        form={form}
        onSubmit={({ Length }) =>
          beginIfConfirmed(kind, () => begin(Number(Length)), describe(Number(Length)))
        }
      >
        <FormSelect
          name="Length"
          label={t('breaks.length')}
          options={lengths.map((count) => ({ value: String(count), label: describe(count) }))}
        />
        <Submit variant="secondary">{t(`breaks.${kind}.begin`)}</Submit>
      </Form>
    </Section>
  );
}

export function ClosureForm(): ReactElement {
  const form = useForm({ defaultValues: { Password: '' } });

  return (
    <Section title={t('breaks.closed.title')} text={t('breaks.closed.text')}>
      <Form
        form={form}
        onSubmit={(values) =>
          beginIfConfirmed('closed', () => call('POST /api/saferGambling/closeAccount', values))
        }
      >
        <FormText
          name="Password"
          label={t('account.password')}
          type="password"
          autoComplete="current-password"
        />
        <Submit variant="secondary">{t('breaks.closed.begin')}</Submit>
      </Form>
    </Section>
  );
}
