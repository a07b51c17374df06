import { Minus, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { showMoney } from '#games/frame/money.ts';
import { useSession } from '#games/frame/session.ts';
import { t } from '#games/frame/texts.ts';
import styles from './betting.module.scss';
import { ToolButton } from './tool-button.tsx';

interface StakeStepperProps {
  readonly stake: bigint;
  /** The stakes on offer, rising. */
  readonly steps: readonly bigint[];
  readonly isDisabled: boolean;
  readonly onChange: (stake: bigint) => void;
}

/** For a game with one stake and no chips. */
export function StakeStepper({ stake, steps, isDisabled, onChange }: StakeStepperProps): ReactElement {
  const currency = useSession().seat.Currency;
  const lower = steps.findLast((step) => step < stake) ?? stake;
  const higher = steps.find((step) => step > stake) ?? stake;

  return (
    <div className={styles.stepper}>
      <ToolButton
        icon={Minus}
        label={t('bets.lower')}
        isDisabled={isDisabled || lower === stake}
        onPress={() => onChange(lower)}
      />
      <p aria-live="polite">
        <small>{t('bets.stake')}</small> {showMoney(stake, currency)}
      </p>
      <ToolButton
        icon={Plus}
        label={t('bets.raise')}
        isDisabled={isDisabled || higher === stake}
        onPress={() => onChange(higher)}
      />
    </div>
  );
}
