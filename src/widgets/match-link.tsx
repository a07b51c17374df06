import type { ComponentProps, DragEvent, ReactElement } from 'react';
import { Link } from 'wouter';
import type { Match } from '#contract/match.ts';
import { matchPath } from '#contract/paths.ts';

export const DRAGGED_MATCH = 'application/x-pitchside-match';

export function startDrag(event: DragEvent, { ID, Name }: Pick<Match, 'ID' | 'Name'>): void {
  event.dataTransfer.setData(DRAGGED_MATCH, JSON.stringify({ ID, Name }));
}

export function draggedMatch(event: DragEvent): Pick<Match, 'ID' | 'Name'> | null {
  return JSON.parse(event.dataTransfer.getData(DRAGGED_MATCH) || 'null');
}

/** Leads to the match, and can be dragged into the multi-view. */
export function MatchLink({
  match,
  ...rest
}: { readonly match: Match } & Pick<ComponentProps<'a'>, 'children'> & {
    readonly className?: string;
  }): ReactElement {
  return (
    <Link href={matchPath(match)} onDragStart={(event: DragEvent) => startDrag(event, match)} {...rest} />
  );
}
