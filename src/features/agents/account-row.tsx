import { Lock, LockOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { useShowDate } from '#client/dates.ts';
import { askToConfirm, showError } from '#client/dialogs.ts';
import { showMoney } from '#client/format.ts';
import { call } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { refresh } from '#client/query-client.ts';
import { termsOfType } from '#contract/agents.ts';
import type { SubAccount } from '#contract/routes/agents.ts';
import { Button } from '#ui/button.tsx';
import { Badge } from '#ui/states.tsx';
import { typeName } from './agent-page.tsx';
import styles from './agents.module.scss';
import { showRate } from './term-fields.tsx';

interface AccountRowProps {
  readonly account: SubAccount;
  readonly onOpen: () => void;
  /** Null for an account that has another agent between it and the viewer. */
  readonly onEdit: (() => void) | null;
}

export function AccountRow({ account, onOpen, onEdit }: AccountRowProps): ReactElement {
  const showDate = useShowDate();
  const terms = termsOfType(account.UserType);
  const LockIcon = account.IsLocked ? LockOpen : Lock;

  return (
    <li aria-label={account.UserName}>
      <header>
        <strong>{account.UserName}</strong>
        <Badge>{typeName(account.UserType)}</Badge>
        {account.IsLocked && <Badge tone="bad">{t('agents.locked')}</Badge>}
        <small>{t('agents.joined', { date: showDate(account.JoinedAt, 'moment') })}</small>
      </header>
      <dl className={styles.facts}>
        <div>
          <dt>{t('agents.balance')}</dt>
          <dd>{showMoney(account.Balance, account.Currency)}</dd>
        </div>
        {terms.map((name) => (
          <div key={name}>
            <dt>{t(`agents.term.${name}`)}</dt>
            <dd>{showRate(account[name])}</dd>
          </div>
        ))}
      </dl>
      <footer>
        {account.SubAccountCount > 0 && (
          <Button onClick={onOpen}>{t('agents.below', { count: account.SubAccountCount })}</Button>
        )}
        {onEdit && terms.length > 0 && <Button onClick={onEdit}>{t('agents.terms')}</Button>}
        <Button onClick={() => toggleLock(account)}>
          <LockIcon size={14} aria-hidden />
          {t(account.IsLocked ? 'agents.unlock' : 'agents.lock')}
        </Button>
      </footer>
    </li>
  );
}

async function toggleLock({ Id, UserName, IsLocked }: SubAccount): Promise<void> {
  const question = { title: t('agents.lock'), text: t('agents.confirmLock', { name: UserName }) };
  if (!IsLocked && !(await askToConfirm(question))) return;

  const reply = await call(IsLocked ? 'POST /api/agent/unlock' : 'POST /api/agent/lock', { UserId: Id });
  if (!reply.ok) showError(reply.reason);
  refresh('agent');
}
