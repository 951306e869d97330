import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { parseXml } from '@rgrove/parse-xml';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { dispatch } from '../../electron/host/api.ts';
import { Host } from '../../electron/host/host.ts';
import { Profile } from '../../electron/profile/profile.ts';
import { mapBounds } from '../../src/art/land/ground.ts';
import { inLanguage, LANGUAGES } from '../../src/board/basics.ts';
import { USUAL_OPTIONS } from '../../src/board/exports.ts';
import { CELL_CODES } from '../../src/board/map.ts';
import { SystemFonts } from '../../src/exchange/export/fonts.ts';
import { tilingOf } from '../../src/exchange/export/pack/map-sheets.ts';
import { packPages } from '../../src/exchange/export/pack/pack.ts';
import { PAPER_SIZES } from '../../src/exchange/export/pack/page.ts';
import { chaptersOf } from '../../src/exchange/export/report/chapters.ts';
import { afterActionReport } from '../../src/exchange/export/report/report.ts';
import { skia } from '../../src/exchange/export/skia.ts';
import { Typesetter } from '../../src/exchange/export/typesetter.ts';
import { battleText } from '../../src/match/saving/saving.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { linksIn } from '../../src/scenario/edit/ground/roads.ts';
import { rosterIn } from '../../src/scenario/edit/roster.ts';
import { loadScenario, packageFolder } from '../../src/scenario/library.ts';
import { matchOf, sinkOf } from '../support/battles.ts';
import { scratchFolder } from '../support/folder.ts';
import { openGround, scenarioData, scenarioOf } from '../support/sketch.ts';
import { sandtable } from './maps.ts';

const folder = scratchFolder();
afterEach(() => vi.unstubAllEnvs());

const ODD = '<b>&"Été" 漢字';
const WEBP = 'data:image/webp;base64,UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==';
const sketch = {
  title: ODD,
  turns: 2,
  ground: ['open+road open+road open+traps open open', openGround(5)],
  map: { names: { '1,1': ODD } },
  pictures: { face: WEBP },
  blue: { a: { at: 0, name: ODD, picture: 'face' } },
  red: { x: { at: 4, name: 'Lurker', hidden: true }, y: { at: '4,1', name: 'Sentry' } },
  blueSide: { briefing: 'Take the mill.' },
  redSide: { briefing: 'Lie in wait.' },
  houseRules: { 'save.inCover': 3 },
};
const scenario = scenarioOf(sketch);
const file = folder.write('small.sandtable', scenarioData(sketch));

async function exported(from: string, name: string, ...options: string[]) {
  const reply = await sandtable('export', from, '--out', folder.path(name), ...options);
  expect(reply).toMatchObject({ code: 0, file: folder.path(name) });
  return Object.assign(readFileSync(reply.file), { warnings: reply.warnings });
}

const textsIn = (node): string[] => (node.name === 'text' ? [node.text] : (node.children ?? []).flatMap(textsIn));

