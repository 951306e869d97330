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

const WORD = /[\p{L}\p{N}]+/gu;

export const wordsIn = (text: string): string[] => plain(text).match(WORD) ?? [];

/** The commonest endings of English, French and Italian, as `plain` writes them. */
const ENDINGS = ['', ...'s es e ed ing y ies ied ying x er ez ee ees a i o are ere ire ato ata ati ate'.split(' ')];
const SHORTEST_STEM = 3;

/** A word with any of the endings in place of its own: "saving" gives "save" and "saves", among much that is no word. */
export function formsOf(word: string): Set<string> {
  const stems = ENDINGS.filter((ending) => word.endsWith(ending))
    .map((ending) => word.slice(0, word.length - ending.length))
    .concat(word.replace(/(.)\1(ing|ed)$/, '$1'))
    .filter((stem) => stem.length >= SHORTEST_STEM);
  const doubled = (stem: string) => ['ing', 'ed'].map((ending) => stem + stem.slice(-1) + ending);
  return new Set([word, ...stems.flatMap((stem) => [...ENDINGS.map((ending) => stem + ending), ...doubled(stem)])]);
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
  const forms = new Set(terms.flatMap((term) => [...formsOf(term)]));
  for (const { 0: word, index } of searched.matchAll(WORD))
    if (forms.has(word)) for (const owner of owners.slice(index, index + word.length)) matched.add(owner);
  const pieces = [''];
  for (const [index, letter] of letters.entries()) {
    if (matched.has(index) !== (pieces.length % 2 === 0)) pieces.push('');
    pieces[pieces.length - 1] += letter;
  }
  return pieces;
}
