/** Text as a search compares it: with no accents, no capitals, and one kind of apostrophe, dash and space. */
export const plain = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/[−–]/g, '-')
    .replaceAll('œ', 'oe');

export const termsIn = (query: string): string[] => plain(query).split(/\s+/).filter(Boolean);

export function holdsAll(text: string, terms: readonly string[]): boolean {
  const searched = plain(text);
  return terms.every((term) => searched.includes(term));
}

/** A text in pieces that are, by turns, not a match for any of the terms and a match. */
export function piecesOf(text: string, terms: readonly string[]): string[] {
  if (terms.length === 0) return [text];
  const letters = [...text];
  const owners = letters.flatMap((letter, index) => new Array<number>(plain(letter).length).fill(index));
  const searched = letters.map(plain).join('');
  const matched = new Set<number>();
  for (const term of terms) {
    for (let at = searched.indexOf(term); at >= 0; at = searched.indexOf(term, at + 1))
      for (const owner of owners.slice(at, at + term.length)) matched.add(owner);
  }
  const pieces = [''];
  for (const [index, letter] of letters.entries()) {
    if (matched.has(index) !== (pieces.length % 2 === 0)) pieces.push('');
    pieces[pieces.length - 1] += letter;
  }
  return pieces;
}
