import '../look.ts';
import { render } from 'preact';
import { receive } from './projection.ts';
import { ProjectorScreen } from './projector-screen.tsx';

document.documentElement.classList.add('projected');
render(<ProjectorScreen />, document.body);
window.sandtable.onNews(({ projection }) => projection && receive(projection));
window.sandtable.tell();
// On a single screen this window has the keyboard, and the presenter's does the work.
addEventListener('keydown', ({ key, code, repeat, ctrlKey, metaKey }) => {
  if (!repeat) window.sandtable.tell({ key: ctrlKey || metaKey ? `Mod+${key.toUpperCase()}` : key, code });
});
