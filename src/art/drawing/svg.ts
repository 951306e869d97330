import { type Bounds, heightOf, widthOf } from './geometry.ts';
import {
  FONTS,
  HALO,
  type ImageShape,
  inked,
  type PathShape,
  type Shape,
  type TextShape,
  textWidth,
} from './shapes.ts';

type Attributes = Record<string, string | number | undefined>;

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Characters that XML cannot hold become spaces. */
export function escaped(words: string): string {
  return words.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ').replace(/[&<>"]/g, (sign) => ENTITIES[sign] ?? sign);
}

export function element(name: string, attributes: Attributes, content?: string): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return '';
    return ` ${key}="${typeof value === 'number' ? Math.round(value * 1000) / 1000 : escaped(value)}"`;
  });
  return `<${name}${written.join('')}${content === undefined ? '/>' : `>${content}</${name}>`}`;
}

function path({ d, fill, stroke, width, dash, butt, alpha }: PathShape): string {
  return element('path', {
    d,
    fill: fill ?? 'none',
    stroke,
    'stroke-width': width,
    'stroke-dasharray': dash?.join(' '),
    'stroke-linecap': butt ? 'butt' : undefined,
    'fill-opacity': fill && alpha,
    'stroke-opacity': stroke && alpha,
  });
}

function lettering({ text, x, y, font, size, fill, halo, maxWidth = Infinity }: TextShape): string {
  const { family, style, weight } = FONTS[font];
  // A reader without the font gets a wider one, so text that nearly fills its room is held to its length.
  const textLength = Math.min(maxWidth, textWidth(text, font, size));
  const condensed = textLength > maxWidth * 0.8 ? { textLength, lengthAdjust: 'spacingAndGlyphs' } : {};
  const haloed = halo ? { stroke: halo, 'stroke-width': size * HALO, 'paint-order': 'stroke' } : {};
  const type = { 'font-family': family, 'font-style': style, 'font-weight': weight, 'font-size': size };
  return element('text', { x, y, fill, ...type, ...condensed, ...haloed }, escaped(text));
}

function picture({ source, x, y, width, height, angle, crop, alpha }: ImageShape): string {
  const box = { x: x - width / 2, y: y - height / 2, width, height };
  const transform = angle === 0 ? undefined : `rotate(${angle} ${x} ${y})`;
  const preserveAspectRatio = crop ? 'xMidYMid slice' : 'none';
  return element('image', { ...box, transform, preserveAspectRatio, opacity: alpha, href: source });
}

/** The elements that draw some shapes. The ids that they need begin with `prefix`. */
export function markupOf(shapes: readonly Shape[], prefix = 'clip'): string {
  let clips = 0;
  const write = (list: readonly Shape[]): string => inked(list).map(one).join('\n');
  const one = (shape: Shape): string => {
    if (shape.kind === 'path') return path(shape);
    if (shape.kind === 'text') return lettering(shape);
    if (shape.kind === 'image') return picture(shape);
    const { x, y, scale, clip } = shape;
    const id = clip && `${prefix}${clips++}`;
    const transform = `translate(${x.toFixed(1)} ${y.toFixed(1)}) scale(${scale.toFixed(3)})`;
    const clipPath = id ? element('clipPath', { id }, element('path', { d: clip })) : '';
    return clipPath + element('g', { transform, 'clip-path': id && `url(#${id})` }, write(shape.shapes));
  };
  return write(shapes);
}

/** An `svg` element that shows the bounds, by default a map unit to a pixel. */
export function framed(markup: string, bounds: Bounds, width = widthOf(bounds)): string {
  const [across, down] = [widthOf(bounds), heightOf(bounds)];
  const viewBox = [bounds.left, bounds.top, across, down].map((value) => value.toFixed(1)).join(' ');
  const size = { viewBox, width, height: (down * width) / across };
  const defaults = { 'stroke-linejoin': 'round', 'stroke-linecap': 'round', 'text-anchor': 'middle' };
  return `${element('svg', { xmlns: 'http://www.w3.org/2000/svg', ...size, ...defaults }, `\n${markup}\n`)}\n`;
}

export const toSvg = (shapes: readonly Shape[], bounds: Bounds): string => framed(markupOf(shapes), bounds);
