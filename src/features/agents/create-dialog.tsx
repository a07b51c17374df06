import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { countryName } from '#client/glossary.ts';
import { call, load, type Reply } from '#client/http.ts';
import { languageTag, t } from '#client/i18n.ts';
import { operator } from '#client/operator.ts';
import { refresh } from '#client/query-client.ts';
import { currentUser } from '#client/session.ts';
import { birthDateProblem, FIRST_BIRTH_YEAR } from '#contract/account-rules.ts';
import { typesBelow } from '#contract/agents.ts';
import type { AgentTerms, CurrentAgent } from '#contract/routes/agents.ts';
import type { RouteInput } from '#contract/routes/index.ts';
import { UserType } from '#contract/users.ts';
import { Dialog } from '#ui/dialog.tsx';
import { AS_TYPED, checkNewPassword, ruled } from '#widgets/field-checks.ts';
import { FieldRow, Form, Submit } from '#widgets/form.tsx';
import { FormSelect, FormText } from '#widgets/form-fields.tsx';
import { Loaded } from '#widgets/loaded.tsx';
import { typeName } from './agent-page.tsx';
import { TermFields, typedTerms } from './term-fields.tsx';

type Request = RouteInput<'POST /api/agent/create'>;
type Values = AgentTerms &
  Pick<Request, 'UserName' | 'Email' | 'Password' | 'FirstName' | 'LastName' | 'Country' | 'Currency'> &
  Record<'UserType' | 'birthDate', string>;

function readBirthDate(date: string): Record<'BirthYear' | 'BirthMonth' | 'BirthDay', number> {
  const [BirthYear = 0, BirthMonth = 0, BirthDay = 0] = date.split('-').map(Number);

  return { BirthYear, BirthMonth, BirthDay };
}

function checkBirthDate(date: string): string | undefined {
  const birth = readBirthDate(date);
  if (birth.BirthYear < FIRST_BIRTH_YEAR) return t('agents.badYear');

  return birthDateProblem(birth, new Date(), operator.minimumAge) && t('agents.underAge');
}

export function CreateDialog({
  agent,
  onClose,
}: {
  readonly agent: CurrentAgent;
  readonly onClose: () => void;
}): ReactElement {
  const lists = useQuery({
    queryKey: ['registration-lists'],
    queryFn: () => load('GET /api/auth/registrationLists', {}),
  });
  const user = currentUser();
  const form = useForm<Values>({
    defaultValues: {
      ...{
        UserType: String(UserType.USER),
        Country: user?.Country?.Code ?? '',
        Currency: user?.Currency ?? 'EUR',
      },
      ...{ AgentCommission: '', SubAgentCommission: '', PositionTaking: '', Rebate: '' },
    },
  });
  const userType = Number(form.watch('UserType')) as Request['UserType'];
  const country = form.watch('Country');

  async function create(values: Values): Promise<Reply<unknown>> {
    const { UserName, Email, Password, FirstName, LastName, Country, Currency } = values;
    const reply = await call('POST /api/agent/create', {
      ...{ UserType: userType, UserName, Email, Password, FirstName, LastName, Country, Currency },
      ...readBirthDate(values.birthDate),
      ...typedTerms(userType, values),
    });
    refresh('agent');
    if (reply.ok) onClose();

    return reply;
  }

  return (
    <Dialog title={t('agents.create')} closeLabel={t('site.close')} onClose={onClose}>
      <Loaded query={lists}>
        {({ Countries }) => (
          <Form form={form} onSubmit={create}>
            <FormSelect
              name="UserType"
              label={t('agents.typeLabel')}
              options={typesBelow(agent.UserType).map((type) => ({
                value: String(type),
                label: typeName(type),
              }))}
            />
            <FieldRow>
              <FormText {...ruled('UserName')} {...AS_TYPED} autoComplete="off" />
              <FormText {...ruled('Email')} {...AS_TYPED} inputMode="email" autoComplete="off" />
            </FieldRow>
            <FormText
              name="Password"
              label={t('agents.firstPassword')}
              type="password"
              autoComplete="new-password"
              check={checkNewPassword}
            />
            <FieldRow>
              <FormText {...ruled('FirstName')} autoComplete="off" />
              <FormText {...ruled('LastName')} autoComplete="off" />
            </FieldRow>
            <FormText name="birthDate" label={t('field.birthDate')} type="date" check={checkBirthDate} />
            <FieldRow>
              <FormSelect
                name="Country"
                label={t('field.Country')}
                options={Countries.map(({ Code }) => ({
                  value: Code,
                  label: countryName(Code),
                })).sort((first, second) => first.label.localeCompare(second.label, languageTag))}
              />
              <FormSelect
                name="Currency"
                label={t('field.Currency')}
                options={(Countries.find(({ Code }) => Code === country)?.Currencies ?? []).map((code) => ({
                  value: code,
                  label: code,
                }))}
              />
            </FieldRow>
            <TermFields userType={userType} own={agent} />
            <Submit>{t('agents.create')}</Submit>
          </Form>
        )}
      </Loaded>
    </Dialog>
  );
}
