import { useSignal } from '@preact/signals';
import { clamp, type Lie } from '../../../src/art/drawing/geometry.ts';
import { Labelled } from '../../controls/fields.tsx';
import { ui } from '../../texts/index.ts';
import { useBench } from '../context.ts';
import { lying } from './laying.ts';

interface Props {
  name: string;
  value: number;
  least: number;
  most: number;
  lieAt(value: number): Lie;
}

/** A figure with decimals. One that is out of bounds is taken for half typed, until the field is left. */
function Measure({ name, value, least, most, lieAt }: Props) {
  const bench = useBench();
  const typed = useSignal<string | null>(null);
  const set = (figure: number) => bench.edit(lying(lieAt(figure)), name);
  const take = ({ value: text, valueAsNumber: figure }: HTMLInputElement) => {
    typed.value = text;
    if (figure >= least && figure <= most) set(figure);
  };
  const leave = ({ valueAsNumber: figure }: HTMLInputElement) => {
    if (typed.value !== null && (figure < least || figure > most)) set(clamp(figure, least, most));
    typed.value = null;
  };
  return (
    <Labelled label={ui(`picture.${name}`)}>
      <input
        type="number"
        min={least}
        max={most}
        step={0.1}
        value={typed.value ?? Math.round(value * 10) / 10}
        onInput={({ currentTarget }) => take(currentTarget)}
        onBlur={({ currentTarget }) => leave(currentTarget)}
      />
    </Labelled>
  );
}

/** `aspect` is the picture's own width over its height, and `span` the map's width. */
export function Measures({ lie, aspect, span }: { lie: Lie; aspect: number; span: number }) {
  const { width, height, angle } = lie;
  const sized = (across: number) => ({ ...lie, width: across, height: (across * height) / width });
  return (
    <>
      <Measure
        name="size"
        value={(100 * width) / span}
        least={5}
        most={2000}
        lieAt={(to) => sized((to * span) / 100)}
      />
      <Measure
        name="stretch"
        value={(100 * height * aspect) / width}
        least={20}
        most={500}
        lieAt={(to) => ({ ...lie, height: (to * width) / aspect / 100 })}
      />
      <Measure name="angle" value={angle} least={-360} most={360} lieAt={(to) => ({ ...lie, angle: to })} />
    </>
  );
}
