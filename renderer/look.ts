import '@fontsource/alegreya/500.css';
import '@fontsource/alegreya/500-italic.css';
import '@fontsource/alegreya/700.css';
import '@fontsource/source-sans-3/400.css';
import '@fontsource/source-sans-3/600.css';
import '@fontsource/source-sans-3/700.css';
import './styles/base.css';
import './styles/start.css';
import './styles/battle.css';
import './styles/panel.css';
import './styles/dice.css';
import './styles/club.css';
import './styles/survey.css';
import './styles/report.css';
import './styles/comforts.css';
import './styles/editor.css';
import './styles/forms.css';
import './styles/ground.css';
import './styles/picture.css';
import './styles/lab.css';
import './styles/replay.css';
import './styles/projector.css';
import './styles/aids.css';
import './styles/exchange.css';
import './styles/compact.css';
import './styles/umpire.css';

// A canvas does not wait for a font, as a page does.
await Promise.all(
  [...document.fonts].filter(({ unicodeRange }) => /^U\+(0-FF|100-)/.test(unicodeRange)).map((font) => font.load()),
);
