import { describe, expect, it } from 'vitest';
import { Threads } from '../../src/scenario/threads.ts';
import { scenarioOf } from '../support/sketch.ts';

const task = { draft: scenarioOf({ blue: { a: { at: 0 } }, red: { x: { at: 3 } } }).file, language: 'en' };

describe('a thread that crashes fails every task that waits, and the next has a new one', () => {
  it.each(['while it starts', 'in a task'])('%s', async (when) => {
    const threads = new Threads('review-worker');
    const born = new Promise((resolve) => process.once('worker', resolve));
    if (when === 'in a task') await threads.run(task);
    const tasks = Promise.allSettled([threads.run(task), threads.run(task)]);
    (await born).emit('error', new Error('Out of memory'));
    expect(await tasks).toMatchObject([{ reason: { message: 'Out of memory' } }, { status: 'rejected' }]);
    expect(await threads.run(task)).toHaveProperty('checks');
    await threads.end();
  });
});
