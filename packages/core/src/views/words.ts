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
  closeTitle: "Close the stall?",
  closeIntro: "This is for the host. To go on playing, press Esc.",
  closeWord: "close",
  closeLabel: "Type close",
  notClosed: "To close the stall, type close. To go on playing, press Esc.",
} as const;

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
  sourcesIntro:
    "The sheets and downloads that you have imported. Kermis keeps each one's rows, to see what has changed the next time.",
  importDeclined: "Nothing was imported.",
  reading: "Reading the file…",
  statementsIntro:
    "One printable file, with a letter to each donor who gave in the period. For a week, they are thank-you letters.",
  exportIntro: "CSV files that open in Excel and LibreOffice. Kermis can import the gifts again.",
  backupIntro: "A whole copy of the book with its history, safe to make while it is in use.",
  duplicatesIntro: "These may be one donor entered twice. Nothing is merged until you say so.",
} as const;

export function emptyBookLines(path: string): string[] {
  return [
    `The book is empty: nothing is stored at ${path}`,
    'Start with "kermis donors import FILE", "kermis donors add NAME" or "kermis donors samples --full".',
  ];
}

export function lapsedLabel(year: string | number): string {
  return `Gave in ${Number(year) - 1}, not in ${year}`;
}
