import { writeFileSync } from "node:fs";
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
