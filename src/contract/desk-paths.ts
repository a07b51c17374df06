import { isMatchId, PATHS } from './paths.ts';

export const DESK_SECTIONS = [
  'matches',
  'referrals',
  'withdrawals',
  'documents',
  'players',
  'codes',
  'ledger',
  'audit',
] as const;
export type DeskSection = (typeof DESK_SECTIONS)[number];

export interface DeskPlace {
  readonly section: DeskSection;
  readonly id: number | undefined;
}

export function deskPath(section: DeskSection, ...id: number[]): string {
  return [PATHS.desk, section, ...id].join('/');
}

export function readDeskPath(sectionName = 'matches', id?: string): DeskPlace | null {
  const section = DESK_SECTIONS.find((known) => known === sectionName.toLowerCase());
  if (!section || (id !== undefined && !isMatchId(id))) return null;

  return { section, id: id === undefined ? id : Number(id) };
}
