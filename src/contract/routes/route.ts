import { z } from 'zod';
import type { Access } from '#contract/roles.ts';

/** One HTTP route. The server's validation and the page's types both come from it. */
export interface Route {
  readonly summary: string;
  readonly access: Access;
  /** In place of the usual 64 kB. */
  readonly maxBodyBytes?: number;
  /** The query of a GET, or the JSON body of a POST. */
  readonly input: z.ZodType;
  readonly output: z.ZodType;
}

export type Routes = Record<`${'GET' | 'POST'} /api/${string}`, Route>;

export const nothing = z.object({});

/** A decimal string in the account's currency, such as "10.00". */
export const amount = z.string({ error: 'expected an amount as text, such as "10.00"' }).max(64);

/** A decimal string, such as "1.85". */
export const price = z.string({ error: 'expected a price as text, such as "1.85"' }).max(64);

export const id = z.int().positive();

/** Made by the client for each money command. Any UUID will do, in either case. */
export const requestId = z.guid({ error: 'expected a UUID' }).toLowerCase();

const MAX_PAGE_SIZE = 100;

export const paging = z.object({
  Page: z.coerce.number<number>().int().min(1).max(1_000_000).default(1),
  PageSize: z.coerce.number<number>().int().min(1).max(MAX_PAGE_SIZE).default(20),
});

export const pageInfo = z.object({ Page: z.int(), PageSize: z.int(), TotalRecords: z.int() });
