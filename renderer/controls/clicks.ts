/** A button that kept the focus after a click would be pressed again by Space or Enter, which have other uses. */
export function letGo({ target, detail }: MouseEvent): void {
  if (detail > 0 && target instanceof Element) target.closest<HTMLElement>('button, summary')?.blur();
}

/** The second half of a double click would land on whichever button the next question puts there. */
export const singleClick = (act: () => void) => (event: MouseEvent) => event.detail <= 1 && act();
