import { parentPort, workerData } from 'node:worker_threads';
import * as battles from './battles.ts';
import * as ground from './ground.ts';
import * as toy from './toy.ts';

const MEASURES = { ...battles, ...ground, ...toy };

parentPort.postMessage(await MEASURES[workerData.name](workerData.terms));
