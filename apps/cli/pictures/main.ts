import { execFileSync, execSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { openBrowser } from "../e2e/testing/browser.ts";
import { kermis, ROOT, serve } from "../e2e/testing/command.ts";
import { Terminal } from "../e2e/testing/terminal.ts";
import { screenAsHtml } from "./ansi.ts";

// Takes the README's pictures from the real command, the real site and a real run of the tests.

async function save(page: Page, name: string): Promise<void> {
  const path = join(ROOT, "docs/pictures", `${name}.png`);
  await page.screenshot({ path });
  execFileSync("convert", [
    path,
    "-resize",
    "820x",
    "+dither",
    "-colors",
    "64",
    "-strip",
    `png8:${path}`,
  ]);
}

async function terminalScreen(): Promise<string> {
  const terminal = new Terminal();
  terminal.start("rps --seed fair1");
  await terminal.sees("Do you want to play");
  await terminal.press("y", "p");
  await terminal.sees("play again");
  const screen = terminal.screen("-e");
  terminal.close();
  return screen;
}

function testsScreen(): string {
  const env = { ...process.env, FORCE_COLOR: "1" };
  const lines = execSync("npm test -- --force", { cwd: ROOT, env, encoding: "utf8" }).split("\n");
  const totals = lines.filter((line) => /Test Files|Tests |Duration|Tasks:|Time:/.test(line));
  return ["$ npm test", "…", ...totals.map((line) => line.replace(/\(transform.*/, ""))].join("\n");
}

const folder = mkdtempSync(join(tmpdir(), "kermis-pictures-"));
const book = join(folder, "book.sqlite");
const browser = await openBrowser();
const page = await browser.newPage({ viewport: { width: 820, height: 490 } });
await page.setContent(screenAsHtml(await terminalScreen()));
await save(page, "terminal");
await page.setContent(screenAsHtml(testsScreen()));
await save(page, "tests");

kermis(["donors", "samples", "--full", "--book", book]);
const site = await serve(book);
await page.goto(site.link);
await page.setViewportSize({ width: 1200, height: 717 });
for (const [name, path] of Object.entries({ site: "/", book: "/book" })) {
  await page.goto(site.url + path, { waitUntil: "networkidle" });
  await save(page, name);
}
await Promise.all([browser.close(), site.stop()]);
rmSync(folder, { recursive: true });
