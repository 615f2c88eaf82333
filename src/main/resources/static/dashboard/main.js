import { forgetKey, onKeyChange, storedKey } from './api/key.js';
import { datasetView } from './datasets/dataset.js';
import { datasetListView } from './datasets/list.js';
import { experimentView } from './experiments/experiment.js';
import { experimentListView } from './experiments/list.js';
import { runView } from './runs/run.js';
import { modelListView } from './stored/models.js';
import { storageView } from './stored/storage.js';
import { submissionView } from './submission/submission.js';
import { find } from './ui/dom.js';
import { startRouter } from './ui/router.js';
import { bindThemeButton } from './ui/theme.js';
import { startTooltips } from './ui/tooltips.js';

bindThemeButton(find('#theme'));
startTooltips();
find('#skip').onclick = () => find('main').focus();

const forget = find('#forget-key');
forget.hidden = !storedKey();
onKeyChange(() => {
  forget.hidden = !storedKey();
});
forget.onclick = forgetKey;

startRouter([
  { path: /^\/(?:experiments\/?)?$/, section: 'experiments', view: experimentListView },
  { path: /^\/new$/, section: 'experiments', view: submissionView },
  { path: /^\/experiments\/([\w-]+)$/, section: 'experiments', view: experimentView },
  { path: /^\/runs\/([\w-]+)$/, section: 'experiments', view: runView },
  { path: /^\/datasets$/, section: 'datasets', view: datasetListView },
  { path: /^\/datasets\/([\w-]+)$/, section: 'datasets', view: datasetView },
  { path: /^\/models$/, section: 'models', view: modelListView },
  { path: /^\/storage$/, section: 'storage', view: storageView },
]);
