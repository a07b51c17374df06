const STRUCK = '[redacted]';
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Messages quote other systems' errors, which may quote anything. This strikes out what looks secret. */
export function redact(text: string, secrets: readonly string[]): string {
  return secrets
    .reduce((rest, secret) => (secret === '' ? rest : rest.replaceAll(secret, STRUCK)), text)
    .replace(/\b(postgres(?:ql)?|rediss?|smtps?):\/\/\S+/gi, `$1://${STRUCK}`)
    .replace(/:\/\/[^\s/]+@/g, `://${STRUCK}@`)
    .replace(/([?&#][\w.-]+=)[^\s&"']+/g, `$1${STRUCK}`)
    .replace(/\b(cookie|authorization)(["']?\s*[:=]\s*).+/gi, `$1$2${STRUCK}`)
    .replace(/(password|secret|token|session|cvv)(\w{0,20}["']?\s?[:=]\s?)("[^"]*"|\S+)/gi, `$1$2${STRUCK}`)
    .replace(/[\w-]{32,}/g, (word) => (UUID.test(word) || !/\d/.test(word) ? word : STRUCK))
    .replace(/(?<![\w-])\d(?:[ -]?\d){12,18}(?![\w-])/g, STRUCK);
}
