import { inspect } from "node:util";
import { expect, test } from "vitest";
import { Donor, Refusal, runDonorDemo } from "../index.ts";
import { DEMO_RESULTS } from "../testing/transcripts.ts";
import { drive } from "./driver.ts";

test.each([
  [0, "none"],
  [0.01, "low"],
  [99.99, "low"],
  [100, "medium"],
  [999.99, "medium"],
  [1000, "high"],
])("%d is rated %s", (amount, rating) => {
  expect(new Donor("Ann", amount).getRating()).toBe(rating);
});

test("the driver", () => {
  const steps = runDonorDemo();
  expect(steps.map(({ before }) => before.rating)).toEqual(["none", "low", "medium"]);
  expect(steps.map(({ after }) => after.details)).toEqual(DEMO_RESULTS);
});

test("money is whole cents", () => {
  const donor = new Donor("Ann", 0.1);
  donor.donateAmount("0.20");
  expect(donor.amountDonated).toBe(0.3);
});

test("a given rating stands until the schedule is asked", () => {
  const donor = new Donor("John", 100, "LOW");
  expect(donor.getRating()).toBe("low");
  donor.setRatings();
  expect(donor.getRating()).toBe("medium");
  donor.amountDonated = "1000";
  expect(donor.updateRatings()).toBe("high");
});

test.each([
  "Zoë Müller",
  "Seán O’Brien",
  "王芳",
  "देवनागरी",
  "Smith, Jr.",
  "Ann & Bo",
  "Anne-Marie d'Or",
])("%s is a name", (name) => {
  expect(new Donor(name).getName()).toBe(name);
});

test.each([
  ...["", " ", "R2D2", "Ann!", "Ann\n", "\x1b[31mAnn", "--", "a@b.org", "🎉", null].map((value) => [
    "name",
    value,
  ]),
  ...[-1, Number.NaN, Infinity, 1e21, 1e-7, 5.005, "1e3", "", "ten", "0x10", null].map((value) => [
    "amountDonated",
    value,
  ]),
  ...["gold", "", null].map((value) => ["rating", value]),
])("%s refuses %j, and the donor is as it was", (member, value) => {
  const donor = new Donor("Ann", 5);
  expect(() => Object.assign(donor, { [member]: value })).toThrow(Refusal);
  expect(donor.displayDetails()).toBe("Ann $5.00 low");
});

test.each([0, -5, "0.00", 999_999_999.99])("a donation of %j is refused", (amount) => {
  const donor = new Donor("Ann", 5);
  expect(() => donor.donateAmount(amount)).toThrow(Refusal);
  expect(donor.amountDonated).toBe(5);
});

test("a donor shows itself in the console and in JSON", () => {
  const ali = new Donor("Ali", 900);
  expect(inspect(ali)).toBe("Donor { name: 'Ali', amountDonated: 900, rating: 'medium' }");
  expect(JSON.stringify(ali)).toBe('{"name":"Ali","amountDonated":900,"rating":"medium"}');
});

test("a float's last bit is forgiven, and a third decimal is not", () => {
  const donor = new Donor("Ann", 0.1 + 0.2);
  donor.donateAmount(1.1 * 3);
  expect(donor.amountDonated).toBe(3.6);
  for (const amount of [3.301, 3.3000001, "3.3000000000000003"])
    expect(() => donor.donateAmount(amount)).toThrow("two decimals");
});

test("the driver goes on from the demo, and shows each call and what came back", () => {
  const steps = [
    ["make", 1, "R2D2"],
    ["make", 1, "Zoë"],
    ["donate", 4, "12 dollars"],
    ["amount", 4, "150"],
    ["display", 4, ""],
    ["update", 4, ""],
    ["rating", 1, "gold"],
    ["name", 2, "Jo"],
    ["donate", 9, "1"],
  ].map(([action, donor, text]) => ({ action, donor, text }));
  const { calls, donors } = drive(steps);
  expect(calls.map(({ call, outcome, isRefused }) => [call, isRefused || outcome])).toEqual([
    ['donor4 = new Donor("R2D2")', true],
    ['donor4 = new Donor("Zoë")', "Returned a Donor: Zoë $0.00 none"],
    ['donor4.donateAmount("12 dollars")', true],
    ['donor4.amountDonated = "150"', "Done. The donor is now Zoë $150.00 none"],
    ["donor4.displayDetails()", 'Returned "Zoë $150.00 none"'],
    ["donor4.updateRatings()", 'Returned "medium"'],
    ['donor1.rating = "gold"', true],
    ['donor2.name = "Jo"', "Done. The donor is now Jo $1,100.00 high"],
  ]);
  expect(donors.map(({ details }) => details)).toEqual([
    "Ahmed $500.00 medium",
    "Jo $1,100.00 high",
    "Ali $2,900.00 high",
    "Zoë $150.00 medium",
  ]);
  expect(drive(Array(101).fill(steps[7])).calls.at(-1).outcome).toContain("Start again");
});
