import type { ComponentProps, KeyboardEvent, ReactElement } from 'react';
import { showMoney } from '#games/frame/money.ts';
import { useSession } from '#games/frame/session.ts';
import { t } from '#games/frame/texts.ts';
import { classes } from '#ui/classes.ts';
import styles from './betting.module.scss';
import { Chip } from './chip.tsx';
import type { Betting } from './use-bets.ts';

interface BetSpotProps extends ComponentProps<'button'> {
  readonly betting: Betting;
  readonly spot: string;
  readonly label: string;
  /** The words on the spot, where the label lacks them: voice control finds a button by those. */
  readonly printed?: string | undefined;
  /** How the spot did in the round on show. */
  readonly result?: 'won' | 'lost' | undefined;
}

/** A press adds the chip in hand. Delete, or the other mouse button, takes the pile off. `--chip` sizes it. */
export function BetSpot({
  betting,
  spot,
  label,
  printed = '',
  result,
  className,
  children,
  ...rest
}: BetSpotProps): ReactElement {
  const currency = useSession().seat.Currency;
  const stake = betting.shown[spot];
  const name = label.includes(printed) ? label : `${label}, ${printed}`;

  return (
    <button
      type="button"
      className={classes(styles.spot, className)}
      data-spot={spot}
      data-result={result}
      aria-label={stake ? t('bets.staked', { spot: name, amount: showMoney(stake, currency) }) : name}
      aria-disabled={betting.isLocked}
      onClick={() => betting.place(spot)}
      onKeyDown={({ key }) => (key === 'Delete' || key === 'Backspace') && betting.remove(spot)}
      onContextMenu={(event) => {
        event.preventDefault();
        betting.remove(spot);
      }}
      {...rest}
    >
      {children}
      {stake !== undefined && <Chip key={stake} amount={stake} currency={currency} className={styles.pile} />}
    </button>
  );
}

const ARROWS: Readonly<Partial<Record<string, readonly [number, number]>>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** How much worse a step sideways is than a step ahead. */
const SIDEWAYS_COST = 3;

function centreOf(element: Element): readonly [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();

  return [x + width / 2, y + height / 2];
}

function focusNearest(event: KeyboardEvent<HTMLElement>): void {
  const direction = ARROWS[event.key];
  if (!direction || !(event.target instanceof HTMLElement)) return;

  const [fromX, fromY] = centreOf(event.target);
  const [nearest] = [...event.currentTarget.querySelectorAll('button')]
    .map((button) => {
      const [x, y] = centreOf(button);
      const ahead = (x - fromX) * direction[0] + (y - fromY) * direction[1];
      const aside = Math.abs((x - fromX) * direction[1] + (y - fromY) * direction[0]);
      return { button, ahead, cost: ahead + aside * SIDEWAYS_COST };
    })
    .filter(({ ahead }) => ahead > 1)
    .sort((one, other) => one.cost - other.cost);

  event.preventDefault();
  nearest?.button.focus();
}

/** Arrow keys move among the buttons inside, by where they lie. With many, give all but one `tabIndex={-1}`. */
export function SpotGroup(props: ComponentProps<'fieldset'>): ReactElement {
  return <fieldset aria-label={t('bets.table')} onKeyDown={focusNearest} {...props} />;
}
