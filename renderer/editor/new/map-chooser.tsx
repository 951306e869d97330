import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { item } from '../../../src/board/basics.ts';
import type { Scale } from '../../../src/board/board.ts';
import type { Layout } from '../../../src/board/grid.ts';
import { type GameMap, MOST_HEXES_A_SIDE, type Scenery } from '../../../src/board/map.ts';
import type { Outfit } from '../../../src/scenario/forms/outfit.ts';
import { Picture } from '../../common/picture.tsx';
import { RulesetChoice } from '../../common/ruleset-choice.tsx';
import { SegmentsField } from '../../controls/choices.tsx';
import { Captioned, NumberInput } from '../../controls/fields.tsx';
import { Footer, Modal } from '../../controls/modal.tsx';
import { outfits } from '../../navigation.ts';
import { ui } from '../../texts/index.ts';
import { terrainSample } from '../ground/samples.ts';
import { Swatches } from '../ground/swatches.tsx';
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
    <Modal title={title} size="wide" onClose={onClose}>
      <form class="form" onSubmit={begin} noValidate>
        <RulesetChoice chosen={index} />
        <div class="map-chooser">
          <div class="form">
            {more?.(outfit)}
            <div class="form" hidden={other !== undefined}>
              <Swatches
                label={ui('tab.ground')}
                among={Object.keys(GROUNDS) as Order['landscape'][]}
                chosen={landscape.value}
                called={(one) => ui(`ground.new.${one}`)}
                face={(one) => terrainSample(...GROUNDS[one])}
                onChoose={(one) => (landscape.value = one)}
              />
              <fieldset disabled={landscape.value === 'blank'}>
                <Captioned label={ui('ground.new.seed')}>
                  <span class="beside">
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
                  </span>
                </Captioned>
              </fieldset>
              <Captioned label={ui('ground.new.size')}>
                <span class="beside">
                  {count('columns')}×{count('rows')}
                </span>
              </Captioned>
              <SegmentsField
                label={ui('ground.new.hexes')}
                among={['flat', 'pointy'] as const}
                chosen={layout.orientation}
                called={(one) => ui(`ground.new.${one}`)}
                onChoose={(orientation) => lay({ orientation })}
              />
              <SegmentsField
                label={lines}
                among={['odd', 'even'] as const}
                chosen={layout.shifted}
                called={(one) => ui(`ground.new.${one}`)}
                onChoose={(shifted) => lay({ shifted })}
              />
            </div>
          </div>
          <div class="preview" aria-busy={!isReady}>
            {other?.(outfit)}
            {proposal && !other && (
              <Picture
                shapes={proposal.shapes}
                bounds={proposal.bounds}
                fit="contain"
                label={ui('ground.new.preview')}
              />
            )}
          </div>
        </div>
        <Footer verb={verb} onClose={onClose} />
      </form>
    </Modal>
  );
}
