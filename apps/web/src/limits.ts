const MINUTE = 60_000;

export const LIMITS = {
  /** Room for the longest note in any script, percent-encoded. */
  formBytes: 100_000,
  /** Of each game. Past it, the one left longest makes way. */
  games: 2000,
  gameIdleMs: 120 * MINUTE,
  uploads: 5,
  uploadIdleMs: 60 * MINUTE,
  connections: 2000,
  requestMs: 5 * MINUTE,
  wrongKeys: 5,
  wrongKeysMs: MINUTE,
  bookWaitMs: 30_000,
  goodbyeMs: 2000,
} as const;
