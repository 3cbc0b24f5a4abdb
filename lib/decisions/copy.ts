/**
 * Like `{ ...section, ...changes }`, but it reads nothing. A notebook runs again when any decision
 * that it read has changed, and a spread would read them all.
 */
export function copyWith<Section extends object, Changes extends object>(
  section: Section,
  changes: Changes,
): Omit<Section, keyof Changes> & Changes {
  return Object.create(Object.prototype, {
    ...Object.getOwnPropertyDescriptors(section),
    ...Object.getOwnPropertyDescriptors(changes),
  });
}
