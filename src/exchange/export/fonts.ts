import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { create, type Font } from 'fontkit';
import { cached } from '../../board/basics.ts';
import { packageFolder } from '../../scenario/library.ts';

/** Those of the art, and two more for pages. The build copies their files. */
export const FACES = {
  place: { family: 'Alegreya', weight: 500, style: 'italic' },
  title: { family: 'Alegreya', weight: 700, style: 'normal' },
  body: { family: 'Source Sans 3', weight: 400, style: 'normal' },
  label: { family: 'Source Sans 3', weight: 600, style: 'normal' },
  figure: { family: 'Source Sans 3', weight: 700, style: 'normal' },
} as const;
export type Face = keyof typeof FACES;

/** A face has a file for each. They are WOFF, since fontkit cannot take accented letters out of WOFF2 for a PDF. */
const SCRIPTS = ['latin', 'latin-ext', 'vietnamese', 'cyrillic', 'cyrillic-ext', 'greek', 'greek-ext'];

const FOLDER = join(packageFolder(), 'dist', 'fonts');
const opened = new Map<string, Font[]>();

function fontsIn(file: string): Font[] {
  const read = create(readFileSync(file));
  return 'fonts' in read ? read.fonts : [read];
}

/** The file of one of our faces that has a letter, and its font. */
export function ownFontFor(face: Face, letter: number): { file: string; font: Font } | undefined {
  const { family, weight, style } = FACES[face];
  for (const script of SCRIPTS) {
    const name = [...family.toLowerCase().split(' '), script, weight, style].join('-');
    const file = join(FOLDER, `${name}.woff`);
    const [font] = cached(opened, file, () => fontsIn(file));
    if (font?.hasGlyphForCodePoint(letter)) return { file, font };
  }
  return undefined;
}

function systemFolders(): string[] {
  const { SANDTABLE_FONTS, WINDIR, LOCALAPPDATA } = process.env;
  if (SANDTABLE_FONTS !== undefined) return SANDTABLE_FONTS.split(delimiter);
  return [
    ...['/usr/share/fonts', '/usr/local/share/fonts', '/System/Library/Fonts', '/Library/Fonts'],
    ...['.local/share/fonts', '.fonts', 'Library/Fonts'].map((folder) => join(homedir(), folder)),
    ...(WINDIR ? [join(WINDIR, 'Fonts')] : []),
    ...(LOCALAPPDATA ? [join(LOCALAPPDATA, 'Microsoft', 'Windows', 'Fonts')] : []),
  ];
}

/** Plain fonts with many letters, which are tried first. */
const WIDE =
  /(DejaVuSans|segoeui|Arial Unicode|NotoSansCJK\w*-Regular|SourceHanSans\w*-Regular|msyh|YuGothR|malgun|Hiragino Sans GB|AppleSDGothicNeo|wqy-\w+)\.\w+$/i;

/** Null if that fails, as it does for a damaged font, one of bitmaps, or a folder that is locked. */
function attempt<T>(work: () => T): T | null {
  try {
    return work();
  } catch {
    return null;
  }
}

function canPrint(font: Font, letter: number): boolean {
  if (!font.hasGlyphForCodePoint(letter) || /LastResort/i.test(font.postscriptName ?? '')) return false;
  const [glyph, subset] = [font.glyphForCodePoint(letter), font.createSubset()];
  subset.includeGlyph(glyph);
  return glyph.path.commands.length > 0 && subset.encode().length > 0;
}

/** The computer's own fonts, for the letters that ours lack. None is opened until one is needed. */
export class SystemFonts {
  private files: string[] | undefined;
  private readonly inUse: Font[] = [];
  /** So that a file is not opened again for a letter that it lacks. */
  private readonly letters = new Map<string, Set<number>>();

  fontFor(letter: number): Font | undefined {
    const fits = (font: Font) => attempt(() => canPrint(font, letter));
    const known = this.inUse.find(fits);
    if (known) return known;
    this.files ??= systemFolders()
      .flatMap(
        (folder) =>
          (existsSync(folder) &&
            attempt(() => readdirSync(folder, { recursive: true, encoding: 'utf8' }))?.map((name) =>
              join(folder, name),
            )) ||
          [],
      )
      .filter((file) => /\.(ttf|otf|ttc|otc|woff)$/i.test(file))
      .sort()
      .sort((a, b) => Number(WIDE.test(b)) - Number(WIDE.test(a)));
    for (const file of this.files) {
      if (this.letters.get(file)?.has(letter) === false) continue;
      const [font] = attempt(() => fontsIn(file)) ?? [];
      if (font && fits(font)) {
        this.inUse.push(font);
        return font;
      }
      this.letters.set(file, new Set(attempt(() => font?.characterSet)));
    }
    return undefined;
  }
}
