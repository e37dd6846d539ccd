// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const CONTROLS = /[\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;
const CONTROL_PICTURES = 0x2400;
const QUOTE_LENGTH = 40;

/** One line that a terminal only displays: an escape becomes ␛, and a line break a space. */
export function printable(text: string): string {
  return text.replace(CONTROLS, (control) => {
    if (/\s/.test(control)) return " ";
    const code = control.charCodeAt(0);
    return code < 0x20 ? String.fromCharCode(CONTROL_PICTURES + code) : "\ufffd";
  });
}

/** The user's own words for a message: in quotes, printable, and cut short if long. */
export function quote(text: string): string {
  const start = [...text.slice(0, QUOTE_LENGTH * 2)].slice(0, QUOTE_LENGTH).join("");
  return `"${printable(start)}${start.length < text.length ? "…" : ""}"`;
}

/** 1234567 as "1,234,567". Loading Intl for this would slow every start. */
export function grouped(whole: number): string {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** "a, b or c" */
export function listed(items: readonly string[], joiner = "or"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

/** "a, b and 3 others" */
export function listedUpTo<Item>(
  most: number,
  items: readonly Item[],
  label: (item: Item) => string,
): string {
  const labels = items.slice(0, most).map(label);
  const more = items.length - labels.length;
  return listed(more > 0 ? [...labels, counted(more, "other")] : labels, "and");
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
