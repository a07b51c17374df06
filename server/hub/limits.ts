// What a client may ask of the hub, on any transport. The outbox bounds what it may leave unread.

export const MAX_CONNECTIONS = 20_000;
export const MAX_SUBSCRIPTIONS = 5000;

export const MAX_MESSAGE_BYTES = 64 * 1024;
/** The stock client joins its waiting calls in one frame or POST, which may replace every subscription. */
export const MAX_FRAME_BYTES = 256 * 1024;

/** A page calls at most once a render. */
export const CALL_RATE = { perSecond: 250, burst: 2500 };
/** Each channel asked for may cost a snapshot. */
export const CHANNEL_RATE = { perSecond: 2500, burst: 25_000 };
/** A list's snapshot or a board is far longer than a book's, so it counts as this many channels. */
export const LIST_WEIGHT = 25;

export const MAX_UNUSED_TOKENS = 10_000;
export const UNUSED_TOKEN_LIFETIME_MS = 15_000;
export const HANDSHAKE_TIMEOUT_MS = 15_000;
/** The stock client pings every 15 s, but a background tab's timers may run only once a minute. */
export const CLIENT_TIMEOUT_MS = 90_000;
/** Shorter than any proxy's patience. */
export const POLL_TIMEOUT_MS = 10_000;
/** Polling needs no timers, so even a background tab comes back at once. */
export const POLL_ABSENCE_MS = 15_000;
/** How long a client has to read why it was closed. */
export const CLOSE_GRACE_MS = 1000;
