import { count } from '../../../engine/contracts/reference.ts';

/** A figure as a number of paces, in English, French and Italian. */
export const paces = (figure: string) => count(figure, 'pace');
export const pas = (figure: string) => count(figure, 'pas', 'pas');
export const passi = (figure: string) => count(figure, 'passo', 'passi');
