/** What the providers' calls mean by mobile. */
export function isMobile(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}
