import type { ReactElement } from 'react';
import { SCATTER, type SlotSymbol, WILD } from '#core/games/slot.ts';
import type { SlotName } from '#core/games/slot-machines.ts';
import styles from './slot.module.scss';
import { t } from './texts.ts';

/** A theme's lobby picture also defines its scene and symbols. A frame without an origin can use them only from its own page. */
export async function loadArt(name: SlotName): Promise<void> {
  const response = await fetch(`art/${name}.svg`);
  if (!response.ok) throw new Error(`The picture of ${name} answered ${response.status}.`);

  const { documentElement } = new DOMParser().parseFromString(await response.text(), 'image/svg+xml');
  // With `display: none` its gradients would not paint.
  Object.assign(documentElement.style, { position: 'absolute', width: '0', height: '0' });
  documentElement.setAttribute('aria-hidden', 'true');
  document.body.append(documentElement);
}

export function Scene(): ReactElement {
  return (
    <svg viewBox="0 0 400 300" preserveAspectRatio="xMidYMax slice" className={styles.scene} aria-hidden>
      <use href="#scene" />
    </svg>
  );
}

export function SymbolArt({ symbol }: { readonly symbol: SlotSymbol }): ReactElement {
  return (
    <svg viewBox="0 0 100 100" aria-hidden>
      <use href={`#symbol-${symbol}`} />
      {(symbol === WILD || symbol === SCATTER) && (
        <text x="50" y="94" className={symbol === WILD ? styles.wildLabel : styles.scatterLabel}>
          {t(`printed.${symbol}`)}
        </text>
      )}
    </svg>
  );
}
