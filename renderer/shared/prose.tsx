import type { Text } from '../../src/board/basics.ts';
import { written } from '../texts/index.ts';

/** A designer's text, a paragraph at each blank line. */
export function Prose({ text }: { text: Text }) {
  const paragraphs = written(text)
    .split(/\n\s*\n/)
    .filter(Boolean);
  return paragraphs.map((paragraph) => <p key={paragraph}>{paragraph}</p>);
}
