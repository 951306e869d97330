import { describeBalanceOf } from '../support/balance.ts';

describeBalanceOf('squads');
