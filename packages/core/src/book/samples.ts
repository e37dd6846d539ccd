import { Refusal } from "../base/refusal.ts";
import { listed } from "../base/text.ts";
import { SAMPLE_DONORS } from "../driver/demo.ts";
import { thisYear, today } from "../values/date.ts";
import { monthsBetween } from "../values/period.ts";
import { close } from "./closing/close.ts";
import { addDonor } from "./donors/changes.ts";
import { pledge } from "./donors/pledges.ts";
import { setFundTreatment } from "./funds/treatments.ts";
import { give } from "./gifts/changes.ts";
import { changeSettings, getSettings } from "./settings.ts";
import type { Sql } from "./storage/sqlite.ts";
import type { GiftInput, Outcome } from "./types.ts";

export function isEmpty(sql: Sql): boolean {
  return !sql.first("SELECT 1 FROM donors UNION ALL SELECT 1 FROM gifts LIMIT 1");
}

function checkEmpty(sql: Sql): void {
  if (!isEmpty(sql)) throw new Refusal("The sample donors can only be added to an empty book.");
}

/** The driver's three donors: what they started with last year, and their donation today. */
export function addSamples(sql: Sql, batch: number): Outcome {
  checkEmpty(sql);
  const lastYear = `${thisYear() - 1}-06-01`;
  for (const { name, start, donation } of SAMPLE_DONORS) {
    addDonor(sql, batch, { name });
    const gift = { donor: name, note: "Sample gift" };
    if (start > 0) give(sql, batch, { ...gift, amount: `${start}`, date: lastYear, fund: "Roof" });
    give(sql, batch, { ...gift, amount: `${donation}`, fund: "General" });
  }
  const names = SAMPLE_DONORS.map(({ name }) => name);
  return {
    summary: `Added the sample donors ${listed(names, "and")}.`,
    details: ["Undo removes them again."],
  };
}

const MEMBERS =
  `Ann Lee, Harold Finch, Gus Okafor, Maeve O'Neil, Priya Raman, Tom & Edie Fields, Zoë Müller,
  Luis Ortega, Ruth Adler, Sam Whitlock, Nadia Haddad, Walter Boone, June Park, Ivan Petrov, Cora Dunn,
  Dev Malhotra, Hattie Moss, Ben Castillo, Opal Reyes, Felix Grant, Mina Sato, Arlo Quinn`.split(
    /,\s+/,
  );
const STREETS = ["Elm St", "Orchard Ln", "Mill Rd", "Linden Ave", "Lake Dr"];
const CLUB = {
  organizationName: "Maple Hollow Garden Club",
  organizationAddress: "1 Green Way, Maple Hollow, IL 62000",
  taxId: "00-0000000",
  signer: "Pat Doe, Treasurer",
};

type SampleGift = Partial<GiftInput> & Pick<GiftInput, "donor">;

/** What else came in with a month's deposit, by the month's number. */
function occasionsOf(month: number, members: readonly string[]): SampleGift[] {
  const dinner = {
    fund: "Spring dinner",
    amount: "120",
    benefit: "45",
    benefitNote: "dinner for one",
  };
  const occasions: Record<number, SampleGift[]> = {
    3: [{ donor: "Ruth Adler", amount: "1000", fund: "Greenhouse", taxTreatment: "advised-fund" }],
    5: members.slice(0, 12).map((donor) => ({ donor, ...dinner })),
    6: [{ donor: "Walter Boone", amount: "750", fund: "Greenhouse", taxTreatment: "ira" }],
    9: members
      .slice(0, 14)
      .map((donor) => ({ donor, amount: "20", fund: "Raffle", method: "cash" })),
  };
  return occasions[month] ?? [];
}

function addSampleMonth(sql: Sql, batch: number, date: string, members: readonly string[]): void {
  const month = Number(date.slice(5, 7));
  const regulars = members
    .filter((_, at) => (at + month) % 3 === 0)
    .map((donor): SampleGift => {
      const fund = (donor.length + month) % 4 === 0 ? "Greenhouse" : "General";
      return { donor, amount: `${25 * (1 + (donor.length % 4))}`, fund };
    });
  const jar = { donor: null, amount: `${30 + month * 3}.25`, fund: "General", method: "cash" };
  const checks = sql.number("SELECT count(*) FROM gifts") + 1001;
  for (const [at, gift] of [...regulars, ...occasionsOf(month, members), jar].entries()) {
    give(sql, batch, {
      amount: "",
      check: gift.method ? "" : `${checks + at}`,
      date,
      deposit: date,
      ...gift,
    });
  }
  const counted = "(SELECT sum(cents) FROM gifts WHERE deposit = name)";
  sql.run(`UPDATE deposits SET expected = ${counted}, fund = 'General' WHERE name = ?`, date);
  const online = { donor: "Priya Raman", amount: "30", fee: "1.36", fund: "General", date };
  sql.update("gifts", give(sql, batch, online).giftId ?? 0, { ref: `paypal:SAMPLE-${date}` });
}

/** Last year, and this one so far. Some members have left in between, and some have joined. */
export function addSampleClub(sql: Sql, batch: number): Outcome {
  checkEmpty(sql);
  const { organizationName, deductible } = getSettings(sql);
  changeSettings(sql, { ...(!organizationName && CLUB), deductible: deductible || "yes" });
  for (const [at, name] of MEMBERS.entries()) {
    const address = `${12 + at * 7} ${STREETS[at % STREETS.length]}, Maple Hollow, IL 62000`;
    addDonor(sql, batch, { name, address, envelope: `${101 + at}` });
  }
  setFundTreatment(sql, "Raffle", "not-deductible");
  const lastYear = thisYear() - 1;
  for (const month of monthsBetween(`${lastYear}-01`, today())) {
    const members = month.startsWith(`${lastYear}`)
      ? MEMBERS.slice(0, -3)
      : MEMBERS.toSpliced(15, 2);
    addSampleMonth(sql, batch, `${month}-01`, members);
  }
  const others = [
    { inKind: "two wheelbarrows" },
    { amount: "1480", note: "12 shares of Example Corp.", taxTreatment: "stock" },
  ];
  for (const gift of others) {
    give(sql, batch, {
      donor: "Ann Lee",
      amount: "",
      fund: "Greenhouse",
      date: `${lastYear}-11-14`,
      ...gift,
    });
  }
  for (const [at, donor] of MEMBERS.slice(0, 10).entries())
    for (const year of [lastYear, lastYear + 1])
      pledge(sql, { donor, amount: `${200 + 100 * (at % 3)}`, year, fund: "General" });
  close(sql, { year: lastYear });
  return {
    summary: `Added a made-up club, with ${MEMBERS.length} donors and ${sql.number("SELECT count(*) FROM gifts")} gifts.`,
    details: ["One undo empties the book again."],
  };
}
