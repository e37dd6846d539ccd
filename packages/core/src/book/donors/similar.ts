/** Whether one typo (a letter added, dropped, changed, or two swapped) turns one into the other. */
export function withinOneTypo(first: string, second: string): boolean {
  if (Math.abs(first.length - second.length) > 1) return false;
  let same = 0;
  while (same < first.length && first[same] === second[same]) same++;
  const [a, b] = [first.slice(same), second.slice(same)];
  const swapped = a[0] === b[1] && a[1] === b[0] && a.slice(2) === b.slice(2);
  return swapped || a.slice(1) === b.slice(1) || a.slice(1) === b || a === b.slice(1);
}

export function wordsOf(foldedName: string): string[] {
  return foldedName.replace(/['.]/g, "").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [foldedName];
}
