import { times } from '../../../src/art/drawing/geometry.ts';
import { drawCornerNumbers } from '../../../src/art/land/numbers.ts';
import { CORNERS, type HexNumbers } from '../../../src/board/map.ts';
import { hexNumber, lettersOf, USUAL_NUMBERS } from '../../../src/board/numbering.ts';
import { Select } from '../../controls/choices.tsx';
import { Section, Toggle } from '../../controls/fields.tsx';
import { ui } from '../../texts/index.ts';
import { useBench, useSketch } from '../context.ts';
import { Choose, LabelledRow, Tick, useValue, Whole } from '../fields/bound.tsx';

const NUMBERS = ['map', 'numbers'];
const at = (name: keyof HexNumbers) => ({ path: [...NUMBERS, name], label: ui(`numbers.${name}`) });

/** A lettered line is given by its letters, and kept as its place in the alphabet. */
function First({ name, lettered }: { name: 'firstColumn' | 'firstRow'; lettered: boolean }) {
  const [first, set] = useValue<number>(at(name).path);
  if (!lettered) return <Whole {...at(name)} least={0} most={999} />;
  return (
    <LabelledRow {...at(name)}>
      <Select
        among={times(Math.max(78, first), (index) => index + 1)}
        chosen={Math.max(1, first)}
        called={(place) => lettersOf(place - 1)}
        onChoose={set}
      />
    </LabelledRow>
  );
}

export function NumbersForm() {
  const board = useBench().board.value;
  const { ground, grid } = board;
  const [numbers, set] = useValue<HexNumbers>(NUMBERS);
  const [first, last] = [0, grid.size - 1].map((hex) => hexNumber(ground, hex, 'digits'));
  useSketch('handles', () => (numbers ? (_, scale) => drawCornerNumbers(board, scale) : []), []);
  return (
    <Section title={ui('numbers.title')}>
      <Toggle label={ui('numbers.own')} on={!!numbers} onChange={(on) => set(on ? USUAL_NUMBERS : undefined)} />
      {numbers && (
        <>
          <Choose {...at('style')} among={['digits', 'letters']} called={(style) => ui(`setting.numbering.${style}`)} />
          <Choose {...at('from')} among={CORNERS} called={(corner) => ui(`numbers.from.${corner}`)} />
          <First name="firstColumn" lettered={numbers.style === 'letters' && !numbers.rowFirst} />
          <First name="firstRow" lettered={numbers.style === 'letters' && numbers.rowFirst} />
          <Tick {...at('rowFirst')} />
          <p class="about">{ui('numbers.span', { first: first ?? '', last: last ?? '' })}</p>
        </>
      )}
    </Section>
  );
}
