import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { samplePath, scratchPath } from "@kermis/core/testing";
import { expect, test } from "vitest";
import { KERMIS, kermis, MANY_COMMANDS, ROOT, running } from "./testing/command.ts";

const docs = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
const pages = ["README.md", ...docs.map((name) => `docs/${name}`)].map((path) => {
  const text = readFileSync(join(ROOT, path), "utf8");
  const lines = [...text.matchAll(/```sh\n(.*?)```/gs)].flatMap(([, block]) => block.split("\n"));
  return { path, text, examples: lines.filter((line) => /(^|\| )kermis /.test(line)) };
});

test.skipIf(process.platform === "win32").each(pages.filter(({ examples }) => examples.length > 0))(
  "the examples in $path run, in order",
  MANY_COMMANDS,
  ({ examples }) => {
    const book = scratchPath();
    copyFileSync(samplePath("sheet.csv"), join(dirname(book), "gifts.csv"));
    const options = { ...running("", { KERMIS_BOOK: book }), cwd: dirname(book) };
    for (const example of examples) {
      const script = `kermis() { "${process.execPath}" "${KERMIS}" "$@"; }; ${example}`;
      const { status, stdout, stderr } = spawnSync("sh", ["-c", script], options);
      expect({ example, status, stdout, stderr }).toEqual({
        example,
        status: 0,
        stdout: expect.stringMatching(/\w/),
        stderr: "",
      });
    }
  },
);

test("every flag in the command reference exists", MANY_COMMANDS, () => {
  const [, synopsis] = /```text\n(.*?)```/s.exec(
    pages.find(({ path }) => path.endsWith("commands.md")).text,
  );
  const usages = synopsis.split(/^kermis /m).filter((usage) => usage.includes("--"));
  expect(usages.length).toBeGreaterThan(15);
  for (const usage of usages) {
    const { stdout } = kermis([
      .../^[a-z][a-z -]*?(?= [A-Z[-])/.exec(usage)[0].split(" "),
      "--help",
    ]);
    for (const flag of usage.match(/--[a-z-]+/g)) expect(stdout).toContain(`${flag} `);
  }
});

test("the script that opens a book prints what it says, and is refused a misspelled option", () => {
  const [, script] = /```js\n(.*?)```/s.exec(pages.find(({ path }) => /architec/.test(path)).text);
  const run = (code: string) => {
    const moved = `process.chdir(${JSON.stringify(dirname(scratchPath()))}); ${code}`;
    const options = { ...running(moved), cwd: join(ROOT, "apps/cli") };
    return spawnSync(process.execPath, ["--input-type=module"], options);
  };
  expect(run(script).stdout).toBe(/(?<=\/\/ ).*\n/.exec(script)[0]);
  expect(run(script.replace("year:", "yaer:"))).toMatchObject({
    stdout: "",
    stderr: expect.stringMatching(/Refusal: .*"yaer"/),
  });
});

test("every link in the manual leads somewhere", () => {
  const targets = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/\]\(([^)#:]+)[#)]/g)].map(([, link]) => join(dirname(path), link)),
  );
  expect(targets.length).toBeGreaterThan(10);
  expect(targets.filter((target) => !existsSync(join(ROOT, target)))).toEqual([]);
});
