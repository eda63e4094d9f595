import { serveTasks } from '../protocol/guest.ts';
import { runJavaScript } from './run.ts';

serveTasks(() => runJavaScript);
