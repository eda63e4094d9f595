import { App } from './app.ts';

void new App().start();
