import { Refusal } from "../../base/refusal.ts";
import { listedUpTo, quote } from "../../base/text.ts";
import { closings } from "../closing/close.ts";
import { noteOn } from "../closing/notes.ts";
import { Funds, fundSpeller, treatmentsIn } from "../funds/find.ts";
import { getSettings } from "../settings.ts";
import type { Sql } from "../storage/sqlite.ts";
import { headerAnswers } from "./answers.ts";
import { applyPlan, changesBook, removeBareDonors } from "./apply.ts";
import { type Diff, diffPlatform, VOID } from "./diff.ts";
import { doubtStrangers, findDonors, planDonors } from "./donors.ts";
import { diffAs, insideDates, nearSources, onlyAdds, type SheetKind } from "./identify.ts";
import { isOwnId } from "./ids.ts";
import { planKnownRows } from "./known.ts";
import { planNewGifts } from "./new-gifts.ts";
import { planNewRefunds } from "./new-refunds.ts";
import { rewordOldRows } from "./old-rows.ts";
import { Directory } from "./payers/directory.ts";
import { type Basis, type FileRows, type Gone, Plan, type Request } from "./plan.ts";
import { hasNewsToRemember, remember, rememberedFund, sourceName } from "./remember.ts";
import { traceReversals } from "./reversals.ts";
import { isNew, isNewGift, type Row, sumOf } from "./rows.ts";
import {
  AMONG,
  everyRefund,
  KEPT_DONORS,
  rowsWhere,
  type Source,
  type StoredRow,
  sourcesOf,
} from "./stored.ts";

/** A file as it will be booked. */
export interface Booking {
  readonly as: SheetKind;
  readonly source: string;
  /** In the order of their lines. */
  readonly rows: readonly Row[];
  readonly notices: readonly string[];
  /** Those of them that are about closed periods. */
  readonly closedNotices: readonly string[];
  readonly effect: "the book" | "only answers" | "nothing";
  readonly newDonors: number;
  readonly gone: readonly Gone[];
  /** What it adds to the book's total, and to its fees. */
  readonly netCents: number;
  readonly feeCents: number;
  /** How many rows a remembered answer has settled, and the remembered fund that is in use. */
  readonly recalledRows: number;
  readonly recalledFund: string | null;
  /** While the file may be more than one thing: the sources that it is like, and each answer. */
  readonly question?: { readonly like: readonly Source[]; readonly answers: readonly Booking[] };
  spellFund(fund: string | null): string | null;
  /** What the book will hold of the file's rows. */
  heldCents(): number;
  apply(sql: Sql, batch: number): void;
}

/** A file, taken as one kind of sheet. */
interface Comparison {
  readonly kind: SheetKind;
  readonly sources: readonly Source[];
  readonly fund: string | null;
  readonly sheet: FileRows;
  readonly diff: Diff<Row, StoredRow>;
}

const MOST_NAMED = 8;

function heldCents({ file, gone, basis }: Plan, netCents: number): number {
  const gifts = new Set([...file.rows, ...gone].map(({ giftId }) => giftId));
  const listed = new Set(file.rows.flatMap(({ refundIds = [] }) => refundIds));
  const ofOthers = basis.refunds.filter(({ id, giftId }) => listed.has(id) && !gifts.has(giftId));
  const query = `SELECT total(cents - refunded) FROM gifts WHERE id ${AMONG}`;
  return basis.sql.number(query, JSON.stringify([...gifts])) - sumOf(ofOthers) + netCents;
}

function closedNotices(plan: Plan): string[] {
  const all = closings(plan.basis.sql);
  const movements = all.length > 0 ? [...plan.movements()] : [];
  return all.flatMap((closing) => {
    const inside = movements.filter(
      ({ date }) => date && date >= closing.from && date <= closing.to,
    );
    return inside.length > 0 ? noteOn(plan.basis.sql, closing, sumOf(inside)) : [];
  });
}

/** A name that is respelled in a sheet makes a new donor, and the old one's pledge would go unpaid. */
function leftBehind({ basis, losingDonors, newDonors }: Plan): string[] {
  if (losingDonors.size === 0 || newDonors.length === 0) return [];
  const names = basis.sql.tuples<[string]>(
    "name",
    `donors WHERE id ${AMONG} AND id IN ${KEPT_DONORS}`,
    JSON.stringify([...losingDonors].map((donor) => donor?.id)),
  );
  if (names.length === 0) return [];
  return [
    `A pledge or a closed period names ${listedUpTo(MOST_NAMED, names.flat(), quote)}, and this takes gifts from them. If one is a new donor here under another spelling, merge the two afterwards.`,
  ];
}

