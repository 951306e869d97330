import { existsSync } from 'node:fs';

const isBare = (word: string) => !/[./\\]/.test(word);

export const namesFile = (word: string): boolean => !isBare(word) || existsSync(word);

/** Whether a command line asks for something other than the window. */
export function isCommand(words: readonly string[]): boolean {
  if (words.some((word) => ['--help', '-h', '--version', '-V'].includes(word))) return true;
  const [first, second] = words.filter((word) => !word.startsWith('-'));
  return first !== undefined && (second === undefined ? !namesFile(first) : isBare(first));
}
