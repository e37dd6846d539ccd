import { runDonorDemo } from "@kermis/core";
import { DEMO } from "@kermis/core/internal/words";

export function demoLines(): string[] {
  const steps = runDonorDemo();
  return [
    `${DEMO.before}:`,
    ...steps.map(({ before }) => before.details),
    "",
    ...steps.map(({ name, action }) => `${name} ${action}`),
    "",
    `${DEMO.after}:`,
    ...steps.map(({ after }) => after.details),
  ];
}
