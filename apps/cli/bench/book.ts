import { join } from "node:path";
import { donorName, writeGiftsFile } from "./gifts-file.ts";
import { donors, medians, millis, printTable, times } from "./measure.ts";
import { ask, startKermis } from "./servers.ts";

const ROUNDS = 11;
const DONOR = donorName(42);
const SEARCH = "elchi an";
const SIZES = ["1,000 gifts", "1,000,000 gifts", "Ratio"];

const COMMANDS: readonly [name: string, args: string[], target: string][] = [
  ["give", ["give", DONOR, "25"], "2×"],
  ["show", ["show", DONOR], "2×"],
  ["list --limit 50", ["list", "--limit", "50"], "2×"],
  ["list --search", ["list", "--search", SEARCH], "2×"],
  ["summary", ["summary", "--year", "2025"], "8×"],
  ["deposits", ["deposits", "--year", "2025"], "8×"],
];

const PAGES: Readonly<Record<string, [path: string, form?: string]>> = {
  "Record a gift": ["/give/43", "amount=25"],
  "A donor": ["/donors/43"],
  "The list": ["/donors"],
  "A search": [`/donors?search=${encodeURIComponent(SEARCH)}`],
  "The gifts": ["/gifts"],
  "Suggesting a donor": ["/suggest/donors?text=elc"],
  "A deposit": ["/deposit/gifts"],
  "The overview": ["?year=2025"],
};

export async function benchBook(folder: string): Promise<void> {
  const books = [1000, 1_000_000].map((gifts) => {
    const book = join(folder, `book-${gifts}.sqlite`);
    donors(book, "import", writeGiftsFile(folder, gifts));
    for (let month = 1; month <= 12; month++) {
      const days = [
        "--from",
        `2025-${month}-1`,
        "--to",
        new Date(Date.UTC(2025, month, 0)).toISOString().slice(0, 10),
      ];
      donors(book, "edit-gifts", ...days, "--set-deposit", `Month ${month}`);
    }
    return book;
  });

  const commandRows: string[][] = [];
  for (const [name, args, target] of COMMANDS) {
    const [small = 0, large = 0] = await medians(
      ROUNDS,
      books.map((book) => () => donors(book, ...args).ms),
    );
    const peak = `${donors(books[1] ?? "", ...args).megabytes.toFixed(0)} MB`;
    commandRows.push([
      `\`${name}\``,
      millis(small),
      millis(large),
      times(large, small),
      target,
      peak,
    ]);
  }
  printTable(
    `Whole commands (median of ${ROUNDS})`,
    ["Command", ...SIZES, "Target", "Peak memory (target 150 MB)"],
    commandRows,
  );

  const servers = await Promise.all(books.map(startKermis));
  const pageRows: string[][] = [];
  for (const [name, [path, form]] of Object.entries(PAGES)) {
    const trials = servers.map(({ url, cookie }) => async () => {
      const start = performance.now();
      await ask(`${url}/book${path}`, form && `${form}&token=${Math.random()}`, cookie);
      return performance.now() - start;
    });
    const [small = 0, large = 0] = await medians(ROUNDS, trials);
    pageRows.push([name, millis(small), millis(large), times(large, small)]);
  }
  await Promise.all(servers.map((server) => server.stop()));
  printTable("Pages (target: the same ratios, or 50 ms)", ["Page", ...SIZES], pageRows);
}
