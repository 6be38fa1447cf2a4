// One saved position as its differences from another, which keeps a long undo history small.

/** @typedef {Record<string, unknown>} Fields */

/**
 * The fields of `to` that differ. A list of the same length is given as an object of the places that differ.
 * @param {Fields} from
 * @param {Fields} to
 * @returns {Fields}
 */
export function changesBetween(from, to) {
  /** @type {Fields} */
  const changes = {};
  for (const name of Object.keys({...from, ...to})) {
    const [before, after] = [from[name], to[name]];
    if (before === after) continue;
    if (Array.isArray(before) && Array.isArray(after) && before.length === after.length) {
      const places = [...after.keys()].filter((place) => before[place] !== after[place]);
      if (places.length > 0) changes[name] = Object.fromEntries(places.map((place) => [place, after[place]]));
    } else {
      changes[name] = after ?? null;
    }
  }
  return changes;
}

/**
 * @param {Fields} from
 * @param {Fields} changes
 * @returns {Fields}
 */
export function withChanges(from, changes) {
  const changed = Object.entries(changes).map(([name, change]) => {
    const before = from[name];
    const isByPlace = Array.isArray(before) && change instanceof Object && !Array.isArray(change);
    return [name, isByPlace ? before.map((value, place) => Reflect.get(change, place) ?? value) : change];
  });
  return {...from, ...Object.fromEntries(changed)};
}
