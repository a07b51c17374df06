import { ChevronDown } from 'lucide-react';
import { createContext, type ReactElement, type ReactNode, type RefObject, use } from 'react';
import { Link, useLocation } from 'wouter';
import { useLastKnown } from '#client/feed/listing.ts';
import { useRemembered } from '#client/remembered.ts';
import { isUnder } from '#contract/paths.ts';
import { useSteady } from '#ui/use-steady.ts';
import styles from './sidebar.module.scss';

/** In a navigation's state, it keeps the drawer open so that the player can go on into the branch. */
export const KEEP_MENU = { keepsMenu: true };

export const SidebarElement = createContext<RefObject<HTMLElement | null>>({ current: null });

/** Any list of the sidebar moves those below it, so all of them hold still while it is handled. */
export function useSteadyInSidebar<Value>(value: Value | undefined): Value | undefined {
  return useSteady(useLastKnown(value), use(SidebarElement));
}

interface BranchProps {
  readonly href: string;
  /** The addresses that start with this lie within the branch. By default its own. */
  readonly root?: string;
  readonly icon?: ReactElement;
  readonly label: string;
  readonly count?: number | undefined;
  readonly keepsMenu?: boolean;
  readonly children?: ReactNode;
}

/** The address decides what is expanded, so only one of its kind is. Picking that one again collapses it. */
export function Branch({
  href,
  root = href,
  icon,
  label,
  count,
  keepsMenu,
  children,
}: BranchProps): ReactElement {
  const [path] = useLocation();
  const [collapsedAt, setCollapsedAt] = useRemembered<string | null>(`branch:${root}`, null);
  const canExpand = children !== undefined;
  const isExpanded = canExpand && isUnder(path, root) && collapsedAt !== path;

  return (
    <li>
      <Link
        href={href}
        replace={path === href}
        state={keepsMenu ? KEEP_MENU : null}
        className={styles.link}
        aria-current={path === href ? 'page' : undefined}
        aria-expanded={canExpand ? isExpanded : undefined}
        onClick={() => setCollapsedAt(isExpanded ? href : null)}
      >
        {icon}
        <span>{label}</span> <small>{count}</small>
        {canExpand && <ChevronDown size={14} aria-hidden />}
      </Link>
      {isExpanded && <ul className={styles.branches}>{children}</ul>}
    </li>
  );
}
