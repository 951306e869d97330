import { signal } from '@preact/signals';
import { ui } from './texts/index.ts';

/** Something that the user must read before going on. */
export interface Notice {
  title: string;
  lines: string[];
  remedy?: { label: string; run(): unknown };
}
export const notice = signal<Notice | null>(null);

/** A remark that goes away by itself. */
export const toast = signal<string | null>(null);
let toastTimer: ReturnType<typeof setTimeout> | undefined;

export function remark(text: string): void {
  toast.value = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.value = null), 2000 + 50 * text.length);
}

/** Does some work, and shows its failure under the title with this key. */
export async function reporting(title: string, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    notice.value = { title: ui(title), lines: (error instanceof Error ? error.message : String(error)).split('\n') };
  }
}
