// A true ledger, and the files and typed changes through which a book could learn of it.

const NAMES = ["Ann Lee", "Bo Ray", "Cy Dunn", "Di Moe", "Zoë Roy"];
const AMOUNTS = [10, 20, 20, 50, 50, 100];
const DAYS = 120;

type Random = (count: number) => number;

interface Donor {
  name: string;
  email: string;
  /** The email that PayPal has for them, if it is another. */
  otherEmail: string;
}

export interface Gift {
  id: string;
  donor: Donor;
  day: number;
  dollars: number;
  channel: string;
}

export interface Refund {
  id: string;
  gift: Gift;
  day: number;
  dollars: number;
}

/** A row, and the gifts and refunds that it tells of. */
type Row = [cells: (string | number)[], ...facts: (Gift | Refund)[]];

export interface File {
  header: string;
  rows: Row[];
}

export interface Ledger {
  donors: Donor[];
  gifts: Gift[];
  refunds: Refund[];
  files: File[];
  dollars: number;
}

export function dateOn(day: number): string {
  return new Date(Date.UTC(2025, 0, 1 + day)).toISOString().slice(0, 10);
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const rest = [...items];
  return items.map(() => rest.splice(random(rest.length), 1)[0] as Item);
}

function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random(items.length)] as Item;
}

function isRefund(fact: Gift | Refund): fact is Refund {
  return "gift" in fact;
}

function sheetOf(facts: (Gift | Refund)[], random: Random): File {
  const style = random(4);
  const header = [
    "Name,Date,Amount",
    "Donor,Gift date,Gift amount,Email",
    "Full name,Received,Donation",
    "Name,Date,Amount,ID",
  ][style] as string;
  const rows = shuffled(facts, random).map((fact, at): Row => {
    const { name, email } = isRefund(fact) ? fact.gift.donor : fact.donor;
    const written = style === 2 ? `"${name.split(" ").reverse().join(", ")}"` : name;
    const cells = [written, dateOn(fact.day), isRefund(fact) ? -fact.dollars : fact.dollars];
    return [[...cells, ...([[], [email], [], [at + 1]][style] ?? [])], fact];
  });
  return { header, rows };
}

function paypalOf(facts: (Gift | Refund)[], random: Random): File {
  const rows = shuffled(facts, random).map((fact): Row => {
    const { name, otherEmail } = isRefund(fact) ? fact.gift.donor : fact.donor;
    const [type, gross, of] = isRefund(fact)
      ? ["Payment Refund", -fact.dollars, fact.gift.id]
      : ["Donation Payment", fact.dollars, ""];
    return [[dateOn(fact.day), name, type, "Completed", gross, otherEmail, fact.id, of], fact];
  });
  const header = "Date,Name,Type,Status,Gross,From Email Address,Transaction ID,Reference Txn ID";
  return { header, rows };
}

/** Stripe shows on each gift's row all that was refunded of it up to the download. */
function stripeOf(gifts: Gift[], refunds: Refund[], random: Random): File {
  const rows = shuffled(gifts, random).map((gift): Row => {
    const own = refunds.filter((refund) => refund.gift === gift);
    const refunded = own.reduce((sum, { dollars }) => sum + dollars, 0);
    const latest = own.length > 0 ? dateOn(Math.max(...own.map(({ day }) => day))) : "";
    const { name, email } = gift.donor;
    return [[gift.id, dateOn(gift.day), gift.dollars, refunded, latest, name, email], gift, ...own];
  });
  const header =
    "id,Created date (UTC),Amount,Amount Refunded,Refunded date (UTC),Customer Name,Customer Email";
  return { header, rows };
}

function factsOf(donors: Donor[], random: Random): Pick<Ledger, "gifts" | "refunds"> {
  const gifts: Gift[] = [];
  const refunds: Refund[] = [];
  for (let count = 4 + random(12); count > 0; count--) {
    const [donor, day, dollars] = [pick(donors, random), random(DAYS), pick(AMOUNTS, random)];
    const channel = pick(["cash", "paypal", "stripe"], random);
    // Nothing could tell two equal gifts of one day apart if they came in different files.
    if (gifts.some((gift) => gift.donor === donor && gift.day === day)) continue;
    for (let equal = random(8) === 0 ? 2 : 1; equal > 0; equal--) {
      const gift = { id: `G${1000 + gifts.length}`, donor, day, dollars, channel };
      gifts.push(gift);
      const parts = pick([[], [], [], [], [1], [0.5], [0.2, 0.3], [0.5, 0.5]], random);
      for (const part of parts) {
        const refund = {
          id: `R${1000 + refunds.length}`,
          gift,
          day: day + random(40),
          dollars: dollars * part,
        };
        const isTaken = refunds.some(
          (other) => other.gift.donor === donor && other.day === refund.day,
        );
        if (!isTaken) refunds.push(refund);
      }
    }
  }
  return { gifts, refunds };
}

/** Between them the files tell of everything, most of it more than once. */
export function makeLedger(random: Random): Ledger {
  const donors = NAMES.slice(0, 2 + random(4)).map((name, at) => {
    const email = `d${at}@example.org`;
    return { name, email, otherEmail: random(4) === 0 ? `d${at}@work.example` : email };
  });
  const { gifts, refunds } = factsOf(donors, random);
  const all = [...gifts, ...refunds];
  const channelOf = (fact: Gift | Refund): string => (isRefund(fact) ? fact.gift : fact).channel;
  const overlapping = (): [number, number][] => {
    const middle = random(DAYS);
    return [
      [0, middle + random(30)],
      [middle - random(30), 2 * DAYS],
    ];
  };
  const within = <Fact extends Gift | Refund>(facts: Fact[], [from, to]: number[]): Fact[] =>
    facts.filter(({ day }) => day >= (from as number) && day <= (to as number));
  const through = (channel: string): (Gift | Refund)[] =>
    all.filter((fact) => channelOf(fact) === channel);
  const inSheet = (): (Gift | Refund)[] => (random(2) === 0 ? all : through("cash"));
  const stripeGifts = gifts.filter(({ channel }) => channel === "stripe");
  const files = [
    ...overlapping().map((days) => sheetOf(within(inSheet(), days), random)),
    ...overlapping().map((days) => paypalOf(within(through("paypal"), days), random)),
    stripeOf(stripeGifts, refunds, random),
    ...overlapping().map((days) =>
      stripeOf(within(stripeGifts, days), within(refunds, [0, days[1]]), random),
    ),
  ].filter(({ rows }) => rows.length > 0);
  const dollars = all.reduce((sum, fact) => sum + (isRefund(fact) ? -1 : 1) * fact.dollars, 0);
  return { donors, gifts, refunds, files, dollars };
}

export function textOf({ header, rows }: File): string {
  return [header, ...rows.map(([cells]) => cells.join())].join("\n");
}
