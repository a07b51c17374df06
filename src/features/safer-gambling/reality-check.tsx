import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useEffect, useState } from 'react';
import { openAccountSection } from '#client/account-modal.ts';
import { showError } from '#client/dialogs.ts';
import { showMoney } from '#client/format.ts';
import { load } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { nowStore } from '#client/now.ts';
import { ACCOUNT } from '#client/query-client.ts';
import { signOut } from '#client/session.ts';
import { useStore } from '#client/store.ts';
import { type Visit, visitStore } from '#client/visit.ts';
import type { User } from '#contract/routes/user.ts';
import { Button } from '#ui/button.tsx';
import { Dialog, DialogActions } from '#ui/dialog.tsx';
import { Figure, Figures } from '#ui/figures.tsx';
import { Loaded } from '#widgets/loaded.tsx';

const MINUTE_MS = 60_000;
/** After so long with no tab in sight, the next look at the site is a new visit. */
const AWAY_MS = 30 * MINUTE_MS;

/** Interrupts every `minutes` of a visit, with its length and its result. */
export function RealityCheck({
  user,
  minutes,
}: {
  readonly user: User;
  readonly minutes: number;
}): ReactElement | null {
  const visit = useStore(visitStore);
  const isDue = useStore(
    nowStore,
    (nowMs) => isCurrent(visit, user.ID, nowMs) && nowMs - visit.checkedMs >= minutes * MINUTE_MS,
  );

  useEffect(() => nowStore.subscribe(() => noteSeen(user.ID)), [user.ID]);

  return isDue && visit ? <Reminder user={user} visit={visit} /> : null;
}

function isCurrent(visit: Visit | null, userId: number, nowMs: number): visit is Visit {
  return visit?.userId === userId && Math.abs(nowMs - visit.seenMs) < AWAY_MS;
}

function noteSeen(userId: number): void {
  const visit = visitStore.get();
  const nowMs = Date.now();
  if (document.hidden) return;

  if (!isCurrent(visit, userId, nowMs))
    visitStore.save({ userId, startedMs: nowMs, checkedMs: nowMs, seenMs: nowMs });
  else if (nowMs - visit.seenMs >= MINUTE_MS) visitStore.save({ ...visit, seenMs: nowMs });
}

function Reminder({ user, visit }: { readonly user: User; readonly visit: Visit }): ReactElement {
  const [elapsed] = useState(() => (Date.now() - visit.startedMs) / MINUTE_MS);
  const activity = useQuery({
    queryKey: [ACCOUNT, 'activity', elapsed],
    queryFn: () => load('GET /api/saferGambling/activity', { Minutes: Math.ceil(elapsed) }),
  });
  const carryOn = (): void => visitStore.save({ ...visit, checkedMs: Date.now() });

  function review(): void {
    carryOn();
    openAccountSection('saferGambling');
  }

  async function stop(): Promise<void> {
    const reply = await signOut();
    if (!reply.ok) showError(reply.reason);
  }

  return (
    <Dialog title={t('realityCheck.title')} closeLabel={t('site.close')} onClose={carryOn}>
      <p>{t('realityCheck.elapsed', { count: Math.floor(elapsed) })}</p>
      <Loaded query={activity}>
        {({ Staked, Won, Net }) => (
          <Figures>
            <Figure label={t('realityCheck.staked')}>{showMoney(Staked, user.Currency)}</Figure>
            <Figure label={t('realityCheck.won')}>{showMoney(Won, user.Currency)}</Figure>
            <Figure label={t('realityCheck.net')}>{showMoney(Net, user.Currency)}</Figure>
          </Figures>
        )}
      </Loaded>
      <DialogActions>
        <Button onClick={stop}>{t('account.signOut')}</Button>
        <Button onClick={carryOn}>{t('realityCheck.continue')}</Button>
      </DialogActions>
      <Button variant="quiet" onClick={review}>
        {t('realityCheck.review')}
      </Button>
    </Dialog>
  );
}
