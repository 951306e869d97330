import { signal } from '@preact/signals';
import { Section } from '../../controls/fields.tsx';
import { ui } from '../../texts/index.ts';
import { useBench } from '../context.ts';
import { AreasTool } from './areas-tool.tsx';
import { FaultyEntries } from './faulty-entries.tsx';
import { HexsideTool, ObstacleTool, RoadTool } from './laying.tsx';
import { NamesTool } from './names-tool.tsx';
import { ElevationTool, TerrainTool } from './painting.tsx';
import { SelectTool, useClipboardKeys } from './select-tool.tsx';
import { Swatches } from './swatches.tsx';
import { WholeMap } from './whole-map.tsx';

const TOOLS = {
  terrain: TerrainTool,
  elevation: ElevationTool,
  roads: RoadTool,
  hexsides: HexsideTool,
  obstacles: ObstacleTool,
  names: NamesTool,
  areas: AreasTool,
  select: SelectTool,
};
type ToolName = keyof typeof TOOLS;

const inHand = signal<ToolName>('terrain');

export function GroundPanel() {
  const { hand } = useBench();
  const Tool = TOOLS[inHand.value];
  useClipboardKeys(() => (inHand.value = 'select'));
  const takeUp = (name: ToolName) => {
    hand.drop();
    inHand.value = name;
  };
  return (
    <>
      <Section title={ui('tab.ground')}>
        <Swatches
          label={ui('ground.tool')}
          class="tools"
          among={Object.keys(TOOLS) as ToolName[]}
          chosen={inHand.value}
          called={(name) => ui(`ground.tool.${name}`)}
          face={(name) => name}
          onChoose={takeUp}
        />
        <div class="form">
          <Tool />
        </div>
      </Section>
      <FaultyEntries />
      <WholeMap />
    </>
  );
}
