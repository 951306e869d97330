import { describeBalanceOf } from '../support/balance.ts';

describeBalanceOf('skirmish');
