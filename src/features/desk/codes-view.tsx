import { Plus, Ticket } from 'lucide-react';
import type { ReactElement } from 'react';
import { useShowDate } from '#client/dates.ts';
import { askToConfirm } from '#client/dialogs.ts';
import { showMoney } from '#client/format.ts';
import type { Reply } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import type { BonusCode } from '#contract/routes/bonuses.ts';
import { Button } from '#ui/button.tsx';
import { EmptyState } from '#ui/states.tsx';
import { Loaded } from '#widgets/loaded.tsx';
import { Action } from './action.tsx';
import { CodeDialog } from './code-dialog.tsx';
import styles from './desk.module.scss';
import { openDialog } from './form-dialog.tsx';
import { send, useDeskQuery } from './requests.ts';
import { Table } from './table.tsx';

export function CodesView(): ReactElement {
  const showDate = useShowDate();
  const codes = useDeskQuery('GET /api/desk/bonusCodes', {});
  const moment = (date: string | null): string | null => date && showDate(date, 'moment');

  return (
    <>
      <div className={styles.tools}>
        <p className={styles.note}>{t('desk.code.currencies')}</p>
        <Button variant="primary" onClick={() => openDialog(<CodeDialog />)}>
          <Plus size={16} aria-hidden />
          {t('desk.code.new')}
        </Button>
      </div>
      <Loaded query={codes}>
        {({ Codes }) =>
          Codes.length === 0 ? (
            <EmptyState icon={Ticket} title={t('desk.code.empty')} />
          ) : (
            <div className={styles.panel}>
              <Table<BonusCode>
                label={t('desk.section.codes')}
                rows={Codes}
                keyOf={({ Code }) => Code}
                columns={[
                  { label: t('desk.detail.Code'), cell: (code) => <CodeName {...code} /> },
                  { label: t('desk.code.gives'), cell: (code) => <Gift {...code} /> },
                  { label: t('desk.code.StartsAt'), cell: ({ StartsAt }) => moment(StartsAt) },
                  {
                    label: t('desk.code.EndsAt'),
                    cell: ({ Code, EndsAt, CanEnd }) => (
                      <>
                        {EndsAt && <div>{moment(EndsAt)}</div>}
                        {CanEnd && <Action run={() => endCode(Code)}>{t('desk.code.end')}</Action>}
                      </>
                    ),
                  },
                  {
                    label: t('desk.code.uses'),
                    isFigure: true,
                    cell: ({ Uses, MaxUses }) => (MaxUses === null ? Uses : `${Uses} / ${MaxUses}`),
                  },
                ]}
              />
            </div>
          )
        }
      </Loaded>
    </>
  );
}

async function endCode(Code: string): Promise<Reply<unknown> | undefined> {
  const question = { title: t('desk.code.end'), text: t('desk.code.confirmEnd', { code: Code }) };

  return (await askToConfirm(question)) ? send('POST /api/desk/bonusCodes/end', { Code }) : undefined;
}

function CodeName({ Code, Assignee, IsListed }: BonusCode): ReactElement {
  return (
    <>
      <b>{Code}</b>
      <small>
        {Assignee
          ? t('desk.code.onlyFor', { player: Assignee })
          : t(IsListed ? 'desk.code.listed' : 'desk.code.unlisted')}
      </small>
    </>
  );
}

function Gift({ Terms }: BonusCode): ReactElement {
  const { Kind, Amount, Currency, Percent, Spins, MinDeposit, Wagering, ValidDays } = Terms;
  const conditions = [
    MinDeposit &&
      t(Terms.IsFirstDepositOnly ? 'desk.code.firstDeposit' : 'desk.code.deposit', {
        amount: showMoney(MinDeposit, Currency),
      }),
    Wagering && t('desk.code.wagering', { multiple: Wagering.Multiple, price: Wagering.MinPrice }),
    t('desk.code.days', { count: ValidDays }),
  ];

  return (
    <>
      {t(`desk.code.gift.${Kind}`, { amount: showMoney(Amount, Currency), percent: Percent, spins: Spins })}
      <small>{conditions.filter(Boolean).join(' · ')}</small>
    </>
  );
}
