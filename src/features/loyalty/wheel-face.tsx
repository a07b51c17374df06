import type { ReactElement } from 'react';
import { t } from '#client/i18n.ts';
import type { Wheel } from '#contract/routes/loyalty.ts';
import { BONUS_ICONS, roundMoney } from '#widgets/bonus-terms.tsx';

const RADIUS = 94;
const ICON_SIZE = 14;
/** A longer label is squeezed to this width. */
const LABEL = { length: 9, width: 52 };

/** The first segment is at the top, and the others follow clockwise. */
export function WheelFace({ prizes }: { readonly prizes: Wheel['Prizes'] }): ReactElement {
  const half = Math.PI / prizes.length;
  const [x, y] = [RADIUS * Math.sin(half), -RADIUS * Math.cos(half)];

  return (
    <svg viewBox="-100 -100 200 200" aria-hidden="true">
      {prizes.map(({ Terms }, segment) => {
        const Icon = BONUS_ICONS[Terms.Kind];
        const label =
          Terms.Spins === null ? roundMoney(Terms.Amount, Terms) : t('loyalty.spins', { count: Terms.Spins });

        return (
          <g
            key={Terms.Kind + label}
            transform={`rotate(${(segment * 360) / prizes.length})`}
            data-kind={Terms.Kind}
          >
            <path d={`M0 0L${-x} ${y}A${RADIUS} ${RADIUS} 0 0 1 ${x} ${y}Z`} />
            <text
              y={-70}
              textLength={label.length > LABEL.length ? LABEL.width : undefined}
              lengthAdjust="spacingAndGlyphs"
            >
              {label}
            </text>
            <Icon size={ICON_SIZE} x={-ICON_SIZE / 2} y={-62} />
          </g>
        );
      })}
      <circle r={RADIUS + 2} />
    </svg>
  );
}
