import { signal } from '@preact/signals';

/** What the calculator or the reference has put on the projector, in place of the map. It is plain JSON. */
export const projectedAid = signal<object | null>(null);
