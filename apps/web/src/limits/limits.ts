const MINUTE = 60_000;

export const LIMITS = {
  /** Room for the longest note in any script, percent-encoded. */
  formBytes: 100_000,
  /** Of each game, and of each challenge. Shares says which one makes way past it. */
  games: 2000,
  tables: 500,
  gameIdleMs: 120 * MINUTE,
  /** Two for each table, and some for big screens. Well under the connections, which they use. */
  streams: 1200,
  /** A reload is over well within this, and is not announced as leaving. */
  awayMs: 3000,
  uploads: 5,
  uploadsAtOnce: 2,
  uploadIdleMs: 60 * MINUTE,
  connections: 2000,
  /** Node's five seconds is about as long as a player thinks, so a move could meet the closing. */
  keepAliveMs: 2 * MINUTE,
  requestMs: 5 * MINUTE,
  wrongKeys: 5,
  wrongKeysMs: MINUTE,
  bookWaitMs: 30_000,
  goodbyeMs: 2000,
} as const;
