import { z } from 'zod';

/** Without `readonly` and `?`, which would let a field that only one side has go unnoticed. */
type Bare<Shape> = Shape extends readonly unknown[]
  ? { -readonly [Index in keyof Shape]-?: Bare<Shape[Index]> }
  : Shape extends object
    ? { -readonly [Key in keyof Shape]-?: Bare<Exclude<Shape[Key], undefined>> }
    : Shape;

type Same<Left, Right> = [Left, Right] extends [Right, Left] ? unknown : { differsFromItsType: Left };

/**
 * The schema of a type that the page and the worker use without a schema library. It does not compile unless
 * the two have the same fields and values. `name` is what the generated reference calls it.
 */
export function schemaOf<Shape>(name?: string) {
  return <Schema extends z.ZodType<Shape>>(
    schema: Schema & Same<Bare<Shape>, Bare<z.output<Schema>>>,
  ): z.ZodType<Shape> => (name === undefined ? schema : schema.meta({ id: name }));
}

/** An enumeration of numbers, with what each stands for. */
export function codes<const Table extends Record<string, number>>(
  id: string,
  table: Table,
): z.ZodEnum<Table> {
  const meanings = Object.entries(table).map(([name, code]) => `${code} ${name}`);

  return z.enum(table).meta({ id, description: `${meanings.join(', ')}.` });
}
