import { design } from '../../navigation.ts';
import { ui } from '../../texts/index.ts';
import { blankDraft } from './blank.ts';
import { MapChooser } from './map-chooser.tsx';

export const NewScenario = ({ onClose }: { onClose(): void }) => (
  <MapChooser
    title={ui('ground.new')}
    verb={ui('ground.new.create')}
    onClose={onClose}
    onChoose={(outfit, map) => design({ draft: blankDraft(outfit, map) })}
  />
);
