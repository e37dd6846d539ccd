import { NO_BENEFIT } from "../fields/treatment.ts";
import { isBeforeItsGift } from "../gifts/rules.ts";
import { readOwnId } from "../storage/keys.ts";
import { joinDonors } from "./donors.ts";
import { spanOf } from "./identify.ts";
import { lastingId } from "./ids.ts";
import { DAY_MS, findNear, type Match, NEAR_DAYS } from "./near.ts";
import { formerGifts } from "./old-rows.ts";
import type { Plan } from "./plan.ts";
import { type GiftRow, isNew } from "./rows.ts";
import { AMONG, type StoredGift } from "./stored.ts";
import { already, doubt, invalid, KNOWN, TOO_EARLY } from "./verdicts.ts";

const WHY: Partial<Record<Match["by"], string>> = {
  sheet: "which is the same in another sheet",
  check: "which has the same check number",
  amount: "which is near it in date, and alike in donor and amount",
  sum: "as a part of a day's sum or of a deposit",
};

/** The gifts that may be among these rows, and that their source does not stand for. */
function candidatesFor(plan: Plan, rows: readonly GiftRow[]): StoredGift[] {
  if (rows.length === 0 || !plan.basis.sql.first("SELECT 1 FROM gifts LIMIT 1")) return [];
  const span = rows.every(({ date }) => date) ? spanOf(rows) : undefined;
  const [first = "", last = "9"] = (span ?? []).map((date, at) =>
    new Date(Date.parse(date) + (at * 2 - 1) * (NEAR_DAYS + 1) * DAY_MS).toISOString(),
  );
  const listOf = (of: (row: GiftRow) => unknown): string =>
    JSON.stringify(rows.map(of).filter(Boolean));
  const itsRows = `SELECT 1 FROM source_rows WHERE gift_id = gifts.id AND source_id ${AMONG} AND id NOT ${AMONG}`;
  const unlinked = [...plan.dropped].filter(({ state }) => state === "linked");
  const stillLinked = new Set(
    unlinked.length > 0 ? plan.file.rows.map(({ giftId }) => giftId) : [],
  );
  return plan.giftsWhere(
    `(date IS NULL OR date BETWEEN ? AND ? OR check_number NOT NULL AND donor_id ${AMONG}
      OR ref ${AMONG} OR id ${AMONG}) AND NOT EXISTS (${itsRows})`,
    first,
    last,
    listOf(({ check, donor }) => check && donor?.id),
    listOf(({ ref }) => lastingId(ref)),
    listOf(({ ref }) => readOwnId("g", ref ?? "")?.id),
    JSON.stringify(plan.sources.map(({ id }) => id)),
    JSON.stringify(unlinked.filter(({ giftId }) => !stillLinked.has(giftId)).map(({ id }) => id)),
  );
}

/** For each of these rows, the gift from elsewhere that it is or may be. */
export function matchesOf(plan: Plan, rows: readonly GiftRow[]): Map<GiftRow, Match> {
  const [gifts, { platform, isAccount }] = [candidatesFor(plan, rows), plan.file];
  const file = { isSheet: !platform, isAccount };
  return gifts.length > 0 ? findNear(rows, gifts, file, plan.basis.spellFund) : new Map();
}

function faultOf({ basis }: Plan, row: GiftRow): string | undefined {
  if (row.givenBack && isBeforeItsGift(row.givenBack.date, row.date)) return TOO_EARLY;
  const why =
    row.benefitCents &&
    NO_BENEFIT[basis.treatmentOf(basis.spellFund(row.fund), row.ownTaxTreatment)];
  return why ? `${why} Correct one of the two.` : undefined;
}

/** Sorts the gifts that are new to their source into new, in the book already, and in doubt. */
export function planNewGifts(plan: Plan, rows: readonly GiftRow[]): void {
  const { answers, basis } = plan;
  const wanted = new Set(rows.filter(({ verdict }) => verdict.answer === "take"));
  const awaited = new Set(basis.waiting.map(({ giftRef }) => giftRef));
  const doubted = rows.filter(({ verdict }) => verdict.outcome === "doubt");
  // An answer for a kind says whether such rows are gifts, and not whether the book has them.
  for (const row of doubted) {
    const answer = answers.to(row);
    if (answer && !answers.forLine(row)) answers.settle(row, answer);
  }
  // An invoice must not take the gift that is its payment's, so rows in doubt come last.
  const asked = [
    ...rows.filter(isNew),
    ...doubted.filter(({ verdict }) => verdict.outcome === "doubt"),
  ];
  const matches = matchesOf(plan, asked);
  for (const [row, { gift, by }] of matches) {
    const sure = by === "id" ? KNOWN : already("");
    row.giftId = gift.id;
    row.verdict = WHY[by]
      ? doubt("match:gift", `It may be ${plan.describe(gift)}, ${WHY[by]}.`)
      : sure;
  }
  const byId = [...matches].filter(([row, { by }]) => by === "id" && row.donor?.id === null);
  joinDonors(
    plan,
    byId.map(([row, { gift }]) => [
      row,
      { state: "linked", payer: { donorId: gift.donor?.id ?? null } },
    ]),
  );
  for (const [row, id] of formerGifts(
    basis.sql,
    asked.filter((it) => !matches.has(it)),
  )) {
    row.giftId = id;
    row.verdict = doubt("match:gift", `It may be gift #${id}, which was corrected or removed.`);
  }
  for (const row of rows.filter(({ state }) => state !== "left")) {
    const isAboutRefund =
      row.verdict.outcome === "already" && (row.givenBack || awaited.has(row.ref));
    answers.settle(
      row,
      isAboutRefund ? undefined : (answers.to(row) ?? (wanted.has(row) ? "take" : undefined)),
    );
    const fault = isNew(row) && faultOf(plan, row);
    if (fault)
      Object.assign(row, {
        verdict: { ...invalid(fault), answer: row.verdict.answer },
        state: "left",
      });
    const match = row.state === "linked" ? matches.get(row) : undefined;
    if (match && match.by !== "sum") plan.fillInGift(match.gift, row);
    if (row.givenBack && (match || isNew(row))) plan.showingRefunds.set(row, 0);
  }
}
