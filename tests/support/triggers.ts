// Triggers that the rulesets' kitchen sinks share.

export const fromTurn = (from: number) => ({ is: 'turn', from });
export const either = (...of: object[]) => ({ is: 'any', of });

export const dusk = (turn: number, range: number) => ({
  id: 'dusk',
  when: fromTurn(turn),
  effects: { do: 'sight', range, turns: 1 },
});

export const flood = (turn: number, at: string) => ({
  id: 'flood',
  when: { is: 'all', of: [fromTurn(turn), { is: 'chance', percent: 40 }] },
  effects: { do: 'terrain', at, to: 'wa', cutsRoads: true },
});
