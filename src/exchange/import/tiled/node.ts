import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { type Path, quoted, type Remark, remark, unknownWord } from '../../../board/problems.ts';
import { FileError } from '../../../scenario/files/findings.ts';
import { DEEPEST_NESTING, type Document, parseDocument } from '../../../scenario/files/json.ts';
import { fieldOf, folded, isNear, typoOf } from '../../../scenario/files/lenience.ts';
import { locate } from '../../../scenario/files/locate.ts';

/** Tiled's own names that are nearly others. */
const LOOKALIKES = ['terrain', 'tileset', 'tilesets', 'wangset', 'wangtile', 'wangtiles', 'wangsets', 'propertytypes'];

/** Tiled writes the same tree as XML and as JSON. This is a part of either, which knows where in its file it is. */
export abstract class Node {
  /** `map`, `tileset`, `layer`, `group` and so on, as the XML calls them. */
  abstract readonly kind: string;
  /** Its attributes, or its fields. */
  protected abstract readonly fields: Record<string, unknown>;
  /** The children with one of some XML tags, or the items of a JSON list. */
  abstract all(tags: readonly string[], list: string): Node[];
  abstract error(cause: Remark, field?: string): FileError;

  /** Tiled has many fields of no use here, but one that is nearly a long name which is missing is taken to be misspelt. */
  field(name: string): unknown {
    const [first, second] = Object.keys(this.fields).filter((key) => folded(key) === name);
    if (second !== undefined) throw this.error(remark('json.keyTwice', { word: quoted(second) }), second);
    const typo = first === undefined && name.length > 7 ? typoOf(this.fields, name) : undefined;
    if (typo !== undefined && !LOOKALIKES.includes(folded(typo)))
      throw this.error(unknownWord('key', typo, [name]), typo);
    return first === undefined ? undefined : this.fields[first];
  }

  /** A field that is not a branch. */
  text(name: string): string | undefined {
    const value = this.field(name);
    return value === undefined || typeof value === 'object' ? undefined : String(value);
  }

  keyword(name: string, usual = ''): string {
    return folded(this.text(name) ?? usual);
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
  protected readonly fields: Record<string, string>;

  constructor(
    private readonly source: { file: string; text: string },
    readonly element: XmlElement,
  ) {
    super();
    this.kind = folded(element.name);
    this.fields = element.attributes;
  }

  all(tags: readonly string[]): XmlNode[] {
    return this.element.children.flatMap((child) => {
      const node = child instanceof XmlElement && new XmlNode(this.source, child);
      if (!node || tags.includes(node.kind)) return node || [];
      const isTypo = !LOOKALIKES.includes(node.kind) && tags.some((tag) => tag.length > 4 && isNear(node.kind, tag));
      if (isTypo) throw node.error(unknownWord('key', node.kind, tags));
      return [];
    });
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
    protected readonly fields: Record<string, unknown>,
    private readonly path: Path = [],
  ) {
    super();
    // Before version 1.0 a file did not say what it was.
    const has = (name: string) => fieldOf(fields, name) !== undefined;
    const type = folded(this.text('type') ?? (has('layers') ? 'map' : has('tilewidth') ? 'tileset' : ''));
    this.kind = type === 'tilelayer' ? 'layer' : type;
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
