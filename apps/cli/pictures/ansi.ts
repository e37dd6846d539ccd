const COLOURS = ["#222", "#ff7b72", "#7ee787", "#e3b341", "#79c0ff", "#f0a6ff", "#76e3ea", "#eee"];
const [INK, GROUND] = ["#f8efe0", "#1a1530"];

/** A terminal's screen, with its colour codes, as a page to take a picture of. */
export function screenAsHtml(screen: string): string {
  let [colour, bold, dim, inverse] = [INK, false, false, false];
  const spans = screen.split("\x1b[").map((part, index) => {
    const [, codes = "", text = part] = (index > 0 && /^([\d;]*)m(.*)$/s.exec(part)) || [];
    for (const code of codes === "" ? [] : codes.split(";").map(Number)) {
      if (code === 0) [colour, bold, dim, inverse] = [INK, false, false, false];
      if (code === 22) [bold, dim] = [false, false];
      bold ||= code === 1;
      dim ||= code === 2;
      inverse ||= code === 7;
      colour = code === 39 ? INK : (COLOURS[code - 30] ?? colour);
    }
    const paint = inverse ? `color:${GROUND};background:${colour}` : `color:${colour}`;
    const style = `${paint};font-weight:${bold ? 700 : 400};opacity:${dim ? 0.6 : 1}`;
    return `<span style="${style}">${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</span>`;
  });
  const style = `margin:0;padding:20px;font:16px/19px 'DejaVu Sans Mono',monospace`;
  return `<body style="margin:0;background:${GROUND}"><pre style="${style}">${spans.join("")}</pre>`;
}
