/** Limits of the Redis gateway. docs/clients/redis.md lists them. */
export const MAX_FRAME_BYTES = 32_000_000;
export const MAX_FRAME_WORDS = 250_000;
export const MAX_INLINE_BYTES = 65_536;
/** One word, and all the words of a command on one key. It leaves room in a record for the key. */
export const MAX_VALUE_BYTES = 8_000_000;
export const MAX_REPLY_BYTES = 12_000_000;
/** A reply above this waits until its client has been given all those before it. */
export const SMALL_REPLY_BYTES = 32_768;
/** The reply of KEYS, MGET or EXEC, and the members that a command on several sets holds. */
export const MAX_GATHERED_BYTES = 64_000_000;
/** The members that one command removes by rank or by score, or draws at random. */
export const MAX_REMOVED_MEMBERS = 100_000;
/** A larger COUNT is taken as this. */
export const MAX_PAGE_COUNT = 10_000;
/** The commands of one connection that are under way. */
export const PIPELINE_COMMANDS = 512;
/** What a connection has queued after MULTI and watches, where a word counts 128 bytes more. */
export const MAX_TRANSACTION_BYTES = 64_000_000;
/** What one transaction changes among the members of one collection that was there before it. */
export const MAX_DRAFT_BYTES = 20 * 1024 * 1024;
/** What one node sets aside of the keys that change while backups read them. */
export const MAX_HELD_COPY_BYTES = 128 * 1024 * 1024;
