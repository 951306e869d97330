import { render } from 'preact';
import { App } from './app.tsx';
import { runProjector } from './club/projector.ts';
import { listen } from './commands.ts';
import { takeDrops } from './exchange/importing.ts';
import { fontsLoaded } from './look.ts';
import { begin, stockShelves } from './navigation.ts';

await Promise.all([fontsLoaded, stockShelves()]);
render(<App />, document.body);
listen();
takeDrops();
runProjector();
await begin();
