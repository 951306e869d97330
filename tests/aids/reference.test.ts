import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../src/board/basics.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { handbookOf } from '../../src/scenario/forms/handbook.ts';
import { common } from '../../src/texts/common.ts';
import { effects } from '../../src/texts/effects.ts';
import { articleFor, articleOn, dictionaryOf, figuresIn, figuresQuotedBy, pagesOf } from '../../src/texts/reference.ts';
import { searched } from '../../src/texts/reference-search.ts';
import { piecesOf, termsIn } from '../../src/texts/search.ts';
import { Wording } from '../../src/texts/wording.ts';
import { matchOf, playOn, range, sinkOf } from '../support/battles.ts';
import { argumentsOf, SHARED } from '../texts/dictionaries.ts';

const HANDBOOKS = RULESETS.map(handbookOf);

const pagesIn = ({ chapters, figures, texts }, language = 'en', houseRules = {}) =>
  pagesOf(chapters, figures, houseRules, new Wording(language, [texts]));
const readingsIn = ({ tables }) => tables.flatMap(({ rows }) => rows.flatMap(({ cells }) => cells.filter(Boolean)));
const figuresOn = (page) => [...readingsIn(page).map(({ id }) => id), ...page.rules.flatMap(({ figures }) => figures)];

describe.each(RULESETS)('the reference of $id', (ruleset) => {
  const handbook = handbookOf(ruleset);
  const { chapters, figures } = handbook;
  const articles = chapters.flatMap((chapter) => chapter.articles);
  const ids = figures.map(({ id }) => id);
  const pages = pagesIn(handbook);

  it('sets every figure out in a table, with its origin', () => {
    const shown = new Map(pages.flatMap(readingsIn).map(({ id, origin }) => [id, origin]));
    expect(Object.fromEntries(shown)).toEqual(Object.fromEntries(figures.map(({ id, origin }) => [id, origin])));
  });

  it('names only tables, figures and procedures that exist, and no article twice', () => {
    const names = articles.flatMap(({ tables = {} }) => Object.keys(tables));
    expect(names.filter((name) => !ids.some((id) => `${id}.`.startsWith(`${name}.`)))).toEqual([]);
    const quoted = articles.flatMap(({ rules }) => rules.flatMap(figuresQuotedBy));
    expect(quoted.length).toBeGreaterThan(20);
    expect(ids).toEqual(expect.arrayContaining(quoted));
    expect(new Set(articles.flatMap(({ procedures = [] }) => procedures))).toEqual(
      new Set(Object.keys(ruleset.calculator)),
    );
    expect(new Set(articles.map(({ id }) => id)).size).toBe(articles.length);
  });

  it.each(LANGUAGES)('is whole in %s, and quotes the same figures as in English', (language) => {
    const texts = dictionaryOf(chapters);
    const unlike = ([key, message]) => `${argumentsOf(message)}` !== `${argumentsOf(texts.en[key])}`;
    expect(Object.entries(texts[language]).filter(unlike)).toEqual([]);
    expect(JSON.stringify(pagesIn(handbook, language))).not.toMatch(/\[\w+\.[\w.-]+\]|undefined|""/);
  });

  it.each(LANGUAGES)('has each article among the first three for its first keyword in %s', (language) => {
    const all = pagesIn(handbook, language);
    const isLost = (id, word) =>
      !searched(all, termsIn(word))
        .slice(0, 3)
        .some((page) => page.id === id);
    expect(all.filter(({ id, keywords }) => isLost(id, keywords[0])).map(({ id }) => id)).toEqual([]);
  });

  it('has the no-break spaces of French', () => {
    expect(Object.values(dictionaryOf(chapters).fr).filter((message) => / [:;?!%»](?!:)|« /.test(message))).toEqual([]);
  });

  it('follows a house rule in every rule that quotes the figure, and says what is usual', () => {
    const changed = figures.filter(({ value }) => typeof value === 'number');
    const amended = pagesIn(handbook, 'en', Object.fromEntries(changed.map(({ id, value }) => [id, value + 70])));
    const [before, after] = [pages, amended].map((some) => some.flatMap(({ rules }) => rules));
    for (const [index, { text, figures: quoted, changes }] of after.entries()) {
      for (const { value } of figures.filter(({ id }) => quoted.includes(id)))
        expect(text).toContain(String(value + 70));
      expect(changes.map(({ id }) => id).sort()).toEqual(quoted.toSorted());
      expect(before[index].changes).toEqual([]);
    }
    const numeric = (some) => some.flatMap(readingsIn).filter(({ id }) => changed.some((cell) => cell.id === id));
    expect(numeric(amended).map(({ usual }) => usual)).toEqual(numeric(pages).map(({ text }) => text));
  });

  it('has an article for every event of real battles, and for each figure in one a page that shows it', () => {
    const scenario = sinkOf(ruleset);
    const events = range(6).flatMap((seed) => playOn(matchOf(scenario, seed)).events);
    const keys = [...new Set(events.map(({ key }) => key))];
    expect(keys.length).toBeGreaterThan(40);
    expect(keys.filter((key) => !articleOn(chapters, key))).toEqual([]);
    const read = new Set(events.flatMap((event) => figuresIn(event).map((figure) => `${event.key} ${figure}`)));
    const isShown = ([key, figure]) =>
      figuresOn(pages.find(({ id }) => id === articleFor(chapters, key, figure).id)).includes(figure);
    const lost = [...read].map((one) => one.split(' ')).filter((one) => ids.includes(one[1]) && !isShown(one));
    expect(lost).toEqual([]);
  });

  it('has an article for the rare events too', () => {
    const own = Object.keys(ruleset.texts.en).filter((key) => /^(act|roll|effect|strike)\./.test(key));
    const rulings = SHARED.flatMap(({ texts }) => Object.keys(texts.en)).filter((key) => key.startsWith('ruling.'));
    const results = Object.keys(common.en).filter((key) => key.startsWith('result.'));
    const scripted = Object.keys(effects.en).filter((key) => key.startsWith('event.'));
    expect([...own, ...rulings, ...results, ...scripted].filter((key) => !articleOn(chapters, key))).toEqual([]);
  });
});

