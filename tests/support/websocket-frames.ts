const TEXT_FRAME = 0x81;
const LONG_LENGTH = 126;
const HUGE_LENGTH = 127;

/** Rewrites the text frames in what a server sends on a WebSocket, which is never masked. */
export class FrameRewriter {
  readonly #rewrite: (text: string) => string;
  #unread = Buffer.alloc(0);
  #isUpgraded = false;

  constructor(rewrite: (text: string) => string) {
    this.#rewrite = rewrite;
  }

  /** What can be passed on so far: the answer to the upgrade, and whole frames. */
  pass(chunk: Buffer): Buffer {
    this.#unread = Buffer.concat([this.#unread, chunk]);
    const passed: Buffer[] = [];

    for (let next = this.#takeNext(); next; next = this.#takeNext()) passed.push(next);
    return Buffer.concat(passed);
  }

  #takeNext(): Buffer | undefined {
    const unread = this.#unread;
    if (!this.#isUpgraded) {
      const end = unread.indexOf('\r\n\r\n');
      this.#isUpgraded = end >= 0;
      return this.#isUpgraded ? this.#take(end + 4) : undefined;
    }

    const short = unread[1] ?? 0;
    const start = { [LONG_LENGTH]: 4, [HUGE_LENGTH]: 10 }[short] ?? 2;
    if (unread.length < start) return undefined;
    const length = start === 2 ? short : start === 4 ? unread.readUInt16BE(2) : unread.readUInt32BE(6);
    if (unread.length < start + length) return undefined;

    const frame = this.#take(start + length);
    return frame[0] === TEXT_FRAME ? textFrame(this.#rewrite(frame.subarray(start).toString())) : frame;
  }

  #take(length: number): Buffer {
    const taken = this.#unread.subarray(0, length);
    this.#unread = this.#unread.subarray(length);

    return taken;
  }
}

function textFrame(text: string): Buffer {
  const payload = Buffer.from(text);
  const { length } = payload;
  const lengthBytes = Buffer.alloc(8);
  lengthBytes.writeUInt32BE(length, 4);

  // A browser insists on the shortest form of the length.
  if (length < LONG_LENGTH) return Buffer.concat([Buffer.of(TEXT_FRAME, length), payload]);
  const head = length <= 0xffff ? [LONG_LENGTH, ...lengthBytes.subarray(6)] : [HUGE_LENGTH, ...lengthBytes];

  return Buffer.concat([Buffer.of(TEXT_FRAME, ...head), payload]);
}
