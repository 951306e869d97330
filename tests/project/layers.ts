import { posix } from 'node:path';

/** The layers that each may import. `texts` holds the words, and is open to every layer that speaks to people. */
const BELOW = {
  board: [],
  art: ['board'],
  engine: ['board'],
  texts: ['board', 'engine'],
  rules: ['board', 'art', 'engine'],
  scenario: ['board', 'art', 'engine', 'texts', 'rules', 'edit'],
  opponent: ['board', 'art', 'engine', 'texts', 'rules', 'scenario'],
  lab: ['board', 'art', 'engine', 'texts', 'rules', 'scenario', 'edit', 'opponent'],
  match: ['board', 'art', 'engine', 'texts', 'rules', 'scenario', 'edit', 'opponent', 'lab'],
  exchange: ['board', 'art', 'engine', 'texts', 'rules', 'scenario', 'edit', 'match'],
  cli: ['board', 'art', 'engine', 'texts', 'rules', 'scenario', 'edit', 'opponent', 'lab', 'match', 'exchange'],
  electron: [
    'board',
    'art',
    'engine',
    'texts',
    'rules',
    'scenario',
    'edit',
    'opponent',
    'lab',
    'match',
    'exchange',
    'cli',
  ],
  edit: ['board'],
  renderer: ['board', 'art', 'texts', 'edit'],
};

/** These run in the window too, or must play alike everywhere. */
const WITHOUT_NODE = ['board', 'art', 'engine', 'texts', 'rules', 'edit', 'renderer'];

/** The edits of a scenario are a layer of their own, since the window makes them. */
const layerOf = (file) => file.replace(/^src\/(scenario\/(?=edit\/))?/, '').split('/')[0];

function objection(file, source, typeOnly) {
  const layer = layerOf(file);
  if (source === 'electron') return /^electron\/(main\.ts$|shell\/)/.test(file) ? null : 'only the shell has Electron';
  if (source.startsWith('node:')) return WITHOUT_NODE.includes(layer) ? `${layer} runs without Node` : null;
  if (!source.startsWith('.'))
    return /^(pixi|preact|@preact)/.test(source) && layer !== 'renderer' ? 'only the renderer draws' : null;
  const target = posix.join(posix.dirname(file), source);
  const [, ruleset] = /^(src\/rules\/[^/]+\/)/.exec(target) ?? [];
  if (ruleset && !file.startsWith(ruleset) && file !== 'src/rules/registry.ts')
    return 'only the registry knows a ruleset';
  const allowed =
    target === 'package.json' ||
    [layer, ...BELOW[layer]].includes(layerOf(target)) ||
    (['renderer', 'edit'].includes(layer) && typeOnly);
  return allowed ? null : `${layer} may not import ${layerOf(target)}`;
}

/** What is wrong with the imports of one source file, whose path is given from the project's root. */
export function wrongImports(file, text) {
  const imports = text.matchAll(/(?:^(?:import|export)\s+(type\s)?(?:[\w\s{},*$]+?\sfrom\s+)?|\bimport\()'([^']+)'/gm);
  return [...imports].flatMap(([, typeOnly, source]) => {
    const reason = objection(file, source, Boolean(typeOnly));
    return reason ? [`${file} imports ${source}: ${reason}`] : [];
  });
}
