import { parentPort, workerData } from 'node:worker_threads';
import { Problems } from '../../board/problems.ts';
import { readScenario } from '../../scenario/scenario.ts';
import { Match } from '../match.ts';
import type { Rerun } from './rerun.ts';

const { source, ...terms }: Rerun = workerData;
const scenario = readScenario(source, new Problems());
if (!scenario) throw new Error('The worker was given a scenario that it cannot read');
const match = new Match({ ...terms, scenario });
while (match.playComputer()) parentPort?.postMessage(match.answers.at(-1));
