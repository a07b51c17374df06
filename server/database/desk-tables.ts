import type { Generated } from 'kysely';
import type { AuditAction, AuditDetails } from '#contract/desk.ts';
import type { OddVerdicts } from '#server/leader/records.ts';
import type { Json, OptionalJson } from './columns.ts';

export interface DeskTables {
  market_overrides: {
    match_id: number;
    /** `WHOLE_MATCH`, or one market. */
    market_id: number;
    is_suspended: Generated<boolean>;
    /** Null while the source's verdicts count. */
    verdicts: OptionalJson<OddVerdicts>;
    /** How often `verdicts` has been set. */
    rulings: Generated<number>;
    revision: Generated<number>;
    /** The latest that the leader has published. */
    applied_revision: Generated<number>;
  };
  /** One row: when a desk was last open anywhere. */
  desk_presence: { seen_at: Date };
  audit_log: {
    id: Generated<number>;
    created_at: Date;
    /** Null for the command line. */
    staff_id: number | null;
    action: AuditAction;
    user_id: number | null;
    details: Json<AuditDetails>;
  };
}
