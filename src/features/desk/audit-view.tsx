import { type ReactElement, useState } from 'react';
import { Link } from 'wouter';
import { useShowDate } from '#client/dates.ts';
import { t, translateOr } from '#client/i18n.ts';
import { AUDIT_ACTIONS, type AuditAction } from '#contract/desk.ts';
import { deskPath } from '#contract/desk-paths.ts';
import type { AuditEntry } from '#contract/routes/desk.ts';
import { buttonClass } from '#ui/button.tsx';
import { Select } from '#ui/select.tsx';
import { auditText } from './audit-text.ts';
import styles from './desk.module.scss';
import { PlayerLink } from './links.tsx';
import { Paged } from './paged.tsx';
import { useDeskQuery } from './requests.ts';
import { Table } from './table.tsx';

export function AuditView({ playerId }: { readonly playerId: number | undefined }): ReactElement {
  const showDate = useShowDate();
  const [{ Action, Page }, choose] = useState<{ Action: AuditAction | null; Page: number }>({
    Action: null,
    Page: 1,
  });
  const entries = useDeskQuery('GET /api/desk/audit', {
    Page,
    ...(Action && { Action }),
    ...(playerId && { PlayerId: playerId }),
  });

  return (
    <>
      <div className={styles.tools}>
        <Select
          label={t('desk.column.Action')}
          isLabelHidden
          value={Action}
          options={[null, ...AUDIT_ACTIONS].map((value) => ({
            value,
            label: t(`desk.action.${value ?? 'all'}`),
          }))}
          onChange={(action) => choose({ Action: action, Page: 1 })}
        />
        {playerId && (
          <Link href={deskPath('audit')} className={buttonClass('quiet')}>
            {t('desk.audit.everybody', { id: playerId })}
          </Link>
        )}
      </div>
      <Paged query={entries} empty={t('desk.audit.empty')} onPage={(next) => choose({ Action, Page: next })}>
        {(rows) => (
          <div className={styles.panel}>
            <Table<AuditEntry>
              label={t('desk.section.audit')}
              rows={rows}
              keyOf={({ Id }) => Id}
              columns={[
                {
                  label: t('desk.column.Action'),
                  cell: ({ Action: action, Date: date }) => (
                    <span className={styles.whole}>
                      {t(`desk.action.${action}`)}
                      <small>{`${showDate(date, 'day')} ${showDate(date, 'seconds')}`}</small>
                    </span>
                  ),
                },
                {
                  label: t('desk.column.By'),
                  cell: ({ Staff }) => Staff?.UserName ?? t('desk.audit.commandLine'),
                },
                {
                  label: t('desk.column.Player'),
                  cell: ({ Player }) => Player && <PlayerLink player={Player} />,
                },
                { label: t('desk.column.Details'), cell: (entry) => <Details {...entry} /> },
              ]}
            />
          </div>
        )}
      </Paged>
    </>
  );
}

function Details({ Details: details }: AuditEntry): ReactElement {
  return (
    <dl className={styles.details}>
      {Object.entries(details).map(([name, value]) => (
        <div key={name}>
          <dt>{translateOr(`desk.detail.${name}`, name)}</dt>
          <dd>{auditText(name, value ?? '')}</dd>
        </div>
      ))}
    </dl>
  );
}
