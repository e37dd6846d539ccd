import { rmSync } from "node:fs";
import { join } from "node:path";
import { SHAPES, writeCorrected, writeGiftsFile, writeShape } from "./gifts-file.ts";
import { donors, median, millis, printTable, run, times } from "./measure.ts";

const ROUNDS = 3;
const STEPS = [
  "Import",
  "The same file again",
  "Export",
  "Undo",
  "Its export into a new book",
  "That export again",
];

function newBook(folder: string, name: string): string {
  const path = join(folder, `${name}.sqlite`);
  rmSync(path, { force: true });
  return path;
}

function sqliteImport(folder: string, file: string): number {
  const database = newBook(folder, "baseline");
  const indexes = "CREATE INDEX by_email ON gifts (Email); CREATE INDEX by_date ON gifts (Date)";
  return run("sqlite3", [database, `.import --csv "${file}" gifts`, indexes]).ms;
}

function allSteps(folder: string, file: string): ReturnType<typeof donors>[] {
  const [book, copy] = [newBook(folder, "import"), newBook(folder, "copy")];
  const exported = join(folder, "export.csv");
  return [
    donors(book, "import", file),
    donors(book, "import", file),
    donors(book, "export", "--out", exported),
    donors(book, "undo"),
    donors(copy, "import", exported),
    donors(copy, "import", exported),
  ];
}

export function benchImport(folder: string): void {
  const [small, large] = [writeGiftsFile(folder, 100_000), writeGiftsFile(folder, 1_000_000)];
  const rounds = Array.from({ length: ROUNDS }, () => ({
    baseline: sqliteImport(folder, large),
    small: allSteps(folder, small),
    large: allSteps(folder, large),
  }));
  const timeOf = (size: "small" | "large", step: number): number =>
    median(rounds.map((round) => round[size][step]?.ms ?? 0));
  const rows = STEPS.map((name, step) => {
    const peak = Math.max(...rounds.map((round) => round.large[step]?.megabytes ?? 0));
    const [few, many] = [timeOf("small", step), timeOf("large", step)];
    return [name, millis(few), millis(many), times(many, few), `${peak.toFixed(0)} MB`];
  });
  const header = [
    "Step",
    "100,000 rows",
    "1,000,000 rows",
    "Growth (target 12×)",
    "Peak memory (target 750 MB)",
  ];
  printTable(`Importing (median of ${ROUNDS})`, header, rows);
  const baseline = median(rounds.map((round) => round.baseline));
  const ratio = times(timeOf("large", 0), baseline);
  console.log(`\nsqlite3 takes ${millis(baseline)}, so the import is ${ratio} that (target 5×).`);
}

export function benchCorrections(folder: string): void {
  const first = writeGiftsFile(folder, 100_000);
  const corrected = writeCorrected(first, 1000);
  const rounds = Array.from({ length: ROUNDS }, () => {
    const book = newBook(folder, "corrected");
    const update = ["--as", "copy"];
    return [donors(book, "import", first).ms, donors(book, "import", corrected, ...update).ms];
  });
  const [before = 0, after = 0] = [0, 1].map((at) => median(rounds.map((each) => each[at] ?? 0)));
  const header = ["First import", "Updating from it", "Ratio (target 2×)"];
  const title = `100,000 rows, of which 1,000 are corrected (median of ${ROUNDS})`;
  printTable(title, header, [[millis(before), millis(after), times(after, before)]]);
}

export function benchShapes(folder: string): void {
  const rows = Object.entries(SHAPES).map(([name, shape]) => {
    const [few = 0, many = 0] = [10_000, 100_000].map((count) => {
      const rounds = Array.from({ length: ROUNDS }, () => {
        const book = newBook(folder, "shape");
        donors(book, "import", writeShape(folder, shape, "stored", count));
        return donors(
          book,
          "import",
          writeShape(folder, shape, "timed", count),
          ...(shape.flags ?? []),
        ).ms;
      });
      return median(rounds);
    });
    return [name, millis(few), millis(many), times(many, few)];
  });
  const header = ["File", "10,000 rows", "100,000 rows", "Growth (target 12×)"];
  printTable(`Importing rows that are alike (median of ${ROUNDS})`, header, rows);
}
