// Reserves the namespaces in which fronts store keys that span several records. Their rules hold
// in every client, node and coordinator, most of which need nothing else of a front.
import { reserveNamespace } from '../../proto/model/reserved-namespaces.js';
import { REDIS_STORAGE } from './redis/namespace.js';

reserveNamespace(REDIS_STORAGE);
