import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const SYLLABLES = ["an", "be", "chi", "do", "el", "fa", "gu", "ha", "is", "jo"];
const FUNDS = ["General", "Roof", "Youth", "Library", "Garden"];
const FIRST_DAY = Date.UTC(2016, 0, 1);
const DAY_MS = 86_400_000;

function word(number: number, length: number): string {
  const text = [...String(number).padStart(length, "0")]
    .map((digit) => SYLLABLES[Number(digit)])
    .join("");
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function donorName(donor: number): string {
  return `${word(donor % 100, 2)} ${word(Math.floor(donor / 100), 3)}`;
}

/** A seeded sheet of gifts over ten years, from a tenth as many donors, in no order. */
export function writeGiftsFile(folder: string, gifts: number): string {
  let seed = 1;
  const random = (count: number): number => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % count;
  };
  const donorCount = gifts / 10;
  const rows = Array.from({ length: gifts }, (_, index) => {
    const donor = index < donorCount ? index : random(donorCount);
    const date = new Date(FIRST_DAY + random(3650) * DAY_MS).toISOString().slice(0, 10);
    const amount = ((100 + random(20_000)) / 100).toFixed(2);
    return `${donorName(donor)},donor${donor}@example.org,${amount},${date},${FUNDS[random(FUNDS.length)]}\n`;
  });
  const path = join(folder, `gifts-${gifts}.csv`);
  writeFileSync(path, `Name,Email,Amount,Date,Fund\n${rows.join("")}`);
  return path;
}

/** A copy of such a sheet, in which so many rows have another donor, amount or date, in turn. */
export function writeCorrected(path: string, count: number): string {
  const [header, ...rows] = readFileSync(path, "utf8").trimEnd().split("\n");
  for (let done = 0; done < count; done++) {
    const at = Math.floor((done * rows.length) / count);
    const cells = (rows[at] ?? "").split(",");
    const donor = [donorName(done + 1), `donor${done + 1}@example.org`];
    const changes = [donor, { 2: `${300 + done}` }, { 3: dayOf(done) }];
    rows[at] = Object.assign(cells, changes[done % changes.length]).join();
  }
  writeFileSync(`${path}.corrected.csv`, [header, ...rows].join("\n"));
  return `${path}.corrected.csv`;
}

const PAYPAL = "Date,Name,Type,Status,Gross,From Email Address,Transaction ID,Reference Txn ID";

function dayOf(index: number): string {
  return new Date(FIRST_DAY + (index % 365) * DAY_MS).toISOString().slice(0, 10);
}

interface Shape {
  readonly header: string;
  /** A row of the file that is in the book already, and one of the file that is timed. */
  stored(index: number): string;
  timed(index: number): string;
  readonly flags?: readonly string[];
}

function failingTenth(index: number): string {
  return `Anonymous,${dayOf(index)},${(index % 50) + 1},${index % 10 === 0 ? "Failed" : "Paid"}`;
}

/** Files in which many rows are alike, so that a careless match compares each with all. */
export const SHAPES: Readonly<Record<string, Shape>> = {
  "Anonymous rows again, of which a tenth failed": {
    header: "Name,Date,Amount,Status",
    stored: failingTenth,
    timed: failingTenth,
  },
  "A sheet of equal rows, all with another check number": {
    header: "Name,Date,Amount,Check number",
    stored: (index) => `Ann Lee,2025-03-14,5,1${index}`,
    timed: (index) => `Ann Lee,2025-03-14,5,2${index}`,
    flags: ["--as", "copy"],
  },
  "A second PayPal file of equal gifts with new ids": {
    header: PAYPAL,
    stored: (index) => `2025-03-14,Ann Lee,Donation Payment,Completed,5,a@example.org,A${index},`,
    timed: (index) => `2025-03-14,Ann Lee,Donation Payment,Completed,5,a@example.org,B${index},`,
  },
  "PayPal refunds of stored anonymous gifts": {
    header: PAYPAL,
    stored: (index) => `${dayOf(index)},,Donation Payment,Completed,5,,A${index},`,
    timed: (index) => `${dayOf(index)},,Payment Refund,Completed,-2,,R${index},A${index}`,
  },
};

export function writeShape(
  folder: string,
  shape: Shape,
  file: "stored" | "timed",
  rows: number,
): string {
  const path = join(folder, `${file}.csv`);
  const lines = Array.from({ length: rows }, (_, index) => shape[file](index));
  writeFileSync(path, [shape.header, ...lines].join("\n"));
  return path;
}
