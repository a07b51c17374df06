import type { ComponentType } from 'react';
import { lazyPart } from '#client/lazy-part.tsx';
import { MatchCard } from './match-card.tsx';
import { DoubleLineRow, type ListItemProps, SingleLineRow } from './match-row.tsx';

interface ListFormat {
  readonly Item: ComponentType<ListItemProps>;
  /** In a narrow list, and in a wide one. */
  readonly heights: readonly [number, number];
  /** Cards stand side by side, as many as fit. */
  readonly minWidth?: number;
  readonly hasColumns?: true;
}

export type ListFormatName = 'doubleline' | 'singleline' | 'cards' | 'korean' | 'outright';

export const LIST_FORMATS: Record<ListFormatName, ListFormat> = {
  doubleline: { Item: DoubleLineRow, heights: [80, 64], hasColumns: true },
  singleline: { Item: SingleLineRow, heights: [56, 54], hasColumns: true },
  cards: {
    Item: MatchCard,
    heights: [176, 176],
    minWidth: 260,
  },
  korean: {
    Item: lazyPart(async () => (await import('./korean-rows.tsx')).KoreanRows),
    heights: [188, 152],
  },
  outright: {
    Item: lazyPart(async () => (await import('./outright-card.tsx')).OutrightCard),
    heights: [200, 152],
  },
};
