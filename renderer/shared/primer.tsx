import { type Dictionary, Wording } from '../../src/texts/wording.ts';
import { LANGUAGE, ui } from '../texts.ts';

/** A ruleset in a few sentences. */
export function Primer({ texts }: { texts: Dictionary }) {
  const words = new Wording(LANGUAGE, [texts]);
  return (
    <section class="primer">
      <h2>{ui('briefing.rules')}</h2>
      <p>{words.word('ruleset.primer')}</p>
    </section>
  );
}
