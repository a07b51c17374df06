const NUMBER = /^-?\d+(\.\d+)?$/;
/** A spreadsheet runs a cell that starts so, and some split a line at a semicolon or a tab first. */
const FORMULA_START = /(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

function cell(value: string | number): string {
  const text = String(value);

  return NUMBER.test(text) ? text : `"${text.replace(FORMULA_START, "$1'").replaceAll('"', '""')}"`;
}

/** Without it, Excel reads the file in the computer's old code page. */
export const BYTE_ORDER_MARK = '\uFEFF';

export function csvLines(rows: readonly (readonly (string | number)[])[]): string {
  return rows.map((row) => `${row.map(cell).join(',')}\r\n`).join('');
}
