export const BOOKKEEPING = {
  depositIntro: "Enter a pile of checks and cash, check the sum, and print the slip.",
  joinQuestion: "That day has a deposit already. Join it, or start another?",
  depositsIntro:
    "To hold against the bank statement. A sum is what went to the bank, after fees and before any refund.",
  depositLinesHint:
    'A number is an envelope, "anonymous" is no donor, "undo" takes back the last gift, and an empty line ends.',
  newcomerQuestion: "Add them now, as a new donor?",
  holderQuestion: "Record the gift as theirs?",
  notRecorded: "That gift was not recorded.",
  fundsIntro: "Renaming a fund changes all its gifts. Onto a name that exists, it merges the two.",
  reportIntro: "One printed page for the board, beside the same period a year before.",
  treatmentsIntro: "See that each fund has the right tax treatment. Kermis gives no tax advice.",
  noDeduction:
    'Gifts to you are not deductible, and each statement says so. Below, "Deductible" only marks ordinary gifts.',
  lapsedNote: "The totals and last gifts are for all time.",
  exportLimit: "An export takes a period and a fund only. Clear the other filters.",
  manyQuestion: "Make this change?",
  manyDeclined: "Nothing was changed.",
  scopeNote: "The totals and last gifts are of this selection. Ratings are for all time.",
  restoreIntro:
    "Puts a backup in the book's place. The backup is checked first, and the book that it replaces is kept.",
  restoreQuestion: "Restore this backup?",
  restoreDeclined: "Nothing was restored.",
} as const;