describe('a map', () => {
  it('as SVG keeps names as text, and secrets unless it is asked', async () => {
    const texts = async (...options) => textsIn(parseXml(String(await exported(file, 'map.svg', ...options))));
    expect((await texts()).filter((text) => [ODD, 'Sentry', 'Lurker'].includes(text))).toEqual([ODD, ODD, 'Sentry']);
    expect(await texts('--side', 'red')).toContain('Lurker');
    expect(await texts('--no-units')).toEqual([ODD]);
    expect(await texts('--no-units', '--numbers')).toContain('0502');
    expect(parseXml(String(await exported(file, 'map.svg', '--width', '900'))).root.attributes.width).toBe('900');
  });

  it('of a battle in the window shows no secret, whatever the page asks for', async () => {
    const dialogs = { fileToSave: async () => folder.path('battle.svg') };
    const host = new Host(dialogs, new Profile(folder.path('profile'), ['en']), null);
    host.begin({ scenario, seats: ['human', 'human'], seed: 1, dice: 'seeded' });
    const asked = { from: 'battle', format: 'svg', options: { ...USUAL_OPTIONS, side: 'all' } };
    expect(await dispatch(host, 'exportAs', asked)).toEqual({ value: { name: 'battle.svg', warnings: [] } });
    const texts = textsIn(parseXml(readFileSync(folder.path('battle.svg'), 'utf8')));
    expect([texts.includes('Sentry'), texts.includes('Lurker')]).toEqual([true, false]);
  });

  it('of the largest size is drawn to its corners at twice the pixel ratio (fault 19)', async () => {
    const terrain = Array.from({ length: 300 }, (_, row) => `${row < 290 ? '.. ' : 'wa '}`.repeat(300));
    const vast = folder.write('vast', scenarioData({ map: { terrain, elevation: undefined } }));
    const kit = await skia();
    const image = kit.MakeImageFromEncoded(await exported(vast, 'vast.png', '--width', String(2 * 960)));
    const format = {
      width: 1,
      height: 1,
      colorType: kit.ColorType.RGBA_8888,
      alphaType: kit.AlphaType.Unpremul,
      colorSpace: kit.ColorSpace.SRGB,
    };
    const kindAt = (x, y) => {
      const [red, green, blue, alpha] = image.readPixels(x, y, format);
      return alpha < 255 ? 'blank' : blue > red ? 'water' : green >= red - 5 ? 'land' : 'paper';
    };
    const [right, bottom] = [image.width() - 15, image.height() - 15];
    expect([image.width(), kindAt(15, 15), kindAt(right, 15), kindAt(15, bottom), kindAt(right, bottom)]).toEqual([
      1920,
      'land',
      'land',
      'water',
      'water',
    ]);
    image.delete();
  });

  it('takes a letter that our fonts lack from the system’s, or else warns', () => {
    const lacking = (fonts) => {
      vi.stubEnv('SANDTABLE_FONTS', fonts);
      const type = new Typesetter();
      return [type.runs('aЖő漢', 'place').flatMap((run) => (run.lacking ? run.text : [])), type.warnings().length];
    };
    folder.write('damaged.ttf', 'no font');
    expect(lacking(folder.path(''))).toEqual([['漢'], 1]);
    vi.stubEnv('SANDTABLE_FONTS', join(packageFolder(), 'dist', 'fonts'));
    expect(new SystemFonts().fontFor('Ж'.codePointAt(0)).glyphForCodePoint(0x416).id).toBeGreaterThan(0);
  });
});

it.each([
  ['map.gif', [], 2],
  ['map.svg', ['--side', 'green'], 2],
  ['map.pdf', ['--hex-size', '0'], 2],
  ['report.html', [], 1],
  ['nowhere/map.svg', [], 1],
  ['kept.json', [], 1],
])('an export to %s with %j is refused', async (name, options, code) => {
  folder.write('kept.json', scenarioData());
  expect(await sandtable('export', file, '--out', folder.path(name), ...options)).toEqual({
    code,
    error: expect.any(String),
  });
});

