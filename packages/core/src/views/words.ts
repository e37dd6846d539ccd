// What the front ends say around the games and the book, so that they all say it alike.

export const KERMIS = {
  title: "Kermis",
  tagline: "A little fair for a good cause: games to play, and a donor book.",
  play: "Play",
  you: "You",
  computer: "Computer",
  inputEnded: "The input ended in the middle of a game.",
  unexpected: "Something went wrong that should not have. Please report it.",
} as const;

/** With --games-only. */
export const STALL = {
  tagline: "A little fair for a good cause: pick a game, and play.",
  noBook: "--games-only has no donor book. Leave the flag out to use the book.",
  chooseWord:
    "Host: choose a word that will end the stall, or just press Enter for the usual one. It is not shown again.",
  endTitle: "End the stall?",
  wordLabel: "The host's word",
  wrongWord: "That is not the host's word, so the stall stays open.",
  stillThere: "Still playing? In a moment this goes back to the fair, for the next guest.",
  stay: "I am still playing",
  /** After this long with no move, the next guest starts afresh. */
  idleMs: 2 * 60_000,
} as const;

/** The word that ends a stall, as it is compared. */
export function hostsWord(typed = "", ifNone = "close"): string {
  return typed.trim().toLowerCase() || ifNone;
}

export const DEMO = {
  title: "Donor driver",
  blurb: "Three donors give, and their ratings follow.",
  note: "This runs on the Donor class alone, and stores nothing.",
  before: "Before",
  after: "After",
} as const;

export const BOOK = {
  title: "Donor book",
  blurb: "Who gave what, their ratings, and the year's statements.",
  empty: "The book is empty. Import a spreadsheet, add a donor, or look around in a made-up club.",
  sampleClub: "Try it on a made-up club",
  importIntro:
    "A spreadsheet (CSV, TSV or .xlsx), or a download from PayPal, Stripe, Venmo, a bank or a donor tool. You see a preview before anything is saved.",
  previewOnly: "This is a preview: nothing has been saved.",
  importQuestion: "Import this?",
  importStale:
    "The book or the file has changed since the preview, so nothing was imported. Look it over again.",
  importDeclined: "Nothing was imported.",
  reading: "Reading the file…",
  statementsIntro: "One printable file, with a statement for each donor who gave in the period.",
  lettersIntro: "A letter to each donor, which names each gift. A deposit has its own.",
  exportIntro: "CSV files that open in Excel and LibreOffice. Kermis can import the gifts again.",
  backupIntro: "A whole copy of the book with its history, safe to make while it is in use.",
  depositIntro: "Enter a pile of checks and cash, check the sum, and print the slip.",
  joinQuestion: "That day has a deposit already. Join it, or start another?",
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
  exportLimit: "An export takes a period and a fund only. Clear the other filters.",
  manyQuestion: "Make this change?",
  manyDeclined: "Nothing was changed.",
  restoreIntro:
    "Puts a backup in the book's place. The backup is checked first, and the book that it replaces is kept.",
  restoreQuestion: "Restore this backup?",
  restoreDeclined: "Nothing was restored.",
} as const;

export function emptyBookLines(path: string): string[] {
  return [
    `The book is empty: nothing is stored at ${path}`,
    'Start with "kermis donors import FILE", "kermis donors add NAME" or "kermis donors samples --full".',
  ];
}
