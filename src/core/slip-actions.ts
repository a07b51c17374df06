import type { ChainMode } from './bet.ts';
import type { OddsChangePolicy } from './odds-change.ts';
import type { Thousandths } from './price.ts';
import type { AmountField, FreeBetToken, OfferedSelection, SlipTab } from './slip.ts';

/** News from the feed about one selection. What is left out stays as it was. */
export interface SelectionUpdate {
  readonly oddId: number;
  /** No price makes the selection unavailable. */
  readonly price?: Thousandths | undefined;
  readonly isAvailable?: boolean | undefined;
  readonly isLive?: boolean | undefined;
  readonly isMainLine?: boolean | undefined;
}

export type SlipAction<Label> = Readonly<
  | { type: 'add'; selection: OfferedSelection<Label> }
  | { type: 'remove'; oddId: number }
  | { type: 'remove-unavailable' }
  | { type: 'clear' }
  /** A fresh slip of these selections: a reused ticket or a shared link. */
  | {
      type: 'replace';
      selections: readonly OfferedSelection<Label>[];
      tab?: SlipTab;
      bankers?: readonly number[];
    }
  | { type: 'tab'; tab: SlipTab }
  | { type: 'amount'; field: AmountField; text: string }
  /** One stake for every single, or for each size of a named cover. */
  | { type: 'amounts'; fields: readonly AmountField[]; text: string }
  | { type: 'banker'; oddId: number; isBanker: boolean }
  | { type: 'move'; oddId: number; position: number }
  | { type: 'mode'; mode: ChainMode }
  | { type: 'teaser-points'; points: string }
  | { type: 'policy'; policy: OddsChangePolicy }
  | ({ type: 'update' } & SelectionUpdate)
  | { type: 'accept-changes' }
  | { type: 'insurance'; isInsured: boolean }
  | { type: 'free-bet'; freeBet: FreeBetToken | null }
>;
