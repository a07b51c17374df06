import type { ReactElement, ReactNode } from 'react';
import { Link, useLocation } from 'wouter';

interface NavLinkProps {
  readonly href: string;
  /** By default, when the address is the link's. */
  readonly isCurrent?: boolean;
  readonly className?: string | undefined;
  readonly children: ReactNode;
}

export function NavLink({ href, isCurrent, className, children }: NavLinkProps): ReactElement {
  const [path] = useLocation();

  return (
    <Link
      href={href}
      className={className ?? ''}
      aria-current={(isCurrent ?? path === href) ? 'page' : undefined}
    >
      {children}
    </Link>
  );
}
