import type { Text } from '../../src/board/basics.ts';
import { written } from '../texts/index.ts';

/** A designer's text, a paragraph at each blank line, and with its line breaks. */
export function Prose({ text }: { text: Text }) {
  const paragraphs = written(text)
    .split(/\n\s*\n/)
    .filter(Boolean);
  return paragraphs.map((paragraph) => (
    <p key={paragraph} class="prose">
      {paragraph}
    </p>
  ));
}
