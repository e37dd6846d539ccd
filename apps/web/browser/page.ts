export function fieldsOf(form: HTMLFormElement, button?: HTMLElement | null): URLSearchParams {
  const fields = new URLSearchParams();
  for (const [name, value] of new FormData(form, button)) fields.append(name, String(value));
  return fields;
}

/** One part of another page, or null if it could not be had. */
export async function fetchPart(
  selector: string,
  url: string,
  request?: RequestInit,
): Promise<HTMLElement | null> {
  try {
    const html = await (await fetch(url, request)).text();
    return new DOMParser().parseFromString(html, "text/html").querySelector<HTMLElement>(selector);
  } catch {
    return null;
  }
}

/** For screen readers, which do not notice that a part of the page was replaced. */
export function announce(parts: Iterable<Element>): void {
  const text = Array.from(parts, (part) => part.textContent).join(" ");
  document.querySelector("#announcer")?.replaceChildren(text);
}
