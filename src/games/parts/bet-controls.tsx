import { Repeat2, Trash2, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { totalOf } from '#core/games/rules.ts';
import { STAKE_UNIT } from '#core/games/stakes.ts';
import { showMoney } from '#games/frame/money.ts';
import { useSession } from '#games/frame/session.ts';
import { t } from '#games/frame/texts.ts';
import styles from './betting.module.scss';
import { CHIP_UNITS, Chip } from './chip.tsx';
import { PlayButton } from './game-layout.tsx';
import { ToolButton } from './tool-button.tsx';
import type { Betting } from './use-bets.ts';

interface BetControlsProps {
  readonly betting: Betting;
  /** Of the button that stakes what lies on the table. */
  readonly label: string;
  readonly onPlay: () => void;
}

export function BetControls({ betting, label, onPlay }: BetControlsProps): ReactElement {
  const currency = useSession().seat.Currency;
  const { isLocked } = betting;
  const total = totalOf(betting.shown);

  return (
    <>
      <fieldset className={styles.rack} aria-label={t('bets.chips')}>
        {CHIP_UNITS.map((units) => units * STAKE_UNIT[currency]).map((value) => (
          <label key={value}>
            <input
              type="radio"
              name="chip"
              aria-label={showMoney(value, currency)}
              checked={value === betting.chip}
              onChange={() => betting.pick(value)}
            />
            <Chip amount={value} currency={currency} />
          </label>
        ))}
      </fieldset>
      <ToolButton
        icon={Undo2}
        label={t('bets.undo')}
        isDisabled={isLocked || !betting.hasBegun}
        onPress={betting.undo}
      />
      <ToolButton
        icon={Trash2}
        label={t('bets.clear')}
        isDisabled={isLocked || total === 0n}
        onPress={betting.clear}
      />
      <ToolButton
        icon={Repeat2}
        label={t('bets.repeat')}
        isDisabled={isLocked || totalOf(betting.last) === 0n}
        onPress={betting.repeat}
      />
      <PlayButton
        label={label}
        detail={showMoney(total, currency)}
        isDisabled={isLocked || total === 0n}
        onPress={onPlay}
      />
    </>
  );
}
