import './look.ts';
import { render } from 'preact';
import { App } from './app.tsx';
import { runProjector } from './club/projector.ts';
import { listen } from './commands.ts';
import { begin } from './navigation.ts';

render(<App />, document.body);
listen();
runProjector();
await begin();
