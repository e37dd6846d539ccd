import { counted } from "../base/text.ts";

// What the book's pages say that no other front end has to.

export const BOOK_PAGES = {
  stopped:
    "The book stopped before it answered. Look at its history to see whether your change was saved.",
  noKey: "Type or paste the access key.",
  locksAfter: (minutes: number): string =>
    `It locks again after ${minutes} minutes without use, or when you press Lock.`,
  formKept: "The book was locked, so nothing has been saved. What you typed is kept for you.",
  fileNotKept: "The book was locked, so your file was not taken. Choose it again after the key.",
  sendAgain: "The book was locked, so this has not been saved yet. Check it, and send it again.",
  repeat: "That was a repeat of a form already sent, so nothing more was changed.",
  firstTime: "The first time:",
  redoable: (summary: string): string => `Until your next change, Redo brings back: ${summary}`,
  donorsFound: (count: number, scope: string): string =>
    counted(count, "donor") + (scope && `, with totals for ${scope}`),
  depositChange:
    "The gifts that you have entered keep their date and fund. Correct each one to change those.",
  depositKeys:
    "Type the first letters of a name, and Tab takes the one that is lit. Enter saves the gift.",
  exportPart: "For one period or fund, filter the gifts or the donors, and choose Export these.",
  noBackup: "Choose a backup to restore.",
  backupTooLarge: "That file is larger than 1 GB. Restore it from the terminal instead.",
  nothingToSave: "The book is empty, so there is nothing to print, export or back up yet.",
} as const;
