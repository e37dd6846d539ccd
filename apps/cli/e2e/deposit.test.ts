import { scratchFile } from "@kermis/core/testing";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { sees, sitesInBrowser } from "./testing/pages.ts";

const open = sitesInBrowser();

/** The donors that matter gave longest ago, so no list in the page holds them. */
async function openDeposit() {
  const { page, donors } = await open();
  const crowd = Array.from({ length: 300 }, (_, row) => `Club ${row},5,2025-06-01,General`);
  const known = ["Zoë Müller", "Tom Fields", "Tom Fielder"].map(
    (name) => `${name},5,2020-01-01,Youth`,
  );
  donors("import", scratchFile(["Name,Amount,Date,Fund", ...known, ...crowd].join("\n")));
  await page.goto("/book/deposit");
  await page.fill("#date", "2025-10-05");
  await page.fill("#expect", "175");
  await page.press("#expect", "Enter");
  await isReady(page, "0 gifts");
  await page.addInitScript('addEventListener("keydown", () => sessionStorage.keys++)');
  await page.reload();
  await isReady(page, "0 gifts");
  await page.evaluate("sessionStorage.keys = 0");
  const latest = () => JSON.parse(donors("gifts", "--json").stdout).sort((a, b) => b.id - a.id)[0];
  return { page, latest, donors };
}

async function isReady(page: Page, standing: string) {
  await sees(page, standing);
  await page.locator("#donor[role=combobox]:focus").waitFor();
}

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

const suggests = (page: Page, text: string) =>
  page.getByRole("option", { name: text }).first().waitFor();

test("a known donor's check takes at most 16 keys and no mouse, and the deposit ends in its slip", async () => {
  const { page, latest } = await openDeposit();
  await press(page, ..."mul");
  await suggests(page, "Zoë Müller");
  await press(page, "Tab", ..."150", "Tab", ..."1234", "Enter");
  await isReady(page, "1 gift, $150.00 of $175.00");
  expect(await page.evaluate("Number(sessionStorage.keys)")).toBe(13);
  expect(latest()).toMatchObject({ donorName: "Zoë Müller", check: "1234", date: "2025-10-05" });

  await page.keyboard.type("Tom Field");
  await suggests(page, "Tom Fields");
  await press(page, "Tab", ..."25", "Enter");
  await page.locator("#newDonor:focus").waitFor();
  await press(page, "Tab", "Enter");
  await isReady(page, "$175.00, as expected");
  expect(latest()).toMatchObject({ donorName: "Tom Field", method: "cash" });

  await page.click("text=Print the slip");
  await page.getByText("Counted by").waitFor();
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("arrows choose between donors, Enter takes one, and a fund completes too", async () => {
  const { page, latest } = await openDeposit();
  await press(page, ..."tom");
  await page.locator("[aria-selected=true]").waitFor();
  const second = await page.getByRole("option").nth(1).textContent();
  await press(page, "ArrowDown", "Enter", "5", "Tab", "Tab", "y");
  await suggests(page, "Youth");
  await press(page, "Tab", "Enter");
  await isReady(page, "1 gift");
  expect(latest()).toMatchObject({ donorName: second.replace(/ \(.*/, ""), fund: "Youth" });
});

test("Enter saves from every field, and an envelope shows its name first", async () => {
  const { page, latest, donors } = await openDeposit();
  donors("add", "Gus O'Neil", "--envelope", "102");
  donors("give", "102", "1", "--fund", "Music Camp");
  const entries = [
    ["Gus", "Gus O'Neil", "Youth"],
    ["102", "envelope 102", "Music"],
    ["O'N", "Gus O'Neil", "Roof"],
  ];
  for (const [at, [typed, shown, fund]] of entries.entries()) {
    await press(page, ...typed);
    await suggests(page, shown);
    await press(page, "Tab", ..."41", "Tab", `${at + 1}`, "Tab", ...fund);
    if (fund !== "Roof") await suggests(page, fund);
    await press(page, "Enter");
    await isReady(page, `${at + 1} gift${at ? "s" : ""}, $`);
    expect(latest()).toMatchObject({ donorName: "Gus O'Neil", amountCents: 41_00, fund });
  }
});

test("a report is printed for the dates that were just typed", async () => {
  const { page } = await openDeposit();
  await page.goto("/book");
  await page.click("text=More filters");
  await page.fill("#from", "2025-05-01");
  await page.fill("#to", "2025-06-15");
  await page.getByText("Print a report").click({ delay: 400 });
  await sees(page, "Giving report: May 1, 2025 to June 15, 2025");
});

test.each([
  ["zoe", "Recorded gift #304 of $150.00 from Zoë Müller"],
  ["tom", 'There is no donor "tom"'],
])("typing %s faster than suggestions come takes only a sole answer", async (letters, said) => {
  const { page } = await openDeposit();
  let release: () => void;
  const typed = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/suggest/**", (route) => typed.then(() => route.continue()));
  await press(page, ...letters, "Tab", ..."150", "Enter");
  release();
  await sees(page, said);
});
