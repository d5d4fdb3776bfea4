/** Limits on what users may store and ask. docs/reference/limits.md lists them. */
export const MAX_RECORD_BYTES = 8 * 1024 * 1024;
export const MAX_NESTING = 64;
export const MAX_KEY_BYTES = 8 * 1024;
export const MAX_ROW_KEY_BYTES = 4300;
/** An index entry's key holds two, beside names and digests. Encoded, a zero byte takes two. */
export const MAX_SORT_KEY_BYTES = 1024;
/** Sets with a sort key. Every partition holds a copy of the list. */
export const MAX_DEFINED_SETS = 64;
export const MAX_LOCAL_INDEXES = 5;
export const MAX_GLOBAL_INDEXES = 20;
/** Over all sets. Every partition holds a copy of the list. */
export const MAX_CLUSTER_GLOBAL_INDEXES = 64;
export const MAX_INDEX_WRITE_RATE = 100_000_000;
export const MAX_INCLUDED_BINS = 20;
/** The records of one write and their index entries, so that its batch fits a message. */
export const MAX_INDEXED_WRITE_BYTES = 20 * 1024 * 1024;
export const MAX_NAMESPACE_BYTES = 31;
export const MAX_SET_BYTES = 63;
export const MAX_BIN_NAME_BYTES = 255;
export const MAX_TTL_SECONDS = 315_360_000;
/** Namespaces with settings. Every partition holds a copy of the list. */
export const MAX_NAMESPACE_ENTRIES = 64;
export const MAX_PENDING_TRUNCATIONS = 1024;
export const MAX_MODULES = 128;
export const MAX_MODULE_BYTES = 1024 * 1024;
/** What a module's functions and tables take once its top level has run. Every call copies it. */
export const MAX_LOADED_MODULE_BYTES = 8 * 1024 * 1024;
/** For one call of a Lua function. Steps are counted by nodes/udf/metering.ts. */
export const MAX_UDF_STEPS = 10_000_000;
export const MAX_UDF_MS = 400;
export const MAX_UDF_MEMORY_BYTES = 64 * 1024 * 1024;
export const MAX_UDF_ARGUMENTS = 128;
export const MAX_UDF_ARGUMENT_BYTES = 1024 * 1024;
export const MAX_OPERATIONS = 1024;
export const MAX_RUNNING_JOBS = 64;
/** A job's filter, operations and arguments. They travel with the partition map. */
export const MAX_JOB_BYTES = 256 * 1024;
/** The fronts' own entries of the catalog, together. They travel with the partition map. */
export const MAX_EXTENSION_ENTRY_BYTES = 512 * 1024;
export const MAX_PARTITIONS = 16_384;
export const MAX_NODES = 128;
export const MAX_REPLICAS = 7;
/** One gRPC message. Senders gather about 1 MiB, and the last item may be a largest record. */
export const MAX_MESSAGE_BYTES = 32 * 1024 * 1024;
/** How long a partition remembers a write, so that a retry is not applied again. */
export const REQUEST_MEMORY_MS = 60_000;