describe('a print pack', () => {
  const wordsIn = (marks): string[] =>
    marks.flatMap((mark) => (mark.shapes ? wordsIn(mark.shapes) : (mark.text ?? [])));
  const type = new Typesetter();
  const pagesOf = (scenario, options, setter = type) =>
    packPages({ scenario }, { ...USUAL_OPTIONS, ...options }, setter).pages.map(({ marks }) =>
      wordsIn(marks()).join(' '),
    );

  it('has each side’s secrets on its own pages alone, and the house rules in its aid', () => {
    const pages = pagesOf(scenario, {});
    const owners = (words) =>
      pages.filter((page) => page.includes(words)).map((page) => /· (\w+: \w+) \d+ \/ \d+$/.exec(page)?.[1]);
    expect(owners('Lurker')).toEqual(['Briefing: Red', 'Counters: Red']);
    expect([owners('Lie in wait'), owners('Take the mill')]).toEqual([['Briefing: Red'], ['Briefing: Blue']]);
    expect(pages.filter((page) => page.includes('needs 3 (usually needs'))).toEqual([
      expect.stringContaining('Player aid'),
    ]);
    expect(pagesOf(scenario, { side: 0, parts: ['briefings', 'counters'] }).join()).not.toMatch(/Lurker|Lie in wait/);
  });

  it('has every marker of squads, and says who may leave and what each unit is worth', () => {
    const convoy = scenarioOf({
      ruleset: 'squads',
      blue: { a: { at: 0, type: 'wagon', worth: 4 }, b: { at: 1 } },
      red: { x: { at: 3 } },
      victory: { exits: [{ name: 'The road', side: 'blue', at: '0,0', points: 2, units: ['a'] }] },
    });
    const pages = pagesOf(convoy, { parts: ['briefings', 'counters'] });
    expect(pages.at(-1)).toMatch(/Points lost −2 −4 −6 −8 −10.*Desperate DM DM/);
    expect(pages[0]).toMatch(/The road \(only those whose entry says so\).*as many times as its worth/);
    expect(pages.join().match(/Worth: \d|May leave by/g)).toEqual(['Worth: 4', 'May leave by']);
  });

  it('names a passenger’s counter, and gives a single man his other posture and a back', () => {
    const blue = { lorry: { at: 0, type: 'truck' }, sapper: { at: 0, carrier: 'lorry' } };
    const page = pagesOf(scenarioOf({ ruleset: 'skirmish', blue, red: { x: { at: 3 } } }), {
      side: 0,
      parts: ['counters'],
    });
    expect(page[1]).toMatch(/sapper.*other posture.*sapper.*Backs/);
  });

  it('shows a side the same, whatever the other hides', () => {
    const other = scenarioOf({
      ...sketch,
      ground: ['open+road open+road open open open', openGround(5)],
      red: { ...sketch.red, x: { at: 3, hidden: true, type: 'heavy' } },
    });
    const marksOf = (one) =>
      packPages(
        { scenario: one },
        { ...USUAL_OPTIONS, side: 0, parts: ['map', 'briefings', 'counters'] },
        type,
      ).pages.map(({ marks }) => marks());
    expect(JSON.stringify(marksOf(other)) === JSON.stringify(marksOf(scenario))).toBe(true);
  });

  it.each(RULESETS.map((ruleset, index) => ({ ruleset, language: LANGUAGES[(index + 1) % LANGUAGES.length] })))(
    'for $ruleset.id in $language lists every unit, lacks no word and needs no font but ours',
    ({ ruleset, language }) => {
      vi.stubEnv('SANDTABLE_FONTS', '');
      const [sink, setter] = [sinkOf(ruleset), new Typesetter()];
      const text = pagesOf(sink, { language, parts: ['counters', 'briefings', 'aid'] }, setter).join(' ');
      for (const { unit } of rosterIn(sink.file)) expect(text).toContain(inLanguage(unit.name ?? unit.id, language));
      expect([text.match(/\[\w+\.[\w.-]+\]/g), setter.warnings()]).toEqual([null, []]);
    },
  );

  it.each(['a4', 'letter'])('covers the map with sheets of %s that overlap by 10 mm', (paper) => {
    const bounds = mapBounds(sinkOf(RULESETS[0]).setup.board);
    const { sheets, scale, columns } = tilingOf(bounds, PAPER_SIZES[paper], 90);
    const [first, beside, below, last] = [0, 1, columns, -1].map((index) => sheets.at(index).region);
    expect([first.left, first.top, last.right, last.bottom]).toEqual([
      bounds.left,
      bounds.top,
      bounds.right,
      bounds.bottom,
    ]);
    for (const shared of [first.right - beside.left, first.bottom - below.top])
      expect((shared * scale * 25.4) / 72).toBeCloseTo(10);
  });

  it('that would take too many sheets is refused', async () => {
    const long = folder.write('long', scenarioData({ ground: [openGround(300), openGround(300)] }));
    const { error } = await sandtable('export', long, '--out', folder.path('long.pdf'), '--hex-size', '150');
    expect(error).toMatch(/sheets; the limit is 200/);
  });

  it('as a PDF has 25 mm hexes, its pictures, and even the letters that no font has', async () => {
    vi.stubEnv('SANDTABLE_FONTS', '');
    const bytes = await exported(file, 'pack.pdf', '--parts', 'map,counters', '--paper', 'letter');
    const pdf = bytes.toString('latin1');
    const streams = [...pdf.matchAll(/\nstream\n(x.*?)\nendstream/gs)].map(([, data]) =>
      inflateSync(Buffer.from(data, 'latin1')).toString('latin1'),
    );
    const [, sheet] = streams.filter((stream) => stream.includes('\nBT\n'));
    // The map is the first thing on its sheet to be scaled.
    const scale = Number(/^(1\.\d+) 0 0 \1 .* cm$/m.exec(sheet)[1]);
    const { grid } = scenario.setup.board;
    expect(((grid.centre(1).x - grid.centre(0).x) * scale * 25.4) / 72).toBeCloseTo(25, 3);
    expect(pdf).toContain('/MediaBox [0 0 612 792]');
    expect(pdf).toContain('/Subtype /Image');
    expect(sheet).toContain(`/ActualText (${Buffer.from('\ufeff漢字', 'utf16le').swap16().toString('latin1')})`);
    for (const letter of ['003c', '0026', '0022', '00c9'])
      expect(streams.filter((stream) => stream.includes('beginbfrange')).join()).toContain(`<${letter}>`);
    expect(bytes.warnings).toEqual([expect.stringContaining('漢 字')]);
  });
});

