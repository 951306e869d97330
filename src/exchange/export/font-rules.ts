import { readFileSync } from 'node:fs';
import type { Shape } from '../../art/drawing/shapes.ts';
import { cached } from '../../board/basics.ts';
import { FACES, type Face, ownFontFor } from './fonts.ts';

export type Lettering = readonly [face: Face, text: string];

export const letteringIn = (shapes: readonly Shape[]): Lettering[] =>
  shapes.flatMap((shape): Lettering[] =>
    shape.kind === 'group' ? letteringIn(shape.shapes) : shape.kind === 'text' ? [[shape.font, shape.text]] : [],
  );

/** CSS that holds those of our fonts that some texts need. For any other letter, a browser finds a font of its own. */
export function fontRules(lettering: readonly Lettering[]): string {
  const letters = new Map<Face, Set<string>>();
  for (const [face, text] of lettering) for (const letter of text) cached(letters, face, () => new Set()).add(letter);
  const rules = [...letters].flatMap(([face, used]) => {
    const { family, weight, style } = FACES[face];
    const files = new Set([...used].flatMap((letter) => ownFontFor(face, letter.codePointAt(0) ?? 0)?.file ?? []));
    return [...files].map(
      (file) =>
        `@font-face{font-family:'${family}';font-weight:${weight};font-style:${style};src:url(data:font/woff;base64,${readFileSync(file, 'base64')})}`,
    );
  });
  return rules.join('\n');
}
