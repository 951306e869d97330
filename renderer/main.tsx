import './look.ts';
import { render } from 'preact';
import { App } from './app.tsx';
import { runProjector } from './club/projector.ts';
import { listen } from './commands.ts';
import { takeDrops } from './exchange/importing.ts';
import { begin } from './navigation.ts';

render(<App />, document.body);
listen();
takeDrops();
runProjector();
await begin();