function bookingOf(plan: Plan, diff: Diff<Row, StoredRow>, recalledFund: string | null): Booking {
  const { file, basis, shownRefunds } = plan;
  const gifts = plan.open.filter(isNewGift);
  const funds = new Funds(basis.sql);
  const used = new Set(
    [...new Set([...gifts, ...plan.updatedGifts].map(({ fund }) => fund))].map(basis.spellFund),
  );
  const added = [...used].filter((fund): fund is string => fund !== null && !funds.named(fund));
  const newFunds = added.length > 0 ? [`New funds: ${listedUpTo(MOST_NAMED, added, quote)}.`] : [];
  const netCents = sumOf(gifts) - sumOf(plan.newRefunds) + plan.changedCents;
  const withFees = [...gifts, ...new Set(plan.newRefunds.map(({ row }) => row).filter(isNew))];
  const [isChange, closed] = [changesBook(plan), closedNotices(plan)];
  return {
    as: plan.kind,
    source: sourceName(plan),
    rows:
      shownRefunds.length > 0
        ? [...file.rows, ...shownRefunds].sort((a, b) => a.line - b.line)
        : file.rows,
    closedNotices: closed,
    notices: [...closed, ...leftBehind(plan), ...file.notices, ...plan.notices, ...newFunds],
    effect: (isChange && "the book") || (hasNewsToRemember(plan) ? "only answers" : "nothing"),
    newDonors: plan.newDonors.length,
    gone: plan.gone,
    netCents,
    feeCents: withFees.reduce((sum, { feeCents }) => sum + (feeCents ?? 0), plan.changedFees),
    recalledRows: plan.answers.recalled.size,
    recalledFund,
    spellFund: basis.spellFund,
    heldCents: () => heldCents(plan, netCents),
    apply(sql, batch) {
      const { currency } = basis.request;
      if (getSettings(sql).currency !== currency) sql.update("settings", 1, { currency });
      if (isChange) applyPlan(sql, batch, plan);
      remember(sql, plan, diff);
      removeBareDonors(sql, plan);
    },
  };
}

function basisFor(sql: Sql, file: FileRows, request: Request): Basis {
  const spell = fundSpeller(sql);
  return {
    sql,
    request,
    directory: new Directory(
      sql,
      file.payers.some(({ account }) => isOwnId(account)),
    ),
    remembered: headerAnswers(sql),
    refunds: everyRefund(sql),
    waiting: rowsWhere(sql, "state = 'waiting'").map(([, old]) => old),
    treatmentOf: treatmentsIn(sql),
    spellFund: (fund) => (fund ? spell(fund) : null),
  };
}

function chosenSources(all: readonly Source[], file: FileRows, { as, source }: Request): Source[] {
  if (file.platform) return [...all];
  const name = source?.trim().toLowerCase();
  const named = all.findLast((it) => it.name.toLowerCase() === name);
  if (named && as === "new")
    throw new Refusal(
      `There is a source ${quote(named.name)} already. Give another name.`,
      "source",
    );
  if (name || as === "new") return named ? [named] : [];
  return nearSources(all, file);
}

/** Works out all that importing the file would do. It writes nothing. */
export function bookFile(sql: Sql, file: FileRows, request: Request): Booking {
  const basis = basisFor(sql, file, request);
  const strangers = findDonors(file, basis.directory);
  traceReversals(basis, file);
  for (const row of file.rows) {
    const { outcome, kind, lasting, mayHaveFailed } = row.verdict;
    if (outcome === "skipped" || outcome === "already") row.status = VOID;
    else if (lasting || mayHaveFailed) row.status = kind;
  }
  const all = sourcesOf(sql, file.platform?.name ?? null, request.layout);
  for (const source of all) if (source.isOld) rewordOldRows(source, file.rows, basis.spellFund);
  const like = chosenSources(all, file, request);
  const stored = like.flatMap(({ rows }) => rows);

  /** Planning fills in the rows, so each answer that is only tried gets copies of them. */
  function readAs(kind: SheetKind, isTrial = false): Comparison {
    const sources = kind === "new" ? [] : like;
    const fund = rememberedFund(sources, request);
    const rows = isTrial || fund ? file.rows.map((row) => ({ ...row })) : file.rows;
    const sheet = { ...file, rows };
    const diff = file.platform
      ? diffPlatform(rows, stored)
      : diffAs(kind, sheet, kind === "new" ? [] : stored);
    for (const row of fund ? rows : []) {
      const old = file.fields.includes("fund") ? undefined : diff.pairs.get(row);
      if (row.kind === "gift") row.fund ??= old ? (old.fund ?? null) : fund;
    }
    return { kind, sources, fund, sheet, diff };
  }

  function book({ kind, sources, fund, sheet, diff }: Comparison): Booking {
    const plan = new Plan(basis, sheet, kind, sources);
    planKnownRows(plan, diff);
    for (const row of diff.added) plan.open.push(row);
    doubtStrangers(plan, strangers);
    planNewGifts(
      plan,
      plan.open.filter((row) => row.kind === "gift"),
    );
    planNewRefunds(
      plan,
      plan.open.filter((row) => row.kind === "refund"),
    );
    planDonors(plan, strangers);
    return bookingOf(plan, diff, fund);
  }

  if (file.platform) return book(readAs("download"));
  if (request.as || like.length === 0) return book(readAs(request.as ?? "new"));
  const reading = readAs(like[0]?.kind === "download" ? "download" : "copy");
  const { diff } = reading;
  if (onlyAdds(diff, reading.sheet)) {
    // Nobody has said that it is the whole list, so what was left out or removed is not forgotten.
    const isItsOwn =
      diff.equal > 0 || request.source || diff.added.every(({ status }) => status === VOID);
    if (isItsOwn) return book({ ...reading, diff: { ...diff, gone: [] } });
    if (reading.kind === "copy") return book(readAs("new"));
  }
  const inside = insideDates(file, stored).length;
  const isOfAccount = file.isAccount || reading.kind === "download";
  const mayBeDownload =
    (inside > 0 || isOfAccount) && inside < stored.filter(({ date }) => date).length;
  const kinds: SheetKind[] = mayBeDownload ? ["copy", "download", "new"] : ["copy", "new"];
  const answers = kinds.map((kind) => book(readAs(kind, true)));
  return { ...(answers[0] as Booking), question: { like, answers } };
}
