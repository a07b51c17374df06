import { expose } from 'comlink';
import { createWorkerApi } from './api.ts';
import { openFeedDatabase } from './storage/database.ts';

expose(createWorkerApi(openFeedDatabase()));
