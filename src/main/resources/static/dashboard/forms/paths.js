/** Paths name a place in a spec as the API's errors do, such as "arms[0].stop.seconds". */

/** @param {string} path */
const steps = path => path.match(/[^.[\]]+/g);

/** @type {(root: any, path: string) => any} */
export const read = (root, path) => steps(path).reduce((value, step) => value?.[step], root);

/**
 * Undefined removes the value, and any object that this leaves empty.
 * @type {(root: any, path: string, value: any) => void}
 */
export function write(root, path, value) {
  const [first, ...rest] = steps(path);
  if (rest.length) {
    write((root[first] ??= {}), rest.join('.'), value);
  } else {
    root[first] = value;
  }
  if (rest.length ? !Object.keys(root[first]).length : value === undefined) {
    delete root[first];
  }
}
