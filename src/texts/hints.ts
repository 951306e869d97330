import type { Dictionary } from '../board/dictionary.ts';
import type { Phrase } from '../engine/events.ts';
import type { Wording } from './wording.ts';

/** A hint, in no language yet. */
export interface Counsel {
  /** The pick that comes first, and what it would most likely leave the unit to spend. */
  pick?: { label: Phrase; left: number };
  /** What is to be done. Its words are `deed.VERB`, which are given the label's values and the label itself as `label`. */
  verb: string;
  label: Phrase;
  heading?: Phrase;
  motives: Phrase[];
}

/** In one sentence. A verb with no words of its own goes by its button's. */
export function counselInWords({ pick, verb, label, heading, motives }: Counsel, words: Wording): string {
  const button = [heading ?? [], label]
    .flat()
    .map((phrase) => words.say(phrase))
    .join(' ');
  const plain = button.replace(/^./, (first) => first.toLowerCase());
  const around = (key: string, deed: string, values = {}) => words.say({ ...label, key, values: { ...values, deed } });
  let deed = label.at === undefined || label.target !== undefined ? plain : around('hint.at', plain);
  if (words.knows(`deed.${verb}`))
    deed = words.say({ ...label, key: `deed.${verb}`, values: { ...label.values, label: plain } });
  if (pick)
    deed = around('hint.then', deed, {
      pick: words.say(pick.label),
      allowance: words.word('cost', { cost: pick.left }),
    });
  else if (label.unit !== undefined) deed = around('hint.by', deed);
  else deed = deed.replace(/^./, (first) => first.toUpperCase());
  const reasons = motives.map((motive) => words.say(motive)).join(words.word('hint.and'));
  return around('hint.sentence', deed, { motives: reasons });
}

const POINTS = '{points, plural, one {# point} other {# points}}';
const POINTS_IT = '{points, plural, one {# punto} other {# punti}}';

/** The frame of a hint's sentence, and the motives that any ruleset may have. */
export const hints: Dictionary = {
  en: {
    'hint.sentence': '{deed} — {motives}.',
    'hint.and': '; ',
    'hint.by': '{unit}: {deed}',
    'hint.then': '{pick}: with {allowance}, {deed}',
    'hint.at': '{deed} ({at})',

    'deed.place': 'set up in {at}',
    'deed.ready': 'begin as you stand',

    'why.lookedAhead': 'looking ahead favoured it',
    'why.nothingBetter': 'nothing else on offer looks better',
    'why.wellPlaced': 'no better place was found for the units not yet moved',
    'why.scores': `scores ${POINTS}`,
    'why.takes': `takes {text} (worth ${POINTS})`,
    'why.guards': `guards {text} (worth ${POINTS})`,
    'why.contests': `has a foothold in {text} (worth ${POINTS})`,
    'why.toObjective': 'makes for {text}',
    'why.toExit': '{there, select, true {reaches} other {makes for}} its exit ({text})',
    'why.toPlace': '{there, select, true {reaches the place that its plan names} other {makes for {at}}}',
    'why.toEnemy': 'closes on {target}',
    'why.supports': 'keeps up with the units that it supports',
    'why.withdraws': 'draws off as its plan says',
    'why.outOfFire': 'gets out of the field of fire of {target}',
    'why.bears': 'brings {target} into its field of fire',
    'why.further': 'puts more ground between it and the enemy',
    'why.nearer': 'gets nearer to the enemy',
    'why.bestTarget': 'no other target would suffer as much',
    'why.percent': '{p}%',
    'why.odds': 'the likeliest outcome for {unit} is “{label}” ({value})',
  },
  fr: {
    'hint.sentence': '{deed} — {motives}.',
    'hint.and': ' ; ',
    'hint.by': '{unit} : {deed}',
    'hint.then': '{pick} : avec {allowance}, {deed}',
    'hint.at': '{deed} ({at})',

    'deed.place': 'se placer sur {at}',
    'deed.ready': 'commencer ainsi',

    'why.lookedAhead': 'c’est ce qui réussit le mieux à l’essai',
    'why.nothingBetter': 'rien d’autre ne paraît meilleur',
    'why.wellPlaced': 'aucune meilleure place trouvée pour les unités non déplacées',
    'why.scores': `rapporte ${POINTS}`,
    'why.takes': `prend l’objectif {text} (${POINTS})`,
    'why.guards': `garde l’objectif {text} (${POINTS})`,
    'why.contests': `a un pied dans l’objectif {text} (${POINTS})`,
    'why.toObjective': 'fait route vers l’objectif {text}',
    'why.toExit': '{there, select, true {atteint} other {fait route vers}} sa sortie ({text})',
    'why.toPlace': '{there, select, true {atteint le lieu prévu par son plan} other {fait route vers {at}}}',
    'why.toEnemy': 'marche sur {target}',
    'why.supports': 'suit les unités à appuyer',
    'why.withdraws': 'décroche comme le veut son plan',
    'why.outOfFire': 'sort du champ de tir adverse ({target})',
    'why.bears': 'met {target} dans son champ de tir',
    'why.further': 's’éloigne de l’ennemi',
    'why.nearer': 'se rapproche de l’ennemi',
    'why.bestTarget': 'aucune autre cible ne souffrirait autant',
    'why.percent': '{p} %',
    'why.odds': 'l’issue la plus probable pour {unit} est « {label} » ({value})',
  },
  it: {
    'hint.sentence': '{deed} — {motives}.',
    'hint.and': '; ',
    'hint.by': '{unit}: {deed}',
    'hint.then': '{pick}: con {allowance}, {deed}',
    'hint.at': '{deed} ({at})',

    'deed.place': 'schierarsi presso {at}',
    'deed.ready': 'cominciare così',

    'why.lookedAhead': 'alla prova è la mossa che riesce meglio',
    'why.nothingBetter': 'nient’altro sembra migliore',
    'why.wellPlaced': 'nessun posto migliore per le unità non ancora spostate',
    'why.scores': `frutta ${POINTS_IT}`,
    'why.takes': `prende l’obiettivo {text} (${POINTS_IT})`,
    'why.guards': `presidia l’obiettivo {text} (${POINTS_IT})`,
    'why.contests': `ha un piede nell’obiettivo {text} (${POINTS_IT})`,
    'why.toObjective': 'punta all’obiettivo {text}',
    'why.toExit': '{there, select, true {raggiunge la} other {punta alla}} sua uscita ({text})',
    'why.toPlace': '{there, select, true {raggiunge il luogo previsto dal suo piano} other {avanza verso {at}}}',
    'why.toEnemy': 'avanza su {target}',
    'why.supports': 'segue le unità da appoggiare',
    'why.withdraws': 'si sgancia come vuole il suo piano',
    'why.outOfFire': 'esce dal campo di tiro nemico ({target})',
    'why.bears': 'porta {target} nel suo campo di tiro',
    'why.further': 'si allontana dal nemico',
    'why.nearer': 'si avvicina al nemico',
    'why.bestTarget': 'nessun altro bersaglio soffrirebbe tanto',
    'why.percent': '{p}%',
    'why.odds': 'l’esito più probabile per {unit} è «{label}» ({value})',
  },
};
