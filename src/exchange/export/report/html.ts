import { element, escaped } from '../../../art/drawing/svg.ts';

/** Markup. Any plain string that is put into a tag is text, and is escaped. */
export class Html {
  constructor(readonly markup: string) {}
}

export type Child = Html | string | false | null | undefined | readonly Child[];

const markupOf = (child: Child): string =>
  child instanceof Html
    ? child.markup
    : typeof child === 'string'
      ? escaped(child)
      : child
        ? child.map(markupOf).join('')
        : '';

export const tag = (name: string, attributes: Parameters<typeof element>[1], ...children: Child[]): Html =>
  new Html(element(name, attributes, markupOf(children)));

/** A designer's text: a paragraph at each blank line, with its line breaks. */
export const prose = (text: string): Html[] =>
  text
    .split(/\n\s*\n/)
    .filter((paragraph) => paragraph.trim() !== '')
    .map((paragraph) =>
      tag(
        'p',
        {},
        paragraph.split('\n').map((line, index) => [index > 0 && new Html('<br>'), line]),
      ),
    );

export const STYLE = `
*{box-sizing:border-box}
html{background:#2b302c}
body{max-width:68rem;margin:0 auto;padding:clamp(1rem,4vw,3rem);background:#f5eedc;color:#2b261d;overflow-wrap:anywhere;
  font:1.05rem/1.45 'Source Sans 3',system-ui,sans-serif}
h1,h2,h3{font-family:Alegreya,Georgia,serif;line-height:1.15;margin:0}
h1{font-size:clamp(2rem,6vw,3.2rem)}
h2{font-size:1.8rem}
ul,ol{margin:0;padding:0;list-style:none}
a{color:#8c2f1e}
.kicker{margin:0;color:#8c2f1e;font-weight:600;letter-spacing:.08em;text-transform:uppercase}
.subtitle{margin:.2rem 0 1rem;color:#675d49;font:italic 500 1.3rem Alegreya,Georgia,serif}
.faint,footer,figcaption{color:#675d49;font-size:.92rem}
.verdict{margin:1.5rem 0;padding:.9rem 1.2rem;border-left:.45rem solid var(--side,#675d49);background:#e9dfc6}
.verdict p{margin:.2rem 0 0}
.sides{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(18rem,100%),1fr));gap:2rem}
.sides section{padding-top:.6rem;border-top:.3rem solid var(--side)}
.sides h3,.sides li,.turn>header{display:flex;justify-content:space-between;align-items:baseline;gap:1rem}
.sides h3{font-size:1.4rem}
.sides p{margin:.5rem 0}
.sides h3>:last-child,.sides li>:last-child{flex:none}
.lost svg{width:4.6rem;height:4.6rem}
nav{display:flex;flex-wrap:wrap;gap:.4rem;margin:2rem 0 0}
nav a{padding:.2rem .7rem;border:1px solid #d2c5a5;border-radius:5px;text-decoration:none}
.turn{margin-top:2.5rem;padding-top:1rem;border-top:1px solid #d2c5a5}
.turn>header{flex-wrap:wrap}
.score b{margin-left:.8rem;padding-left:.4rem;border-left:.6rem solid var(--side);font-weight:600}
figure{margin:.8rem 0}
figure svg{display:block;width:100%;height:auto;max-height:95vh}
.turn li{padding:.05rem 0 .05rem .6rem;border-left:3px solid var(--side,#d2c5a5);break-inside:avoid}
.headlines{margin:.8rem 0;font-weight:600}
.story{columns:22rem;column-gap:2rem;margin-top:.5rem;font-size:.92rem;line-height:1.3}
.story li{margin-bottom:.2rem}
.story span{color:#675d49}
summary{color:#8c2f1e;cursor:pointer}
footer{margin-top:3rem}
.parts{position:absolute;width:0;height:0}
@media print{html,body{background:none}nav{display:none}.turn{break-before:page}}
`;
