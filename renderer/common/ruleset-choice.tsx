import type { Signal } from '@preact/signals';
import { item } from '../../src/board/basics.ts';
import { SegmentsField } from '../controls/choices.tsx';
import { outfits } from '../navigation.ts';
import { ui, wordingWith } from '../texts/index.ts';

/** `chosen` is an index in `outfits`. */
export function RulesetChoice({ chosen }: { chosen: Signal<number> }) {
  const word = (index: number, key: string) => wordingWith(item(outfits.value, index).texts).word(key);
  return (
    <div class="ruleset-choice">
      <SegmentsField
        label={ui('common.ruleset')}
        among={[...outfits.value.keys()]}
        chosen={chosen.value}
        called={(index) => word(index, 'ruleset.name')}
        onChoose={(index) => (chosen.value = index)}
      />
      <p class="subtitle">{word(chosen.value, 'ruleset.about')}</p>
    </div>
  );
}