describe('the tables and the search', () => {
  const zones = HANDBOOKS.find(({ ruleset }) => ruleset === 'zones');
  const find = (query, language = 'en') => searched(pagesIn(zones, language), termsIn(query));

  it('lays a table out in rows and columns, each figure in its measure', () => {
    const { tables } = pagesIn(zones, 'en', { 'result.two.stressed': 'shocked' }).find(({ id }) => id === 'saves');
    const [saves, results] = tables;
    expect(saves.rows.map(({ cells }) => cells[0].text).join()).toBe('needs 2,needs 2,needs 2,needs 3,+1 die,1 die');
    expect(results.columns).toEqual(['unharmed', 'stressed', 'shocked']);
    expect(results.rows[1]).toMatchObject({
      heading: 'two unsaved hits',
      cells: [{ text: 'shocked' }, { text: 'shocked', usual: 'survival test' }, { text: 'survival test' }],
    });
  });

  it('ignores accents and capitals, and puts a match in a title first', () => {
    expect(find('MELEE egalite', 'fr')[0].title).toBe('Mêlée et égalités');
    expect(find('rally')[0].id).toBe('rally');
    expect(find("trous d'obus", 'fr').map(({ id }) => id)).toEqual(['obstacles', 'works']);
  });

  it.each([
    [
      'zones',
      'en',
      {
        allowance: 'movement',
        retreating: 'fall-back',
        'machine guns': 'fire',
        saving: 'saves',
        LOS: 'sight',
        rallied: 'rally',
        spot: 'ambush',
        ambu: 'ambush',
      },
    ],
    ['zones', 'fr', { retraite: 'fall-back', mitrailleuses: 'fire', sauvegarder: 'saves', LdV: 'sight' }],
    ['zones', 'it', { ritirata: 'fall-back', mitragliatrici: 'fire', salvezza: 'saves', velocita: 'movement' }],
    ['battalions', 'en', { allowance: 'moves', LOS: 'sight', canister: 'fire', charging: 'run-up', VP: 'victory' }],
    ['battalions', 'fr', { mitraille: 'fire', 'corps à corps': 'melee', renfort: 'happenings' }],
    ['battalions', 'it', { controcarica: 'impact', 'fuoco difensivo': 'reception', fuga: 'rout' }],
  ])('answers the words of a wargamer in %s, in %s', (id, language, firsts) => {
    const pages = pagesIn(
      HANDBOOKS.find(({ ruleset }) => ruleset === id),
      language,
    );
    const found = Object.keys(firsts).map((query) => [query, searched(pages, termsIn(query))[0]?.id]);
    expect(Object.fromEntries(found)).toEqual(firsts);
  });

  it('shows the tables of an article that a keyword found, and matches nothing in the middle of a word', () => {
    expect(find('allowance')[0].tables).toEqual(pagesIn(zones).find(({ id }) => id === 'movement').tables);
    expect(find('arsh')).toEqual([]);
  });

  it('keeps only the rules and rows that match', () => {
    const [page, other] = find('marsh');
    expect([page.rules, page.tables[0].rows.map(({ heading }) => heading), other]).toEqual([[], ['marsh'], undefined]);
    expect(find('marsh helicopter')).toEqual([]);
    expect(find('(.*')).toEqual([]);
  });

  it.each([
    ['Une Mêlée d’épave', "melee d'EP", ['Une ', 'Mêlée', ' ', 'd’ép', 'ave']],
    ['Manœuvre', 'manoeu', ['', 'Manœu', 'vre']],
    ['It saves', 'saving', ['It ', 'saves']],
    ['aaa', 'aa', ['', 'aaa']],
    ['plain', '', ['plain']],
  ])('picks the matches out of "%s"', (text, query, pieces) => expect(piecesOf(text, termsIn(query))).toEqual(pieces));
});
