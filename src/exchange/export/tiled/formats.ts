import { times } from '../../../art/drawing/geometry.ts';
import { element } from '../../../art/drawing/svg.ts';
import type { ExportOptions } from '../../../board/exports.ts';
import type { Product, Subject } from '../subject.ts';
import { tiledDocument } from './document.ts';

type Written = Awaited<ReturnType<typeof tiledDocument>>;

const writtenBy =
  (write: (document: Written) => string) =>
  async ({ scenario }: Subject, _options: ExportOptions, stem: string): Promise<Product> => {
    const name = `${stem}.tiles.png`;
    const document = await tiledDocument(scenario, name);
    return { content: write(document), companion: { name, content: document.png } };
  };

export const tmj = writtenBy(({ head, properties, tileset, picture, tiles, tileLayers, objectLayers }) => {
  const image = {
    image: picture.source,
    imagewidth: picture.width,
    imageheight: picture.height,
    margin: 0,
    spacing: 0,
  };
  const plain = { name: '', width: 0, height: 0, rotation: 0, visible: true };
  const layers = [
    ...tileLayers.map((layer) => ({ type: 'tilelayer', ...layer })),
    ...objectLayers.map(({ objects, ...layer }) => ({
      type: 'objectgroup',
      draworder: 'topdown',
      ...layer,
      objects: objects.map((object) => ({ ...plain, ...object })),
    })),
  ];
  return `${JSON.stringify({ type: 'map', ...head, infinite: false, properties, tilesets: [{ ...tileset, ...image, tiles }], layers })}\n`;
});

const holding = (name: string, attributes: Parameters<typeof element>[1], children: string[]) =>
  element(name, attributes, ['', ...children, ''].join('\n'));

const propertiesOf = (list: Written['properties']) =>
  holding(
    'properties',
    {},
    list.map((one) => element('property', one)),
  );

export const tmx = writtenBy(({ head, properties, tileset, picture, tiles, tileLayers, objectLayers }) => {
  const map = holding('map', { ...head, infinite: 0 }, [
    propertiesOf(properties),
    holding('tileset', tileset, [
      element('image', picture),
      ...tiles.map(({ id, properties }) => holding('tile', { id }, [propertiesOf(properties)])),
    ]),
    ...tileLayers.map(({ id, name, width, height, data }) => {
      const rows = times(height, (row) => data.slice(row * width, (row + 1) * width).join());
      return holding('layer', { id, name, width, height }, [holding('data', { encoding: 'csv' }, [rows.join(',\n')])]);
    }),
    ...objectLayers.map(({ id, name, color, objects }) =>
      holding(
        'objectgroup',
        { id, name, color },
        objects.map(({ polyline, ...object }) =>
          element('object', object, element('polyline', { points: polyline.map(({ x, y }) => `${x},${y}`).join(' ') })),
        ),
      ),
    ),
  ]);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${map}\n`;
});
