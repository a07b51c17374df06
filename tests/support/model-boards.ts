import type { TableBoard } from '#contract/studio-table.ts';
import type { Boards } from '#server/hub/boards.ts';

/** A hub's boards that remember every state. */
export class ModelBoards implements Boards {
  readonly states = new Map<string, TableBoard[]>();
  readonly followed = new Set<string>();

  publish(name: string, state: unknown) {
    this.states.set(name, [...(this.states.get(name) ?? []), state as TableBoard]);
  }

  isFollowed(name: string) {
    return this.followed.has(name);
  }

  onFollow() {}
}
