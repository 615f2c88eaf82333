import { ApiError, getAll, post } from '../api/client.js';
import { errorPlace, form, showErrors } from '../forms/form.js';
import { fill, find, h } from '../ui/dom.js';
import { bytes, plural } from '../ui/format.js';
import { disclosure } from '../ui/layout.js';
import { link, navigate } from '../ui/router.js';
import { badge } from '../ui/status.js';
import { freeName, optionFields } from './options.js';

/** @typedef {import('../api/schema.js').Schemas} Schemas */
/** @typedef {import('../api/types.js').Dataset} Dataset */

/** The files that are on their way or were refused. They outlast the view, so that leaving it loses none. */
const uploads = h('div.stack');
/** Files go one at a time, since each takes the service's memory and needs a name that is still free. */
let queue = Promise.resolve();

addEventListener('beforeunload', event => {
  if (find('.badge:is(.queued, .running)', uploads)) {
    event.preventDefault();
  }
});

/**
 * Uploads each file as soon as it is dropped or chosen, with options of its own. If the service asks for an option,
 * the file waits for it.
 * @param {import('../ui/router.js').Visit} visit
 * @param {Schemas} schemas
 * @param {() => void} onUpload
 */
export function uploadCard({ query, signal }, schemas, onUpload) {
  let options = query.has('name') ? { name: query.get('name') } : {};
  const fields = h('div', optionFields(schemas.upload, options));
  const next = disclosure('Name and reading options', h('p.hint', 'For the next file alone.'), fields);
  next.open = query.has('name');

  /** @param {File[]} files */
  function take(files) {
    for (const file of files) {
      // A file that was mended and is dropped again takes the place of the one that was refused.
      [...uploads.children].find(each => each.ariaLabel === file.name && find('.badge.failed', each))?.remove();
      uploads.appendChild(uploadForm(file, options, schemas)).requestSubmit();
      options = {};
    }
    fill(fields, optionFields(schemas.upload, options));
    next.open = false;
  }

  const picker = h('input', { type: 'file', multiple: true, 'aria-label': 'Choose files' });
  picker.onchange = () => {
    take([...picker.files]);
    // Lets the same file be chosen again once it is mended.
    picker.value = '';
  };
  const zone = h(
    'div.dropzone',
    picker,
    h('b', 'Drop tables here, or choose files'),
    h(
      'p.note',
      'CSV, TSV, xlsx, Parquet, JSON, ARFF or PROBEN1, also zipped, up to 200 MB. The layout is found for you.',
    ),
  );
  // The whole page takes a drop, where the browser would leave it to show the file.
  for (const type of ['dragover', 'dragleave', 'drop']) {
    const listener = (/** @type {DragEvent} */ event) => {
      if (event.dataTransfer.types.includes('Files')) {
        event.preventDefault();
        zone.classList.toggle('over', type === 'dragover');
        if (type === 'drop') {
          take([...event.dataTransfer.files]);
        }
      }
    };
    document.addEventListener(type, listener, { signal });
  }
  const uploaded = ({ detail: id }) => (uploads.children.length === 1 ? navigate(`/datasets/${id}`) : onUpload());
  uploads.addEventListener('uploaded', uploaded, { signal });
  uploads.querySelectorAll('form:has(.succeeded)').forEach(finished => finished.remove());
  return h('section.card', { 'aria-label': 'Upload' }, zone, next, uploads);
}

/** @type {(file: File, options: Record<string, any>, schemas: Schemas) => HTMLFormElement} */
function uploadForm(file, options, schemas) {
  const state = h('span', { role: 'status' });
  const fields = disclosure('Name and reading options of this file', optionFields(schemas.upload, options));
  const remove = h('button.button', { type: 'button', onclick: () => element.remove() }, 'Remove');
  const mending = h(
    'div.stack',
    errorPlace(''),
    h('div.actions', h('button.button.primary', 'Upload'), remove),
    fields,
  );
  const head = h('div.actions', h('b.cut', file.name), h('span.note', bytes(file.size)), state);
  /** @type {?string} The name under which the file was sent, while it is not known whether it arrived. */
  let unanswered = null;

  async function send() {
    fill(state, badge('running', 'Uploading'));
    /** @type {Dataset[]} */
    const stored = await getAll('/datasets');
    const arrived = stored.find(({ name, file: { bytes: size } }) => name === unanswered && size === file.size);
    if (arrived) {
      return arrived;
    }
    await requireUnchanged(file);
    const taken = stored.map(({ name }) => name);
    const name = options.name ?? freeName(file.name.replace(/(?<=.)\.\w+(\.gz)?$/, ''), taken);
    unanswered = null;
    return post('/datasets', file, { params: { ...options, name } }).catch(error => {
      unanswered = error.status === 0 && !taken.includes(name) ? name : null;
      throw error;
    });
  }

  /** @param {Dataset} dataset */
  function succeed({ id, name, rows, warnings }) {
    fill(state, badge('succeeded', 'Uploaded'));
    const things = warnings.length > 0 && `, with ${plural(warnings.length, 'thing')} to check`;
    fill(
      element,
      head,
      h('p.note', h('a', { href: link(`/datasets/${id}`) }, name), ` has ${plural(rows, 'row')}`, things, '.'),
    );
    uploads.dispatchEvent(new CustomEvent('uploaded', { detail: id }));
  }

  function refuse(error) {
    fill(state, badge('failed', error.status === 0 ? 'Not sent' : 'Refused'));
    mending.hidden = false;
    fields.open = false;
    showErrors(element, error, true);
  }

  const element = form(
    () => {
      fill(state, badge('queued', 'Waiting'));
      mending.hidden = true;
      return (queue = queue.then(send).then(succeed, refuse));
    },
    head,
    mending,
  );
  element.classList.add('item', 'tight');
  element.ariaLabel = file.name;
  return element;
}

/** A browser will not send a file that was saved again after it was chosen, and does not say why. @param {File} file */
async function requireUnchanged(file) {
  try {
    await file.slice(0, 1).arrayBuffer();
  } catch {
    throw new ApiError(0, 'The file has changed or moved since it was chosen. Choose it again.');
  }
}
