import { ChevronLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { t } from '#client/i18n.ts';
import { type DeskSection, deskPath } from '#contract/desk-paths.ts';
import type { Person } from '#contract/routes/desk-fields.ts';
import { buttonClass } from '#ui/button.tsx';
import styles from './desk.module.scss';

export function PlayerLink({ player }: { readonly player: Person }): ReactElement {
  return (
    <Link href={deskPath('players', player.ID)} className={styles.link}>
      {player.UserName}
    </Link>
  );
}

export function BackLink({ to }: { readonly to: DeskSection }): ReactElement {
  return (
    <div>
      <Link href={deskPath(to)} className={buttonClass('quiet')}>
        <ChevronLeft size={16} aria-hidden />
        {t(`desk.section.${to}`)}
      </Link>
    </div>
  );
}
