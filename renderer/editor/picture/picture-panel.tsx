import { useSignal } from '@preact/signals';
import { cornersOf, widthOf } from '../../../src/art/drawing/geometry.ts';
import { neatline } from '../../../src/art/land/sheet.ts';
import type { Point } from '../../../src/board/grid.ts';
import type { Scan } from '../../../src/board/map.ts';
import { withoutUnderlay } from '../../../src/scenario/edit/pictures.ts';
import { IconButton } from '../../controls/buttons.tsx';
import { Section } from '../../controls/fields.tsx';
import { arrivals, imageFrom, isDamaged } from '../../map/images.ts';
import { ui } from '../../texts/index.ts';
import { useBench, useTool } from '../context.ts';
import { Flaws, LabelledRow, Tick } from '../fields/bound.tsx';
import { useBorrowing } from '../fields/places.tsx';
import { fitted } from './aligning.ts';
import { FileButton } from './file-button.tsx';
import { isDeveloping, layPicture, lying, straighten, UNDERLAY } from './laying.ts';
import { FadeSlider } from './light-box.tsx';
import { Measures } from './measures.tsx';
import { NumbersForm } from './numbers-form.tsx';
import { aligner, matcher, straightener } from './tools.ts';
import { isQuadrangle } from './warp.ts';

/** As shares of the picture's sides. */
const FIRST_CORNERS = cornersOf({ x: 0.5, y: 0.5, width: 0.8, height: 0.8, angle: 0 });

export function PicturePanel() {
  const bench = useBench();
  const [scan, { underlay }] = [bench.scan.value, bench.draft.value.map];
  void arrivals.value;
  const image = scan && imageFrom(scan.source);
  return (
    <>
      <Section title={ui('picture.title')} about={underlay ? undefined : ui('picture.about')}>
        <div class="beside" data-path={UNDERLAY.join('.')}>
          <FileButton
            label={ui(underlay ? 'picture.replace' : 'picture.choose')}
            onChoose={(file) => layPicture(bench, file)}
          />
          {underlay && (
            <IconButton label={ui('picture.remove')} icon="bin" onClick={() => bench.edit(withoutUnderlay)} />
          )}
        </div>
        <Flaws path={UNDERLAY} />
        {scan && isDamaged(scan.source) && (
          <p class="flaw" data-severity="error">
            {ui('picture.damaged')}
          </p>
        )}
        <p class="about developing" role="status">
          {isDeveloping.value && ui('picture.working')}
        </p>
        {scan && (
          <>
            <LabelledRow path={[...UNDERLAY, 'fade']} label={ui('picture.fade')}>
              <FadeSlider />
            </LabelledRow>
            <Tick path={[...UNDERLAY, 'art']} label={ui('picture.art')} />
            <p class="about">{ui(scan.art ? 'picture.art.on' : 'picture.art.off')}</p>
          </>
        )}
      </Section>
      {scan && image && <Alignment scan={scan} aspect={image.naturalWidth / image.naturalHeight} />}
      <NumbersForm />
    </>
  );
}

function Alignment({ scan, aspect }: { scan: Scan; aspect: number }) {
  const bench = useBench();
  const { hand } = bench;
  const printed = neatline(bench.board.value);
  const corners = useSignal<readonly Point[]>(FIRST_CORNERS);
  const [isMatching, isStraightening] = [useBorrowing('match'), useBorrowing('straighten')];
  useTool(aligner(bench, scan));
  const markCorners = () => {
    corners.value = FIRST_CORNERS;
    hand.borrow(straightener(bench, 'straighten', corners));
  };
  const isSound = isQuadrangle(corners.value);
  return (
    <Section title={ui('picture.align')}>
      <div class="buttons">
        <button
          type="button"
          aria-pressed={isMatching}
          onClick={() => (isMatching ? hand.drop() : hand.borrow(matcher(bench, 'match')))}
        >
          {ui('picture.match')}
        </button>
        <button type="button" onClick={() => bench.edit(lying(fitted(printed, aspect, scan.angle)))}>
          {ui('picture.fit')}
        </button>
        <button
          type="button"
          aria-pressed={isStraightening}
          onClick={() => (isStraightening ? hand.drop() : markCorners())}
        >
          {ui('picture.straighten')}
        </button>
      </div>
      {isStraightening && (
        <>
          <p class="about">{ui(isSound ? 'picture.straighten.about' : 'picture.straighten.crossed')}</p>
          <button
            type="button"
            class="primary"
            disabled={!isSound || isDeveloping.value}
            onClick={() => straighten(bench, corners.value)}
          >
            {ui('picture.straighten.do')}
          </button>
        </>
      )}
      <Measures lie={scan} aspect={aspect} span={widthOf(printed)} />
    </Section>
  );
}
