import { dirname } from "node:path";
import { samplePath, scratchPath } from "@kermis/core/testing";
import { commandsIn, kermis } from "../../../e2e/testing/command.ts";

/** Each command with its arguments and flags, as its help gives them. */
export function commandLines(path: string[] = []): string[] {
  const name = ["kermis", ...path].join(" ");
  const help = kermis([...path, "--help"]).stdout;
  const section = (title: string) => help.split(`\n${title}:\n`)[1]?.split("\n\n")[0] ?? "";
  const takes = /^Usage: .*/m.exec(help)[0].match(/<[^>]+>|\[(?!options|command)[^\]]+\]/g) ?? [];
  const flags = section("Options").match(/(?<=^ {2}(-\w, )?)--[a-z-]+( [<[])?/gm) ?? [];
  const commands = commandsIn(help);
  return [
    `${name} needs ${takes.filter((one) => one.startsWith("<")).length}`,
    ...takes.map((_, at) => `${name} takes argument ${at + 1}`),
    ...flags.map((flag) => `${name} ${flag.replace(/[<[]$/, "VALUE")}`),
    ...commands.flatMap((command) => commandLines([...path, command])),
  ];
}

const day = (later: number) => new Date(Date.now() + later * 86_400_000).toISOString().slice(0, 10);

/** Run in order on one book, so that every field has a value. */
const SCRIPT = `
  demo; samples; add Ann --email ann@example.org --address Leeds; add Ann; edit 5 --name Ann --email ann@example.org;
  give 4 20 --date 2025-01-01 --fund Roof --note Thanks; edit-gift 6 --amount 25; refund 6 5; refund 6 1; remove-refund 2;
  show 4; list; gifts; summary --year 2025; duplicates; history; settings --organization-name Club; merge 4 5;
  statements --year 2025 --out FOLDER/s.html; export --out FOLDER/e.csv; backup FOLDER/b.sqlite;
  import ${samplePath("paypal.csv")}; import ${samplePath("bad-rows.csv")} --skip-invalid;
  edit 4 --phone 555 --note Tenor; give 4 --in-kind Chairs; funds; rename-fund Roof Hall;
  give 4 9 --check 1 --deposit Sunday --benefit 2 --benefit-note Tea --fund Hall; deposit Sunday; distinct 1 2;
  show 4; list; gifts; summary --year 2025 --fund Hall; remove-gift 6; remove 4; undo; redo; restore FOLDER/b.sqlite;
  edit 4 --envelope 7; give 4 9 --fee 1 --tax-treatment stock --fund Roof --deposit Monday; edit-fund Roof --tax-treatment ira;
  edit-deposit Monday --expect 9; edit-gifts --deposit Monday --set-anonymous; deposits; gifts; list; funds; summary --year 2025;
  summary --from ${day(-9)} --to ${day(9)}`;

function fieldsOf(path: string, value: unknown): string[] {
  if (value === null) return [];
  if (Array.isArray(value)) return value.flatMap((item) => fieldsOf(`${path}[]`, item));
  if (typeof value !== "object") return [`${path}: ${typeof value}`];
  // A key with spaces is wording, which is not promised.
  return Object.entries(value).flatMap(([key, inner]) =>
    fieldsOf(`${path}.${key.includes(" ") ? "*" : key}`, inner),
  );
}

export function jsonLines(): string[] {
  const book = scratchPath();
  return SCRIPT.split(";").flatMap((line) => {
    const args = line.trim().replace("FOLDER", dirname(book)).split(" ");
    const { stdout, stderr, status } = kermis(["donors", ...args, "--json", "--book", book]);
    if (status !== 0) throw new Error(`${line}: ${stderr}`);
    return fieldsOf(`json donors ${args[0]} `, JSON.parse(stdout));
  });
}
