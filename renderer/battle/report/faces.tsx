import type { Throws } from '../../../src/match/report/luck.ts';
import { ui } from '../../texts/index.ts';
import { unevennessInWords } from './plain-words.ts';

/** A column for each face, with a line across them where a fair die would bring them all. */
export function Faces({ throws, typed }: { throws: Throws; typed: boolean }) {
  const { faces, dice, mean, fairMean, asUneven } = throws;
  const due = dice / faces.length;
  const top = Math.max(due * 1.4, ...faces.map(({ count }) => count));
  return (
    <div class="face-count">
      <ol class="histogram" aria-label={ui('luck.faces')} style={{ '--due': due / top }}>
        {faces.map(({ face, count }) => (
          <li key={face} aria-label={ui('luck.face', { face, count })}>
            <small>{count}</small>
            <i style={{ '--share': count / top }} />
            <b>{face}</b>
          </li>
        ))}
      </ol>
      <div>
        <p>{ui('luck.mean', { dice, mean, fairMean })}</p>
        <p>{unevennessInWords(asUneven, typed)}</p>
      </div>
    </div>
  );
}
