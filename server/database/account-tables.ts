import type { ColumnType, Generated } from 'kysely';
import type { DocumentKind, Gender, VerificationStatus } from '#contract/users.ts';
import type { StoredLimit } from '#server/safer-gambling/limits.ts';

type JsonList<Item> = ColumnType<readonly Item[], string | undefined, string>;

export interface ProfileColumns {
  /** The user name as it was typed; `user_name` is in lower case. */
  shown_name: string | null;
  email: string | null;
  /** ISO 3166-1 alpha-2. Null on an account from before registration, until the player chooses. */
  country: string | null;
  first_name: string | null;
  last_name: string | null;
  gender: Gender | null;
  /** `1990-12-31`, as text because the drivers would give a date a timezone. */
  birth_date: string | null;
  personal_id: string | null;
  phone: string | null;
  address: string | null;
  city: string | null;
  postal_code: string | null;
  allows_email: Generated<boolean>;
  btag: string | null;
  registered_at: Date | null;
  verification_status: Generated<VerificationStatus>;
  favorite_tournaments: JsonList<number>;
  /** On the player's row, so that whoever holds its lock sees the limits and breaks in force. */
  gambling_limits: JsonList<StoredLimit>;
  timed_out_until: Date | null;
  excluded_until: Date | null;
  closed_at: Date | null;
  reality_check_minutes: number | null;
}

export interface AccountTables {
  attempts: { key_hash: string; count: number; ends_at: Date };
  password_resets: { token_hash: string; user_id: number; expires_at: Date };
  logins: {
    id: Generated<number>;
    user_id: number;
    created_at: Date;
    address: string;
    user_agent: string;
    is_success: boolean;
  };
  documents: {
    id: Generated<number>;
    user_id: number;
    kind: DocumentKind;
    file_name: string;
    media_type: string;
    content: Uint8Array;
    status: VerificationStatus;
    created_at: Date;
  };
  messages: {
    id: Generated<number>;
    user_id: number;
    subject: string;
    body: string;
    is_read: Generated<boolean>;
    created_at: Date;
  };
}
