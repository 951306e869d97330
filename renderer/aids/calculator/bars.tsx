import { language } from '../../settings.ts';
import type { Bars } from './telling.ts';

/** To a tenth, and never 0% or 100% for what is neither impossible nor certain. */
function percent(p: number): string {
  const least = 0.001;
  const format = new Intl.NumberFormat(language.value, { style: 'percent', minimumFractionDigits: 1 }).format;
  if (p < least / 2) return `<${format(least)}`;
  // Equal chances must round alike, whichever way their sums were added up.
  const settled = Number(p.toFixed(12));
  return settled > 1 - least / 2 && settled < 1 ? `>${format(1 - least)}` : format(settled);
}

/** A bar for each outcome. The one that came is marked. */
export function BarChart({ title, chances, isNumeric }: Bars) {
  return (
    <table class="bars-of" data-numeric={isNumeric || undefined}>
      <caption>{title}</caption>
      <tbody>
        {chances.map(({ label, p, gravity, came }) => (
          <tr key={label} data-gravity={gravity} aria-current={came || undefined}>
            <th scope="row">{label}</th>
            <td>
              <span style={{ '--share': `${p * 100}%` }} />
            </td>
            <td>{percent(p)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
