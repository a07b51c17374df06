/** Enough for players to recognise themselves. A user name is often an email address. */
export function maskedName(userName: string): string {
  return `${[...userName].slice(0, 2).join('')}***`;
}
