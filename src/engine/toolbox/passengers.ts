import { isPresent, type Unit } from '../position.ts';

// For rulesets in which one unit rides on another, which it names by its key.

type Rider = Unit & { readonly carrier: string | null };

export const isPassenger = ({ carrier }: Rider): boolean => carrier !== null;

export const passengersOf = <U extends Rider>({ units }: { units: readonly U[] }, vehicle: Unit): U[] =>
  units.filter((unit) => unit.carrier === vehicle.key && isPresent(unit));

export const carrierOf = <U extends Rider>({ units }: { units: readonly U[] }, { carrier }: Rider): U | undefined =>
  carrier === null ? undefined : units.find(({ key }) => key === carrier);
