export { Cluster } from './cluster.js';
export { connect, placeOf } from './connection.js';
export { BatchWorker } from './worker.js';
