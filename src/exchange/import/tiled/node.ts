import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { distance } from 'fastest-levenshtein';
import { type Path, quoted, type Remark, remark, unknownWord } from '../../../board/problems.ts';
import { FileError } from '../../../scenario/findings.ts';
import { DEEPEST_NESTING, type Document, locate, parseDocument } from '../../../scenario/json.ts';
import { fieldOf, folded } from '../../../scenario/lenience.ts';

/** Tiled writes the same tree as XML and as JSON. This is a part of either, which knows where in its file it is. */
export abstract class Node {
  /** `map`, `tileset`, `layer`, `group` and so on, as the XML calls them. */
  abstract readonly kind: string;
  /** An attribute, or a field that is not a branch. */
  abstract text(name: string): string | undefined;
  protected abstract names(): string[];
  /** The children with one of some XML tags, or the items of a JSON list. */
  abstract all(tags: readonly string[], list: string): Node[];
  abstract error(cause: Remark, field?: string): FileError;

  /** A keyword. Tiled has many fields of no use here, but one that is nearly a missing one is taken to be misspelt. */
  keyword(name: string, usual: string): string {
    const written = this.text(name);
    if (written !== undefined) return folded(written);
    const typo = this.names().find((other) => [1, 2].includes(distance(folded(other), name)));
    if (typo !== undefined) throw this.error(unknownWord('key', typo, [name]), typo);
    return usual;
  }

  /** Without a `usual` value, it is required. */
  whole(name: string, usual?: number): number {
    const written = this.text(name) ?? usual ?? '';
    if (/^\s*-?\d{1,10}\s*$/.test(String(written))) return Number(written);
    throw this.error(remark('tiled.whole', { name, word: quoted(String(written)) }), name);
  }

  /** A measure, which nothing is refused for. */
  number(name: string): number {
    const value = Number(this.text(name));
    return Number.isFinite(value) ? value : 0;
  }

  isOn(name: string, usual = false): boolean {
    return ['1', 'true'].includes(this.keyword(name, String(usual)));
  }

  /** Its custom properties, nested ones too. */
  abstract properties(): [name: string, value: string][];
}

export class XmlNode extends Node {
  readonly kind: string;

  constructor(
    private readonly source: { file: string; text: string },
    readonly element: XmlElement,
  ) {
    super();
    this.kind = folded(element.name);
  }

  text(name: string) {
    return fieldOf(this.element.attributes, name) as string | undefined;
  }

  protected names() {
    return Object.keys(this.element.attributes);
  }

  all(tags: readonly string[]): XmlNode[] {
    return this.element.children.flatMap((child) =>
      child instanceof XmlElement && tags.includes(folded(child.name)) ? [new XmlNode(this.source, child)] : [],
    );
  }

  error(cause: Remark) {
    const { file, text } = this.source;
    return FileError.at(file, { line: text.slice(0, this.element.start).split(/\r\n|\r|\n/).length }, cause);
  }

  properties(): [string, string][] {
    return this.all(['properties'])
      .flatMap((list) => list.all(['property']))
      .flatMap((one) => {
        const nested = one.properties();
        return nested.length > 0 ? nested : [[one.text('name') ?? '', one.text('value') ?? one.element.text]];
      });
  }
}

const isBranch = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

const leavesOf = (name: string, value: unknown): [string, string][] =>
  isBranch(value) ? Object.entries(value).flatMap(([key, part]) => leavesOf(key, part)) : [[name, String(value)]];

export class JsonNode extends Node {
  readonly kind: string;

  constructor(
    private readonly document: Document,
    private readonly fields: Record<string, unknown>,
    private readonly path: Path = [],
  ) {
    super();
    // Before version 1.0 a file did not say what it was.
    const has = (name: string) => fieldOf(fields, name) !== undefined;
    const type = folded(this.text('type') ?? (has('layers') ? 'map' : has('tilewidth') ? 'tileset' : ''));
    this.kind = type === 'tilelayer' ? 'layer' : type;
  }

  text(name: string) {
    const value = this.field(name);
    return value === undefined || typeof value === 'object' ? undefined : String(value);
  }

  field(name: string): unknown {
    return fieldOf(this.fields, name);
  }

  protected names() {
    return Object.keys(this.fields);
  }

  /** Before version 1.2 a list could be an object, by id. */
  all(_tags: readonly string[], list: string): JsonNode[] {
    const items = this.field(list);
    return Object.entries(isBranch(items) ? items : {}).flatMap(([id, item]) => {
      if (!isBranch(item)) return [];
      const place = Array.isArray(items) ? Number(id) : id;
      return [new JsonNode(this.document, place === id ? { id, ...item } : item, [...this.path, list, place])];
    });
  }

  error(cause: Remark, field?: string) {
    const path = field === undefined ? this.path : [...this.path, field];
    return new FileError(this.document.file, locate(this.document, [{ severity: 'error', path, cause }]));
  }

  properties(): [string, string][] {
    const properties = this.field('properties') ?? [];
    if (!Array.isArray(properties)) return leavesOf('', properties);
    return this.all([], 'properties').flatMap((one) => leavesOf(one.text('name') ?? '', one.field('value')));
  }
}

const isTooDeep = ({ children }: XmlElement, room: number): boolean =>
  room === 0 || children.some((child) => child instanceof XmlElement && isTooDeep(child, room - 1));

/** The parser fetches nothing and expands no entity of the file's own. Its message quotes the file, so it is not shown. */
function parseXmlRoot(file: string, text: string): XmlElement {
  const tooDeep = () => FileError.at(file, { doing: 'reading' }, remark('json.tooDeep', { limit: DEEPEST_NESTING }));
  try {
    const { root } = parseXml(text, { includeOffsets: true });
    if (!root || isTooDeep(root, DEEPEST_NESTING)) throw tooDeep();
    return root;
  } catch (error) {
    if (!(error instanceof XmlError)) throw error instanceof RangeError ? tooDeep() : error;
    const isCutShort = !/<\/(map|tileset)>$/.test(text.slice(-200).trimEnd());
    throw FileError.at(
      file,
      { line: error.line, column: error.column },
      remark(isCutShort ? 'json.cutShort' : 'tiled.xml'),
    );
  }
}

export function parseNode(file: string, written: string): Node {
  if (written.trimStart().startsWith('<')) {
    // XML allows nothing before its declaration, so blank lines there are moved to just after it.
    const text = written.replace(/\r\n?/g, '\n').replace(/^(\s+)(<\?xml[^>]*>)/, '$2$1');
    return new XmlNode({ file, text }, parseXmlRoot(file, text));
  }
  const document = parseDocument(file, written);
  return new JsonNode(document, isBranch(document.value) ? document.value : {});
}
