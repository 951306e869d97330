import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { item } from '../../../src/board/basics.ts';
import type { Scale } from '../../../src/board/board.ts';
import type { Layout } from '../../../src/board/grid.ts';
import { type GameMap, MOST_HEXES_A_SIDE, type Scenery } from '../../../src/board/map.ts';
import type { Outfit } from '../../../src/scenario/outfit.ts';
import { Picture } from '../../common/picture.tsx';
import { NumberInput, Segments } from '../../controls/fields.tsx';
import { Modal } from '../../controls/modal.tsx';
import { design, outfits } from '../../navigation.ts';
import { ui, wordingWith } from '../../texts/index.ts';
import { terrainSample } from '../ground/samples.ts';
import { Swatches } from '../ground/swatches.tsx';
import { blankDraft } from './blank.ts';
import { useProposal } from './proposals.ts';
import type { Order } from './surveyor.ts';

/** The terrain that stands for each. */
const GROUNDS: Record<Order['landscape'], [string, Scenery]> = {
  blank: ['..', 'temperate'],
  bocage: ['or', 'temperate'],
  desert: ['du', 'desert'],
  jungle: ['fo', 'jungle'],
  'river-plain': ['br', 'temperate'],
  village: ['bu', 'temperate'],
};

const USUAL_SIZES: Record<Scale, Pick<Layout, 'columns' | 'rows'>> = {
  zones: { columns: 24, rows: 14 },
  hexes: { columns: 32, rows: 20 },
};
const LAST_SEED = 999_999;
const anySeed = () => 1 + Math.floor(Math.random() * LAST_SEED);

const Line = ({ label, children }: { label: string; children: ComponentChildren }) => (
  <div class="line">
    <span aria-hidden="true">{label}</span>
    {children}
  </div>
);

export const NewScenario = ({ onClose }: { onClose(): void }) => (
  <MapChooser
    title={ui('ground.new')}
    verb={ui('ground.new.create')}
    onClose={onClose}
    onChoose={(outfit, map) => design({ draft: blankDraft(outfit, map) })}
  />
);

interface Props {
  title: string;
  verb: string;
  /** Controls to go under the ruleset's. */
  more?(outfit: Outfit): ComponentChildren;
  /** The picture of a map that is to be used in place of a new one. */
  other?(outfit: Outfit): ComponentChildren;
  onChoose(outfit: Outfit, map: GameMap): unknown;
  onClose(): void;
}

/** Asks for a ruleset, and makes a map for it. */
export function MapChooser({ title, verb, more, other, onChoose, onClose }: Props) {
  const [index, landscape] = [useSignal(0), useSignal<Order['landscape']>('blank')];
  const [seed, chosen, begun] = [useSignal(anySeed()), useSignal<Partial<Layout>>({}), useSignal(false)];
  const outfit = item(outfits.value, index.value);
  const layout: Layout = { ...USUAL_SIZES[outfit.scale], orientation: 'flat', shifted: 'odd', ...chosen.value };
  const lay = (change: Partial<Layout>) => (chosen.value = { ...chosen.value, ...change });
  const { proposal, isReady } = useProposal({
    landscape: landscape.value,
    layout,
    scale: outfit.scale,
    seed: seed.value,
  });
  useEffect(() => {
    if (!begun.value || !isReady || !proposal) return;
    onClose();
    onChoose(outfit, proposal.map);
  }, [begun.value, isReady]);
  const begin = (event: Event) => {
    event.preventDefault();
    begun.value = true;
  };
  const word = ({ texts }: Outfit, key: string) => wordingWith(texts).word(key);
  const count = (axis: 'columns' | 'rows') => (
    <NumberInput
      label={ui(`ground.new.${axis}`)}
      value={layout[axis]}
      least={1}
      most={MOST_HEXES_A_SIDE}
      onChange={(value = 1) => lay({ [axis]: value })}
    />
  );
  const lines = layout.orientation === 'flat' ? ui('ground.new.lowered') : ui('ground.new.indented');
  return (
    <Modal title={title} class="new-scenario" onClose={onClose}>
      <form onSubmit={begin} noValidate>
        <div class="choices">
          <Line label={ui('ground.new.rules')}>
            <Segments
              label={ui('ground.new.rules')}
              among={[...outfits.value.keys()]}
              chosen={index.value}
              called={(one) => word(item(outfits.value, one), 'ruleset.name')}
              onChoose={(one) => (index.value = one)}
            />
          </Line>
          <p class="about">{word(outfit, 'ruleset.about')}</p>
          {more?.(outfit)}
          <div class="choices" hidden={other !== undefined}>
            <Swatches
              label={ui('tab.ground')}
              among={Object.keys(GROUNDS) as Order['landscape'][]}
              chosen={landscape.value}
              called={(one) => ui(`ground.new.${one}`)}
              face={(one) => terrainSample(...GROUNDS[one])}
              onChoose={(one) => (landscape.value = one)}
            />
            <fieldset disabled={landscape.value === 'blank'}>
              <Line label={ui('ground.new.seed')}>
                <NumberInput
                  label={ui('ground.new.seed')}
                  value={seed.value}
                  least={0}
                  most={LAST_SEED}
                  onChange={(value = 0) => (seed.value = value)}
                />
                <button type="button" onClick={() => (seed.value = anySeed())}>
                  {ui('ground.new.another')}
                </button>
              </Line>
            </fieldset>
            <Line label={ui('ground.new.size')}>
              {count('columns')}×{count('rows')}
            </Line>
            <Line label={ui('ground.new.hexes')}>
              <Segments
                label={ui('ground.new.hexes')}
                among={['flat', 'pointy'] as const}
                chosen={layout.orientation}
                called={(one) => ui(`ground.new.${one}`)}
                onChoose={(orientation) => lay({ orientation })}
              />
            </Line>
            <Line label={lines}>
              <Segments
                label={lines}
                among={['odd', 'even'] as const}
                chosen={layout.shifted}
                called={(one) => ui(`ground.new.${one}`)}
                onChoose={(shifted) => lay({ shifted })}
              />
            </Line>
          </div>
        </div>
        <div class="proposal" aria-busy={!isReady}>
          {other?.(outfit)}
          {proposal && !other && (
            <Picture shapes={proposal.shapes} bounds={proposal.bounds} fit="contain" label={ui('ground.new.preview')} />
          )}
        </div>
        <footer>
          <button type="button" onClick={onClose}>
            {ui('common.back')}
          </button>
          <button type="submit" class="primary">
            {verb}
          </button>
        </footer>
      </form>
    </Modal>
  );
}
