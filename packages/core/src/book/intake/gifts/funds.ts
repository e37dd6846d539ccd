import { listedUpTo, quote } from "../../../base/text.ts";
import { Funds, fundSpeller } from "../../funds/find.ts";
import type { Sql } from "../../storage/sqlite.ts";
import type { Plan } from "../matching/draft.ts";

const MOST_NAMED = 8;

export function spellerOf(sql: Sql): Plan["fundOf"] {
  const spell = fundSpeller(sql);
  const spellings = new Map<string, string>();
  return (fund) => {
    if (fund !== null && !spellings.has(fund)) spellings.set(fund, spell(fund));
    return fund && (spellings.get(fund) as string);
  };
}

export function newFundNotices(sql: Sql, { gifts, fundOf }: Plan): string[] {
  const used = new Set<string | null>();
  for (const { fund } of gifts) used.add(fund);
  const funds = new Funds(sql);
  const spelled = new Set([...used].flatMap((fund) => fundOf(fund) ?? []));
  const added = [...spelled].filter((fund) => !funds.named(fund));
  return added.length > 0 ? [`New funds: ${listedUpTo(MOST_NAMED, added, quote)}.`] : [];
}
