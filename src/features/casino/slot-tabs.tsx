import { Columns2, Grid2x2, Square } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { t } from '#client/i18n.ts';
import { IconButton } from '#ui/button.tsx';
import { Chips } from '#ui/chips.tsx';
import styles from './play.module.scss';
import { changeSeating } from './saved.ts';
import { isSlotShown, LAYOUTS, type Seating, SLOTS } from './seating.ts';
import { useCatalogue } from './use-catalogue.ts';

const LAYOUT_ICONS = { 1: Square, 2: Columns2, 4: Grid2x2 };

/** The multi-view's four slots, and how many of them show at once. */
export function SlotTabs({
  seating,
  tools,
}: {
  readonly seating: Seating;
  readonly tools: ReactNode;
}): ReactElement {
  const { byKey } = useCatalogue().catalogue;

  return (
    <div className={styles.slotBar}>
      <Chips label={t('casino.multi.slots')}>
        {SLOTS.map((slot) => (
          <button
            key={slot}
            type="button"
            aria-pressed={isSlotShown(seating, slot)}
            onClick={() => changeSeating((now) => ({ ...now, activeSlot: slot }))}
          >
            <small>{slot + 1}</small>{' '}
            <span>{byKey.get(seating.slots[slot]?.gameKey ?? '')?.title ?? t('casino.multi.empty')}</span>
          </button>
        ))}
      </Chips>
      <div className={styles.layouts}>
        {LAYOUTS.map((layout) => (
          <IconButton
            key={layout}
            icon={LAYOUT_ICONS[layout]}
            label={t('casino.multi.layout', { count: layout })}
            aria-pressed={layout === seating.layout}
            onClick={() => changeSeating((now) => ({ ...now, layout }))}
          />
        ))}
        {tools}
      </div>
    </div>
  );
}
