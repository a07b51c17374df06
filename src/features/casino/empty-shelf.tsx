import type { ReactElement, ReactNode } from 'react';
import { t } from '#client/i18n.ts';
import type { Shelf } from '#contract/casino-shelves.ts';
import { EmptyState } from '#ui/states.tsx';
import { shelfIcon, shelfTitle } from './shelf-looks.ts';

export function EmptyShelf({
  shelf,
  children,
}: {
  readonly shelf: Shelf;
  readonly children?: ReactNode;
}): ReactElement {
  const kind = shelf.name === 'recent' || shelf.name === 'favorites' ? shelf.name : 'category';

  return (
    <EmptyState
      icon={shelfIcon(shelf)}
      title={t(`casino.empty.${kind}.title`, { title: shelfTitle(shelf) })}
      text={t(`casino.empty.${kind}.text`)}
    >
      {children}
    </EmptyState>
  );
}
