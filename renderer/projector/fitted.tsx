import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Nobody can scroll a projector, so what is too tall is made smaller, down to this. */
const SMALLEST = 0.6;

export function Fitted({ children }: { children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    for (let size = 1; size >= SMALLEST; size -= 0.05) {
      element.style.fontSize = `${size}em`;
      if (element.scrollHeight <= element.clientHeight) break;
    }
  });
  return (
    <div class="fitted" ref={box}>
      {children}
    </div>
  );
}
