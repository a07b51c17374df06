import type { ColumnType } from 'kysely';

/** Written as text, because the two drivers disagree on how to send an array. */
export type Json<Shape> = ColumnType<Shape, string, string>;
export type OptionalJson<Shape> = ColumnType<Shape | null, string | null | undefined, string | null>;

/** A numeric(38,0) of minor units, which both drivers give as text. */
export type Minor = string;
