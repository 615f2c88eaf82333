import { get } from '../api/client.js';
import { bar, scaleOf } from '../charts/bars.js';
import { h } from '../ui/dom.js';
import { bytes } from '../ui/format.js';
import { card, pageHead, tiles } from '../ui/layout.js';
import { link } from '../ui/router.js';
import { empty } from '../ui/states.js';

const MOST_ITEMS = 50;

/** @type {import('../ui/router.js').View} */
export async function storageView({ signal }) {
  const { databaseBytes, freeBytes, full, experiments, datasets } = await get('/storage', {
    signal,
    params: { limit: MOST_ITEMS },
  });
  const scale = scaleOf([...experiments, ...datasets].map(item => ({ mean: item.bytes })));
  const largest = (title, note, path, items) =>
    card(
      title,
      { note: [note, items.length === MOST_ITEMS && ` These are the ${MOST_ITEMS} largest.`] },
      items.length
        ? h(
            'div.bars',
            items.map(item => [
              h('a.cut', { href: link(`${path}/${item.id}`) }, item.name),
              bar({ mean: item.bytes }, scale, 0),
              h('span.numeric', bytes(item.bytes)),
            ]),
          )
        : empty('There are none.'),
    );
  return {
    title: 'Storage',
    content: [
      pageHead('Storage'),
      full &&
        h(
          'p.notice.error',
          { role: 'alert' },
          'The disk is nearly full, so new uploads or experiments are refused. Open one below to delete it.',
        ),
      tiles([
        ['Database', bytes(databaseBytes), 'with its indexes, and the room that deletes have left'],
        freeBytes != null && ['Free on its disk', bytes(freeBytes)],
      ]),
      h(
        'div.columns',
        largest('Experiments', 'With their runs, generations and models.', '/experiments', experiments),
        largest('Data sets', 'With their files and cells.', '/datasets', datasets),
      ),
    ],
  };
}
