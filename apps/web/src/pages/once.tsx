import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";

const drawn = new Map<string, string>();

interface OnceProps {
  /** One of a fixed few. The children must be the same whenever this is. */
  readonly name: string;
  readonly children: ReactNode;
}

/** A part that is the same for every visitor is drawn once. Drawing is half of what a page costs. */
export function Once({ name, children }: OnceProps): ReactNode {
  const html = drawn.get(name) ?? renderToStaticMarkup(children);
  drawn.set(name, html);
  // This is React's own output, so all text in it is escaped.
  return <div className="once" dangerouslySetInnerHTML={{ __html: html }} />;
}