describe('an after-action report', () => {
  function played(scenario, answers = Infinity) {
    const match = matchOf(scenario, 5, 'seeded', ['scripted', 'scripted']);
    while (match.answers.length < answers && match.playComputer());
    return match;
  }

  it('is one file with a map for each turn, whose names stay text', async () => {
    const match = played(scenario);
    const html = String(await exported(folder.write('over.battle', battleText(match)), 'over.html'));
    expect(html).toContain('<h1>&lt;b&gt;&amp;&quot;Été&quot; 漢字</h1>');
    expect(html).not.toMatch(/<b>&|<script|(href|src)="(?!#|data:)/);
    expect(html.match(/<figure>/g)).toHaveLength(match.position.turn + 1);
    expect(html).toContain('Lurker');
  });

  it('keeps the secrets of a battle that is not over', () => {
    const { content } = afterActionReport({ scenario, match: played(scenario, 1) }, USUAL_OPTIONS);
    expect([content.includes('Sentry'), content.includes('Lurker')]).toEqual([true, false]);
  });

  it('tells the whole story of a battle that no longer replays', () => {
    const match = played(scenario);
    match.answers[0] = { faces: [1] };
    const { content, warnings } = afterActionReport({ scenario, match }, USUAL_OPTIONS);
    expect([content.match(/class="turn"/g).length, warnings]).toEqual([
      match.position.turn + 1,
      [{ key: 'export.noReplay' }],
    ]);
  });

  it.each(RULESETS)('of $id has each turn’s position, and lacks no word', (ruleset) => {
    const match = played(sinkOf(ruleset), 40);
    expect(chaptersOf(match).map(({ position }) => position.turn)).toEqual([...Array(match.position.turn + 1).keys()]);
    expect(
      afterActionReport({ scenario: match.terms.scenario, match }, { ...USUAL_OPTIONS, language: 'it' }).content,
    ).not.toMatch(/\[\w+\.[\w.-]+\]/);
  });
});

describe('out to Tiled and back', () => {
  const codes = [...CELL_CODES.keys(), '--', 'wo', 'wo', 'wo'];
  const map = {
    scenery: 'desert',
    terrain: [0, 6, 12, 18].map((start) => codes.slice(start, start + 6).join(' ')),
    elevation: ['0 1 2 -3 99 0', '0 0 0 0 0 0', '0 0 7 0 0 0', '0 0 0 0 0 0'],
    zones: [...new Array(3).fill('.. .. .. .. .. ..'), '.. .. .. w w w'],
    names: { w: ODD },
    roads: [
      { kind: 'road', path: '0,0 1,0 2,0 2,1 2,2' },
      { kind: 'track', path: '0,1 1,1 2,1 3,1' },
    ],
    edges: [
      { kind: 'stream', between: '4,0/4,1 4,1/5,1' },
      { kind: 'wall', between: '3,2/w' },
    ],
    obstacles: [{ kind: 'wire', at: 'w' }],
  };
  const groundAt = (file) => {
    const { board, obstacles } = loadScenario(file).setup;
    return { ...board.ground, grid: board.grid.layout, roads: linksIn(board.ground), obstacles };
  };
  const back = async (name) => {
    expect(await sandtable('import', folder.path(name), '--out', folder.path('back'))).toMatchObject({
      code: 0,
      warnings: [],
    });
    return groundAt(folder.path('back'));
  };

  it.each([
    ['flat', 'odd', 'tmj'],
    ['flat', 'even', 'tmx'],
    ['pointy', 'odd', 'tmx'],
    ['pointy', 'even', 'tmj'],
  ])('gives the same ground: %s, %s, as %s', async (orientation, shifted, format) => {
    const original = folder.write('ground', scenarioData({ map: { ...map, orientation, shifted } }));
    await exported(original, `a & b.${format}`);
    expect(readFileSync(folder.path('a & b.tiles.png')).toString('latin1', 1, 4)).toBe('PNG');
    expect(await back(`a & b.${format}`)).toEqual(groundAt(original));
  });

  it('divides a zone that was painted over there, and keeps its name', async () => {
    const tiled = JSON.parse(readFileSync(folder.path('a & b.tmj'), 'utf8'));
    tiled.layers[0].data[23] = 1;
    folder.write('painted.tmj', tiled);
    const { cells, zones, names } = await back('painted.tmj');
    expect([cells[23].terrain, zones.get('w'), names[0].text]).toEqual(['open', [21, 22], ODD]);
  });
});
