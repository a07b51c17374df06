import { type ReactElement, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useForm } from 'react-hook-form';
import { promptStore } from '#client/dialogs.ts';
import { call, type Reply } from '#client/http.ts';
import { language, t } from '#client/i18n.ts';
import { announceUser } from '#client/session.ts';
import { btagStore } from '#client/url-parameters.ts';
import { PATHS } from '#contract/paths.ts';
import type { Currency } from '#core/money.ts';
import { Button } from '#ui/button.tsx';
import { Disclosure } from '#ui/disclosure.tsx';
import { AS_TYPED, ruled } from '#widgets/field-checks.ts';
import { Form, Submit } from '#widgets/form.tsx';
import { FormCheckbox, FormText } from '#widgets/form-fields.tsx';
import { TermsLinks } from '#widgets/terms-links.tsx';
import styles from './forms.module.scss';
import { NO_PASSWORD, PasswordFields } from './password-fields.tsx';
import { ContactFields, IdentityFields, NO_DETAILS } from './personal-fields.tsx';
import { ResidenceFields } from './residence-fields.tsx';

const STEPS = [
  { name: 'login', Fields: LoginStep, blank: { Email: '', UserName: '', ...NO_PASSWORD } },
  {
    name: 'personal',
    Fields: PersonalStep,
    blank: { ...NO_DETAILS, UserID: '', Country: '', Currency: '' as Currency },
  },
  {
    name: 'consent',
    Fields: ConsentStep,
    blank: { AgreeWithTerms: false, AgreeWithPrivacyPolicy: false, AllowEmailNotification: false },
  },
] as const;

const BLANK = { ...STEPS[0].blank, ...STEPS[1].blank, ...STEPS[2].blank };

/** What was typed when the form last closed, as by a slip of the thumb onto Back. It lasts for this page only. */
let draft = BLANK;

export function RegisterForm(): ReactElement {
  const [index, setIndex] = useState(0);
  const form = useForm({ defaultValues: draft });
  const progress = useRef<HTMLOListElement>(null);
  const { Fields } = STEPS[index] ?? STEPS[0];
  const isLast = index === STEPS.length - 1;

  // Or the next step would count as submitted, and find fault with its fields from their first letter.
  const { isSubmitSuccessful } = form.formState;
  useEffect(() => {
    if (isSubmitSuccessful) form.reset(undefined, { keepValues: true });
  }, [isSubmitSuccessful, form]);

  useEffect(
    () =>
      form.subscribe({
        formState: { values: true },
        callback({ values }) {
          draft = { ...values, ...NO_PASSWORD, ...STEPS[2].blank };
        },
      }),
    [form],
  );

  function goTo(step: number): void {
    form.clearErrors();
    // At once, so that the step's fields are there to take a refusal.
    flushSync(() => setIndex(step));
    progress.current?.focus();
  }

  async function submit(values: typeof BLANK): Promise<Reply<unknown> | undefined> {
    if (!isLast) return void goTo(index + 1);

    const agreed = { AgreeWithTerms: true, AgreeWithPrivacyPolicy: true } as const;
    const reply = await call('POST /api/auth/register', {
      Language: language,
      ...values,
      ...agreed,
      btag: btagStore.get() ?? undefined,
    });

    if (reply.ok) {
      draft = BLANK;
      btagStore.save(null);
      promptStore.set('welcome');
      announceUser(reply.value);
    } else if (reply.reason.Name !== 'NoAnswer') {
      const field = reply.reason.Name === 'RegistrationRefused' ? 'Email' : (reply.reason.Field ?? '');
      const faulty = STEPS.findIndex(({ blank }) => field in blank);
      if (faulty >= 0) goTo(faulty);
    }
    return reply;
  }

  return (
    <Form form={form} onSubmit={submit}>
      <ol
        ref={progress}
        tabIndex={-1}
        className={styles.steps}
        aria-label={t('register.step', { step: index + 1, steps: STEPS.length })}
      >
        {STEPS.map(({ name }, step) => (
          <li key={name} aria-current={step === index ? 'step' : undefined} data-reached={step <= index}>
            {t(`register.${name}`)}
          </li>
        ))}
      </ol>
      <Fields />
      <Submit>{t(isLast ? 'register.finish' : 'register.next')}</Submit>
      {index > 0 && (
        <Button variant="quiet" onClick={() => goTo(index - 1)}>
          {t('register.back')}
        </Button>
      )}
    </Form>
  );
}

function LoginStep(): ReactElement {
  return (
    <>
      <FormText {...ruled('Email')} {...AS_TYPED} inputMode="email" autoComplete="email" data-autofocus />
      <FormText {...ruled('UserName')} {...AS_TYPED} autoComplete="username" />
      <PasswordFields label={t('account.password')} />
    </>
  );
}

function PersonalStep(): ReactElement {
  return (
    <>
      <IdentityFields />
      <ResidenceFields />
      <ContactFields />
      <FormText {...ruled('UserID')} autoComplete="off" isOptional />
    </>
  );
}

function ConsentStep(): ReactElement {
  return (
    <>
      <FormCheckbox name="AgreeWithTerms" requiredMessage={t('register.mustAgree')}>
        {t('register.terms')}
      </FormCheckbox>
      <TermsLinks
        links={{ [PATHS.terms]: t('information.terms'), [PATHS.houseRules]: t('register.readRules') }}
      />
      <FormCheckbox name="AgreeWithPrivacyPolicy" requiredMessage={t('register.mustAgree')}>
        {t('register.privacy')}
      </FormCheckbox>
      <TermsLinks links={{ [PATHS.privacy]: t('information.privacy') }} />
      <Disclosure label={t('register.whatWeKeep')}>
        <p className={styles.note}>{t('register.kept')}</p>
      </Disclosure>
      <FormCheckbox name="AllowEmailNotification">{t('field.AllowEmailNotification')}</FormCheckbox>
    </>
  );
}
