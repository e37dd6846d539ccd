import { skipCount } from "./count.ts";

/** People type "3" and Enter out of habit. That is one answer. */
const TYPING_MS = 800;
/** A second tap this soon, of a finger or of the same key, is the rest of a double tap. */
export const DOUBLE_TAP_MS = 400;
/** Nobody reads a result and starts on their initials as soon as this. */
const STRAY_MS = 1500;
const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

let shortcutAt = -Infinity;
let last = { key: "", at: -Infinity };
let stray = { keys: [] as readonly unknown[], at: -Infinity };

/** Whether it is one throw too many, which must not land in the initials. */
function isStray({ key, timeStamp }: KeyboardEvent): boolean {
  const keys = all(".choices [data-key]").map(({ dataset }) => dataset.key);
  const isOne = keys.length === 0 && stray.keys.includes(key) && timeStamp - stray.at < STRAY_MS;
  stray = { keys: isOne ? stray.keys : keys, at: timeStamp };
  return isOne;
}

/** Returns whether it only doubles the press before. */
function notePress({ key, timeStamp }: KeyboardEvent): boolean {
  if (key === last.key && timeStamp - last.at < DOUBLE_TAP_MS) return true;
  last = { key, at: timeStamp };
  return false;
}

export function all<Found extends Element = HTMLButtonElement>(selector: string): Found[] {
  return [...document.querySelectorAll<Found>(`#game ${selector}`)];
}

export function onKey(event: KeyboardEvent): void {
  const { key, repeat, timeStamp } = event;
  const focused = document.activeElement;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  // The keys belong to the game only while nothing else has the focus.
  if (focused !== document.body && !focused?.closest("#game")) return;
  const isAfterShortcut = timeStamp - shortcutAt < TYPING_MS;
  const isAgain = notePress(event) || repeat;
  if (!isAgain) shortcutAt = -Infinity;
  const isPress = key === "Enter" || (key === " " && !focused?.matches("input"));
  const [leaving] = all(".leave[open] summary");
  if (key === "Escape" && leaving) {
    leaving.click();
    leaving.focus();
  }
  const isRest = isStray(event) || (isPress && isAgain) || (key === "Enter" && isAfterShortcut);
  if ((!isAgain && skipCount()) || isRest) {
    event.preventDefault();
    return;
  }
  const isShortcutInBox = focused?.matches("[inputmode]") && /^[a-z]$/i.test(key);
  if (focused?.matches("input") && !isShortcutInBox) return;
  if (isShortcutInBox) event.preventDefault();
  const step = STEPS[key];
  if (step) {
    const buttons = all(".choices button");
    event.preventDefault();
    const place = buttons.indexOf(focused as HTMLButtonElement);
    buttons.at((place + step) % buttons.length)?.focus();
  } else if (!isAgain) {
    const target = all("[data-key]").find(({ dataset }) => dataset.key === key.toLowerCase());
    if (target) shortcutAt = timeStamp;
    if (target?.matches("summary")) target.focus();
    target?.click();
  }
}

/** Lights the bottles that the button under the pointer, or in focus, would take. */
export function lightPick(target: EventTarget | null): void {
  const pick = target instanceof HTMLButtonElement ? Number(target.value) : Number.NaN;
  if (Number.isNaN(pick)) return;
  for (const [place, bottle] of all(".standing").reverse().entries()) {
    bottle.classList.toggle("lit", place < pick);
  }
}
