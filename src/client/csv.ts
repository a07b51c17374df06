const DOWNLOAD_START_MS = 60_000;
const NUMBER = /^-?\d+(\.\d+)?$/;
/** A spreadsheet runs a cell that starts so, and some split a line at a semicolon or a tab first. */
const FORMULA_START = /(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

function cell(value: string | number): string {
  const text = String(value);

  return NUMBER.test(text) ? text : `"${text.replace(FORMULA_START, "$1'").replaceAll('"', '""')}"`;
}

/** Without it, Excel reads the file in the computer's old code page. */
const BYTE_ORDER_MARK = '\uFEFF';

export function csvLines(rows: readonly (readonly (string | number)[])[]): string {
  return rows.map((row) => `${row.map(cell).join(',')}\r\n`).join('');
}

export function saveCsv(name: string, parts: readonly string[]): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([BYTE_ORDER_MARK, ...parts], { type: 'text/csv' }));
  link.download = `pitchside-${name}.csv`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_START_MS);
}
