import { told } from '../../../engine/calculator/calculator.ts';
import { PASS_OR_FAIL, situation } from '../../../engine/calculator/layout.ts';
import { no } from '../../../engine/fields.ts';
import { unitOf } from '../../../engine/position.ts';
import { canFireOn, canFormSquare, keepsItsNerve } from '../reception.ts';
import { isRouted } from '../unit.ts';
import {
  charger,
  chargerType,
  cohesion,
  formation,
  morale,
  order,
  TARGET,
  target,
  type,
  UNIT,
  under,
} from './fields.ts';
import { RECEPTION } from './fire.ts';
import { DEFENSIVE_FIRE, IMPACT, MELEE } from './sequels.ts';
import { procedure, stage } from './stage.ts';

/**
 * The test at two paces. `light` is whether the charger has light infantry, and `cohesion` is the target's. A target under a
 * Charge order is charging too. `passed` is `none` if it could neither fire nor form square, and so takes no test.
 */
export const nerve = procedure(
  {
    cohesion,
    light: no,
    targetLight: no,
    type: chargerType,
    target: type,
    targetFormation: formation,
    targetMorale: morale,
    targetOrder: order,
    targetDisorganised: no,
    flank: no,
  },
  {
    parts: [
      charger(true, 'type', 'light'),
      target(
        ...['target:type', 'targetFormation:formation', 'cohesion', 'targetMorale:morale'],
        ...['targetOrder:order', 'targetDisorganised:disorganised', 'targetLight:light'],
      ),
      situation('flank'),
    ],
    gauges: { passed: { called: 'nerve', of: 'target', scale: [...PASS_OR_FAIL, 'none'] } },
  },
  (input, rules) => {
    const { flank } = input;
    const position = stage(rules, [
      { ...UNIT, type: input.type, light: input.light },
      {
        ...TARGET,
        ...under(input.targetOrder, 'unit'),
        at: RECEPTION,
        type: input.target,
        cohesion: input.cohesion,
        light: input.targetLight,
        formation: input.targetFormation,
        morale: input.targetMorale,
        disorganised: input.targetDisorganised,
        facing: flank ? 'north' : null,
      },
    ]);
    const [attacker, defender] = [unitOf(position, 0), unitOf(position, 1)];
    if (defender.order === 'charge') defender.charge = { from: defender.at, reach: defender.at, paces: 0 };
    const [fires, squares] = [canFireOn(position, defender, attacker), canFormSquare(defender, attacker)];
    return {
      position,
      begin(battle) {
        if (fires || squares) keepsItsNerve(battle, unitOf(battle.position, 1), unitOf(battle.position, 0));
      },
      verdict: (_, events) => ({ passed: fires || squares ? told(events, 'roll.nerve') > 0 : 'none' }),
      sequels(_, events) {
        if (isRouted(defender)) return [MELEE];
        const pointBlank = told(events, 'roll.nerve') > 0;
        const maySquare = pointBlank && squares;
        const impact = { ...IMPACT, settings: { flank } };
        if (!fires) return [{ ...impact, proviso: maySquare ? 'sequel.squareFirst' : undefined }];
        const settings = { range: RECEPTION, pointBlank, early: !pointBlank };
        return [{ ...DEFENSIVE_FIRE, settings, proviso: maySquare ? 'sequel.orSquare' : undefined }, impact];
      },
    };
  },
);
