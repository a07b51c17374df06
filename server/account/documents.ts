import type { Selectable } from 'kysely';
import { MAX_DOCUMENT_BYTES, MAX_DOCUMENTS, tidyText } from '#contract/account-rules.ts';
import type { UserFile } from '#contract/routes/profile.ts';
import { type DocumentKind, VerificationStatus } from '#contract/users.ts';
import { succeed } from '#core/outcome.ts';
import type { Tables } from '#server/database/tables.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import { sendMessage } from '#server/messages/send-message.ts';
import { type Answer, refuse, refuseField } from '#server/refusal.ts';

const { NONE, PROCESSING, ACCEPTED, DECLINED, FAILED } = VerificationStatus;

export const FILE_COLUMNS = ['id', 'kind', 'file_name', 'media_type', 'status', 'created_at'] as const;

/** Known by the hexadecimal of their first bytes, whatever the file is called. */
const FORMATS = [
  { mediaType: 'image/jpeg', extension: 'jpg', start: /^ffd8ff/ },
  { mediaType: 'image/png', extension: 'png', start: /^89504e470d0a1a0a/ },
  { mediaType: 'image/webp', extension: 'webp', start: /^52494646.{8}57454250/ },
  { mediaType: 'image/heic', extension: 'heic', start: /^.{8}66747970(68656963|68656978|6d696631)/ },
  { mediaType: 'application/pdf', extension: 'pdf', start: /^(efbbbf)?(0d|0a|20)*255044462d/ },
] as const;

const VERDICT_WORDS = {
  [ACCEPTED]: 'was accepted',
  [DECLINED]: 'was declined',
  [FAILED]: 'could not be read',
} as const;
export type Verdict = keyof typeof VERDICT_WORDS;

interface Upload {
  readonly kind: DocumentKind;
  readonly fileName: string;
  readonly content: Buffer;
}

export async function storeDocument(
  wallet: Wallet,
  { kind, fileName, content }: Upload,
): Promise<Answer<UserFile>> {
  if (content.length > MAX_DOCUMENT_BYTES)
    return refuse('RequestTooLarge', `A document may have ${MAX_DOCUMENT_BYTES} bytes at most.`, {
      Field: 'Content',
    });

  const format = FORMATS.find(({ start }) => start.test(content.toString('hex', 0, 16)));
  if (!format) return refuseField('Content', 'this is not a JPEG, PNG, WebP, HEIC or PDF file');

  const { sql, player, now } = wallet;
  const own = sql.selectFrom('documents').select(FILE_COLUMNS).where('user_id', '=', player.id);
  const repeated = await own
    .where('status', '=', PROCESSING)
    .where('kind', '=', kind)
    .where('content', '=', content)
    .executeTakeFirst();
  if (repeated) return succeed(describeFile(repeated));

  if ((await own.execute()).length >= MAX_DOCUMENTS)
    return refuseField('Content', `an account holds ${MAX_DOCUMENTS} documents at most`);

  const row = await sql
    .insertInto('documents')
    .values({
      user_id: player.id,
      kind,
      file_name: safeName(fileName, format.extension),
      media_type: format.mediaType,
      content,
      status: PROCESSING,
      created_at: now,
    })
    .returning(FILE_COLUMNS)
    .executeTakeFirstOrThrow();

  await updateVerification(wallet);
  return succeed(describeFile(row));
}

/** Only the first verdict on a document counts. `note` tells the player who decided, or why. */
export async function decideDocument(
  wallet: Wallet,
  documentId: number,
  verdict: Verdict,
  note: string,
): Promise<void> {
  const { sql, player, now } = wallet;
  const decided = await sql
    .updateTable('documents')
    .set({ status: verdict })
    .where('id', '=', documentId)
    .where('user_id', '=', player.id)
    .where('status', '=', PROCESSING)
    .returning('file_name')
    .executeTakeFirst();
  if (!decided) return;

  const words = VERDICT_WORDS[verdict];
  await updateVerification(wallet);
  await sendMessage(
    sql,
    player.id,
    { subject: `Your document ${words}`, body: `${decided.file_name} ${words}. ${note}`.trimEnd() },
    now,
  );
}

/** The account stands as its best identity document does, or failing that its latest. */
async function updateVerification(wallet: Wallet): Promise<void> {
  const { sql, player } = wallet;
  const rows = await sql
    .selectFrom('documents')
    .select('status')
    .where('user_id', '=', player.id)
    .where('kind', '=', 'identity')
    .orderBy('id', 'desc')
    .execute();
  const best = [ACCEPTED, PROCESSING].find((wanted) => rows.some(({ status }) => status === wanted));

  await sql
    .updateTable('users')
    .set({ verification_status: best ?? rows[0]?.status ?? NONE })
    .where('id', '=', player.id)
    .execute();
  wallet.announce('profile');
}

/** Without folders, and with the content's own extension, so that a saved copy never opens as a page. */
function safeName(given: string, extension: string): string {
  const stem = tidyText(given)
    .replace(/^.*[\\/]/, '')
    .replace(/\.[a-z\d]{1,5}$/i, '')
    .replace(/\p{C}/gu, '');

  return `${stem || 'document'}.${extension}`;
}

export function describeFile(
  row: Pick<Selectable<Tables['documents']>, (typeof FILE_COLUMNS)[number]>,
): UserFile {
  return {
    Id: row.id,
    Kind: row.kind,
    FileName: row.file_name,
    MediaType: row.media_type,
    Status: row.status,
    SentAt: row.created_at.toISOString(),
  };
}
