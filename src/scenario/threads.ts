import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Options, Tinypool } from 'tinypool';
import { packageFolder } from './library.ts';

/** One thread, for as long as it is in use. */
const ONE_AT_NEED = { minThreads: 0, maxThreads: 1, idleTimeout: 60_000 };

/** Worker threads that run one of the built scripts. If they crash, the tasks that wait fail, and the next has new ones. */
export class Threads {
  private current: { pool: Tinypool; crash?: unknown } | undefined;

  constructor(
    private readonly script: string,
    private readonly options: Options = ONE_AT_NEED,
  ) {}

  async run<T>(task: unknown, options?: { name?: string; signal?: AbortSignal }): Promise<T> {
    const current = this.current ?? this.start();
    try {
      return await current.pool.run(task, options);
    } catch (error) {
      // The pool would leave other tasks in its queue for ever.
      if (current === this.current && current.pool.threads.length === 0) void this.end();
      throw current.crash ?? error;
    }
  }

  async end(): Promise<void> {
    const { current } = this;
    this.current = undefined;
    await current?.pool.destroy();
  }

  private start() {
    const filename = pathToFileURL(join(packageFolder(), 'dist', `${this.script}.js`)).href;
    const started: NonNullable<Threads['current']> = { pool: new Tinypool({ ...this.options, filename }) };
    // It tells so of a thread that crashed with no task in hand, such as while starting.
    started.pool.on('error', (crash) => {
      started.crash = crash;
      if (started === this.current) void this.end();
    });
    this.current = started;
    return started;
  }
}
