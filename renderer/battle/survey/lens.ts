import { signal } from '@preact/signals';
import type { OverlayKind } from '../../../src/board/overlays.ts';
import type { MapView } from '../../map/types.ts';
import type { Pointer } from '../pointer.ts';
import type { Table } from '../table.ts';

/** What the player has laid over the map to study it. It commits nothing. */
export class Lens {
  readonly overlay = signal<OverlayKind | null>(null);

  constructor(
    readonly table: Table,
    readonly pointer: Pointer,
  ) {}

  toggle(kind: OverlayKind): void {
    this.overlay.value = this.overlay.value === kind ? null : kind;
  }

  toggleSight(): void {}

  /** Keeps a map up to date, until the function that is returned is called. */
  attach(_map: MapView): () => void {
    return () => {};
  }
}
