import { type OddsChangePolicy, policyCovers } from './odds-change.ts';
import { isPrice } from './price.ts';
import {
  type AmountField,
  addRefusal,
  emptySlip,
  type OfferedSelection,
  type Slip,
  type SlipSelection,
} from './slip.ts';
import type { SelectionUpdate, SlipAction } from './slip-actions.ts';
import { countNonBankers } from './system.ts';
import { filterTypedAmount } from './typed-amount.ts';

/** Gives the same object back when the changes change nothing. */
function patch<Value extends object>(value: Value, changes: Partial<Value>): Value {
  const isSame = (Object.keys(changes) as (keyof Value)[]).every((key) => value[key] === changes[key]);

  return isSame ? value : { ...value, ...changes };
}

function withSelections<Label>(slip: Slip<Label>, selections: readonly SlipSelection<Label>[]): Slip<Label> {
  const isSame =
    selections.length === slip.selections.length &&
    selections.every((selection, position) => selection === slip.selections[position]);

  return isSame ? slip : { ...slip, selections };
}

function withAmounts<Label>(slip: Slip<Label>, fields: readonly AmountField[], text: string): Slip<Label> {
  if (fields.every((field) => (slip.amounts[field] ?? '') === text)) return slip;

  const amounts = { ...slip.amounts };
  for (const field of fields) {
    if (text === '') delete amounts[field];
    else amounts[field] = text;
  }

  return { ...slip, amounts };
}

function add<Label>(slip: Slip<Label>, offered: OfferedSelection<Label>, isBanker = false): Slip<Label> {
  if (!isPrice(offered.price) || addRefusal(slip, offered.oddId)) return slip;
  const selection = { ...offered, acceptedPrice: offered.price, isAvailable: true, isBanker };

  return { ...slip, selections: [...slip.selections, selection] };
}

function remove<Label>(slip: Slip<Label>, goes: (selection: SlipSelection<Label>) => boolean): Slip<Label> {
  const kept = slip.selections.filter((selection) => !goes(selection));
  if (kept.length === slip.selections.length) return slip;
  if (kept.length === 0) return emptySlip(slip.policy);

  const fields = slip.selections.filter(goes).map(({ oddId }) => `single:${oddId}` as const);

  const tab = kept.length === 1 ? 'single' : slip.tab;

  return dropImpossibleSizes(withAmounts({ ...slip, selections: kept, tab }, fields, ''));
}

/** A stake on a size that no longer exists would come back, unseen, with the next selection. */
function dropImpossibleSizes<Label>(slip: Slip<Label>): Slip<Label> {
  const largest = countNonBankers(slip.selections);
  const fields = (Object.keys(slip.amounts) as AmountField[]).filter(
    (field) => field.startsWith('system:') && Number(field.slice('system:'.length)) > largest,
  );

  return withAmounts(slip, fields, '');
}

function acceptIfCovered<Label>(
  selection: SlipSelection<Label>,
  policy: OddsChangePolicy,
): SlipSelection<Label> {
  const { acceptedPrice, price } = selection;

  return policyCovers(policy, acceptedPrice, price) ? patch(selection, { acceptedPrice: price }) : selection;
}

function update<Label>(selection: SlipSelection<Label>, news: SelectionUpdate): SlipSelection<Label> {
  const { price = selection.price, isLive = selection.isLive, isAvailable = selection.isAvailable } = news;
  const { line } = selection;

  return patch(selection, {
    price: isPrice(price) ? price : selection.price,
    isAvailable: isAvailable && isPrice(price),
    isLive,
    ...(line && { line: patch(line, { isMain: news.isMainLine ?? line.isMain }) }),
  });
}

function move<Label>(slip: Slip<Label>, oddId: number, position: number): Slip<Label> {
  const selections = slip.selections.filter((selection) => selection.oddId !== oddId);
  selections.splice(
    Math.max(0, position),
    0,
    ...slip.selections.filter((selection) => selection.oddId === oddId),
  );

  return withSelections(slip, selections);
}

/** An action that changes nothing gives the same slip back, and untouched selections keep their identity. */
export function reduceSlip<Label>(slip: Slip<Label>, action: SlipAction<Label>): Slip<Label> {
  type Change = (selection: SlipSelection<Label>) => SlipSelection<Label>;
  const changeAll = (change: Change) => withSelections(slip, slip.selections.map(change));
  const changeOne = (oddId: number, change: Change) =>
    changeAll((selection) => (selection.oddId === oddId ? change(selection) : selection));

  switch (action.type) {
    case 'add':
      return add(slip, action.selection);
    case 'remove':
      return remove(slip, ({ oddId }) => oddId === action.oddId);
    case 'remove-unavailable':
      return remove(slip, ({ isAvailable }) => !isAvailable);
    case 'clear':
      return remove(slip, () => true);
    case 'replace':
      return action.selections.reduce(
        (filled, selection) => add(filled, selection, action.bankers?.includes(selection.oddId)),
        { ...emptySlip<Label>(slip.policy), tab: action.tab ?? 'single' },
      );
    case 'tab':
      return patch(slip, { tab: action.tab });
    case 'amount':
      return withAmounts(slip, [action.field], filterTypedAmount(action.text));
    case 'amounts':
      return withAmounts(slip, action.fields, filterTypedAmount(action.text));
    case 'banker':
      return dropImpossibleSizes(
        changeOne(action.oddId, (selection) => patch(selection, { isBanker: action.isBanker })),
      );
    case 'move':
      return move(slip, action.oddId, action.position);
    case 'mode':
      return patch(slip, { mode: action.mode });
    case 'teaser-points':
      return patch(slip, { teaserPoints: action.points });
    case 'policy':
      return patch(
        changeAll((selection) => acceptIfCovered(selection, action.policy)),
        { policy: action.policy },
      );
    case 'update':
      return changeOne(action.oddId, (selection) => acceptIfCovered(update(selection, action), slip.policy));
    case 'accept-changes':
      return changeAll((selection) => patch(selection, { acceptedPrice: selection.price }));
    case 'insurance':
      return patch(slip, { isInsured: action.isInsured, freeBet: action.isInsured ? null : slip.freeBet });
    case 'free-bet': {
      const freeBet = action.freeBet && slip.freeBet ? patch(slip.freeBet, action.freeBet) : action.freeBet;

      return patch(slip, { freeBet, isInsured: slip.isInsured && !freeBet });
    }
  }
}
