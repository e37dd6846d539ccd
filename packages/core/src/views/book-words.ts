export const LEDGER = {
  depositIntro: "Enter a pile of checks and cash, check the sum, and print the slip.",
  fundsIntro: "Renaming a fund changes all its gifts. Onto a name that exists, it merges the two.",
  reportIntro: "One printed page for the board, beside the same period a year before.",
  restoreIntro:
    "Puts a backup in the book's place. The backup is checked first, and the book that it replaces is kept.",
  restoreQuestion: "Restore this backup?",
  restoreDeclined: "Nothing was restored.",
} as const;
