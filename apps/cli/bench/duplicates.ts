import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { donors, millis, printTable } from "./measure.ts";

const NAMES = 150_000;

/** Each name is one letter away from dozens of others, which is the worst case. */
function similarName(index: number): string {
  const digits = [...index.toString(26).padStart(4, "0")];
  const letters = digits.map((digit) => String.fromCharCode(97 + Number.parseInt(digit, 26)));
  return `Jonathan Smith${letters.join("")}`;
}

export function benchDuplicates(folder: string): void {
  const [book, file] = [join(folder, "similar.sqlite"), join(folder, "similar.csv")];
  const names = Array.from({ length: NAMES }, (_, index) => `${similarName(index)},5\n`);
  writeFileSync(file, `Name,Amount\n${names.join("")}`);
  donors(book, "import", file);
  const rows = ["list", "duplicates", "duplicates --json"].map((command) => {
    const { ms, megabytes } = donors(book, ...command.split(" "));
    return [`\`${command}\``, millis(ms), `${megabytes.toFixed(0)} MB`];
  });
  printTable("150,000 similar names", ["Command", "Time", "Peak memory (target 500 MB)"], rows);
}
