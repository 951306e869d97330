import { describeBalanceOf } from '../support/balance.ts';

// A player who wins six games in ten fails to lead in one series of 30 out of six, and in one of 120 out of sixty.
describeBalanceOf('skirmish', { longer: 4 });
