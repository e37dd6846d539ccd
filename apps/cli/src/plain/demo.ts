import { runDonorDemo, WHY_JOHN_IS_LOW } from "@kermis/core";
import { DEMO } from "@kermis/core/words";

export function demoLines(): string[] {
  const steps = runDonorDemo();
  return [
    `${DEMO.before}:`,
    ...steps.map(({ before }) => before.details),
    WHY_JOHN_IS_LOW,
    "",
    ...steps.map(({ name, action }) => `${name} ${action}`),
    "",
    `${DEMO.after}:`,
    ...steps.map(({ after }) => after.details),
  ];
}
