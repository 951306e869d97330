import { joined } from '../../../src/board/dictionary.ts';
import { balance } from './balance.ts';
import { ledgers } from './ledgers.ts';
import { results } from './results.ts';
import { runs } from './runs.ts';

export const lab = joined(runs, results, ledgers, balance);
