import { z } from 'zod';
import type { Language, Text } from '../../board/basics.ts';
import { actionSchema } from '../../engine/actions.ts';
import { text } from '../../engine/fields.ts';

const index = z.int().min(0);

/** The learner makes the next move. A wrong one is explained by the first mistake that lists it, or else by the hint. */
const taskSchema = z.strictObject({
  hint: text,
  mistakes: z.array(z.strictObject({ actions: z.array(actionSchema), why: text })).optional(),
});
export type Task = z.output<typeof taskSchema>;

const noteSchema = z.strictObject({
  /** How many answers come before it. */
  at: index,
  text,
  /** A space to draw the eye to. */
  look: index.optional(),
  /** What follows, up to the next caption, pauses at each roll. */
  slowly: z.boolean().optional(),
  task: taskSchema.optional(),
});
/** A caption, and where it is pinned. */
export type Note = z.output<typeof noteSchema>;

/** What has been written in the margins of a battle. A bookmark is a number of answers, too. */
export const notesSchema = z.strictObject({
  bookmarks: z.array(index).default([]),
  captions: z.array(noteSchema).default([]),
});
export type Notes = z.output<typeof notesSchema>;

export const NO_NOTES: Notes = { bookmarks: [], captions: [] };

export const countOf = ({ bookmarks, captions }: Notes): number => bookmarks.length + captions.length;

/** In order, with any that lay beyond so many answers brought back to there. */
export function within({ bookmarks, captions }: Notes, answers: number): Notes {
  return {
    bookmarks: [...new Set(bookmarks.map((at) => Math.min(at, answers)))].sort((a, b) => a - b),
    captions: captions.toSorted((a, b) => a.at - b.at).map((note) => ({ ...note, at: Math.min(note.at, answers) })),
  };
}

/** Sets a bookmark, or takes it off. */
export function bookmarked(notes: Notes, at: number): Notes {
  const others = notes.bookmarks.filter((one) => one !== at);
  const bookmarks = others.length < notes.bookmarks.length ? others : [...others, at].sort((a, b) => a - b);
  return { ...notes, bookmarks };
}

/** What an author writes. With a hint, even an empty one, the learner makes the next move. */
export interface Writing {
  text: string;
  hint: string | null;
}

/** A text that is in several languages keeps the others. */
const reworded = (old: Text | undefined, words: string, language: Language): Text =>
  typeof old === 'object' ? { ...old, [language]: words } : words;

/** With a caption rewritten, or a new one if `old` is only a place. With nothing written, it is deleted. */
export function captioned(
  notes: Notes,
  old: Note | { at: number },
  writing: Writing | null,
  language: Language,
): Notes {
  const { task, text: before, ...rest }: Partial<Note> & { at: number } = old;
  const written = writing && {
    ...rest,
    text: reworded(before, writing.text, language),
    ...(writing.hint !== null && { task: { ...task, hint: reworded(task?.hint, writing.hint, language) } }),
  };
  const all = before === undefined ? [...notes.captions, old] : notes.captions;
  const captions = all.flatMap((note) => (note === old ? (written ?? []) : (note as Note)));
  return { ...notes, captions: captions.sort((a, b) => a.at - b.at) };
}
