import '@fontsource/alegreya/500.css';
import '@fontsource/alegreya/500-italic.css';
import '@fontsource/alegreya/700.css';
import '@fontsource/source-sans-3/400.css';
import '@fontsource/source-sans-3/600.css';
import '@fontsource/source-sans-3/700.css';
import './styles/index.css';

/** A canvas does not wait for a font, as a page does. */
export const fontsLoaded = Promise.all(
  [...document.fonts].filter(({ unicodeRange }) => /^U\+(0-FF|100-)/.test(unicodeRange)).map((font) => font.load()),
);
