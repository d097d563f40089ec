// The web app's script. Each screen is a page of its own, so Back and a reload are the browser's.
import { type Child, element } from '../../../shared/page/element.js';
import { screenAt, type ScreenName } from '../screens.js';
import { jobScreen } from './job/job-screen.js';
import { fill, heading } from './parts.js';
import { connectScreen } from './screens/connect.js';
import { doNotContactScreen } from './screens/do-not-contact.js';
import { listsScreen } from './screens/lists.js';
import { lookUpScreen } from './screens/look-up.js';
import { previewScreen } from './screens/preview.js';
import { startScreen } from './screens/start.js';

const BUILDERS: Record<ScreenName, (id: string) => Child[] | Promise<Child[]>> = {
  start: startScreen,
  preview: previewScreen,
  lists: listsScreen,
  job: jobScreen,
  lookUp: lookUpScreen,
  doNotContact: doNotContactScreen,
  connect: connectScreen,
};

function failureScreen(error: Error): Child[] {
  const onward = element('a', { class: 'button primary', href: '/' }, 'Start a new list');
  return [heading('This cannot be shown', error.message, onward)];
}

const [main, screen] = [document.querySelector('main'), screenAt(location.pathname)];
if (main && screen) {
  main.className = screen.name;
  fill(main, ...(await Promise.resolve(screen.id).then(BUILDERS[screen.name]).catch(failureScreen)));
}
