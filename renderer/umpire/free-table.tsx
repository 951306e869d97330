import { useSignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { Playbill } from '../../src/match/playbill.ts';
import type { Outfit } from '../../src/scenario/forms/outfit.ts';
import { MapPicture } from '../common/map-picture.tsx';
import { Menu } from '../controls/choices.tsx';
import { MapChooser } from '../editor/new/map-chooser.tsx';
import { listings, past, setsFor, startFreeTable } from '../navigation.ts';
import { titled, ui } from '../texts/index.ts';

const NEW_MAP = -1;

function BareMap({ playbill, scale }: { playbill: Playbill } & Pick<Outfit, 'scale'>) {
  const bare = useMemo(
    () => ({ ...playbill, scale, setUp: { ...playbill.setUp, counters: [], flags: [] } }),
    [playbill, scale],
  );
  return <MapPicture playbill={bare} fit="contain" urgent />;
}

export function FreeTable({ onClose }: { onClose(): void }) {
  const [scenario, houseRules] = [useSignal(NEW_MAP), useSignal('')];
  const own = past.value.own.flatMap((one) => (one.state === 'ready' ? one.listing : []));
  const maps = new Map([...own, ...listings.value].map((listing) => [listing.scenario, listing.playbill]));
  const playbill = maps.get(scenario.value);
  const setsOf = ({ ruleset }: Outfit) => setsFor(ruleset);
  const setFor = (outfit: Outfit) => setsOf(outfit).find((name) => name === houseRules.value);
  const titleOf = (one: number) => (one === NEW_MAP ? ui('freeTable.newMap') : titled(maps.get(one)?.title ?? ''));
  return (
    <MapChooser
      title={ui('freeTable.title')}
      verb={ui('freeTable.begin')}
      onClose={onClose}
      onChoose={(outfit, map) =>
        startFreeTable({ ruleset: outfit.ruleset, map: playbill ? scenario.value : map, houseRules: setFor(outfit) })
      }
      other={playbill && (({ scale }) => <BareMap playbill={playbill} scale={scale} />)}
      more={(outfit) => (
        <>
          {setsOf(outfit).length > 0 && (
            <Menu
              label={ui('rules.house')}
              among={['', ...setsOf(outfit)]}
              chosen={setFor(outfit) ?? ''}
              called={(name) => name || ui('freeTable.noHouseRules')}
              onChoose={(name) => (houseRules.value = name)}
            />
          )}
          <Menu
            label={ui('freeTable.map')}
            among={[NEW_MAP, ...maps.keys()]}
            chosen={scenario.value}
            called={titleOf}
            onChoose={(one) => (scenario.value = one)}
          />
        </>
      )}
    />
  );
}
