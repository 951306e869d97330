import { SIDES } from '../../src/board/basics.ts';
import { setAt } from '../../src/scenario/edit/draft.ts';
import { LEVELS } from '../../src/texts/levels.ts';
import { withKey } from '../controls/buttons.tsx';
import { Menu } from '../controls/choices.tsx';
import { NumberField } from '../controls/fields.tsx';
import { nameOfSide } from '../editor/fields/units.tsx';
import { ui } from '../texts/index.ts';
import type { Job } from './job.ts';
import type { Lab, Terms } from './lab.ts';
import { SideMark } from './parts.tsx';

const MOST = { games: 100_000, seed: 2 ** 50 };

/** The terms of the next run; or, while there is a job, its progress. One button runs and cancels, so it keeps the focus. */
export function RunBar({ lab }: { lab: Lab }) {
  const job = lab.job.value;
  const submit = (event: Event) => {
    event.preventDefault();
    if (job) job.cancel();
    else void lab.run();
  };
  return (
    <form class="run-bar" aria-label={ui('lab.terms')} noValidate onSubmit={submit}>
      {job ? <Headway job={job} /> : <TermFields lab={lab} />}
      <button
        type="submit"
        class={job ? undefined : 'primary'}
        title={job ? undefined : withKey(ui('lab.run'), 'play')}
        disabled={!job && !lab.isReady.value}
      >
        {ui(job ? 'lab.cancel' : 'lab.run')}
      </button>
    </form>
  );
}

function TermFields({ lab: { terms, bench } }: { lab: Lab }) {
  const set = (some: Partial<Terms>) => (terms.value = { ...terms.value, ...some });
  const { games, players, seed } = terms.value;
  return (
    <div class="run-terms">
      <NumberField
        label={ui('lab.games')}
        value={games}
        least={1}
        most={MOST.games}
        onChange={(games) => set({ games })}
      />
      {SIDES.map((side) => (
        <span key={side}>
          <SideMark bench={bench} side={side} />
          <Menu
            label={nameOfSide(bench, side)}
            among={[...LEVELS, 'random' as const]}
            chosen={players[side]}
            called={(player) => ui(`seat.${player}`)}
            onChoose={(player) => set({ players: setAt(players, [side], player) })}
          />
        </span>
      ))}
      <NumberField label={ui('lab.seed')} value={seed} least={0} most={MOST.seed} onChange={(seed) => set({ seed })} />
    </div>
  );
}

function timeLeft(seconds: number): string {
  if (seconds < 60) return ui('lab.seconds', { count: seconds < 10 ? Math.ceil(seconds) : 5 * Math.ceil(seconds / 5) });
  const minutes = Math.round(seconds / 60);
  return minutes < 100 ? ui('lab.minutes', { count: minutes }) : ui('lab.hours', { count: Math.round(minutes / 60) });
}

function Headway({ job }: { job: Job }) {
  const { done, of, secondsLeft, balancing } = job.state.value;
  const stage = job.kind === 'balance' ? (balancing?.stage ?? 'measuring') : job.kind;
  const doing = ui(`doing.${stage}`, { depth: balancing?.depth ?? 1 });
  const left = secondsLeft !== undefined && timeLeft(secondsLeft);
  const facts = [
    (job.kind === 'run' || balancing) && ui('lab.count', { done, of }),
    left && balancing ? ui('lab.inStep', { left }) : left,
  ];
  return (
    <div class="headway">
      <b role="status">{doing}</b>
      <progress aria-label={doing} value={done} max={of} />
      <span>{facts.filter(Boolean).join(' · ')}</span>
    </div>
  );
}
