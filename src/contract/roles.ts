import { UserType } from './users.ts';

/** Who may call a route. Staff are no agents unless their user type says so too. */
export type Access = 'anyone' | 'signed-in' | 'agent' | 'staff';

const AGENT_TYPES: readonly number[] = [UserType.AGENT, UserType.SUPER_AGENT, UserType.SUPER_MASTER_AGENT];

export function isAgentType(userType: number): boolean {
  return AGENT_TYPES.includes(userType);
}

/** The server enforces this. The page asks it only to know what to show. */
export function hasAccess(
  user: { readonly UserType: number; readonly IsStaff: boolean } | null | undefined,
  access: Access,
): boolean {
  if (access === 'anyone') return true;
  if (!user) return false;

  return access === 'signed-in' || (access === 'staff' ? user.IsStaff : isAgentType(user.UserType));
}
