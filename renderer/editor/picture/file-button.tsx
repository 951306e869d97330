import { PICTURE_TYPES } from './darkroom.ts';

/** The window is handed the file's contents, and never its path. */
export function FileButton({ label, onChoose }: { label: string; onChoose(file: File): unknown }) {
  const take = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    // So that the same file can be chosen again.
    input.value = '';
    if (file) onChoose(file);
  };
  return (
    <label class="file-button">
      <input type="file" accept={PICTURE_TYPES} onChange={({ currentTarget }) => take(currentTarget)} />
      {label}
    </label>
  );
}

/** The handler of a place where a file can be dropped, for both `dragover` and `drop`. */
export const dropping = (onDrop: (file: File) => unknown) => (event: DragEvent) => {
  if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  const [file] = event.dataTransfer.files;
  if (event.type === 'drop' && file) onDrop(file);
};
