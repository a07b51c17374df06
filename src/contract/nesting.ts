export const MAX_JSON_DEPTH = 32;

/** Reads the text once and builds nothing, so it can stand before a parser. */
export function nestsTooDeeply(json: string): boolean {
  let depth = 0;
  let isInString = false;

  for (let index = 0; index < json.length; index++) {
    const mark = json[index];

    if (mark === '"') isInString = !isInString;
    else if (isInString) index += mark === '\\' ? 1 : 0;
    else if (mark === ']' || mark === '}') depth -= 1;
    else if ((mark === '[' || mark === '{') && ++depth > MAX_JSON_DEPTH) return true;
  }
  return false;
}
