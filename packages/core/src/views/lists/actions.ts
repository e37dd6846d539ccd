import type { Values } from "../../base/fields.ts";
import { donorLabel } from "../../book/donors/find.ts";
import { canRefund } from "../../book/gifts/refunds.ts";
import type { DonorRecord, GiftRecord } from "../../book/types.ts";
import type { FormName } from "../forms/index.ts";

/** A form or a page of the book, and what it is about. What has no id is named in `values`. */
export interface Target {
  readonly to: FormName | "donors" | "gifts" | "files" | "deposit/gifts";
  readonly id?: number;
  readonly otherId?: number;
  readonly values?: Values;
}

export interface Action extends Target {
  readonly label: string;
}

export function donorActions(donor: DonorRecord): Action[] {
  const { id } = donor;
  return [
    { label: "Record a gift", to: "give", id },
    { label: "Edit", to: "edit", id },
    { label: "Statement", to: "files", values: { donor: donorLabel(donor) } },
    { label: "Change their gifts", to: "edit-gifts", values: { donorId: `${id}` } },
    { label: "Merge", to: "merge", id },
    { label: "Remove", to: "remove", id },
  ];
}

export function giftActions(gift: GiftRecord): Action[] {
  const { id, donorId, deposit } = gift;
  const actions: Action[] = [{ label: "Edit", to: "edit-gift", id }];
  if (canRefund(gift)) actions.push({ label: "Refund or returned check", to: "refund", id });
  actions.push({ label: "Remove", to: "remove-gift", id });
  if (donorId) actions.push({ label: "See the donor", to: "donors", id: donorId });
  if (deposit)
    actions.push({ label: "See the deposit", to: "deposit/gifts", values: { name: deposit } });
  return actions;
}
