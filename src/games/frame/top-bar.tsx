import { History, Info, ShieldCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { readAmount } from '#core/games/stakes.ts';
import { IconButton } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Badge } from '#ui/states.tsx';
import { FairnessPanel } from './fairness-panel.tsx';
import styles from './frame.module.scss';
import { HistoryPanel } from './history-panel.tsx';
import { showMoney } from './money.ts';
import { RulesPanel } from './rules-panel.tsx';
import { useSession } from './session.ts';
import { t } from './texts.ts';

const PANELS = [
  { key: 'rules', icon: Info, Content: RulesPanel },
  { key: 'history', icon: History, Content: HistoryPanel },
  { key: 'fairness', icon: ShieldCheck, Content: FairnessPanel },
] as const;

export function TopBar(): ReactElement {
  const { seat, phase } = useSession();
  const [panel, setPanel] = useState<(typeof PANELS)[number] | null>(null);

  const { Round, Currency } = seat;
  const unseenWin =
    phase === 'revealing' && Round?.Status === 'done' ? (Round.CappedAt ?? Round.Payout) : null;
  const balance = readAmount(seat.Balance, Currency) - readAmount(unseenWin ?? '0', Currency);

  return (
    <header className={styles.top}>
      <h1>{seat.Title}</h1>
      {seat.IsDemo && <Badge tone="warning">{t('demo')}</Badge>}
      <p className={styles.balance}>
        <span>{t(seat.IsDemo ? 'demoBalance' : 'balance')}</span>
        <b data-balance>{showMoney(balance, Currency)}</b>
      </p>
      {PANELS.map((each) => (
        <IconButton
          key={each.key}
          icon={each.icon}
          label={t(`${each.key}.title`)}
          onClick={() => setPanel(each)}
        />
      ))}
      {panel && (
        <Dialog
          title={t(`${panel.key}.title`)}
          closeLabel={t('close')}
          variant="full"
          onClose={() => setPanel(null)}
        >
          <div className={styles.panel}>
            <panel.Content />
          </div>
        </Dialog>
      )}
    </header>
  );
}
