// Which games are open, and where. A game has one seat at most, and a seat never changes its slot: a browser
// reloads a frame that is moved.

export type Mode = 'real' | 'demo';

export interface Seat {
  readonly gameKey: string;
  readonly mode: Mode;
}

export const LAYOUTS = [1, 2, 4] as const;
export type Layout = (typeof LAYOUTS)[number];

export const SLOTS = [0, 1, 2, 3] as const;

export interface Seating {
  /** The game of the event view. */
  readonly single: Seat | null;
  /** The multi-view's four slots. */
  readonly slots: readonly (Seat | null)[];
  readonly activeSlot: number;
  readonly layout: Layout;
}

export function reviveSeating(stored: Partial<Seating> | null): Seating {
  const seats = SLOTS.map((slot) => reviveSeat(stored?.slots?.[slot]));

  return {
    single: reviveSeat(stored?.single),
    slots: seats.map((seat, slot) => (seat && slotOf(seats, seat.gameKey) === slot ? seat : null)),
    activeSlot: SLOTS.find((slot) => slot === stored?.activeSlot) ?? 0,
    layout: LAYOUTS.find((layout) => layout === stored?.layout) ?? 2,
  };
}

function reviveSeat(stored: Seat | null | undefined): Seat | null {
  if (typeof stored?.gameKey !== 'string' || !['real', 'demo'].includes(stored.mode)) return null;

  return { gameKey: stored.gameKey, mode: stored.mode };
}

function slotOf(slots: Seating['slots'], gameKey: string): number {
  return slots.findIndex((seat) => seat?.gameKey === gameKey);
}

/** A layout shows the active slot alone, its pair, or all four. */
export function isSlotShown({ activeSlot, layout }: Seating, slot: number): boolean {
  return Math.floor(slot / layout) === Math.floor(activeSlot / layout);
}

/** A game keeps the slot that it has. A new one takes a free slot, the active or a shown one first, else the active. */
export function seatInSlot(seating: Seating, seat: Seat): Seating {
  const { slots, activeSlot } = seating;
  const preferred = [activeSlot, ...SLOTS.filter((slot) => isSlotShown(seating, slot)), ...SLOTS];
  const ownSlot = slotOf(slots, seat.gameKey);
  const slot = ownSlot >= 0 ? ownSlot : (preferred.find((one) => !slots[one]) ?? activeSlot);

  return { ...seating, slots: slots.with(slot, seat), activeSlot: slot };
}

export function emptySlot(seating: Seating, slot: number): Seating {
  return { ...seating, slots: seating.slots.with(slot, null) };
}
