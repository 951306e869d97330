import { render } from 'preact';
import { fontsLoaded } from '../look.ts';
import { receive } from './projection.ts';
import { ProjectorScreen } from './projector-screen.tsx';

await fontsLoaded;
document.documentElement.classList.add('projected');
render(<ProjectorScreen />, document.body);
window.sandtable.onNews(({ projection }) => projection && receive(projection));
window.sandtable.tell();
// On a single screen this window has the keyboard, and the presenter's does the work.
addEventListener('keydown', ({ key, code, repeat, ctrlKey, metaKey }) => {
  if (!repeat) window.sandtable.tell({ key: ctrlKey || metaKey ? `Mod+${key.toUpperCase()}` : key, code });
});
