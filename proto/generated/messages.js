import $protobuf from "protobufjs/minimal.js";

// Common aliases
const $Reader = $protobuf.Reader, $Writer = $protobuf.Writer, $util = $protobuf.util;
const $Object = $util.global.Object, $undefined = $util.global.undefined, $Error = $util.global.Error, $RangeError = $util.global.RangeError;

// Exported root namespace
const $root = $protobuf.roots["shardlab"] || ($protobuf.roots["shardlab"] = {});

export const shardlab = $root.shardlab = (() => {

    /**
     * Namespace shardlab.
     * @exports shardlab
     * @namespace
     */
    const shardlab = {};

    shardlab.Catalog = (function() {

        /**
         * Properties of a Catalog.
         * @typedef {Object} shardlab.Catalog.$Properties
         * @property {number} [version] Catalog version
         * @property {number} [applied] Catalog applied
         * @property {Array.<shardlab.NamespaceEntry.$Properties>} [namespaces] Catalog namespaces
         * @property {Array.<shardlab.Truncation.$Properties>} [truncations] Catalog truncations
         * @property {Array.<shardlab.ModuleEntry.$Properties>} [modules] Catalog modules
         * @property {Array.<shardlab.JobEntry.$Properties>} [jobs] Catalog jobs
         * @property {Array.<shardlab.SetEntry.$Properties>} [sets] Catalog sets
         * @property {Array.<shardlab.GlobalIndexEntry.$Properties>} [globalIndexes] Catalog globalIndexes
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Catalog.
         * @memberof shardlab
         * @interface ICatalog
         * @augments shardlab.Catalog.$Properties
         * @deprecated Use shardlab.Catalog.$Properties instead.
         */

        /**
         * Shape of a Catalog.
         * @typedef {{
         *   version?: number;
         *   applied?: number;
         *   namespaces?: Array.<shardlab.NamespaceEntry.$Shape>;
         *   truncations?: Array.<shardlab.Truncation.$Shape>;
         *   modules?: Array.<shardlab.ModuleEntry.$Shape>;
         *   jobs?: Array.<shardlab.JobEntry.$Shape>;
         *   sets?: Array.<shardlab.SetEntry.$Shape>;
         *   globalIndexes?: Array.<shardlab.GlobalIndexEntry.$Shape>;
         *   $unknowns?: Array.<Uint8Array>;
         * }} shardlab.Catalog.$Shape
         */

        /**
         * Constructs a new Catalog.
         * @memberof shardlab
         * @classdesc Represents a Catalog.
         * @constructor
         * @param {shardlab.Catalog.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Catalog = function (properties) {
            this.namespaces = [];
            this.truncations = [];
            this.modules = [];
            this.jobs = [];
            this.sets = [];
            this.globalIndexes = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Catalog version.
         * @member {number} version
         * @memberof shardlab.Catalog
         * @instance
         */
        Catalog.prototype.version = 0;

        /**
         * Catalog applied.
         * @member {number} applied
         * @memberof shardlab.Catalog
         * @instance
         */
        Catalog.prototype.applied = 0;

        /**
         * Catalog namespaces.
         * @member {Array.<shardlab.NamespaceEntry>} namespaces
         * @memberof shardlab.Catalog
         * @instance
         */
        Catalog.prototype.namespaces = $util.emptyArray;

        /**
         * Catalog truncations.
         * @member {Array.<shardlab.Truncation>} truncations
         * @memberof shardlab.Catalog
         * @instance
         */
        Catalog.prototype.truncations = $util.emptyArray;

        /**
         * Catalog modules.
         * @member {Array.<shardlab.ModuleEntry>} modules
         * @memberof shardlab.Catalog
         * @instance
         */
        Catalog.prototype.modules = $util.emptyArray;

        /**
         * Catalog jobs.
         * @member {Array.<shardlab.JobEntry>} jobs
         * @memberof shardlab.Catalog
         * @instance
         */
        Catalog.prototype.jobs = $util.emptyArray;

        /**
         * Catalog sets.
         * @member {Array.<shardlab.SetEntry>} sets
         * @memberof shardlab.Catalog
         * @instance
         */
        Catalog.prototype.sets = $util.emptyArray;

        /**
         * Catalog globalIndexes.
         * @member {Array.<shardlab.GlobalIndexEntry>} globalIndexes
         * @memberof shardlab.Catalog
         * @instance
         */
        Catalog.prototype.globalIndexes = $util.emptyArray;

        /**
         * Encodes the specified Catalog message. Does not implicitly {@link shardlab.Catalog.verify|verify} messages.
         * @function encode
         * @memberof shardlab.Catalog
         * @static
         * @param {shardlab.Catalog.$Properties} message Catalog message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Catalog.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.version != null && $Object.hasOwnProperty.call(message, "version") && message.version !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.version);
            if (message.applied != null && $Object.hasOwnProperty.call(message, "applied") && message.applied !== 0)
                writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.applied);
            if (message.namespaces != null && message.namespaces.length)
                for (let i = 0; i < message.namespaces.length; ++i)
                    $root.shardlab.NamespaceEntry.encode(message.namespaces[i], writer.uint32(/* id 3, wireType 2 =*/26).fork(), _depth + 1).ldelim();
            if (message.truncations != null && message.truncations.length)
                for (let i = 0; i < message.truncations.length; ++i)
                    $root.shardlab.Truncation.encode(message.truncations[i], writer.uint32(/* id 4, wireType 2 =*/34).fork(), _depth + 1).ldelim();
            if (message.jobs != null && message.jobs.length)
                for (let i = 0; i < message.jobs.length; ++i)
                    $root.shardlab.JobEntry.encode(message.jobs[i], writer.uint32(/* id 8, wireType 2 =*/66).fork(), _depth + 1).ldelim();
            if (message.modules != null && message.modules.length)
                for (let i = 0; i < message.modules.length; ++i)
                    $root.shardlab.ModuleEntry.encode(message.modules[i], writer.uint32(/* id 10, wireType 2 =*/82).fork(), _depth + 1).ldelim();
            if (message.sets != null && message.sets.length)
                for (let i = 0; i < message.sets.length; ++i)
                    $root.shardlab.SetEntry.encode(message.sets[i], writer.uint32(/* id 11, wireType 2 =*/90).fork(), _depth + 1).ldelim();
            if (message.globalIndexes != null && message.globalIndexes.length)
                for (let i = 0; i < message.globalIndexes.length; ++i)
                    $root.shardlab.GlobalIndexEntry.encode(message.globalIndexes[i], writer.uint32(/* id 12, wireType 2 =*/98).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Catalog message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.Catalog
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.Catalog & shardlab.Catalog.$Shape} Catalog
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Catalog.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.Catalog();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.version = value;
                        else
                            delete message.version;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.applied = value;
                        else
                            delete message.applied;
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        if (!(message.namespaces && message.namespaces.length))
                            message.namespaces = [];
                        message.namespaces.push($root.shardlab.NamespaceEntry.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        if (!(message.truncations && message.truncations.length))
                            message.truncations = [];
                        message.truncations.push($root.shardlab.Truncation.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 10: {
                        if (wireType !== 2)
                            break;
                        if (!(message.modules && message.modules.length))
                            message.modules = [];
                        message.modules.push($root.shardlab.ModuleEntry.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 8: {
                        if (wireType !== 2)
                            break;
                        if (!(message.jobs && message.jobs.length))
                            message.jobs = [];
                        message.jobs.push($root.shardlab.JobEntry.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 11: {
                        if (wireType !== 2)
                            break;
                        if (!(message.sets && message.sets.length))
                            message.sets = [];
                        message.sets.push($root.shardlab.SetEntry.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 12: {
                        if (wireType !== 2)
                            break;
                        if (!(message.globalIndexes && message.globalIndexes.length))
                            message.globalIndexes = [];
                        message.globalIndexes.push($root.shardlab.GlobalIndexEntry.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Catalog;
    })();

    shardlab.GlobalIndexEntry = (function() {

        /**
         * Properties of a GlobalIndexEntry.
         * @typedef {Object} shardlab.GlobalIndexEntry.$Properties
         * @property {number} [id] GlobalIndexEntry id
         * @property {string} [namespace] GlobalIndexEntry namespace
         * @property {string} [set] GlobalIndexEntry set
         * @property {string} [name] GlobalIndexEntry name
         * @property {shardlab.KeyBin.$Properties|null} [partitionKey] GlobalIndexEntry partitionKey
         * @property {shardlab.KeyBin.$Properties|null} [sortKey] GlobalIndexEntry sortKey
         * @property {string} [projection] GlobalIndexEntry projection
         * @property {Array.<string>} [include] GlobalIndexEntry include
         * @property {string} [state] GlobalIndexEntry state
         * @property {number} [since] GlobalIndexEntry since
         * @property {number} [cleared] GlobalIndexEntry cleared
         * @property {number} [rate] GlobalIndexEntry rate
         * @property {number} [minRate] GlobalIndexEntry minRate
         * @property {number} [maxRate] GlobalIndexEntry maxRate
         * @property {number} [firstId] GlobalIndexEntry firstId
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a GlobalIndexEntry.
         * @memberof shardlab
         * @interface IGlobalIndexEntry
         * @augments shardlab.GlobalIndexEntry.$Properties
         * @deprecated Use shardlab.GlobalIndexEntry.$Properties instead.
         */

        /**
         * Shape of a GlobalIndexEntry.
         * @typedef {shardlab.GlobalIndexEntry.$Properties} shardlab.GlobalIndexEntry.$Shape
         */

        /**
         * Constructs a new GlobalIndexEntry.
         * @memberof shardlab
         * @classdesc Represents a GlobalIndexEntry.
         * @constructor
         * @param {shardlab.GlobalIndexEntry.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const GlobalIndexEntry = function (properties) {
            this.include = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * GlobalIndexEntry id.
         * @member {number} id
         * @memberof shardlab.GlobalIndexEntry
         * @instance
         */
        GlobalIndexEntry.prototype.id = 0;

        /**
         * GlobalIndexEntry namespace.
         * @member {string} namespace
         * @memberof shardlab.GlobalIndexEntry
         * @instance
         */
        GlobalIndexEntry.prototype.namespace = "";

        /**
         * GlobalIndexEntry set.
         * @member {string} set
         * @memberof shardlab.GlobalIndexEntry
         * @instance
         */
        GlobalIndexEntry.prototype.set = "";

        /**
         * GlobalIndexEntry name.
         * @member {string} name
         * @memberof shardlab.GlobalIndexEntry
         * @instance
         */
        GlobalIndexEntry.prototype.name = "";

        /**
         * GlobalIndexEntry partitionKey.
         * @member {shardlab.KeyBin|null} partitionKey
         * @memberof shardlab.GlobalIndexEntry
         * @instance
         */
        GlobalIndexEntry.prototype.partitionKey = null;

        /**
         * GlobalIndexEntry sortKey.
         * @member {shardlab.KeyBin|null} sortKey
         * @memberof shardlab.GlobalIndexEntry
         * @instance
         */
        GlobalIndexEntry.prototype.sortKey = null;

        /**
         * GlobalIndexEntry projection.
         * @member {string} projection
         * @memberof shardlab.GlobalIndexEntry
         * @instance
         */
        GlobalIndexEntry.prototype.projection = "";

        /**
         * GlobalIndexEntry include.
         * @member {Array.<string>} include
         * @memberof shardlab.GlobalIndexEntry
         * @instance
         */
        GlobalIndexEntry.prototype.include = $util.emptyArray;

        /**
         * GlobalIndexEntry state.
         * @member {string} state
         * @memberof shardlab.GlobalIndexEntry
         * @instance
         */
        GlobalIndexEntry.prototype.state = "";

        /**
         * GlobalIndexEntry since.
         * @member {number} since
         * @memberof shardlab.GlobalIndexEntry
         * @instance
         */
        GlobalIndexEntry.prototype.since = 0;

        /**
         * GlobalIndexEntry cleared.
         * @member {number} cleared
         * @memberof shardlab.GlobalIndexEntry
         * @instance
         */
        GlobalIndexEntry.prototype.cleared = 0;

        /**
         * GlobalIndexEntry rate.
         * @member {number} rate
         * @memberof shardlab.GlobalIndexEntry
         * @instance
         */
        GlobalIndexEntry.prototype.rate = 0;

        /**
         * GlobalIndexEntry minRate.
         * @member {number} minRate
         * @memberof shardlab.GlobalIndexEntry
         * @instance
         */
        GlobalIndexEntry.prototype.minRate = 0;

        /**
         * GlobalIndexEntry maxRate.
         * @member {number} maxRate
         * @memberof shardlab.GlobalIndexEntry
         * @instance
         */
        GlobalIndexEntry.prototype.maxRate = 0;

        /**
         * GlobalIndexEntry firstId.
         * @member {number} firstId
         * @memberof shardlab.GlobalIndexEntry
         * @instance
         */
        GlobalIndexEntry.prototype.firstId = 0;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(GlobalIndexEntry.prototype, "_partitionKey", {
            get: $util.oneOfGetter($oneOfFields = ["partitionKey"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(GlobalIndexEntry.prototype, "_sortKey", {
            get: $util.oneOfGetter($oneOfFields = ["sortKey"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified GlobalIndexEntry message. Does not implicitly {@link shardlab.GlobalIndexEntry.verify|verify} messages.
         * @function encode
         * @memberof shardlab.GlobalIndexEntry
         * @static
         * @param {shardlab.GlobalIndexEntry.$Properties} message GlobalIndexEntry message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        GlobalIndexEntry.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.id != null && $Object.hasOwnProperty.call(message, "id") && message.id !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.id);
            if (message.namespace != null && $Object.hasOwnProperty.call(message, "namespace") && message.namespace !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message.namespace);
            if (message.set != null && $Object.hasOwnProperty.call(message, "set") && message.set !== "")
                writer.uint32(/* id 3, wireType 2 =*/26).string(message.set);
            if (message.name != null && $Object.hasOwnProperty.call(message, "name") && message.name !== "")
                writer.uint32(/* id 4, wireType 2 =*/34).string(message.name);
            if (message.partitionKey != null && $Object.hasOwnProperty.call(message, "partitionKey"))
                $root.shardlab.KeyBin.encode(message.partitionKey, writer.uint32(/* id 5, wireType 2 =*/42).fork(), _depth + 1).ldelim();
            if (message.sortKey != null && $Object.hasOwnProperty.call(message, "sortKey"))
                $root.shardlab.KeyBin.encode(message.sortKey, writer.uint32(/* id 6, wireType 2 =*/50).fork(), _depth + 1).ldelim();
            if (message.projection != null && $Object.hasOwnProperty.call(message, "projection") && message.projection !== "")
                writer.uint32(/* id 7, wireType 2 =*/58).string(message.projection);
            if (message.include != null && message.include.length)
                for (let i = 0; i < message.include.length; ++i)
                    writer.uint32(/* id 8, wireType 2 =*/66).string(message.include[i]);
            if (message.state != null && $Object.hasOwnProperty.call(message, "state") && message.state !== "")
                writer.uint32(/* id 9, wireType 2 =*/74).string(message.state);
            if (message.since != null && $Object.hasOwnProperty.call(message, "since") && message.since !== 0)
                writer.uint32(/* id 10, wireType 0 =*/80).uint32(message.since);
            if (message.cleared != null && $Object.hasOwnProperty.call(message, "cleared") && message.cleared !== 0)
                writer.uint32(/* id 11, wireType 0 =*/88).uint32(message.cleared);
            if (message.rate != null && $Object.hasOwnProperty.call(message, "rate") && message.rate !== 0)
                writer.uint32(/* id 12, wireType 0 =*/96).uint32(message.rate);
            if (message.minRate != null && $Object.hasOwnProperty.call(message, "minRate") && message.minRate !== 0)
                writer.uint32(/* id 13, wireType 0 =*/104).uint32(message.minRate);
            if (message.maxRate != null && $Object.hasOwnProperty.call(message, "maxRate") && message.maxRate !== 0)
                writer.uint32(/* id 14, wireType 0 =*/112).uint32(message.maxRate);
            if (message.firstId != null && $Object.hasOwnProperty.call(message, "firstId") && message.firstId !== 0)
                writer.uint32(/* id 15, wireType 0 =*/120).uint32(message.firstId);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a GlobalIndexEntry message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.GlobalIndexEntry
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.GlobalIndexEntry & shardlab.GlobalIndexEntry.$Shape} GlobalIndexEntry
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        GlobalIndexEntry.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.GlobalIndexEntry();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.id = value;
                        else
                            delete message.id;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.namespace = value;
                        else
                            delete message.namespace;
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.set = value;
                        else
                            delete message.set;
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.name = value;
                        else
                            delete message.name;
                        continue;
                    }
                case 5: {
                        if (wireType !== 2)
                            break;
                        message.partitionKey = $root.shardlab.KeyBin.decode(reader, reader.size(), $undefined, _depth + 1, message.partitionKey);
                        message._partitionKey = "partitionKey";
                        continue;
                    }
                case 6: {
                        if (wireType !== 2)
                            break;
                        message.sortKey = $root.shardlab.KeyBin.decode(reader, reader.size(), $undefined, _depth + 1, message.sortKey);
                        message._sortKey = "sortKey";
                        continue;
                    }
                case 7: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.projection = value;
                        else
                            delete message.projection;
                        continue;
                    }
                case 8: {
                        if (wireType !== 2)
                            break;
                        if (!(message.include && message.include.length))
                            message.include = [];
                        message.include.push(reader.stringVerify());
                        continue;
                    }
                case 9: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.state = value;
                        else
                            delete message.state;
                        continue;
                    }
                case 10: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.since = value;
                        else
                            delete message.since;
                        continue;
                    }
                case 11: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.cleared = value;
                        else
                            delete message.cleared;
                        continue;
                    }
                case 12: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.rate = value;
                        else
                            delete message.rate;
                        continue;
                    }
                case 13: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.minRate = value;
                        else
                            delete message.minRate;
                        continue;
                    }
                case 14: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.maxRate = value;
                        else
                            delete message.maxRate;
                        continue;
                    }
                case 15: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.firstId = value;
                        else
                            delete message.firstId;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return GlobalIndexEntry;
    })();

    shardlab.SetEntry = (function() {

        /**
         * Properties of a SetEntry.
         * @typedef {Object} shardlab.SetEntry.$Properties
         * @property {number} [id] SetEntry id
         * @property {string} [namespace] SetEntry namespace
         * @property {string} [set] SetEntry set
         * @property {shardlab.KeyBin.$Properties|null} [sortKey] SetEntry sortKey
         * @property {Array.<shardlab.IndexEntry.$Properties>} [localIndexes] SetEntry localIndexes
         * @property {boolean} [pending] SetEntry pending
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a SetEntry.
         * @memberof shardlab
         * @interface ISetEntry
         * @augments shardlab.SetEntry.$Properties
         * @deprecated Use shardlab.SetEntry.$Properties instead.
         */

        /**
         * Shape of a SetEntry.
         * @typedef {shardlab.SetEntry.$Properties} shardlab.SetEntry.$Shape
         */

        /**
         * Constructs a new SetEntry.
         * @memberof shardlab
         * @classdesc Represents a SetEntry.
         * @constructor
         * @param {shardlab.SetEntry.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const SetEntry = function (properties) {
            this.localIndexes = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * SetEntry id.
         * @member {number} id
         * @memberof shardlab.SetEntry
         * @instance
         */
        SetEntry.prototype.id = 0;

        /**
         * SetEntry namespace.
         * @member {string} namespace
         * @memberof shardlab.SetEntry
         * @instance
         */
        SetEntry.prototype.namespace = "";

        /**
         * SetEntry set.
         * @member {string} set
         * @memberof shardlab.SetEntry
         * @instance
         */
        SetEntry.prototype.set = "";

        /**
         * SetEntry sortKey.
         * @member {shardlab.KeyBin|null} sortKey
         * @memberof shardlab.SetEntry
         * @instance
         */
        SetEntry.prototype.sortKey = null;

        /**
         * SetEntry localIndexes.
         * @member {Array.<shardlab.IndexEntry>} localIndexes
         * @memberof shardlab.SetEntry
         * @instance
         */
        SetEntry.prototype.localIndexes = $util.emptyArray;

        /**
         * SetEntry pending.
         * @member {boolean} pending
         * @memberof shardlab.SetEntry
         * @instance
         */
        SetEntry.prototype.pending = false;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(SetEntry.prototype, "_sortKey", {
            get: $util.oneOfGetter($oneOfFields = ["sortKey"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified SetEntry message. Does not implicitly {@link shardlab.SetEntry.verify|verify} messages.
         * @function encode
         * @memberof shardlab.SetEntry
         * @static
         * @param {shardlab.SetEntry.$Properties} message SetEntry message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        SetEntry.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.id != null && $Object.hasOwnProperty.call(message, "id") && message.id !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.id);
            if (message.namespace != null && $Object.hasOwnProperty.call(message, "namespace") && message.namespace !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message.namespace);
            if (message.set != null && $Object.hasOwnProperty.call(message, "set") && message.set !== "")
                writer.uint32(/* id 3, wireType 2 =*/26).string(message.set);
            if (message.sortKey != null && $Object.hasOwnProperty.call(message, "sortKey"))
                $root.shardlab.KeyBin.encode(message.sortKey, writer.uint32(/* id 4, wireType 2 =*/34).fork(), _depth + 1).ldelim();
            if (message.localIndexes != null && message.localIndexes.length)
                for (let i = 0; i < message.localIndexes.length; ++i)
                    $root.shardlab.IndexEntry.encode(message.localIndexes[i], writer.uint32(/* id 5, wireType 2 =*/42).fork(), _depth + 1).ldelim();
            if (message.pending != null && $Object.hasOwnProperty.call(message, "pending") && message.pending !== false)
                writer.uint32(/* id 6, wireType 0 =*/48).bool(message.pending);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a SetEntry message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.SetEntry
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.SetEntry & shardlab.SetEntry.$Shape} SetEntry
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        SetEntry.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.SetEntry();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.id = value;
                        else
                            delete message.id;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.namespace = value;
                        else
                            delete message.namespace;
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.set = value;
                        else
                            delete message.set;
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        message.sortKey = $root.shardlab.KeyBin.decode(reader, reader.size(), $undefined, _depth + 1, message.sortKey);
                        message._sortKey = "sortKey";
                        continue;
                    }
                case 5: {
                        if (wireType !== 2)
                            break;
                        if (!(message.localIndexes && message.localIndexes.length))
                            message.localIndexes = [];
                        message.localIndexes.push($root.shardlab.IndexEntry.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 6: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.pending = value;
                        else
                            delete message.pending;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return SetEntry;
    })();

    shardlab.KeyBin = (function() {

        /**
         * Properties of a KeyBin.
         * @typedef {Object} shardlab.KeyBin.$Properties
         * @property {string} [bin] KeyBin bin
         * @property {string} [type] KeyBin type
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a KeyBin.
         * @memberof shardlab
         * @interface IKeyBin
         * @augments shardlab.KeyBin.$Properties
         * @deprecated Use shardlab.KeyBin.$Properties instead.
         */

        /**
         * Shape of a KeyBin.
         * @typedef {shardlab.KeyBin.$Properties} shardlab.KeyBin.$Shape
         */

        /**
         * Constructs a new KeyBin.
         * @memberof shardlab
         * @classdesc Represents a KeyBin.
         * @constructor
         * @param {shardlab.KeyBin.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const KeyBin = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * KeyBin bin.
         * @member {string} bin
         * @memberof shardlab.KeyBin
         * @instance
         */
        KeyBin.prototype.bin = "";

        /**
         * KeyBin type.
         * @member {string} type
         * @memberof shardlab.KeyBin
         * @instance
         */
        KeyBin.prototype.type = "";

        /**
         * Encodes the specified KeyBin message. Does not implicitly {@link shardlab.KeyBin.verify|verify} messages.
         * @function encode
         * @memberof shardlab.KeyBin
         * @static
         * @param {shardlab.KeyBin.$Properties} message KeyBin message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        KeyBin.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.bin != null && $Object.hasOwnProperty.call(message, "bin") && message.bin !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.bin);
            if (message.type != null && $Object.hasOwnProperty.call(message, "type") && message.type !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message.type);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a KeyBin message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.KeyBin
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.KeyBin & shardlab.KeyBin.$Shape} KeyBin
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        KeyBin.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.KeyBin();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.bin = value;
                        else
                            delete message.bin;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.type = value;
                        else
                            delete message.type;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return KeyBin;
    })();

    shardlab.IndexEntry = (function() {

        /**
         * Properties of an IndexEntry.
         * @typedef {Object} shardlab.IndexEntry.$Properties
         * @property {number} [id] IndexEntry id
         * @property {string} [name] IndexEntry name
         * @property {shardlab.KeyBin.$Properties|null} [sortKey] IndexEntry sortKey
         * @property {string} [projection] IndexEntry projection
         * @property {Array.<string>} [include] IndexEntry include
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of an IndexEntry.
         * @memberof shardlab
         * @interface IIndexEntry
         * @augments shardlab.IndexEntry.$Properties
         * @deprecated Use shardlab.IndexEntry.$Properties instead.
         */

        /**
         * Shape of an IndexEntry.
         * @typedef {shardlab.IndexEntry.$Properties} shardlab.IndexEntry.$Shape
         */

        /**
         * Constructs a new IndexEntry.
         * @memberof shardlab
         * @classdesc Represents an IndexEntry.
         * @constructor
         * @param {shardlab.IndexEntry.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const IndexEntry = function (properties) {
            this.include = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * IndexEntry id.
         * @member {number} id
         * @memberof shardlab.IndexEntry
         * @instance
         */
        IndexEntry.prototype.id = 0;

        /**
         * IndexEntry name.
         * @member {string} name
         * @memberof shardlab.IndexEntry
         * @instance
         */
        IndexEntry.prototype.name = "";

        /**
         * IndexEntry sortKey.
         * @member {shardlab.KeyBin|null} sortKey
         * @memberof shardlab.IndexEntry
         * @instance
         */
        IndexEntry.prototype.sortKey = null;

        /**
         * IndexEntry projection.
         * @member {string} projection
         * @memberof shardlab.IndexEntry
         * @instance
         */
        IndexEntry.prototype.projection = "";

        /**
         * IndexEntry include.
         * @member {Array.<string>} include
         * @memberof shardlab.IndexEntry
         * @instance
         */
        IndexEntry.prototype.include = $util.emptyArray;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(IndexEntry.prototype, "_sortKey", {
            get: $util.oneOfGetter($oneOfFields = ["sortKey"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified IndexEntry message. Does not implicitly {@link shardlab.IndexEntry.verify|verify} messages.
         * @function encode
         * @memberof shardlab.IndexEntry
         * @static
         * @param {shardlab.IndexEntry.$Properties} message IndexEntry message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        IndexEntry.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.id != null && $Object.hasOwnProperty.call(message, "id") && message.id !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.id);
            if (message.name != null && $Object.hasOwnProperty.call(message, "name") && message.name !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message.name);
            if (message.sortKey != null && $Object.hasOwnProperty.call(message, "sortKey"))
                $root.shardlab.KeyBin.encode(message.sortKey, writer.uint32(/* id 3, wireType 2 =*/26).fork(), _depth + 1).ldelim();
            if (message.projection != null && $Object.hasOwnProperty.call(message, "projection") && message.projection !== "")
                writer.uint32(/* id 4, wireType 2 =*/34).string(message.projection);
            if (message.include != null && message.include.length)
                for (let i = 0; i < message.include.length; ++i)
                    writer.uint32(/* id 5, wireType 2 =*/42).string(message.include[i]);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes an IndexEntry message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.IndexEntry
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.IndexEntry & shardlab.IndexEntry.$Shape} IndexEntry
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        IndexEntry.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.IndexEntry();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.id = value;
                        else
                            delete message.id;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.name = value;
                        else
                            delete message.name;
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        message.sortKey = $root.shardlab.KeyBin.decode(reader, reader.size(), $undefined, _depth + 1, message.sortKey);
                        message._sortKey = "sortKey";
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.projection = value;
                        else
                            delete message.projection;
                        continue;
                    }
                case 5: {
                        if (wireType !== 2)
                            break;
                        if (!(message.include && message.include.length))
                            message.include = [];
                        message.include.push(reader.stringVerify());
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return IndexEntry;
    })();

    shardlab.NamespaceEntry = (function() {

        /**
         * Properties of a NamespaceEntry.
         * @typedef {Object} shardlab.NamespaceEntry.$Properties
         * @property {string} [name] NamespaceEntry name
         * @property {number} [defaultTtl] NamespaceEntry defaultTtl
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a NamespaceEntry.
         * @memberof shardlab
         * @interface INamespaceEntry
         * @augments shardlab.NamespaceEntry.$Properties
         * @deprecated Use shardlab.NamespaceEntry.$Properties instead.
         */

        /**
         * Shape of a NamespaceEntry.
         * @typedef {shardlab.NamespaceEntry.$Properties} shardlab.NamespaceEntry.$Shape
         */

        /**
         * Constructs a new NamespaceEntry.
         * @memberof shardlab
         * @classdesc Represents a NamespaceEntry.
         * @constructor
         * @param {shardlab.NamespaceEntry.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const NamespaceEntry = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * NamespaceEntry name.
         * @member {string} name
         * @memberof shardlab.NamespaceEntry
         * @instance
         */
        NamespaceEntry.prototype.name = "";

        /**
         * NamespaceEntry defaultTtl.
         * @member {number} defaultTtl
         * @memberof shardlab.NamespaceEntry
         * @instance
         */
        NamespaceEntry.prototype.defaultTtl = 0;

        /**
         * Encodes the specified NamespaceEntry message. Does not implicitly {@link shardlab.NamespaceEntry.verify|verify} messages.
         * @function encode
         * @memberof shardlab.NamespaceEntry
         * @static
         * @param {shardlab.NamespaceEntry.$Properties} message NamespaceEntry message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        NamespaceEntry.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.name != null && $Object.hasOwnProperty.call(message, "name") && message.name !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.name);
            if (message.defaultTtl != null && $Object.hasOwnProperty.call(message, "defaultTtl") && message.defaultTtl !== 0)
                writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.defaultTtl);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a NamespaceEntry message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.NamespaceEntry
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.NamespaceEntry & shardlab.NamespaceEntry.$Shape} NamespaceEntry
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        NamespaceEntry.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.NamespaceEntry();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.name = value;
                        else
                            delete message.name;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.defaultTtl = value;
                        else
                            delete message.defaultTtl;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return NamespaceEntry;
    })();

    shardlab.Truncation = (function() {

        /**
         * Properties of a Truncation.
         * @typedef {Object} shardlab.Truncation.$Properties
         * @property {number} [id] Truncation id
         * @property {string} [namespace] Truncation namespace
         * @property {string} [set] Truncation set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Truncation.
         * @memberof shardlab
         * @interface ITruncation
         * @augments shardlab.Truncation.$Properties
         * @deprecated Use shardlab.Truncation.$Properties instead.
         */

        /**
         * Shape of a Truncation.
         * @typedef {shardlab.Truncation.$Properties} shardlab.Truncation.$Shape
         */

        /**
         * Constructs a new Truncation.
         * @memberof shardlab
         * @classdesc Represents a Truncation.
         * @constructor
         * @param {shardlab.Truncation.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Truncation = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Truncation id.
         * @member {number} id
         * @memberof shardlab.Truncation
         * @instance
         */
        Truncation.prototype.id = 0;

        /**
         * Truncation namespace.
         * @member {string} namespace
         * @memberof shardlab.Truncation
         * @instance
         */
        Truncation.prototype.namespace = "";

        /**
         * Truncation set.
         * @member {string} set
         * @memberof shardlab.Truncation
         * @instance
         */
        Truncation.prototype.set = "";

        /**
         * Encodes the specified Truncation message. Does not implicitly {@link shardlab.Truncation.verify|verify} messages.
         * @function encode
         * @memberof shardlab.Truncation
         * @static
         * @param {shardlab.Truncation.$Properties} message Truncation message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Truncation.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.id != null && $Object.hasOwnProperty.call(message, "id") && message.id !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.id);
            if (message.namespace != null && $Object.hasOwnProperty.call(message, "namespace") && message.namespace !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message.namespace);
            if (message.set != null && $Object.hasOwnProperty.call(message, "set") && message.set !== "")
                writer.uint32(/* id 3, wireType 2 =*/26).string(message.set);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Truncation message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.Truncation
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.Truncation & shardlab.Truncation.$Shape} Truncation
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Truncation.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.Truncation();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.id = value;
                        else
                            delete message.id;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.namespace = value;
                        else
                            delete message.namespace;
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.set = value;
                        else
                            delete message.set;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Truncation;
    })();

    shardlab.CatalogChange = (function() {

        /**
         * Properties of a CatalogChange.
         * @typedef {Object} shardlab.CatalogChange.$Properties
         * @property {shardlab.NamespaceEntry.$Properties|null} [namespace] CatalogChange namespace
         * @property {shardlab.Truncation.$Properties|null} [truncate] CatalogChange truncate
         * @property {shardlab.SetEntry.$Properties|null} [createSet] CatalogChange createSet
         * @property {shardlab.Truncation.$Properties|null} [dropSet] CatalogChange dropSet
         * @property {shardlab.GlobalIndexEntry.$Properties|null} [createIndex] CatalogChange createIndex
         * @property {shardlab.GlobalIndexEntry.$Properties|null} [updateIndex] CatalogChange updateIndex
         * @property {shardlab.GlobalIndexEntry.$Properties|null} [deleteIndex] CatalogChange deleteIndex
         * @property {"namespace"|"truncate"|"createSet"|"dropSet"|"createIndex"|"updateIndex"|"deleteIndex"} [change] CatalogChange change
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a CatalogChange.
         * @memberof shardlab
         * @interface ICatalogChange
         * @augments shardlab.CatalogChange.$Properties
         * @deprecated Use shardlab.CatalogChange.$Properties instead.
         */

        /**
         * Narrowed shape of a CatalogChange.
         * @typedef {{
         *   namespace?: shardlab.NamespaceEntry.$Shape|null;
         *   truncate?: shardlab.Truncation.$Shape|null;
         *   createSet?: shardlab.SetEntry.$Shape|null;
         *   dropSet?: shardlab.Truncation.$Shape|null;
         *   createIndex?: shardlab.GlobalIndexEntry.$Shape|null;
         *   updateIndex?: shardlab.GlobalIndexEntry.$Shape|null;
         *   deleteIndex?: shardlab.GlobalIndexEntry.$Shape|null;
         *   $unknowns?: Array.<Uint8Array>;
         * } & (
         *   ({ change?: undefined; namespace?: null; truncate?: null; createSet?: null; dropSet?: null; createIndex?: null; updateIndex?: null; deleteIndex?: null }|{ change?: "namespace"; namespace: shardlab.NamespaceEntry.$Shape; truncate?: null; createSet?: null; dropSet?: null; createIndex?: null; updateIndex?: null; deleteIndex?: null }|{ change?: "truncate"; namespace?: null; truncate: shardlab.Truncation.$Shape; createSet?: null; dropSet?: null; createIndex?: null; updateIndex?: null; deleteIndex?: null }|{ change?: "createSet"; namespace?: null; truncate?: null; createSet: shardlab.SetEntry.$Shape; dropSet?: null; createIndex?: null; updateIndex?: null; deleteIndex?: null }|{ change?: "dropSet"; namespace?: null; truncate?: null; createSet?: null; dropSet: shardlab.Truncation.$Shape; createIndex?: null; updateIndex?: null; deleteIndex?: null }|{ change?: "createIndex"; namespace?: null; truncate?: null; createSet?: null; dropSet?: null; createIndex: shardlab.GlobalIndexEntry.$Shape; updateIndex?: null; deleteIndex?: null }|{ change?: "updateIndex"; namespace?: null; truncate?: null; createSet?: null; dropSet?: null; createIndex?: null; updateIndex: shardlab.GlobalIndexEntry.$Shape; deleteIndex?: null }|{ change?: "deleteIndex"; namespace?: null; truncate?: null; createSet?: null; dropSet?: null; createIndex?: null; updateIndex?: null; deleteIndex: shardlab.GlobalIndexEntry.$Shape })
         * )} shardlab.CatalogChange.$Shape
         */

        /**
         * Constructs a new CatalogChange.
         * @memberof shardlab
         * @classdesc Represents a CatalogChange.
         * @constructor
         * @param {shardlab.CatalogChange.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const CatalogChange = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * CatalogChange namespace.
         * @member {shardlab.NamespaceEntry|null} namespace
         * @memberof shardlab.CatalogChange
         * @instance
         */
        CatalogChange.prototype.namespace = null;

        /**
         * CatalogChange truncate.
         * @member {shardlab.Truncation|null} truncate
         * @memberof shardlab.CatalogChange
         * @instance
         */
        CatalogChange.prototype.truncate = null;

        /**
         * CatalogChange createSet.
         * @member {shardlab.SetEntry|null} createSet
         * @memberof shardlab.CatalogChange
         * @instance
         */
        CatalogChange.prototype.createSet = null;

        /**
         * CatalogChange dropSet.
         * @member {shardlab.Truncation|null} dropSet
         * @memberof shardlab.CatalogChange
         * @instance
         */
        CatalogChange.prototype.dropSet = null;

        /**
         * CatalogChange createIndex.
         * @member {shardlab.GlobalIndexEntry|null} createIndex
         * @memberof shardlab.CatalogChange
         * @instance
         */
        CatalogChange.prototype.createIndex = null;

        /**
         * CatalogChange updateIndex.
         * @member {shardlab.GlobalIndexEntry|null} updateIndex
         * @memberof shardlab.CatalogChange
         * @instance
         */
        CatalogChange.prototype.updateIndex = null;

        /**
         * CatalogChange deleteIndex.
         * @member {shardlab.GlobalIndexEntry|null} deleteIndex
         * @memberof shardlab.CatalogChange
         * @instance
         */
        CatalogChange.prototype.deleteIndex = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        /**
         * CatalogChange change.
         * @member {"namespace"|"truncate"|"createSet"|"dropSet"|"createIndex"|"updateIndex"|"deleteIndex"|undefined} change
         * @memberof shardlab.CatalogChange
         * @instance
         */
        $Object.defineProperty(CatalogChange.prototype, "change", {
            get: $util.oneOfGetter($oneOfFields = ["namespace", "truncate", "createSet", "dropSet", "createIndex", "updateIndex", "deleteIndex"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified CatalogChange message. Does not implicitly {@link shardlab.CatalogChange.verify|verify} messages.
         * @function encode
         * @memberof shardlab.CatalogChange
         * @static
         * @param {shardlab.CatalogChange.$Properties} message CatalogChange message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        CatalogChange.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.namespace != null && $Object.hasOwnProperty.call(message, "namespace"))
                $root.shardlab.NamespaceEntry.encode(message.namespace, writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
            if (message.truncate != null && $Object.hasOwnProperty.call(message, "truncate"))
                $root.shardlab.Truncation.encode(message.truncate, writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
            if (message.createSet != null && $Object.hasOwnProperty.call(message, "createSet"))
                $root.shardlab.SetEntry.encode(message.createSet, writer.uint32(/* id 3, wireType 2 =*/26).fork(), _depth + 1).ldelim();
            if (message.dropSet != null && $Object.hasOwnProperty.call(message, "dropSet"))
                $root.shardlab.Truncation.encode(message.dropSet, writer.uint32(/* id 4, wireType 2 =*/34).fork(), _depth + 1).ldelim();
            if (message.createIndex != null && $Object.hasOwnProperty.call(message, "createIndex"))
                $root.shardlab.GlobalIndexEntry.encode(message.createIndex, writer.uint32(/* id 5, wireType 2 =*/42).fork(), _depth + 1).ldelim();
            if (message.updateIndex != null && $Object.hasOwnProperty.call(message, "updateIndex"))
                $root.shardlab.GlobalIndexEntry.encode(message.updateIndex, writer.uint32(/* id 6, wireType 2 =*/50).fork(), _depth + 1).ldelim();
            if (message.deleteIndex != null && $Object.hasOwnProperty.call(message, "deleteIndex"))
                $root.shardlab.GlobalIndexEntry.encode(message.deleteIndex, writer.uint32(/* id 7, wireType 2 =*/58).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a CatalogChange message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.CatalogChange
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.CatalogChange & shardlab.CatalogChange.$Shape} CatalogChange
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        CatalogChange.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.CatalogChange();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        message.namespace = $root.shardlab.NamespaceEntry.decode(reader, reader.size(), $undefined, _depth + 1, message.namespace);
                        message.change = "namespace";
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        message.truncate = $root.shardlab.Truncation.decode(reader, reader.size(), $undefined, _depth + 1, message.truncate);
                        message.change = "truncate";
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        message.createSet = $root.shardlab.SetEntry.decode(reader, reader.size(), $undefined, _depth + 1, message.createSet);
                        message.change = "createSet";
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        message.dropSet = $root.shardlab.Truncation.decode(reader, reader.size(), $undefined, _depth + 1, message.dropSet);
                        message.change = "dropSet";
                        continue;
                    }
                case 5: {
                        if (wireType !== 2)
                            break;
                        message.createIndex = $root.shardlab.GlobalIndexEntry.decode(reader, reader.size(), $undefined, _depth + 1, message.createIndex);
                        message.change = "createIndex";
                        continue;
                    }
                case 6: {
                        if (wireType !== 2)
                            break;
                        message.updateIndex = $root.shardlab.GlobalIndexEntry.decode(reader, reader.size(), $undefined, _depth + 1, message.updateIndex);
                        message.change = "updateIndex";
                        continue;
                    }
                case 7: {
                        if (wireType !== 2)
                            break;
                        message.deleteIndex = $root.shardlab.GlobalIndexEntry.decode(reader, reader.size(), $undefined, _depth + 1, message.deleteIndex);
                        message.change = "deleteIndex";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return CatalogChange;
    })();

    shardlab.SurveyRequest = (function() {

        /**
         * Properties of a SurveyRequest.
         * @typedef {Object} shardlab.SurveyRequest.$Properties
         * @property {string} [clusterId] SurveyRequest clusterId
         * @property {Array.<number>} [partitions] SurveyRequest partitions
         * @property {number} [catalogVersion] SurveyRequest catalogVersion
         * @property {boolean} [countSets] SurveyRequest countSets
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a SurveyRequest.
         * @memberof shardlab
         * @interface ISurveyRequest
         * @augments shardlab.SurveyRequest.$Properties
         * @deprecated Use shardlab.SurveyRequest.$Properties instead.
         */

        /**
         * Shape of a SurveyRequest.
         * @typedef {shardlab.SurveyRequest.$Properties} shardlab.SurveyRequest.$Shape
         */

        /**
         * Constructs a new SurveyRequest.
         * @memberof shardlab
         * @classdesc Represents a SurveyRequest.
         * @constructor
         * @param {shardlab.SurveyRequest.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const SurveyRequest = function (properties) {
            this.partitions = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * SurveyRequest clusterId.
         * @member {string} clusterId
         * @memberof shardlab.SurveyRequest
         * @instance
         */
        SurveyRequest.prototype.clusterId = "";

        /**
         * SurveyRequest partitions.
         * @member {Array.<number>} partitions
         * @memberof shardlab.SurveyRequest
         * @instance
         */
        SurveyRequest.prototype.partitions = $util.emptyArray;

        /**
         * SurveyRequest catalogVersion.
         * @member {number} catalogVersion
         * @memberof shardlab.SurveyRequest
         * @instance
         */
        SurveyRequest.prototype.catalogVersion = 0;

        /**
         * SurveyRequest countSets.
         * @member {boolean} countSets
         * @memberof shardlab.SurveyRequest
         * @instance
         */
        SurveyRequest.prototype.countSets = false;

        /**
         * Encodes the specified SurveyRequest message. Does not implicitly {@link shardlab.SurveyRequest.verify|verify} messages.
         * @function encode
         * @memberof shardlab.SurveyRequest
         * @static
         * @param {shardlab.SurveyRequest.$Properties} message SurveyRequest message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        SurveyRequest.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.clusterId != null && $Object.hasOwnProperty.call(message, "clusterId") && message.clusterId !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.clusterId);
            if (message.partitions != null && message.partitions.length)
                writer.uint32(/* id 2, wireType 2 =*/18).uint32s(message.partitions);
            if (message.catalogVersion != null && $Object.hasOwnProperty.call(message, "catalogVersion") && message.catalogVersion !== 0)
                writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.catalogVersion);
            if (message.countSets != null && $Object.hasOwnProperty.call(message, "countSets") && message.countSets !== false)
                writer.uint32(/* id 4, wireType 0 =*/32).bool(message.countSets);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a SurveyRequest message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.SurveyRequest
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.SurveyRequest & shardlab.SurveyRequest.$Shape} SurveyRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        SurveyRequest.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.SurveyRequest();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.clusterId = value;
                        else
                            delete message.clusterId;
                        continue;
                    }
                case 2: {
                        if (wireType === 2) {
                            if (!(message.partitions && message.partitions.length))
                                message.partitions = [];
                            reader.uint32s(message.partitions);
                            continue;
                        }
                        if (wireType !== 0)
                            break;
                        if (!(message.partitions && message.partitions.length))
                            message.partitions = [];
                        message.partitions.push(reader.uint32());
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.catalogVersion = value;
                        else
                            delete message.catalogVersion;
                        continue;
                    }
                case 4: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.countSets = value;
                        else
                            delete message.countSets;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return SurveyRequest;
    })();

    shardlab.Survey = (function() {

        /**
         * Properties of a Survey.
         * @typedef {Object} shardlab.Survey.$Properties
         * @property {Array.<number>} [partitions] Survey partitions
         * @property {Array.<shardlab.SetCount.$Properties>} [sets] Survey sets
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Survey.
         * @memberof shardlab
         * @interface ISurvey
         * @augments shardlab.Survey.$Properties
         * @deprecated Use shardlab.Survey.$Properties instead.
         */

        /**
         * Shape of a Survey.
         * @typedef {shardlab.Survey.$Properties} shardlab.Survey.$Shape
         */

        /**
         * Constructs a new Survey.
         * @memberof shardlab
         * @classdesc Represents a Survey.
         * @constructor
         * @param {shardlab.Survey.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Survey = function (properties) {
            this.partitions = [];
            this.sets = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Survey partitions.
         * @member {Array.<number>} partitions
         * @memberof shardlab.Survey
         * @instance
         */
        Survey.prototype.partitions = $util.emptyArray;

        /**
         * Survey sets.
         * @member {Array.<shardlab.SetCount>} sets
         * @memberof shardlab.Survey
         * @instance
         */
        Survey.prototype.sets = $util.emptyArray;

        /**
         * Encodes the specified Survey message. Does not implicitly {@link shardlab.Survey.verify|verify} messages.
         * @function encode
         * @memberof shardlab.Survey
         * @static
         * @param {shardlab.Survey.$Properties} message Survey message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Survey.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.partitions != null && message.partitions.length)
                writer.uint32(/* id 1, wireType 2 =*/10).uint32s(message.partitions);
            if (message.sets != null && message.sets.length)
                for (let i = 0; i < message.sets.length; ++i)
                    $root.shardlab.SetCount.encode(message.sets[i], writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Survey message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.Survey
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.Survey & shardlab.Survey.$Shape} Survey
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Survey.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.Survey();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType === 2) {
                            if (!(message.partitions && message.partitions.length))
                                message.partitions = [];
                            reader.uint32s(message.partitions);
                            continue;
                        }
                        if (wireType !== 0)
                            break;
                        if (!(message.partitions && message.partitions.length))
                            message.partitions = [];
                        message.partitions.push(reader.uint32());
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if (!(message.sets && message.sets.length))
                            message.sets = [];
                        message.sets.push($root.shardlab.SetCount.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Survey;
    })();

    shardlab.SetCount = (function() {

        /**
         * Properties of a SetCount.
         * @typedef {Object} shardlab.SetCount.$Properties
         * @property {string} [namespace] SetCount namespace
         * @property {string} [set] SetCount set
         * @property {number} [records] SetCount records
         * @property {number} [expiring] SetCount expiring
         * @property {number} [bytes] SetCount bytes
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a SetCount.
         * @memberof shardlab
         * @interface ISetCount
         * @augments shardlab.SetCount.$Properties
         * @deprecated Use shardlab.SetCount.$Properties instead.
         */

        /**
         * Shape of a SetCount.
         * @typedef {shardlab.SetCount.$Properties} shardlab.SetCount.$Shape
         */

        /**
         * Constructs a new SetCount.
         * @memberof shardlab
         * @classdesc Represents a SetCount.
         * @constructor
         * @param {shardlab.SetCount.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const SetCount = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * SetCount namespace.
         * @member {string} namespace
         * @memberof shardlab.SetCount
         * @instance
         */
        SetCount.prototype.namespace = "";

        /**
         * SetCount set.
         * @member {string} set
         * @memberof shardlab.SetCount
         * @instance
         */
        SetCount.prototype.set = "";

        /**
         * SetCount records.
         * @member {number} records
         * @memberof shardlab.SetCount
         * @instance
         */
        SetCount.prototype.records = 0;

        /**
         * SetCount expiring.
         * @member {number} expiring
         * @memberof shardlab.SetCount
         * @instance
         */
        SetCount.prototype.expiring = 0;

        /**
         * SetCount bytes.
         * @member {number} bytes
         * @memberof shardlab.SetCount
         * @instance
         */
        SetCount.prototype.bytes = 0;

        /**
         * Encodes the specified SetCount message. Does not implicitly {@link shardlab.SetCount.verify|verify} messages.
         * @function encode
         * @memberof shardlab.SetCount
         * @static
         * @param {shardlab.SetCount.$Properties} message SetCount message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        SetCount.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.namespace != null && $Object.hasOwnProperty.call(message, "namespace") && message.namespace !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.namespace);
            if (message.set != null && $Object.hasOwnProperty.call(message, "set") && message.set !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message.set);
            if (message.records != null && $Object.hasOwnProperty.call(message, "records") && !$Object.is(message.records, 0))
                writer.uint32(/* id 3, wireType 1 =*/25).double(message.records);
            if (message.expiring != null && $Object.hasOwnProperty.call(message, "expiring") && !$Object.is(message.expiring, 0))
                writer.uint32(/* id 4, wireType 1 =*/33).double(message.expiring);
            if (message.bytes != null && $Object.hasOwnProperty.call(message, "bytes") && !$Object.is(message.bytes, 0))
                writer.uint32(/* id 5, wireType 1 =*/41).double(message.bytes);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a SetCount message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.SetCount
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.SetCount & shardlab.SetCount.$Shape} SetCount
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        SetCount.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.SetCount();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.namespace = value;
                        else
                            delete message.namespace;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.set = value;
                        else
                            delete message.set;
                        continue;
                    }
                case 3: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.records = value;
                        else
                            delete message.records;
                        continue;
                    }
                case 4: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.expiring = value;
                        else
                            delete message.expiring;
                        continue;
                    }
                case 5: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.bytes = value;
                        else
                            delete message.bytes;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return SetCount;
    })();

    shardlab.ModuleEntry = (function() {

        /**
         * Properties of a ModuleEntry.
         * @typedef {Object} shardlab.ModuleEntry.$Properties
         * @property {string} [name] ModuleEntry name
         * @property {string} [hash] ModuleEntry hash
         * @property {number} [bytes] ModuleEntry bytes
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a ModuleEntry.
         * @memberof shardlab
         * @interface IModuleEntry
         * @augments shardlab.ModuleEntry.$Properties
         * @deprecated Use shardlab.ModuleEntry.$Properties instead.
         */

        /**
         * Shape of a ModuleEntry.
         * @typedef {shardlab.ModuleEntry.$Properties} shardlab.ModuleEntry.$Shape
         */

        /**
         * Constructs a new ModuleEntry.
         * @memberof shardlab
         * @classdesc Represents a ModuleEntry.
         * @constructor
         * @param {shardlab.ModuleEntry.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ModuleEntry = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ModuleEntry name.
         * @member {string} name
         * @memberof shardlab.ModuleEntry
         * @instance
         */
        ModuleEntry.prototype.name = "";

        /**
         * ModuleEntry hash.
         * @member {string} hash
         * @memberof shardlab.ModuleEntry
         * @instance
         */
        ModuleEntry.prototype.hash = "";

        /**
         * ModuleEntry bytes.
         * @member {number} bytes
         * @memberof shardlab.ModuleEntry
         * @instance
         */
        ModuleEntry.prototype.bytes = 0;

        /**
         * Encodes the specified ModuleEntry message. Does not implicitly {@link shardlab.ModuleEntry.verify|verify} messages.
         * @function encode
         * @memberof shardlab.ModuleEntry
         * @static
         * @param {shardlab.ModuleEntry.$Properties} message ModuleEntry message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        ModuleEntry.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.name != null && $Object.hasOwnProperty.call(message, "name") && message.name !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.name);
            if (message.hash != null && $Object.hasOwnProperty.call(message, "hash") && message.hash !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message.hash);
            if (message.bytes != null && $Object.hasOwnProperty.call(message, "bytes") && message.bytes !== 0)
                writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.bytes);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a ModuleEntry message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.ModuleEntry
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.ModuleEntry & shardlab.ModuleEntry.$Shape} ModuleEntry
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ModuleEntry.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.ModuleEntry();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.name = value;
                        else
                            delete message.name;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.hash = value;
                        else
                            delete message.hash;
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.bytes = value;
                        else
                            delete message.bytes;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return ModuleEntry;
    })();

    shardlab.ModuleSource = (function() {

        /**
         * Properties of a ModuleSource.
         * @typedef {Object} shardlab.ModuleSource.$Properties
         * @property {string} [name] ModuleSource name
         * @property {Uint8Array} [source] ModuleSource source
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a ModuleSource.
         * @memberof shardlab
         * @interface IModuleSource
         * @augments shardlab.ModuleSource.$Properties
         * @deprecated Use shardlab.ModuleSource.$Properties instead.
         */

        /**
         * Shape of a ModuleSource.
         * @typedef {shardlab.ModuleSource.$Properties} shardlab.ModuleSource.$Shape
         */

        /**
         * Constructs a new ModuleSource.
         * @memberof shardlab
         * @classdesc Represents a ModuleSource.
         * @constructor
         * @param {shardlab.ModuleSource.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ModuleSource = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ModuleSource name.
         * @member {string} name
         * @memberof shardlab.ModuleSource
         * @instance
         */
        ModuleSource.prototype.name = "";

        /**
         * ModuleSource source.
         * @member {Uint8Array} source
         * @memberof shardlab.ModuleSource
         * @instance
         */
        ModuleSource.prototype.source = $util.newBuffer([]);

        /**
         * Encodes the specified ModuleSource message. Does not implicitly {@link shardlab.ModuleSource.verify|verify} messages.
         * @function encode
         * @memberof shardlab.ModuleSource
         * @static
         * @param {shardlab.ModuleSource.$Properties} message ModuleSource message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        ModuleSource.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.name != null && $Object.hasOwnProperty.call(message, "name") && message.name !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.name);
            if (message.source != null && $Object.hasOwnProperty.call(message, "source") && message.source.length)
                writer.uint32(/* id 2, wireType 2 =*/18).bytes(message.source);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a ModuleSource message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.ModuleSource
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.ModuleSource & shardlab.ModuleSource.$Shape} ModuleSource
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ModuleSource.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.ModuleSource();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.name = value;
                        else
                            delete message.name;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.source = value;
                        else
                            delete message.source;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return ModuleSource;
    })();

    shardlab.ModuleFunctions = (function() {

        /**
         * Properties of a ModuleFunctions.
         * @typedef {Object} shardlab.ModuleFunctions.$Properties
         * @property {Array.<string>} [names] ModuleFunctions names
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a ModuleFunctions.
         * @memberof shardlab
         * @interface IModuleFunctions
         * @augments shardlab.ModuleFunctions.$Properties
         * @deprecated Use shardlab.ModuleFunctions.$Properties instead.
         */

        /**
         * Shape of a ModuleFunctions.
         * @typedef {shardlab.ModuleFunctions.$Properties} shardlab.ModuleFunctions.$Shape
         */

        /**
         * Constructs a new ModuleFunctions.
         * @memberof shardlab
         * @classdesc Represents a ModuleFunctions.
         * @constructor
         * @param {shardlab.ModuleFunctions.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ModuleFunctions = function (properties) {
            this.names = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ModuleFunctions names.
         * @member {Array.<string>} names
         * @memberof shardlab.ModuleFunctions
         * @instance
         */
        ModuleFunctions.prototype.names = $util.emptyArray;

        /**
         * Encodes the specified ModuleFunctions message. Does not implicitly {@link shardlab.ModuleFunctions.verify|verify} messages.
         * @function encode
         * @memberof shardlab.ModuleFunctions
         * @static
         * @param {shardlab.ModuleFunctions.$Properties} message ModuleFunctions message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        ModuleFunctions.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.names != null && message.names.length)
                for (let i = 0; i < message.names.length; ++i)
                    writer.uint32(/* id 1, wireType 2 =*/10).string(message.names[i]);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a ModuleFunctions message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.ModuleFunctions
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.ModuleFunctions & shardlab.ModuleFunctions.$Shape} ModuleFunctions
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ModuleFunctions.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.ModuleFunctions();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if (!(message.names && message.names.length))
                            message.names = [];
                        message.names.push(reader.stringVerify());
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return ModuleFunctions;
    })();

    shardlab.ModuleChange = (function() {

        /**
         * Properties of a ModuleChange.
         * @typedef {Object} shardlab.ModuleChange.$Properties
         * @property {number} [catalogVersion] ModuleChange catalogVersion
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a ModuleChange.
         * @memberof shardlab
         * @interface IModuleChange
         * @augments shardlab.ModuleChange.$Properties
         * @deprecated Use shardlab.ModuleChange.$Properties instead.
         */

        /**
         * Shape of a ModuleChange.
         * @typedef {shardlab.ModuleChange.$Properties} shardlab.ModuleChange.$Shape
         */

        /**
         * Constructs a new ModuleChange.
         * @memberof shardlab
         * @classdesc Represents a ModuleChange.
         * @constructor
         * @param {shardlab.ModuleChange.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ModuleChange = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ModuleChange catalogVersion.
         * @member {number} catalogVersion
         * @memberof shardlab.ModuleChange
         * @instance
         */
        ModuleChange.prototype.catalogVersion = 0;

        /**
         * Encodes the specified ModuleChange message. Does not implicitly {@link shardlab.ModuleChange.verify|verify} messages.
         * @function encode
         * @memberof shardlab.ModuleChange
         * @static
         * @param {shardlab.ModuleChange.$Properties} message ModuleChange message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        ModuleChange.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.catalogVersion != null && $Object.hasOwnProperty.call(message, "catalogVersion") && message.catalogVersion !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.catalogVersion);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a ModuleChange message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.ModuleChange
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.ModuleChange & shardlab.ModuleChange.$Shape} ModuleChange
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ModuleChange.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.ModuleChange();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.catalogVersion = value;
                        else
                            delete message.catalogVersion;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return ModuleChange;
    })();

    shardlab.StoredModules = (function() {

        /**
         * Properties of a StoredModules.
         * @typedef {Object} shardlab.StoredModules.$Properties
         * @property {number} [format] StoredModules format
         * @property {Array.<Uint8Array>} [sources] StoredModules sources
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a StoredModules.
         * @memberof shardlab
         * @interface IStoredModules
         * @augments shardlab.StoredModules.$Properties
         * @deprecated Use shardlab.StoredModules.$Properties instead.
         */

        /**
         * Shape of a StoredModules.
         * @typedef {shardlab.StoredModules.$Properties} shardlab.StoredModules.$Shape
         */

        /**
         * Constructs a new StoredModules.
         * @memberof shardlab
         * @classdesc Represents a StoredModules.
         * @constructor
         * @param {shardlab.StoredModules.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const StoredModules = function (properties) {
            this.sources = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * StoredModules format.
         * @member {number} format
         * @memberof shardlab.StoredModules
         * @instance
         */
        StoredModules.prototype.format = 0;

        /**
         * StoredModules sources.
         * @member {Array.<Uint8Array>} sources
         * @memberof shardlab.StoredModules
         * @instance
         */
        StoredModules.prototype.sources = $util.emptyArray;

        /**
         * Encodes the specified StoredModules message. Does not implicitly {@link shardlab.StoredModules.verify|verify} messages.
         * @function encode
         * @memberof shardlab.StoredModules
         * @static
         * @param {shardlab.StoredModules.$Properties} message StoredModules message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        StoredModules.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.format != null && $Object.hasOwnProperty.call(message, "format") && message.format !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.format);
            if (message.sources != null && message.sources.length)
                for (let i = 0; i < message.sources.length; ++i)
                    writer.uint32(/* id 2, wireType 2 =*/18).bytes(message.sources[i]);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a StoredModules message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.StoredModules
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.StoredModules & shardlab.StoredModules.$Shape} StoredModules
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        StoredModules.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.StoredModules();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.format = value;
                        else
                            delete message.format;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if (!(message.sources && message.sources.length))
                            message.sources = [];
                        message.sources.push(reader.bytes());
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return StoredModules;
    })();

    shardlab.UdfCall = (function() {

        /**
         * Properties of an UdfCall.
         * @typedef {Object} shardlab.UdfCall.$Properties
         * @property {string} [module] UdfCall module
         * @property {string} ["function"] UdfCall function
         * @property {Uint8Array} [args] UdfCall args
         * @property {string} [hash] UdfCall hash
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of an UdfCall.
         * @memberof shardlab
         * @interface IUdfCall
         * @augments shardlab.UdfCall.$Properties
         * @deprecated Use shardlab.UdfCall.$Properties instead.
         */

        /**
         * Shape of an UdfCall.
         * @typedef {shardlab.UdfCall.$Properties} shardlab.UdfCall.$Shape
         */

        /**
         * Constructs a new UdfCall.
         * @memberof shardlab
         * @classdesc Represents an UdfCall.
         * @constructor
         * @param {shardlab.UdfCall.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const UdfCall = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * UdfCall module.
         * @member {string} module
         * @memberof shardlab.UdfCall
         * @instance
         */
        UdfCall.prototype.module = "";

        /**
         * UdfCall function.
         * @member {string} function
         * @memberof shardlab.UdfCall
         * @instance
         */
        UdfCall.prototype["function"] = "";

        /**
         * UdfCall args.
         * @member {Uint8Array} args
         * @memberof shardlab.UdfCall
         * @instance
         */
        UdfCall.prototype.args = $util.newBuffer([]);

        /**
         * UdfCall hash.
         * @member {string} hash
         * @memberof shardlab.UdfCall
         * @instance
         */
        UdfCall.prototype.hash = "";

        /**
         * Encodes the specified UdfCall message. Does not implicitly {@link shardlab.UdfCall.verify|verify} messages.
         * @function encode
         * @memberof shardlab.UdfCall
         * @static
         * @param {shardlab.UdfCall.$Properties} message UdfCall message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        UdfCall.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.module != null && $Object.hasOwnProperty.call(message, "module") && message.module !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.module);
            if (message["function"] != null && $Object.hasOwnProperty.call(message, "function") && message["function"] !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message["function"]);
            if (message.args != null && $Object.hasOwnProperty.call(message, "args") && message.args.length)
                writer.uint32(/* id 3, wireType 2 =*/26).bytes(message.args);
            if (message.hash != null && $Object.hasOwnProperty.call(message, "hash") && message.hash !== "")
                writer.uint32(/* id 4, wireType 2 =*/34).string(message.hash);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes an UdfCall message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.UdfCall
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.UdfCall & shardlab.UdfCall.$Shape} UdfCall
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        UdfCall.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.UdfCall();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.module = value;
                        else
                            delete message.module;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message["function"] = value;
                        else
                            delete message["function"];
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.args = value;
                        else
                            delete message.args;
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.hash = value;
                        else
                            delete message.hash;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return UdfCall;
    })();

    shardlab.Execute = (function() {

        /**
         * Properties of an Execute.
         * @typedef {Object} shardlab.Execute.$Properties
         * @property {Uint8Array} [row] Execute row
         * @property {shardlab.UdfCall.$Properties|null} [call] Execute call
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of an Execute.
         * @memberof shardlab
         * @interface IExecute
         * @augments shardlab.Execute.$Properties
         * @deprecated Use shardlab.Execute.$Properties instead.
         */

        /**
         * Shape of an Execute.
         * @typedef {shardlab.Execute.$Properties} shardlab.Execute.$Shape
         */

        /**
         * Constructs a new Execute.
         * @memberof shardlab
         * @classdesc Represents an Execute.
         * @constructor
         * @param {shardlab.Execute.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Execute = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Execute row.
         * @member {Uint8Array} row
         * @memberof shardlab.Execute
         * @instance
         */
        Execute.prototype.row = $util.newBuffer([]);

        /**
         * Execute call.
         * @member {shardlab.UdfCall|null} call
         * @memberof shardlab.Execute
         * @instance
         */
        Execute.prototype.call = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Execute.prototype, "_call", {
            get: $util.oneOfGetter($oneOfFields = ["call"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified Execute message. Does not implicitly {@link shardlab.Execute.verify|verify} messages.
         * @function encode
         * @memberof shardlab.Execute
         * @static
         * @param {shardlab.Execute.$Properties} message Execute message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Execute.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.row != null && $Object.hasOwnProperty.call(message, "row") && message.row.length)
                writer.uint32(/* id 1, wireType 2 =*/10).bytes(message.row);
            if (message.call != null && $Object.hasOwnProperty.call(message, "call"))
                $root.shardlab.UdfCall.encode(message.call, writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes an Execute message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.Execute
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.Execute & shardlab.Execute.$Shape} Execute
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Execute.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.Execute();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.row = value;
                        else
                            delete message.row;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        message.call = $root.shardlab.UdfCall.decode(reader, reader.size(), $undefined, _depth + 1, message.call);
                        message._call = "call";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Execute;
    })();

    shardlab.JobWork = (function() {

        /**
         * Properties of a JobWork.
         * @typedef {Object} shardlab.JobWork.$Properties
         * @property {string} [namespace] JobWork namespace
         * @property {string} [set] JobWork set
         * @property {string} [filter] JobWork filter
         * @property {boolean} [dryRun] JobWork dryRun
         * @property {shardlab.Operate.$Properties|null} [operations] JobWork operations
         * @property {shardlab.UdfCall.$Properties|null} [udf] JobWork udf
         * @property {"operations"|"udf"} [change] JobWork change
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a JobWork.
         * @memberof shardlab
         * @interface IJobWork
         * @augments shardlab.JobWork.$Properties
         * @deprecated Use shardlab.JobWork.$Properties instead.
         */

        /**
         * Narrowed shape of a JobWork.
         * @typedef {{
         *   namespace?: string;
         *   set?: string;
         *   filter?: string;
         *   dryRun?: boolean;
         *   operations?: shardlab.Operate.$Shape|null;
         *   udf?: shardlab.UdfCall.$Shape|null;
         *   $unknowns?: Array.<Uint8Array>;
         * } & (
         *   ({ change?: undefined; operations?: null; udf?: null }|{ change?: "operations"; operations: shardlab.Operate.$Shape; udf?: null }|{ change?: "udf"; operations?: null; udf: shardlab.UdfCall.$Shape })
         * )} shardlab.JobWork.$Shape
         */

        /**
         * Constructs a new JobWork.
         * @memberof shardlab
         * @classdesc Represents a JobWork.
         * @constructor
         * @param {shardlab.JobWork.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const JobWork = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * JobWork namespace.
         * @member {string} namespace
         * @memberof shardlab.JobWork
         * @instance
         */
        JobWork.prototype.namespace = "";

        /**
         * JobWork set.
         * @member {string} set
         * @memberof shardlab.JobWork
         * @instance
         */
        JobWork.prototype.set = "";

        /**
         * JobWork filter.
         * @member {string} filter
         * @memberof shardlab.JobWork
         * @instance
         */
        JobWork.prototype.filter = "";

        /**
         * JobWork dryRun.
         * @member {boolean} dryRun
         * @memberof shardlab.JobWork
         * @instance
         */
        JobWork.prototype.dryRun = false;

        /**
         * JobWork operations.
         * @member {shardlab.Operate|null} operations
         * @memberof shardlab.JobWork
         * @instance
         */
        JobWork.prototype.operations = null;

        /**
         * JobWork udf.
         * @member {shardlab.UdfCall|null} udf
         * @memberof shardlab.JobWork
         * @instance
         */
        JobWork.prototype.udf = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        /**
         * JobWork change.
         * @member {"operations"|"udf"|undefined} change
         * @memberof shardlab.JobWork
         * @instance
         */
        $Object.defineProperty(JobWork.prototype, "change", {
            get: $util.oneOfGetter($oneOfFields = ["operations", "udf"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified JobWork message. Does not implicitly {@link shardlab.JobWork.verify|verify} messages.
         * @function encode
         * @memberof shardlab.JobWork
         * @static
         * @param {shardlab.JobWork.$Properties} message JobWork message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        JobWork.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.namespace != null && $Object.hasOwnProperty.call(message, "namespace") && message.namespace !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.namespace);
            if (message.set != null && $Object.hasOwnProperty.call(message, "set") && message.set !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message.set);
            if (message.filter != null && $Object.hasOwnProperty.call(message, "filter") && message.filter !== "")
                writer.uint32(/* id 3, wireType 2 =*/26).string(message.filter);
            if (message.dryRun != null && $Object.hasOwnProperty.call(message, "dryRun") && message.dryRun !== false)
                writer.uint32(/* id 4, wireType 0 =*/32).bool(message.dryRun);
            if (message.operations != null && $Object.hasOwnProperty.call(message, "operations"))
                $root.shardlab.Operate.encode(message.operations, writer.uint32(/* id 5, wireType 2 =*/42).fork(), _depth + 1).ldelim();
            if (message.udf != null && $Object.hasOwnProperty.call(message, "udf"))
                $root.shardlab.UdfCall.encode(message.udf, writer.uint32(/* id 6, wireType 2 =*/50).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a JobWork message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.JobWork
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.JobWork & shardlab.JobWork.$Shape} JobWork
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        JobWork.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.JobWork();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.namespace = value;
                        else
                            delete message.namespace;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.set = value;
                        else
                            delete message.set;
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.filter = value;
                        else
                            delete message.filter;
                        continue;
                    }
                case 4: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.dryRun = value;
                        else
                            delete message.dryRun;
                        continue;
                    }
                case 5: {
                        if (wireType !== 2)
                            break;
                        message.operations = $root.shardlab.Operate.decode(reader, reader.size(), $undefined, _depth + 1, message.operations);
                        message.change = "operations";
                        continue;
                    }
                case 6: {
                        if (wireType !== 2)
                            break;
                        message.udf = $root.shardlab.UdfCall.decode(reader, reader.size(), $undefined, _depth + 1, message.udf);
                        message.change = "udf";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return JobWork;
    })();

    shardlab.RunJobRequest = (function() {

        /**
         * Properties of a RunJobRequest.
         * @typedef {Object} shardlab.RunJobRequest.$Properties
         * @property {string} [token] RunJobRequest token
         * @property {shardlab.JobWork.$Properties|null} [work] RunJobRequest work
         * @property {number} [rps] RunJobRequest rps
         * @property {number} [priority] RunJobRequest priority
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a RunJobRequest.
         * @memberof shardlab
         * @interface IRunJobRequest
         * @augments shardlab.RunJobRequest.$Properties
         * @deprecated Use shardlab.RunJobRequest.$Properties instead.
         */

        /**
         * Shape of a RunJobRequest.
         * @typedef {{
         *   token?: string;
         *   work?: shardlab.JobWork.$Shape|null;
         *   rps?: number;
         *   priority?: number;
         *   $unknowns?: Array.<Uint8Array>;
         * }} shardlab.RunJobRequest.$Shape
         */

        /**
         * Constructs a new RunJobRequest.
         * @memberof shardlab
         * @classdesc Represents a RunJobRequest.
         * @constructor
         * @param {shardlab.RunJobRequest.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const RunJobRequest = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * RunJobRequest token.
         * @member {string} token
         * @memberof shardlab.RunJobRequest
         * @instance
         */
        RunJobRequest.prototype.token = "";

        /**
         * RunJobRequest work.
         * @member {shardlab.JobWork|null} work
         * @memberof shardlab.RunJobRequest
         * @instance
         */
        RunJobRequest.prototype.work = null;

        /**
         * RunJobRequest rps.
         * @member {number} rps
         * @memberof shardlab.RunJobRequest
         * @instance
         */
        RunJobRequest.prototype.rps = 0;

        /**
         * RunJobRequest priority.
         * @member {number} priority
         * @memberof shardlab.RunJobRequest
         * @instance
         */
        RunJobRequest.prototype.priority = 0;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(RunJobRequest.prototype, "_work", {
            get: $util.oneOfGetter($oneOfFields = ["work"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified RunJobRequest message. Does not implicitly {@link shardlab.RunJobRequest.verify|verify} messages.
         * @function encode
         * @memberof shardlab.RunJobRequest
         * @static
         * @param {shardlab.RunJobRequest.$Properties} message RunJobRequest message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        RunJobRequest.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.token != null && $Object.hasOwnProperty.call(message, "token") && message.token !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.token);
            if (message.work != null && $Object.hasOwnProperty.call(message, "work"))
                $root.shardlab.JobWork.encode(message.work, writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
            if (message.rps != null && $Object.hasOwnProperty.call(message, "rps") && !$Object.is(message.rps, 0))
                writer.uint32(/* id 3, wireType 1 =*/25).double(message.rps);
            if (message.priority != null && $Object.hasOwnProperty.call(message, "priority") && message.priority !== 0)
                writer.uint32(/* id 4, wireType 0 =*/32).sint32(message.priority);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a RunJobRequest message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.RunJobRequest
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.RunJobRequest & shardlab.RunJobRequest.$Shape} RunJobRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        RunJobRequest.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.RunJobRequest();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.token = value;
                        else
                            delete message.token;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        message.work = $root.shardlab.JobWork.decode(reader, reader.size(), $undefined, _depth + 1, message.work);
                        message._work = "work";
                        continue;
                    }
                case 3: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.rps = value;
                        else
                            delete message.rps;
                        continue;
                    }
                case 4: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.sint32())
                            message.priority = value;
                        else
                            delete message.priority;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return RunJobRequest;
    })();

    shardlab.ListJobsRequest = (function() {

        /**
         * Properties of a ListJobsRequest.
         * @typedef {Object} shardlab.ListJobsRequest.$Properties
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a ListJobsRequest.
         * @memberof shardlab
         * @interface IListJobsRequest
         * @augments shardlab.ListJobsRequest.$Properties
         * @deprecated Use shardlab.ListJobsRequest.$Properties instead.
         */

        /**
         * Shape of a ListJobsRequest.
         * @typedef {shardlab.ListJobsRequest.$Properties} shardlab.ListJobsRequest.$Shape
         */

        /**
         * Constructs a new ListJobsRequest.
         * @memberof shardlab
         * @classdesc Represents a ListJobsRequest.
         * @constructor
         * @param {shardlab.ListJobsRequest.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ListJobsRequest = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Encodes the specified ListJobsRequest message. Does not implicitly {@link shardlab.ListJobsRequest.verify|verify} messages.
         * @function encode
         * @memberof shardlab.ListJobsRequest
         * @static
         * @param {shardlab.ListJobsRequest.$Properties} message ListJobsRequest message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        ListJobsRequest.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a ListJobsRequest message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.ListJobsRequest
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.ListJobsRequest & shardlab.ListJobsRequest.$Shape} ListJobsRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ListJobsRequest.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.ListJobsRequest();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                reader.skipType(tag & 7, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return ListJobsRequest;
    })();

    shardlab.ShowJobRequest = (function() {

        /**
         * Properties of a ShowJobRequest.
         * @typedef {Object} shardlab.ShowJobRequest.$Properties
         * @property {number} [id] ShowJobRequest id
         * @property {boolean} [wait] ShowJobRequest wait
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a ShowJobRequest.
         * @memberof shardlab
         * @interface IShowJobRequest
         * @augments shardlab.ShowJobRequest.$Properties
         * @deprecated Use shardlab.ShowJobRequest.$Properties instead.
         */

        /**
         * Shape of a ShowJobRequest.
         * @typedef {shardlab.ShowJobRequest.$Properties} shardlab.ShowJobRequest.$Shape
         */

        /**
         * Constructs a new ShowJobRequest.
         * @memberof shardlab
         * @classdesc Represents a ShowJobRequest.
         * @constructor
         * @param {shardlab.ShowJobRequest.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ShowJobRequest = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ShowJobRequest id.
         * @member {number} id
         * @memberof shardlab.ShowJobRequest
         * @instance
         */
        ShowJobRequest.prototype.id = 0;

        /**
         * ShowJobRequest wait.
         * @member {boolean} wait
         * @memberof shardlab.ShowJobRequest
         * @instance
         */
        ShowJobRequest.prototype.wait = false;

        /**
         * Encodes the specified ShowJobRequest message. Does not implicitly {@link shardlab.ShowJobRequest.verify|verify} messages.
         * @function encode
         * @memberof shardlab.ShowJobRequest
         * @static
         * @param {shardlab.ShowJobRequest.$Properties} message ShowJobRequest message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        ShowJobRequest.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.id != null && $Object.hasOwnProperty.call(message, "id") && message.id !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.id);
            if (message.wait != null && $Object.hasOwnProperty.call(message, "wait") && message.wait !== false)
                writer.uint32(/* id 2, wireType 0 =*/16).bool(message.wait);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a ShowJobRequest message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.ShowJobRequest
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.ShowJobRequest & shardlab.ShowJobRequest.$Shape} ShowJobRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ShowJobRequest.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.ShowJobRequest();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.id = value;
                        else
                            delete message.id;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.wait = value;
                        else
                            delete message.wait;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return ShowJobRequest;
    })();

    shardlab.SteerJobRequest = (function() {

        /**
         * Properties of a SteerJobRequest.
         * @typedef {Object} shardlab.SteerJobRequest.$Properties
         * @property {number} [id] SteerJobRequest id
         * @property {number|null} [rps] SteerJobRequest rps
         * @property {number|null} [priority] SteerJobRequest priority
         * @property {boolean} [abort] SteerJobRequest abort
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a SteerJobRequest.
         * @memberof shardlab
         * @interface ISteerJobRequest
         * @augments shardlab.SteerJobRequest.$Properties
         * @deprecated Use shardlab.SteerJobRequest.$Properties instead.
         */

        /**
         * Shape of a SteerJobRequest.
         * @typedef {shardlab.SteerJobRequest.$Properties} shardlab.SteerJobRequest.$Shape
         */

        /**
         * Constructs a new SteerJobRequest.
         * @memberof shardlab
         * @classdesc Represents a SteerJobRequest.
         * @constructor
         * @param {shardlab.SteerJobRequest.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const SteerJobRequest = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * SteerJobRequest id.
         * @member {number} id
         * @memberof shardlab.SteerJobRequest
         * @instance
         */
        SteerJobRequest.prototype.id = 0;

        /**
         * SteerJobRequest rps.
         * @member {number|null} rps
         * @memberof shardlab.SteerJobRequest
         * @instance
         */
        SteerJobRequest.prototype.rps = null;

        /**
         * SteerJobRequest priority.
         * @member {number|null} priority
         * @memberof shardlab.SteerJobRequest
         * @instance
         */
        SteerJobRequest.prototype.priority = null;

        /**
         * SteerJobRequest abort.
         * @member {boolean} abort
         * @memberof shardlab.SteerJobRequest
         * @instance
         */
        SteerJobRequest.prototype.abort = false;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(SteerJobRequest.prototype, "_rps", {
            get: $util.oneOfGetter($oneOfFields = ["rps"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(SteerJobRequest.prototype, "_priority", {
            get: $util.oneOfGetter($oneOfFields = ["priority"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified SteerJobRequest message. Does not implicitly {@link shardlab.SteerJobRequest.verify|verify} messages.
         * @function encode
         * @memberof shardlab.SteerJobRequest
         * @static
         * @param {shardlab.SteerJobRequest.$Properties} message SteerJobRequest message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        SteerJobRequest.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.id != null && $Object.hasOwnProperty.call(message, "id") && message.id !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.id);
            if (message.rps != null && $Object.hasOwnProperty.call(message, "rps"))
                writer.uint32(/* id 2, wireType 1 =*/17).double(message.rps);
            if (message.priority != null && $Object.hasOwnProperty.call(message, "priority"))
                writer.uint32(/* id 3, wireType 0 =*/24).sint32(message.priority);
            if (message.abort != null && $Object.hasOwnProperty.call(message, "abort") && message.abort !== false)
                writer.uint32(/* id 4, wireType 0 =*/32).bool(message.abort);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a SteerJobRequest message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.SteerJobRequest
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.SteerJobRequest & shardlab.SteerJobRequest.$Shape} SteerJobRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        SteerJobRequest.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.SteerJobRequest();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.id = value;
                        else
                            delete message.id;
                        continue;
                    }
                case 2: {
                        if (wireType !== 1)
                            break;
                        message.rps = reader.double();
                        message._rps = "rps";
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        message.priority = reader.sint32();
                        message._priority = "priority";
                        continue;
                    }
                case 4: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.abort = value;
                        else
                            delete message.abort;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return SteerJobRequest;
    })();

    shardlab.JobEntry = (function() {

        /**
         * Properties of a JobEntry.
         * @typedef {Object} shardlab.JobEntry.$Properties
         * @property {number} [id] JobEntry id
         * @property {string} [token] JobEntry token
         * @property {shardlab.JobWork.$Properties|null} [work] JobEntry work
         * @property {number} [rps] JobEntry rps
         * @property {number} [priority] JobEntry priority
         * @property {number} [startedMs] JobEntry startedMs
         * @property {number} [stoppedAt] JobEntry stoppedAt
         * @property {string} [abortReason] JobEntry abortReason
         * @property {Array.<number>} [revived] JobEntry revived
         * @property {string} [user] JobEntry user
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a JobEntry.
         * @memberof shardlab
         * @interface IJobEntry
         * @augments shardlab.JobEntry.$Properties
         * @deprecated Use shardlab.JobEntry.$Properties instead.
         */

        /**
         * Shape of a JobEntry.
         * @typedef {{
         *   id?: number;
         *   token?: string;
         *   work?: shardlab.JobWork.$Shape|null;
         *   rps?: number;
         *   priority?: number;
         *   startedMs?: number;
         *   stoppedAt?: number;
         *   abortReason?: string;
         *   revived?: Array.<number>;
         *   user?: string;
         *   $unknowns?: Array.<Uint8Array>;
         * }} shardlab.JobEntry.$Shape
         */

        /**
         * Constructs a new JobEntry.
         * @memberof shardlab
         * @classdesc Represents a JobEntry.
         * @constructor
         * @param {shardlab.JobEntry.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const JobEntry = function (properties) {
            this.revived = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * JobEntry id.
         * @member {number} id
         * @memberof shardlab.JobEntry
         * @instance
         */
        JobEntry.prototype.id = 0;

        /**
         * JobEntry token.
         * @member {string} token
         * @memberof shardlab.JobEntry
         * @instance
         */
        JobEntry.prototype.token = "";

        /**
         * JobEntry work.
         * @member {shardlab.JobWork|null} work
         * @memberof shardlab.JobEntry
         * @instance
         */
        JobEntry.prototype.work = null;

        /**
         * JobEntry rps.
         * @member {number} rps
         * @memberof shardlab.JobEntry
         * @instance
         */
        JobEntry.prototype.rps = 0;

        /**
         * JobEntry priority.
         * @member {number} priority
         * @memberof shardlab.JobEntry
         * @instance
         */
        JobEntry.prototype.priority = 0;

        /**
         * JobEntry startedMs.
         * @member {number} startedMs
         * @memberof shardlab.JobEntry
         * @instance
         */
        JobEntry.prototype.startedMs = 0;

        /**
         * JobEntry stoppedAt.
         * @member {number} stoppedAt
         * @memberof shardlab.JobEntry
         * @instance
         */
        JobEntry.prototype.stoppedAt = 0;

        /**
         * JobEntry abortReason.
         * @member {string} abortReason
         * @memberof shardlab.JobEntry
         * @instance
         */
        JobEntry.prototype.abortReason = "";

        /**
         * JobEntry revived.
         * @member {Array.<number>} revived
         * @memberof shardlab.JobEntry
         * @instance
         */
        JobEntry.prototype.revived = $util.emptyArray;

        /**
         * JobEntry user.
         * @member {string} user
         * @memberof shardlab.JobEntry
         * @instance
         */
        JobEntry.prototype.user = "";

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(JobEntry.prototype, "_work", {
            get: $util.oneOfGetter($oneOfFields = ["work"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified JobEntry message. Does not implicitly {@link shardlab.JobEntry.verify|verify} messages.
         * @function encode
         * @memberof shardlab.JobEntry
         * @static
         * @param {shardlab.JobEntry.$Properties} message JobEntry message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        JobEntry.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.id != null && $Object.hasOwnProperty.call(message, "id") && message.id !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.id);
            if (message.token != null && $Object.hasOwnProperty.call(message, "token") && message.token !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message.token);
            if (message.work != null && $Object.hasOwnProperty.call(message, "work"))
                $root.shardlab.JobWork.encode(message.work, writer.uint32(/* id 3, wireType 2 =*/26).fork(), _depth + 1).ldelim();
            if (message.rps != null && $Object.hasOwnProperty.call(message, "rps") && !$Object.is(message.rps, 0))
                writer.uint32(/* id 4, wireType 1 =*/33).double(message.rps);
            if (message.priority != null && $Object.hasOwnProperty.call(message, "priority") && message.priority !== 0)
                writer.uint32(/* id 5, wireType 0 =*/40).sint32(message.priority);
            if (message.startedMs != null && $Object.hasOwnProperty.call(message, "startedMs") && !$Object.is(message.startedMs, 0))
                writer.uint32(/* id 6, wireType 1 =*/49).double(message.startedMs);
            if (message.stoppedAt != null && $Object.hasOwnProperty.call(message, "stoppedAt") && message.stoppedAt !== 0)
                writer.uint32(/* id 7, wireType 0 =*/56).uint32(message.stoppedAt);
            if (message.abortReason != null && $Object.hasOwnProperty.call(message, "abortReason") && message.abortReason !== "")
                writer.uint32(/* id 8, wireType 2 =*/66).string(message.abortReason);
            if (message.revived != null && message.revived.length)
                writer.uint32(/* id 9, wireType 2 =*/74).uint32s(message.revived);
            if (message.user != null && $Object.hasOwnProperty.call(message, "user") && message.user !== "")
                writer.uint32(/* id 10, wireType 2 =*/82).string(message.user);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a JobEntry message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.JobEntry
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.JobEntry & shardlab.JobEntry.$Shape} JobEntry
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        JobEntry.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.JobEntry();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.id = value;
                        else
                            delete message.id;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.token = value;
                        else
                            delete message.token;
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        message.work = $root.shardlab.JobWork.decode(reader, reader.size(), $undefined, _depth + 1, message.work);
                        message._work = "work";
                        continue;
                    }
                case 4: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.rps = value;
                        else
                            delete message.rps;
                        continue;
                    }
                case 5: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.sint32())
                            message.priority = value;
                        else
                            delete message.priority;
                        continue;
                    }
                case 6: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.startedMs = value;
                        else
                            delete message.startedMs;
                        continue;
                    }
                case 7: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.stoppedAt = value;
                        else
                            delete message.stoppedAt;
                        continue;
                    }
                case 8: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.abortReason = value;
                        else
                            delete message.abortReason;
                        continue;
                    }
                case 9: {
                        if (wireType === 2) {
                            if (!(message.revived && message.revived.length))
                                message.revived = [];
                            reader.uint32s(message.revived);
                            continue;
                        }
                        if (wireType !== 0)
                            break;
                        if (!(message.revived && message.revived.length))
                            message.revived = [];
                        message.revived.push(reader.uint32());
                        continue;
                    }
                case 10: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.user = value;
                        else
                            delete message.user;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return JobEntry;
    })();

    shardlab.JobTally = (function() {

        /**
         * Properties of a JobTally.
         * @typedef {Object} shardlab.JobTally.$Properties
         * @property {number} [partition] JobTally partition
         * @property {boolean} [final] JobTally final
         * @property {boolean} [done] JobTally done
         * @property {number} [examined] JobTally examined
         * @property {number} [matched] JobTally matched
         * @property {number} [changed] JobTally changed
         * @property {number} [failed] JobTally failed
         * @property {Uint8Array} [after] JobTally after
         * @property {Array.<shardlab.JobFailure.$Properties>} [failures] JobTally failures
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a JobTally.
         * @memberof shardlab
         * @interface IJobTally
         * @augments shardlab.JobTally.$Properties
         * @deprecated Use shardlab.JobTally.$Properties instead.
         */

        /**
         * Shape of a JobTally.
         * @typedef {shardlab.JobTally.$Properties} shardlab.JobTally.$Shape
         */

        /**
         * Constructs a new JobTally.
         * @memberof shardlab
         * @classdesc Represents a JobTally.
         * @constructor
         * @param {shardlab.JobTally.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const JobTally = function (properties) {
            this.failures = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * JobTally partition.
         * @member {number} partition
         * @memberof shardlab.JobTally
         * @instance
         */
        JobTally.prototype.partition = 0;

        /**
         * JobTally final.
         * @member {boolean} final
         * @memberof shardlab.JobTally
         * @instance
         */
        JobTally.prototype.final = false;

        /**
         * JobTally done.
         * @member {boolean} done
         * @memberof shardlab.JobTally
         * @instance
         */
        JobTally.prototype.done = false;

        /**
         * JobTally examined.
         * @member {number} examined
         * @memberof shardlab.JobTally
         * @instance
         */
        JobTally.prototype.examined = 0;

        /**
         * JobTally matched.
         * @member {number} matched
         * @memberof shardlab.JobTally
         * @instance
         */
        JobTally.prototype.matched = 0;

        /**
         * JobTally changed.
         * @member {number} changed
         * @memberof shardlab.JobTally
         * @instance
         */
        JobTally.prototype.changed = 0;

        /**
         * JobTally failed.
         * @member {number} failed
         * @memberof shardlab.JobTally
         * @instance
         */
        JobTally.prototype.failed = 0;

        /**
         * JobTally after.
         * @member {Uint8Array} after
         * @memberof shardlab.JobTally
         * @instance
         */
        JobTally.prototype.after = $util.newBuffer([]);

        /**
         * JobTally failures.
         * @member {Array.<shardlab.JobFailure>} failures
         * @memberof shardlab.JobTally
         * @instance
         */
        JobTally.prototype.failures = $util.emptyArray;

        /**
         * Encodes the specified JobTally message. Does not implicitly {@link shardlab.JobTally.verify|verify} messages.
         * @function encode
         * @memberof shardlab.JobTally
         * @static
         * @param {shardlab.JobTally.$Properties} message JobTally message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        JobTally.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.partition != null && $Object.hasOwnProperty.call(message, "partition") && message.partition !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.partition);
            if (message.final != null && $Object.hasOwnProperty.call(message, "final") && message.final !== false)
                writer.uint32(/* id 2, wireType 0 =*/16).bool(message.final);
            if (message.done != null && $Object.hasOwnProperty.call(message, "done") && message.done !== false)
                writer.uint32(/* id 3, wireType 0 =*/24).bool(message.done);
            if (message.examined != null && $Object.hasOwnProperty.call(message, "examined") && !$Object.is(message.examined, 0))
                writer.uint32(/* id 4, wireType 1 =*/33).double(message.examined);
            if (message.matched != null && $Object.hasOwnProperty.call(message, "matched") && !$Object.is(message.matched, 0))
                writer.uint32(/* id 5, wireType 1 =*/41).double(message.matched);
            if (message.changed != null && $Object.hasOwnProperty.call(message, "changed") && !$Object.is(message.changed, 0))
                writer.uint32(/* id 6, wireType 1 =*/49).double(message.changed);
            if (message.failed != null && $Object.hasOwnProperty.call(message, "failed") && !$Object.is(message.failed, 0))
                writer.uint32(/* id 7, wireType 1 =*/57).double(message.failed);
            if (message.after != null && $Object.hasOwnProperty.call(message, "after") && message.after.length)
                writer.uint32(/* id 8, wireType 2 =*/66).bytes(message.after);
            if (message.failures != null && message.failures.length)
                for (let i = 0; i < message.failures.length; ++i)
                    $root.shardlab.JobFailure.encode(message.failures[i], writer.uint32(/* id 9, wireType 2 =*/74).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a JobTally message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.JobTally
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.JobTally & shardlab.JobTally.$Shape} JobTally
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        JobTally.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.JobTally();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.partition = value;
                        else
                            delete message.partition;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.final = value;
                        else
                            delete message.final;
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.done = value;
                        else
                            delete message.done;
                        continue;
                    }
                case 4: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.examined = value;
                        else
                            delete message.examined;
                        continue;
                    }
                case 5: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.matched = value;
                        else
                            delete message.matched;
                        continue;
                    }
                case 6: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.changed = value;
                        else
                            delete message.changed;
                        continue;
                    }
                case 7: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.failed = value;
                        else
                            delete message.failed;
                        continue;
                    }
                case 8: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.after = value;
                        else
                            delete message.after;
                        continue;
                    }
                case 9: {
                        if (wireType !== 2)
                            break;
                        if (!(message.failures && message.failures.length))
                            message.failures = [];
                        message.failures.push($root.shardlab.JobFailure.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return JobTally;
    })();

    shardlab.JobFailure = (function() {

        /**
         * Properties of a JobFailure.
         * @typedef {Object} shardlab.JobFailure.$Properties
         * @property {string} [set] JobFailure set
         * @property {Uint8Array} [key] JobFailure key
         * @property {string} [code] JobFailure code
         * @property {string} [message] JobFailure message
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a JobFailure.
         * @memberof shardlab
         * @interface IJobFailure
         * @augments shardlab.JobFailure.$Properties
         * @deprecated Use shardlab.JobFailure.$Properties instead.
         */

        /**
         * Shape of a JobFailure.
         * @typedef {shardlab.JobFailure.$Properties} shardlab.JobFailure.$Shape
         */

        /**
         * Constructs a new JobFailure.
         * @memberof shardlab
         * @classdesc Represents a JobFailure.
         * @constructor
         * @param {shardlab.JobFailure.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const JobFailure = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * JobFailure set.
         * @member {string} set
         * @memberof shardlab.JobFailure
         * @instance
         */
        JobFailure.prototype.set = "";

        /**
         * JobFailure key.
         * @member {Uint8Array} key
         * @memberof shardlab.JobFailure
         * @instance
         */
        JobFailure.prototype.key = $util.newBuffer([]);

        /**
         * JobFailure code.
         * @member {string} code
         * @memberof shardlab.JobFailure
         * @instance
         */
        JobFailure.prototype.code = "";

        /**
         * JobFailure message.
         * @member {string} message
         * @memberof shardlab.JobFailure
         * @instance
         */
        JobFailure.prototype.message = "";

        /**
         * Encodes the specified JobFailure message. Does not implicitly {@link shardlab.JobFailure.verify|verify} messages.
         * @function encode
         * @memberof shardlab.JobFailure
         * @static
         * @param {shardlab.JobFailure.$Properties} message JobFailure message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        JobFailure.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.set != null && $Object.hasOwnProperty.call(message, "set") && message.set !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.set);
            if (message.key != null && $Object.hasOwnProperty.call(message, "key") && message.key.length)
                writer.uint32(/* id 2, wireType 2 =*/18).bytes(message.key);
            if (message.code != null && $Object.hasOwnProperty.call(message, "code") && message.code !== "")
                writer.uint32(/* id 3, wireType 2 =*/26).string(message.code);
            if (message.message != null && $Object.hasOwnProperty.call(message, "message") && message.message !== "")
                writer.uint32(/* id 4, wireType 2 =*/34).string(message.message);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a JobFailure message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.JobFailure
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.JobFailure & shardlab.JobFailure.$Shape} JobFailure
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        JobFailure.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.JobFailure();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.set = value;
                        else
                            delete message.set;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.key = value;
                        else
                            delete message.key;
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.code = value;
                        else
                            delete message.code;
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.message = value;
                        else
                            delete message.message;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return JobFailure;
    })();

    shardlab.TallyRequest = (function() {

        /**
         * Properties of a TallyRequest.
         * @typedef {Object} shardlab.TallyRequest.$Properties
         * @property {string} [clusterId] TallyRequest clusterId
         * @property {number} [id] TallyRequest id
         * @property {number} [stoppedAt] TallyRequest stoppedAt
         * @property {Array.<number>} [partitions] TallyRequest partitions
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a TallyRequest.
         * @memberof shardlab
         * @interface ITallyRequest
         * @augments shardlab.TallyRequest.$Properties
         * @deprecated Use shardlab.TallyRequest.$Properties instead.
         */

        /**
         * Shape of a TallyRequest.
         * @typedef {shardlab.TallyRequest.$Properties} shardlab.TallyRequest.$Shape
         */

        /**
         * Constructs a new TallyRequest.
         * @memberof shardlab
         * @classdesc Represents a TallyRequest.
         * @constructor
         * @param {shardlab.TallyRequest.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const TallyRequest = function (properties) {
            this.partitions = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * TallyRequest clusterId.
         * @member {string} clusterId
         * @memberof shardlab.TallyRequest
         * @instance
         */
        TallyRequest.prototype.clusterId = "";

        /**
         * TallyRequest id.
         * @member {number} id
         * @memberof shardlab.TallyRequest
         * @instance
         */
        TallyRequest.prototype.id = 0;

        /**
         * TallyRequest stoppedAt.
         * @member {number} stoppedAt
         * @memberof shardlab.TallyRequest
         * @instance
         */
        TallyRequest.prototype.stoppedAt = 0;

        /**
         * TallyRequest partitions.
         * @member {Array.<number>} partitions
         * @memberof shardlab.TallyRequest
         * @instance
         */
        TallyRequest.prototype.partitions = $util.emptyArray;

        /**
         * Encodes the specified TallyRequest message. Does not implicitly {@link shardlab.TallyRequest.verify|verify} messages.
         * @function encode
         * @memberof shardlab.TallyRequest
         * @static
         * @param {shardlab.TallyRequest.$Properties} message TallyRequest message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        TallyRequest.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.clusterId != null && $Object.hasOwnProperty.call(message, "clusterId") && message.clusterId !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.clusterId);
            if (message.id != null && $Object.hasOwnProperty.call(message, "id") && message.id !== 0)
                writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.id);
            if (message.stoppedAt != null && $Object.hasOwnProperty.call(message, "stoppedAt") && message.stoppedAt !== 0)
                writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.stoppedAt);
            if (message.partitions != null && message.partitions.length)
                writer.uint32(/* id 4, wireType 2 =*/34).uint32s(message.partitions);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a TallyRequest message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.TallyRequest
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.TallyRequest & shardlab.TallyRequest.$Shape} TallyRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        TallyRequest.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.TallyRequest();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.clusterId = value;
                        else
                            delete message.clusterId;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.id = value;
                        else
                            delete message.id;
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.stoppedAt = value;
                        else
                            delete message.stoppedAt;
                        continue;
                    }
                case 4: {
                        if (wireType === 2) {
                            if (!(message.partitions && message.partitions.length))
                                message.partitions = [];
                            reader.uint32s(message.partitions);
                            continue;
                        }
                        if (wireType !== 0)
                            break;
                        if (!(message.partitions && message.partitions.length))
                            message.partitions = [];
                        message.partitions.push(reader.uint32());
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return TallyRequest;
    })();

    shardlab.Tallies = (function() {

        /**
         * Properties of a Tallies.
         * @typedef {Object} shardlab.Tallies.$Properties
         * @property {Array.<shardlab.JobTally.$Properties>} [tallies] Tallies tallies
         * @property {Array.<shardlab.JobFailure.$Properties>} [failures] Tallies failures
         * @property {string} [waiting] Tallies waiting
         * @property {string} [abortReason] Tallies abortReason
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Tallies.
         * @memberof shardlab
         * @interface ITallies
         * @augments shardlab.Tallies.$Properties
         * @deprecated Use shardlab.Tallies.$Properties instead.
         */

        /**
         * Shape of a Tallies.
         * @typedef {shardlab.Tallies.$Properties} shardlab.Tallies.$Shape
         */

        /**
         * Constructs a new Tallies.
         * @memberof shardlab
         * @classdesc Represents a Tallies.
         * @constructor
         * @param {shardlab.Tallies.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Tallies = function (properties) {
            this.tallies = [];
            this.failures = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Tallies tallies.
         * @member {Array.<shardlab.JobTally>} tallies
         * @memberof shardlab.Tallies
         * @instance
         */
        Tallies.prototype.tallies = $util.emptyArray;

        /**
         * Tallies failures.
         * @member {Array.<shardlab.JobFailure>} failures
         * @memberof shardlab.Tallies
         * @instance
         */
        Tallies.prototype.failures = $util.emptyArray;

        /**
         * Tallies waiting.
         * @member {string} waiting
         * @memberof shardlab.Tallies
         * @instance
         */
        Tallies.prototype.waiting = "";

        /**
         * Tallies abortReason.
         * @member {string} abortReason
         * @memberof shardlab.Tallies
         * @instance
         */
        Tallies.prototype.abortReason = "";

        /**
         * Encodes the specified Tallies message. Does not implicitly {@link shardlab.Tallies.verify|verify} messages.
         * @function encode
         * @memberof shardlab.Tallies
         * @static
         * @param {shardlab.Tallies.$Properties} message Tallies message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Tallies.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.tallies != null && message.tallies.length)
                for (let i = 0; i < message.tallies.length; ++i)
                    $root.shardlab.JobTally.encode(message.tallies[i], writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
            if (message.failures != null && message.failures.length)
                for (let i = 0; i < message.failures.length; ++i)
                    $root.shardlab.JobFailure.encode(message.failures[i], writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
            if (message.waiting != null && $Object.hasOwnProperty.call(message, "waiting") && message.waiting !== "")
                writer.uint32(/* id 3, wireType 2 =*/26).string(message.waiting);
            if (message.abortReason != null && $Object.hasOwnProperty.call(message, "abortReason") && message.abortReason !== "")
                writer.uint32(/* id 4, wireType 2 =*/34).string(message.abortReason);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Tallies message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.Tallies
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.Tallies & shardlab.Tallies.$Shape} Tallies
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Tallies.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.Tallies();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if (!(message.tallies && message.tallies.length))
                            message.tallies = [];
                        message.tallies.push($root.shardlab.JobTally.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if (!(message.failures && message.failures.length))
                            message.failures = [];
                        message.failures.push($root.shardlab.JobFailure.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.waiting = value;
                        else
                            delete message.waiting;
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.abortReason = value;
                        else
                            delete message.abortReason;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Tallies;
    })();

    shardlab.JobReport = (function() {

        /**
         * Properties of a JobReport.
         * @typedef {Object} shardlab.JobReport.$Properties
         * @property {number} [id] JobReport id
         * @property {string} [state] JobReport state
         * @property {string} [namespace] JobReport namespace
         * @property {string} [set] JobReport set
         * @property {string} [filter] JobReport filter
         * @property {string} [action] JobReport action
         * @property {boolean} [dryRun] JobReport dryRun
         * @property {number} [rps] JobReport rps
         * @property {number} [priority] JobReport priority
         * @property {number} [examined] JobReport examined
         * @property {number} [matched] JobReport matched
         * @property {number} [changed] JobReport changed
         * @property {number} [failed] JobReport failed
         * @property {Array.<shardlab.JobFailure.$Properties>} [failures] JobReport failures
         * @property {number} [partitions] JobReport partitions
         * @property {number} [partitionsDone] JobReport partitionsDone
         * @property {Array.<number>} [lost] JobReport lost
         * @property {string} [reason] JobReport reason
         * @property {number} [startedMs] JobReport startedMs
         * @property {number} [endedMs] JobReport endedMs
         * @property {string} [token] JobReport token
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a JobReport.
         * @memberof shardlab
         * @interface IJobReport
         * @augments shardlab.JobReport.$Properties
         * @deprecated Use shardlab.JobReport.$Properties instead.
         */

        /**
         * Shape of a JobReport.
         * @typedef {shardlab.JobReport.$Properties} shardlab.JobReport.$Shape
         */

        /**
         * Constructs a new JobReport.
         * @memberof shardlab
         * @classdesc Represents a JobReport.
         * @constructor
         * @param {shardlab.JobReport.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const JobReport = function (properties) {
            this.failures = [];
            this.lost = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * JobReport id.
         * @member {number} id
         * @memberof shardlab.JobReport
         * @instance
         */
        JobReport.prototype.id = 0;

        /**
         * JobReport state.
         * @member {string} state
         * @memberof shardlab.JobReport
         * @instance
         */
        JobReport.prototype.state = "";

        /**
         * JobReport namespace.
         * @member {string} namespace
         * @memberof shardlab.JobReport
         * @instance
         */
        JobReport.prototype.namespace = "";

        /**
         * JobReport set.
         * @member {string} set
         * @memberof shardlab.JobReport
         * @instance
         */
        JobReport.prototype.set = "";

        /**
         * JobReport filter.
         * @member {string} filter
         * @memberof shardlab.JobReport
         * @instance
         */
        JobReport.prototype.filter = "";

        /**
         * JobReport action.
         * @member {string} action
         * @memberof shardlab.JobReport
         * @instance
         */
        JobReport.prototype.action = "";

        /**
         * JobReport dryRun.
         * @member {boolean} dryRun
         * @memberof shardlab.JobReport
         * @instance
         */
        JobReport.prototype.dryRun = false;

        /**
         * JobReport rps.
         * @member {number} rps
         * @memberof shardlab.JobReport
         * @instance
         */
        JobReport.prototype.rps = 0;

        /**
         * JobReport priority.
         * @member {number} priority
         * @memberof shardlab.JobReport
         * @instance
         */
        JobReport.prototype.priority = 0;

        /**
         * JobReport examined.
         * @member {number} examined
         * @memberof shardlab.JobReport
         * @instance
         */
        JobReport.prototype.examined = 0;

        /**
         * JobReport matched.
         * @member {number} matched
         * @memberof shardlab.JobReport
         * @instance
         */
        JobReport.prototype.matched = 0;

        /**
         * JobReport changed.
         * @member {number} changed
         * @memberof shardlab.JobReport
         * @instance
         */
        JobReport.prototype.changed = 0;

        /**
         * JobReport failed.
         * @member {number} failed
         * @memberof shardlab.JobReport
         * @instance
         */
        JobReport.prototype.failed = 0;

        /**
         * JobReport failures.
         * @member {Array.<shardlab.JobFailure>} failures
         * @memberof shardlab.JobReport
         * @instance
         */
        JobReport.prototype.failures = $util.emptyArray;

        /**
         * JobReport partitions.
         * @member {number} partitions
         * @memberof shardlab.JobReport
         * @instance
         */
        JobReport.prototype.partitions = 0;

        /**
         * JobReport partitionsDone.
         * @member {number} partitionsDone
         * @memberof shardlab.JobReport
         * @instance
         */
        JobReport.prototype.partitionsDone = 0;

        /**
         * JobReport lost.
         * @member {Array.<number>} lost
         * @memberof shardlab.JobReport
         * @instance
         */
        JobReport.prototype.lost = $util.emptyArray;

        /**
         * JobReport reason.
         * @member {string} reason
         * @memberof shardlab.JobReport
         * @instance
         */
        JobReport.prototype.reason = "";

        /**
         * JobReport startedMs.
         * @member {number} startedMs
         * @memberof shardlab.JobReport
         * @instance
         */
        JobReport.prototype.startedMs = 0;

        /**
         * JobReport endedMs.
         * @member {number} endedMs
         * @memberof shardlab.JobReport
         * @instance
         */
        JobReport.prototype.endedMs = 0;

        /**
         * JobReport token.
         * @member {string} token
         * @memberof shardlab.JobReport
         * @instance
         */
        JobReport.prototype.token = "";

        /**
         * Encodes the specified JobReport message. Does not implicitly {@link shardlab.JobReport.verify|verify} messages.
         * @function encode
         * @memberof shardlab.JobReport
         * @static
         * @param {shardlab.JobReport.$Properties} message JobReport message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        JobReport.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.id != null && $Object.hasOwnProperty.call(message, "id") && message.id !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.id);
            if (message.state != null && $Object.hasOwnProperty.call(message, "state") && message.state !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message.state);
            if (message.namespace != null && $Object.hasOwnProperty.call(message, "namespace") && message.namespace !== "")
                writer.uint32(/* id 3, wireType 2 =*/26).string(message.namespace);
            if (message.set != null && $Object.hasOwnProperty.call(message, "set") && message.set !== "")
                writer.uint32(/* id 4, wireType 2 =*/34).string(message.set);
            if (message.filter != null && $Object.hasOwnProperty.call(message, "filter") && message.filter !== "")
                writer.uint32(/* id 5, wireType 2 =*/42).string(message.filter);
            if (message.action != null && $Object.hasOwnProperty.call(message, "action") && message.action !== "")
                writer.uint32(/* id 6, wireType 2 =*/50).string(message.action);
            if (message.dryRun != null && $Object.hasOwnProperty.call(message, "dryRun") && message.dryRun !== false)
                writer.uint32(/* id 7, wireType 0 =*/56).bool(message.dryRun);
            if (message.rps != null && $Object.hasOwnProperty.call(message, "rps") && !$Object.is(message.rps, 0))
                writer.uint32(/* id 8, wireType 1 =*/65).double(message.rps);
            if (message.priority != null && $Object.hasOwnProperty.call(message, "priority") && message.priority !== 0)
                writer.uint32(/* id 9, wireType 0 =*/72).sint32(message.priority);
            if (message.examined != null && $Object.hasOwnProperty.call(message, "examined") && !$Object.is(message.examined, 0))
                writer.uint32(/* id 10, wireType 1 =*/81).double(message.examined);
            if (message.matched != null && $Object.hasOwnProperty.call(message, "matched") && !$Object.is(message.matched, 0))
                writer.uint32(/* id 11, wireType 1 =*/89).double(message.matched);
            if (message.changed != null && $Object.hasOwnProperty.call(message, "changed") && !$Object.is(message.changed, 0))
                writer.uint32(/* id 12, wireType 1 =*/97).double(message.changed);
            if (message.failed != null && $Object.hasOwnProperty.call(message, "failed") && !$Object.is(message.failed, 0))
                writer.uint32(/* id 13, wireType 1 =*/105).double(message.failed);
            if (message.failures != null && message.failures.length)
                for (let i = 0; i < message.failures.length; ++i)
                    $root.shardlab.JobFailure.encode(message.failures[i], writer.uint32(/* id 14, wireType 2 =*/114).fork(), _depth + 1).ldelim();
            if (message.partitions != null && $Object.hasOwnProperty.call(message, "partitions") && message.partitions !== 0)
                writer.uint32(/* id 15, wireType 0 =*/120).uint32(message.partitions);
            if (message.partitionsDone != null && $Object.hasOwnProperty.call(message, "partitionsDone") && message.partitionsDone !== 0)
                writer.uint32(/* id 16, wireType 0 =*/128).uint32(message.partitionsDone);
            if (message.lost != null && message.lost.length)
                writer.uint32(/* id 17, wireType 2 =*/138).uint32s(message.lost);
            if (message.reason != null && $Object.hasOwnProperty.call(message, "reason") && message.reason !== "")
                writer.uint32(/* id 18, wireType 2 =*/146).string(message.reason);
            if (message.startedMs != null && $Object.hasOwnProperty.call(message, "startedMs") && !$Object.is(message.startedMs, 0))
                writer.uint32(/* id 19, wireType 1 =*/153).double(message.startedMs);
            if (message.endedMs != null && $Object.hasOwnProperty.call(message, "endedMs") && !$Object.is(message.endedMs, 0))
                writer.uint32(/* id 20, wireType 1 =*/161).double(message.endedMs);
            if (message.token != null && $Object.hasOwnProperty.call(message, "token") && message.token !== "")
                writer.uint32(/* id 21, wireType 2 =*/170).string(message.token);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a JobReport message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.JobReport
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.JobReport & shardlab.JobReport.$Shape} JobReport
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        JobReport.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.JobReport();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.id = value;
                        else
                            delete message.id;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.state = value;
                        else
                            delete message.state;
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.namespace = value;
                        else
                            delete message.namespace;
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.set = value;
                        else
                            delete message.set;
                        continue;
                    }
                case 5: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.filter = value;
                        else
                            delete message.filter;
                        continue;
                    }
                case 6: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.action = value;
                        else
                            delete message.action;
                        continue;
                    }
                case 7: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.dryRun = value;
                        else
                            delete message.dryRun;
                        continue;
                    }
                case 8: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.rps = value;
                        else
                            delete message.rps;
                        continue;
                    }
                case 9: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.sint32())
                            message.priority = value;
                        else
                            delete message.priority;
                        continue;
                    }
                case 10: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.examined = value;
                        else
                            delete message.examined;
                        continue;
                    }
                case 11: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.matched = value;
                        else
                            delete message.matched;
                        continue;
                    }
                case 12: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.changed = value;
                        else
                            delete message.changed;
                        continue;
                    }
                case 13: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.failed = value;
                        else
                            delete message.failed;
                        continue;
                    }
                case 14: {
                        if (wireType !== 2)
                            break;
                        if (!(message.failures && message.failures.length))
                            message.failures = [];
                        message.failures.push($root.shardlab.JobFailure.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 15: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.partitions = value;
                        else
                            delete message.partitions;
                        continue;
                    }
                case 16: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.partitionsDone = value;
                        else
                            delete message.partitionsDone;
                        continue;
                    }
                case 17: {
                        if (wireType === 2) {
                            if (!(message.lost && message.lost.length))
                                message.lost = [];
                            reader.uint32s(message.lost);
                            continue;
                        }
                        if (wireType !== 0)
                            break;
                        if (!(message.lost && message.lost.length))
                            message.lost = [];
                        message.lost.push(reader.uint32());
                        continue;
                    }
                case 18: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.reason = value;
                        else
                            delete message.reason;
                        continue;
                    }
                case 19: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.startedMs = value;
                        else
                            delete message.startedMs;
                        continue;
                    }
                case 20: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.endedMs = value;
                        else
                            delete message.endedMs;
                        continue;
                    }
                case 21: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.token = value;
                        else
                            delete message.token;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return JobReport;
    })();

    shardlab.JobReports = (function() {

        /**
         * Properties of a JobReports.
         * @typedef {Object} shardlab.JobReports.$Properties
         * @property {Array.<shardlab.JobReport.$Properties>} [jobs] JobReports jobs
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a JobReports.
         * @memberof shardlab
         * @interface IJobReports
         * @augments shardlab.JobReports.$Properties
         * @deprecated Use shardlab.JobReports.$Properties instead.
         */

        /**
         * Shape of a JobReports.
         * @typedef {shardlab.JobReports.$Properties} shardlab.JobReports.$Shape
         */

        /**
         * Constructs a new JobReports.
         * @memberof shardlab
         * @classdesc Represents a JobReports.
         * @constructor
         * @param {shardlab.JobReports.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const JobReports = function (properties) {
            this.jobs = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * JobReports jobs.
         * @member {Array.<shardlab.JobReport>} jobs
         * @memberof shardlab.JobReports
         * @instance
         */
        JobReports.prototype.jobs = $util.emptyArray;

        /**
         * Encodes the specified JobReports message. Does not implicitly {@link shardlab.JobReports.verify|verify} messages.
         * @function encode
         * @memberof shardlab.JobReports
         * @static
         * @param {shardlab.JobReports.$Properties} message JobReports message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        JobReports.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.jobs != null && message.jobs.length)
                for (let i = 0; i < message.jobs.length; ++i)
                    $root.shardlab.JobReport.encode(message.jobs[i], writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a JobReports message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.JobReports
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.JobReports & shardlab.JobReports.$Shape} JobReports
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        JobReports.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.JobReports();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if (!(message.jobs && message.jobs.length))
                            message.jobs = [];
                        message.jobs.push($root.shardlab.JobReport.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return JobReports;
    })();

    shardlab.Operate = (function() {

        /**
         * Properties of an Operate.
         * @typedef {Object} shardlab.Operate.$Properties
         * @property {Uint8Array} [row] Operate row
         * @property {Array.<shardlab.Operate.Kind>} [kinds] Operate kinds
         * @property {Array.<string>} [bins] Operate bins
         * @property {Uint8Array} [operands] Operate operands
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of an Operate.
         * @memberof shardlab
         * @interface IOperate
         * @augments shardlab.Operate.$Properties
         * @deprecated Use shardlab.Operate.$Properties instead.
         */

        /**
         * Shape of an Operate.
         * @typedef {shardlab.Operate.$Properties} shardlab.Operate.$Shape
         */

        /**
         * Constructs a new Operate.
         * @memberof shardlab
         * @classdesc Represents an Operate.
         * @constructor
         * @param {shardlab.Operate.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Operate = function (properties) {
            this.kinds = [];
            this.bins = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Operate row.
         * @member {Uint8Array} row
         * @memberof shardlab.Operate
         * @instance
         */
        Operate.prototype.row = $util.newBuffer([]);

        /**
         * Operate kinds.
         * @member {Array.<shardlab.Operate.Kind>} kinds
         * @memberof shardlab.Operate
         * @instance
         */
        Operate.prototype.kinds = $util.emptyArray;

        /**
         * Operate bins.
         * @member {Array.<string>} bins
         * @memberof shardlab.Operate
         * @instance
         */
        Operate.prototype.bins = $util.emptyArray;

        /**
         * Operate operands.
         * @member {Uint8Array} operands
         * @memberof shardlab.Operate
         * @instance
         */
        Operate.prototype.operands = $util.newBuffer([]);

        /**
         * Encodes the specified Operate message. Does not implicitly {@link shardlab.Operate.verify|verify} messages.
         * @function encode
         * @memberof shardlab.Operate
         * @static
         * @param {shardlab.Operate.$Properties} message Operate message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Operate.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.row != null && $Object.hasOwnProperty.call(message, "row") && message.row.length)
                writer.uint32(/* id 1, wireType 2 =*/10).bytes(message.row);
            if (message.kinds != null && message.kinds.length)
                writer.uint32(/* id 2, wireType 2 =*/18).int32s(message.kinds);
            if (message.bins != null && message.bins.length)
                for (let i = 0; i < message.bins.length; ++i)
                    writer.uint32(/* id 3, wireType 2 =*/26).string(message.bins[i]);
            if (message.operands != null && $Object.hasOwnProperty.call(message, "operands") && message.operands.length)
                writer.uint32(/* id 4, wireType 2 =*/34).bytes(message.operands);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes an Operate message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.Operate
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.Operate & shardlab.Operate.$Shape} Operate
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Operate.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.Operate();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.row = value;
                        else
                            delete message.row;
                        continue;
                    }
                case 2: {
                        if (wireType === 2) {
                            if (!(message.kinds && message.kinds.length))
                                message.kinds = [];
                            reader.int32s(message.kinds);
                            continue;
                        }
                        if (wireType !== 0)
                            break;
                        if (!(message.kinds && message.kinds.length))
                            message.kinds = [];
                        message.kinds.push(reader.int32());
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        if (!(message.bins && message.bins.length))
                            message.bins = [];
                        message.bins.push(reader.stringVerify());
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.operands = value;
                        else
                            delete message.operands;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        /**
         * Kind enum.
         * @name shardlab.Operate.Kind
         * @enum {number}
         * @property {number} SET=0 SET value
         * @property {number} ADD=1 ADD value
         * @property {number} APPEND=2 APPEND value
         * @property {number} REMOVE=3 REMOVE value
         * @property {number} LIST_APPEND=4 LIST_APPEND value
         * @property {number} LIST_INSERT=5 LIST_INSERT value
         * @property {number} LIST_SET=6 LIST_SET value
         * @property {number} LIST_REMOVE=7 LIST_REMOVE value
         * @property {number} LIST_REMOVE_VALUE=8 LIST_REMOVE_VALUE value
         * @property {number} LIST_TRIM=9 LIST_TRIM value
         * @property {number} MAP_PUT=10 MAP_PUT value
         * @property {number} MAP_ADD=11 MAP_ADD value
         * @property {number} MAP_REMOVE=12 MAP_REMOVE value
         * @property {number} TOUCH=13 TOUCH value
         * @property {number} DELETE=14 DELETE value
         */
        Operate.Kind = (function() {
            const valuesById = $Object.create(null), values = $Object.create(valuesById);
            values[valuesById[0] = "SET"] = 0;
            values[valuesById[1] = "ADD"] = 1;
            values[valuesById[2] = "APPEND"] = 2;
            values[valuesById[3] = "REMOVE"] = 3;
            values[valuesById[4] = "LIST_APPEND"] = 4;
            values[valuesById[5] = "LIST_INSERT"] = 5;
            values[valuesById[6] = "LIST_SET"] = 6;
            values[valuesById[7] = "LIST_REMOVE"] = 7;
            values[valuesById[8] = "LIST_REMOVE_VALUE"] = 8;
            values[valuesById[9] = "LIST_TRIM"] = 9;
            values[valuesById[10] = "MAP_PUT"] = 10;
            values[valuesById[11] = "MAP_ADD"] = 11;
            values[valuesById[12] = "MAP_REMOVE"] = 12;
            values[valuesById[13] = "TOUCH"] = 13;
            values[valuesById[14] = "DELETE"] = 14;
            return values;
        })();

        return Operate;
    })();

    shardlab.Empty = (function() {

        /**
         * Properties of an Empty.
         * @typedef {Object} shardlab.Empty.$Properties
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of an Empty.
         * @memberof shardlab
         * @interface IEmpty
         * @augments shardlab.Empty.$Properties
         * @deprecated Use shardlab.Empty.$Properties instead.
         */

        /**
         * Shape of an Empty.
         * @typedef {shardlab.Empty.$Properties} shardlab.Empty.$Shape
         */

        /**
         * Constructs a new Empty.
         * @memberof shardlab
         * @classdesc Represents an Empty.
         * @constructor
         * @param {shardlab.Empty.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Empty = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Encodes the specified Empty message. Does not implicitly {@link shardlab.Empty.verify|verify} messages.
         * @function encode
         * @memberof shardlab.Empty
         * @static
         * @param {shardlab.Empty.$Properties} message Empty message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Empty.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes an Empty message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.Empty
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.Empty & shardlab.Empty.$Shape} Empty
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Empty.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.Empty();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                reader.skipType(tag & 7, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Empty;
    })();

    shardlab.Leadership = (function() {

        /**
         * Properties of a Leadership.
         * @typedef {Object} shardlab.Leadership.$Properties
         * @property {number} [term] Leadership term
         * @property {string} [leader] Leadership leader
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Leadership.
         * @memberof shardlab
         * @interface ILeadership
         * @augments shardlab.Leadership.$Properties
         * @deprecated Use shardlab.Leadership.$Properties instead.
         */

        /**
         * Shape of a Leadership.
         * @typedef {shardlab.Leadership.$Properties} shardlab.Leadership.$Shape
         */

        /**
         * Constructs a new Leadership.
         * @memberof shardlab
         * @classdesc Represents a Leadership.
         * @constructor
         * @param {shardlab.Leadership.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Leadership = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Leadership term.
         * @member {number} term
         * @memberof shardlab.Leadership
         * @instance
         */
        Leadership.prototype.term = 0;

        /**
         * Leadership leader.
         * @member {string} leader
         * @memberof shardlab.Leadership
         * @instance
         */
        Leadership.prototype.leader = "";

        /**
         * Encodes the specified Leadership message. Does not implicitly {@link shardlab.Leadership.verify|verify} messages.
         * @function encode
         * @memberof shardlab.Leadership
         * @static
         * @param {shardlab.Leadership.$Properties} message Leadership message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Leadership.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.term != null && $Object.hasOwnProperty.call(message, "term") && !$Object.is(message.term, 0))
                writer.uint32(/* id 1, wireType 1 =*/9).double(message.term);
            if (message.leader != null && $Object.hasOwnProperty.call(message, "leader") && message.leader !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message.leader);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Leadership message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.Leadership
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.Leadership & shardlab.Leadership.$Shape} Leadership
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Leadership.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.Leadership();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.term = value;
                        else
                            delete message.term;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.leader = value;
                        else
                            delete message.leader;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Leadership;
    })();

    shardlab.Transition = (function() {

        /**
         * Properties of a Transition.
         * @typedef {Object} shardlab.Transition.$Properties
         * @property {number} [at] Transition at
         * @property {string} [process] Transition process
         * @property {string} [machine] Transition machine
         * @property {string} [id] Transition id
         * @property {string} [from] Transition from
         * @property {string} [to] Transition to
         * @property {string} [event] Transition event
         * @property {number|null} [partition] Transition partition
         * @property {string|null} [node] Transition node
         * @property {string|null} [source] Transition source
         * @property {string|null} [target] Transition target
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Transition.
         * @memberof shardlab
         * @interface ITransition
         * @augments shardlab.Transition.$Properties
         * @deprecated Use shardlab.Transition.$Properties instead.
         */

        /**
         * Shape of a Transition.
         * @typedef {shardlab.Transition.$Properties} shardlab.Transition.$Shape
         */

        /**
         * Constructs a new Transition.
         * @memberof shardlab
         * @classdesc Represents a Transition.
         * @constructor
         * @param {shardlab.Transition.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Transition = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Transition at.
         * @member {number} at
         * @memberof shardlab.Transition
         * @instance
         */
        Transition.prototype.at = 0;

        /**
         * Transition process.
         * @member {string} process
         * @memberof shardlab.Transition
         * @instance
         */
        Transition.prototype.process = "";

        /**
         * Transition machine.
         * @member {string} machine
         * @memberof shardlab.Transition
         * @instance
         */
        Transition.prototype.machine = "";

        /**
         * Transition id.
         * @member {string} id
         * @memberof shardlab.Transition
         * @instance
         */
        Transition.prototype.id = "";

        /**
         * Transition from.
         * @member {string} from
         * @memberof shardlab.Transition
         * @instance
         */
        Transition.prototype.from = "";

        /**
         * Transition to.
         * @member {string} to
         * @memberof shardlab.Transition
         * @instance
         */
        Transition.prototype.to = "";

        /**
         * Transition event.
         * @member {string} event
         * @memberof shardlab.Transition
         * @instance
         */
        Transition.prototype.event = "";

        /**
         * Transition partition.
         * @member {number|null} partition
         * @memberof shardlab.Transition
         * @instance
         */
        Transition.prototype.partition = null;

        /**
         * Transition node.
         * @member {string|null} node
         * @memberof shardlab.Transition
         * @instance
         */
        Transition.prototype.node = null;

        /**
         * Transition source.
         * @member {string|null} source
         * @memberof shardlab.Transition
         * @instance
         */
        Transition.prototype.source = null;

        /**
         * Transition target.
         * @member {string|null} target
         * @memberof shardlab.Transition
         * @instance
         */
        Transition.prototype.target = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Transition.prototype, "_partition", {
            get: $util.oneOfGetter($oneOfFields = ["partition"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Transition.prototype, "_node", {
            get: $util.oneOfGetter($oneOfFields = ["node"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Transition.prototype, "_source", {
            get: $util.oneOfGetter($oneOfFields = ["source"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Transition.prototype, "_target", {
            get: $util.oneOfGetter($oneOfFields = ["target"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified Transition message. Does not implicitly {@link shardlab.Transition.verify|verify} messages.
         * @function encode
         * @memberof shardlab.Transition
         * @static
         * @param {shardlab.Transition.$Properties} message Transition message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Transition.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.at != null && $Object.hasOwnProperty.call(message, "at") && !$Object.is(message.at, 0))
                writer.uint32(/* id 1, wireType 1 =*/9).double(message.at);
            if (message.process != null && $Object.hasOwnProperty.call(message, "process") && message.process !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message.process);
            if (message.machine != null && $Object.hasOwnProperty.call(message, "machine") && message.machine !== "")
                writer.uint32(/* id 3, wireType 2 =*/26).string(message.machine);
            if (message.id != null && $Object.hasOwnProperty.call(message, "id") && message.id !== "")
                writer.uint32(/* id 4, wireType 2 =*/34).string(message.id);
            if (message.from != null && $Object.hasOwnProperty.call(message, "from") && message.from !== "")
                writer.uint32(/* id 5, wireType 2 =*/42).string(message.from);
            if (message.to != null && $Object.hasOwnProperty.call(message, "to") && message.to !== "")
                writer.uint32(/* id 6, wireType 2 =*/50).string(message.to);
            if (message.event != null && $Object.hasOwnProperty.call(message, "event") && message.event !== "")
                writer.uint32(/* id 7, wireType 2 =*/58).string(message.event);
            if (message.partition != null && $Object.hasOwnProperty.call(message, "partition"))
                writer.uint32(/* id 8, wireType 0 =*/64).uint32(message.partition);
            if (message.node != null && $Object.hasOwnProperty.call(message, "node"))
                writer.uint32(/* id 9, wireType 2 =*/74).string(message.node);
            if (message.source != null && $Object.hasOwnProperty.call(message, "source"))
                writer.uint32(/* id 10, wireType 2 =*/82).string(message.source);
            if (message.target != null && $Object.hasOwnProperty.call(message, "target"))
                writer.uint32(/* id 11, wireType 2 =*/90).string(message.target);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Transition message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.Transition
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.Transition & shardlab.Transition.$Shape} Transition
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Transition.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.Transition();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.at = value;
                        else
                            delete message.at;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.process = value;
                        else
                            delete message.process;
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.machine = value;
                        else
                            delete message.machine;
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.id = value;
                        else
                            delete message.id;
                        continue;
                    }
                case 5: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.from = value;
                        else
                            delete message.from;
                        continue;
                    }
                case 6: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.to = value;
                        else
                            delete message.to;
                        continue;
                    }
                case 7: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.event = value;
                        else
                            delete message.event;
                        continue;
                    }
                case 8: {
                        if (wireType !== 0)
                            break;
                        message.partition = reader.uint32();
                        message._partition = "partition";
                        continue;
                    }
                case 9: {
                        if (wireType !== 2)
                            break;
                        message.node = reader.stringVerify();
                        message._node = "node";
                        continue;
                    }
                case 10: {
                        if (wireType !== 2)
                            break;
                        message.source = reader.stringVerify();
                        message._source = "source";
                        continue;
                    }
                case 11: {
                        if (wireType !== 2)
                            break;
                        message.target = reader.stringVerify();
                        message._target = "target";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Transition;
    })();

    shardlab.ScanReport = (function() {

        /**
         * Properties of a ScanReport.
         * @typedef {Object} shardlab.ScanReport.$Properties
         * @property {string} [id] ScanReport id
         * @property {string} [target] ScanReport target
         * @property {string} [state] ScanReport state
         * @property {number} [delivered] ScanReport delivered
         * @property {number} [resumes] ScanReport resumes
         * @property {string} [finished] ScanReport finished
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a ScanReport.
         * @memberof shardlab
         * @interface IScanReport
         * @augments shardlab.ScanReport.$Properties
         * @deprecated Use shardlab.ScanReport.$Properties instead.
         */

        /**
         * Shape of a ScanReport.
         * @typedef {shardlab.ScanReport.$Properties} shardlab.ScanReport.$Shape
         */

        /**
         * Constructs a new ScanReport.
         * @memberof shardlab
         * @classdesc Represents a ScanReport.
         * @constructor
         * @param {shardlab.ScanReport.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ScanReport = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ScanReport id.
         * @member {string} id
         * @memberof shardlab.ScanReport
         * @instance
         */
        ScanReport.prototype.id = "";

        /**
         * ScanReport target.
         * @member {string} target
         * @memberof shardlab.ScanReport
         * @instance
         */
        ScanReport.prototype.target = "";

        /**
         * ScanReport state.
         * @member {string} state
         * @memberof shardlab.ScanReport
         * @instance
         */
        ScanReport.prototype.state = "";

        /**
         * ScanReport delivered.
         * @member {number} delivered
         * @memberof shardlab.ScanReport
         * @instance
         */
        ScanReport.prototype.delivered = 0;

        /**
         * ScanReport resumes.
         * @member {number} resumes
         * @memberof shardlab.ScanReport
         * @instance
         */
        ScanReport.prototype.resumes = 0;

        /**
         * ScanReport finished.
         * @member {string} finished
         * @memberof shardlab.ScanReport
         * @instance
         */
        ScanReport.prototype.finished = "";

        /**
         * Encodes the specified ScanReport message. Does not implicitly {@link shardlab.ScanReport.verify|verify} messages.
         * @function encode
         * @memberof shardlab.ScanReport
         * @static
         * @param {shardlab.ScanReport.$Properties} message ScanReport message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        ScanReport.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.id != null && $Object.hasOwnProperty.call(message, "id") && message.id !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.id);
            if (message.target != null && $Object.hasOwnProperty.call(message, "target") && message.target !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message.target);
            if (message.state != null && $Object.hasOwnProperty.call(message, "state") && message.state !== "")
                writer.uint32(/* id 3, wireType 2 =*/26).string(message.state);
            if (message.delivered != null && $Object.hasOwnProperty.call(message, "delivered") && !$Object.is(message.delivered, 0))
                writer.uint32(/* id 4, wireType 1 =*/33).double(message.delivered);
            if (message.resumes != null && $Object.hasOwnProperty.call(message, "resumes") && message.resumes !== 0)
                writer.uint32(/* id 5, wireType 0 =*/40).uint32(message.resumes);
            if (message.finished != null && $Object.hasOwnProperty.call(message, "finished") && message.finished !== "")
                writer.uint32(/* id 6, wireType 2 =*/50).string(message.finished);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a ScanReport message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.ScanReport
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.ScanReport & shardlab.ScanReport.$Shape} ScanReport
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ScanReport.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.ScanReport();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.id = value;
                        else
                            delete message.id;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.target = value;
                        else
                            delete message.target;
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.state = value;
                        else
                            delete message.state;
                        continue;
                    }
                case 4: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.delivered = value;
                        else
                            delete message.delivered;
                        continue;
                    }
                case 5: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.resumes = value;
                        else
                            delete message.resumes;
                        continue;
                    }
                case 6: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.finished = value;
                        else
                            delete message.finished;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return ScanReport;
    })();

    shardlab.ClientEvents = (function() {

        /**
         * Properties of a ClientEvents.
         * @typedef {Object} shardlab.ClientEvents.$Properties
         * @property {Array.<shardlab.Transition.$Properties>} [transitions] ClientEvents transitions
         * @property {Array.<shardlab.ScanReport.$Properties>} [scans] ClientEvents scans
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a ClientEvents.
         * @memberof shardlab
         * @interface IClientEvents
         * @augments shardlab.ClientEvents.$Properties
         * @deprecated Use shardlab.ClientEvents.$Properties instead.
         */

        /**
         * Shape of a ClientEvents.
         * @typedef {shardlab.ClientEvents.$Properties} shardlab.ClientEvents.$Shape
         */

        /**
         * Constructs a new ClientEvents.
         * @memberof shardlab
         * @classdesc Represents a ClientEvents.
         * @constructor
         * @param {shardlab.ClientEvents.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ClientEvents = function (properties) {
            this.transitions = [];
            this.scans = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ClientEvents transitions.
         * @member {Array.<shardlab.Transition>} transitions
         * @memberof shardlab.ClientEvents
         * @instance
         */
        ClientEvents.prototype.transitions = $util.emptyArray;

        /**
         * ClientEvents scans.
         * @member {Array.<shardlab.ScanReport>} scans
         * @memberof shardlab.ClientEvents
         * @instance
         */
        ClientEvents.prototype.scans = $util.emptyArray;

        /**
         * Encodes the specified ClientEvents message. Does not implicitly {@link shardlab.ClientEvents.verify|verify} messages.
         * @function encode
         * @memberof shardlab.ClientEvents
         * @static
         * @param {shardlab.ClientEvents.$Properties} message ClientEvents message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        ClientEvents.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.transitions != null && message.transitions.length)
                for (let i = 0; i < message.transitions.length; ++i)
                    $root.shardlab.Transition.encode(message.transitions[i], writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
            if (message.scans != null && message.scans.length)
                for (let i = 0; i < message.scans.length; ++i)
                    $root.shardlab.ScanReport.encode(message.scans[i], writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a ClientEvents message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.ClientEvents
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.ClientEvents & shardlab.ClientEvents.$Shape} ClientEvents
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ClientEvents.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.ClientEvents();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if (!(message.transitions && message.transitions.length))
                            message.transitions = [];
                        message.transitions.push($root.shardlab.Transition.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if (!(message.scans && message.scans.length))
                            message.scans = [];
                        message.scans.push($root.shardlab.ScanReport.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return ClientEvents;
    })();

    shardlab.NodeMessage = (function() {

        /**
         * Properties of a NodeMessage.
         * @typedef {Object} shardlab.NodeMessage.$Properties
         * @property {number} [number] NodeMessage number
         * @property {shardlab.Hello.$Properties|null} [hello] NodeMessage hello
         * @property {number} [mapVersion] NodeMessage mapVersion
         * @property {Array.<shardlab.Report.$Properties>} [reports] NodeMessage reports
         * @property {shardlab.NodeLoad.$Properties|null} [load] NodeMessage load
         * @property {Array.<shardlab.Transition.$Properties>} [transitions] NodeMessage transitions
         * @property {Object.<string,number>} [replicaCounts] NodeMessage replicaCounts
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a NodeMessage.
         * @memberof shardlab
         * @interface INodeMessage
         * @augments shardlab.NodeMessage.$Properties
         * @deprecated Use shardlab.NodeMessage.$Properties instead.
         */

        /**
         * Shape of a NodeMessage.
         * @typedef {shardlab.NodeMessage.$Properties} shardlab.NodeMessage.$Shape
         */

        /**
         * Constructs a new NodeMessage.
         * @memberof shardlab
         * @classdesc Represents a NodeMessage.
         * @constructor
         * @param {shardlab.NodeMessage.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const NodeMessage = function (properties) {
            this.reports = [];
            this.transitions = [];
            this.replicaCounts = {};
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * NodeMessage number.
         * @member {number} number
         * @memberof shardlab.NodeMessage
         * @instance
         */
        NodeMessage.prototype.number = 0;

        /**
         * NodeMessage hello.
         * @member {shardlab.Hello|null} hello
         * @memberof shardlab.NodeMessage
         * @instance
         */
        NodeMessage.prototype.hello = null;

        /**
         * NodeMessage mapVersion.
         * @member {number} mapVersion
         * @memberof shardlab.NodeMessage
         * @instance
         */
        NodeMessage.prototype.mapVersion = 0;

        /**
         * NodeMessage reports.
         * @member {Array.<shardlab.Report>} reports
         * @memberof shardlab.NodeMessage
         * @instance
         */
        NodeMessage.prototype.reports = $util.emptyArray;

        /**
         * NodeMessage load.
         * @member {shardlab.NodeLoad|null} load
         * @memberof shardlab.NodeMessage
         * @instance
         */
        NodeMessage.prototype.load = null;

        /**
         * NodeMessage transitions.
         * @member {Array.<shardlab.Transition>} transitions
         * @memberof shardlab.NodeMessage
         * @instance
         */
        NodeMessage.prototype.transitions = $util.emptyArray;

        /**
         * NodeMessage replicaCounts.
         * @member {Object.<string,number>} replicaCounts
         * @memberof shardlab.NodeMessage
         * @instance
         */
        NodeMessage.prototype.replicaCounts = $util.emptyObject;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(NodeMessage.prototype, "_hello", {
            get: $util.oneOfGetter($oneOfFields = ["hello"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(NodeMessage.prototype, "_load", {
            get: $util.oneOfGetter($oneOfFields = ["load"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified NodeMessage message. Does not implicitly {@link shardlab.NodeMessage.verify|verify} messages.
         * @function encode
         * @memberof shardlab.NodeMessage
         * @static
         * @param {shardlab.NodeMessage.$Properties} message NodeMessage message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        NodeMessage.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.number != null && $Object.hasOwnProperty.call(message, "number") && message.number !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.number);
            if (message.hello != null && $Object.hasOwnProperty.call(message, "hello"))
                $root.shardlab.Hello.encode(message.hello, writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
            if (message.mapVersion != null && $Object.hasOwnProperty.call(message, "mapVersion") && message.mapVersion !== 0)
                writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.mapVersion);
            if (message.reports != null && message.reports.length)
                for (let i = 0; i < message.reports.length; ++i)
                    $root.shardlab.Report.encode(message.reports[i], writer.uint32(/* id 4, wireType 2 =*/34).fork(), _depth + 1).ldelim();
            if (message.load != null && $Object.hasOwnProperty.call(message, "load"))
                $root.shardlab.NodeLoad.encode(message.load, writer.uint32(/* id 5, wireType 2 =*/42).fork(), _depth + 1).ldelim();
            if (message.transitions != null && message.transitions.length)
                for (let i = 0; i < message.transitions.length; ++i)
                    $root.shardlab.Transition.encode(message.transitions[i], writer.uint32(/* id 6, wireType 2 =*/50).fork(), _depth + 1).ldelim();
            if (message.replicaCounts != null && $Object.hasOwnProperty.call(message, "replicaCounts"))
                for (let keys = $Object.keys(message.replicaCounts), i = 0; i < keys.length; ++i)
                    writer.uint32(/* id 7, wireType 2 =*/58).fork().uint32(/* id 1, wireType 2 =*/10).string(keys[i]).uint32(/* id 2, wireType 0 =*/16).uint32(message.replicaCounts[keys[i]]).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a NodeMessage message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.NodeMessage
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.NodeMessage & shardlab.NodeMessage.$Shape} NodeMessage
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        NodeMessage.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, key, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.NodeMessage();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.number = value;
                        else
                            delete message.number;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        message.hello = $root.shardlab.Hello.decode(reader, reader.size(), $undefined, _depth + 1, message.hello);
                        message._hello = "hello";
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.mapVersion = value;
                        else
                            delete message.mapVersion;
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        if (!(message.reports && message.reports.length))
                            message.reports = [];
                        message.reports.push($root.shardlab.Report.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 5: {
                        if (wireType !== 2)
                            break;
                        message.load = $root.shardlab.NodeLoad.decode(reader, reader.size(), $undefined, _depth + 1, message.load);
                        message._load = "load";
                        continue;
                    }
                case 6: {
                        if (wireType !== 2)
                            break;
                        if (!(message.transitions && message.transitions.length))
                            message.transitions = [];
                        message.transitions.push($root.shardlab.Transition.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 7: {
                        if (wireType !== 2)
                            break;
                        if (message.replicaCounts === $util.emptyObject)
                            message.replicaCounts = {};
                        let end2 = reader.size() + reader.pos;
                        if (end2 > reader.len)
                            throw $RangeError("index out of range");
                        reader.len = end2;
                        key = "";
                        value = 0;
                        while (reader.pos < end2) {
                            let tag2 = reader.tag();
                            wireType = tag2 & 7;
                            switch (tag2 >>>= 3) {
                            case 1:
                                if (wireType !== 2)
                                    break;
                                key = reader.stringVerify();
                                continue;
                            case 2:
                                if (wireType !== 0)
                                    break;
                                value = reader.uint32();
                                continue;
                            }
                            reader.skipType(wireType, _depth, tag2);
                        }
                        if (reader.pos !== end2)
                            throw $RangeError("index out of range");
                        reader.len = end;
                        if (key === "__proto__")
                            $util.makeProp(message.replicaCounts, key);
                        message.replicaCounts[key] = value;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return NodeMessage;
    })();

    shardlab.Hello = (function() {

        /**
         * Properties of a Hello.
         * @typedef {Object} shardlab.Hello.$Properties
         * @property {string} [id] Hello id
         * @property {string} [address] Hello address
         * @property {number} [storageId] Hello storageId
         * @property {string} [clusterId] Hello clusterId
         * @property {boolean|null} [durable] Hello durable
         * @property {string|null} [zone] Hello zone
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Hello.
         * @memberof shardlab
         * @interface IHello
         * @augments shardlab.Hello.$Properties
         * @deprecated Use shardlab.Hello.$Properties instead.
         */

        /**
         * Shape of a Hello.
         * @typedef {shardlab.Hello.$Properties} shardlab.Hello.$Shape
         */

        /**
         * Constructs a new Hello.
         * @memberof shardlab
         * @classdesc Represents a Hello.
         * @constructor
         * @param {shardlab.Hello.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Hello = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Hello id.
         * @member {string} id
         * @memberof shardlab.Hello
         * @instance
         */
        Hello.prototype.id = "";

        /**
         * Hello address.
         * @member {string} address
         * @memberof shardlab.Hello
         * @instance
         */
        Hello.prototype.address = "";

        /**
         * Hello storageId.
         * @member {number} storageId
         * @memberof shardlab.Hello
         * @instance
         */
        Hello.prototype.storageId = 0;

        /**
         * Hello clusterId.
         * @member {string} clusterId
         * @memberof shardlab.Hello
         * @instance
         */
        Hello.prototype.clusterId = "";

        /**
         * Hello durable.
         * @member {boolean|null} durable
         * @memberof shardlab.Hello
         * @instance
         */
        Hello.prototype.durable = null;

        /**
         * Hello zone.
         * @member {string|null} zone
         * @memberof shardlab.Hello
         * @instance
         */
        Hello.prototype.zone = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Hello.prototype, "_durable", {
            get: $util.oneOfGetter($oneOfFields = ["durable"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Hello.prototype, "_zone", {
            get: $util.oneOfGetter($oneOfFields = ["zone"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified Hello message. Does not implicitly {@link shardlab.Hello.verify|verify} messages.
         * @function encode
         * @memberof shardlab.Hello
         * @static
         * @param {shardlab.Hello.$Properties} message Hello message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Hello.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.id != null && $Object.hasOwnProperty.call(message, "id") && message.id !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.id);
            if (message.address != null && $Object.hasOwnProperty.call(message, "address") && message.address !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message.address);
            if (message.storageId != null && $Object.hasOwnProperty.call(message, "storageId") && message.storageId !== 0)
                writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.storageId);
            if (message.clusterId != null && $Object.hasOwnProperty.call(message, "clusterId") && message.clusterId !== "")
                writer.uint32(/* id 4, wireType 2 =*/34).string(message.clusterId);
            if (message.durable != null && $Object.hasOwnProperty.call(message, "durable"))
                writer.uint32(/* id 5, wireType 0 =*/40).bool(message.durable);
            if (message.zone != null && $Object.hasOwnProperty.call(message, "zone"))
                writer.uint32(/* id 12, wireType 2 =*/98).string(message.zone);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Hello message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.Hello
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.Hello & shardlab.Hello.$Shape} Hello
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Hello.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.Hello();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.id = value;
                        else
                            delete message.id;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.address = value;
                        else
                            delete message.address;
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.storageId = value;
                        else
                            delete message.storageId;
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.clusterId = value;
                        else
                            delete message.clusterId;
                        continue;
                    }
                case 5: {
                        if (wireType !== 0)
                            break;
                        message.durable = reader.bool();
                        message._durable = "durable";
                        continue;
                    }
                case 12: {
                        if (wireType !== 2)
                            break;
                        message.zone = reader.stringVerify();
                        message._zone = "zone";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Hello;
    })();

    shardlab.Report = (function() {

        /**
         * Properties of a Report.
         * @typedef {Object} shardlab.Report.$Properties
         * @property {shardlab.Report.Kind} [kind] Report kind
         * @property {number} [partition] Report partition
         * @property {number} [epoch] Report epoch
         * @property {Array.<number>} [members] Report members
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Report.
         * @memberof shardlab
         * @interface IReport
         * @augments shardlab.Report.$Properties
         * @deprecated Use shardlab.Report.$Properties instead.
         */

        /**
         * Shape of a Report.
         * @typedef {shardlab.Report.$Properties} shardlab.Report.$Shape
         */

        /**
         * Constructs a new Report.
         * @memberof shardlab
         * @classdesc Represents a Report.
         * @constructor
         * @param {shardlab.Report.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Report = function (properties) {
            this.members = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Report kind.
         * @member {shardlab.Report.Kind} kind
         * @memberof shardlab.Report
         * @instance
         */
        Report.prototype.kind = 0;

        /**
         * Report partition.
         * @member {number} partition
         * @memberof shardlab.Report
         * @instance
         */
        Report.prototype.partition = 0;

        /**
         * Report epoch.
         * @member {number} epoch
         * @memberof shardlab.Report
         * @instance
         */
        Report.prototype.epoch = 0;

        /**
         * Report members.
         * @member {Array.<number>} members
         * @memberof shardlab.Report
         * @instance
         */
        Report.prototype.members = $util.emptyArray;

        /**
         * Encodes the specified Report message. Does not implicitly {@link shardlab.Report.verify|verify} messages.
         * @function encode
         * @memberof shardlab.Report
         * @static
         * @param {shardlab.Report.$Properties} message Report message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Report.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.kind != null && $Object.hasOwnProperty.call(message, "kind") && message.kind !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).int32(message.kind);
            if (message.partition != null && $Object.hasOwnProperty.call(message, "partition") && message.partition !== 0)
                writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.partition);
            if (message.epoch != null && $Object.hasOwnProperty.call(message, "epoch") && message.epoch !== 0)
                writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.epoch);
            if (message.members != null && message.members.length)
                writer.uint32(/* id 4, wireType 2 =*/34).uint32s(message.members);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Report message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.Report
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.Report & shardlab.Report.$Shape} Report
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Report.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.Report();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.int32())
                            message.kind = value;
                        else
                            delete message.kind;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.partition = value;
                        else
                            delete message.partition;
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.epoch = value;
                        else
                            delete message.epoch;
                        continue;
                    }
                case 4: {
                        if (wireType === 2) {
                            if (!(message.members && message.members.length))
                                message.members = [];
                            reader.uint32s(message.members);
                            continue;
                        }
                        if (wireType !== 0)
                            break;
                        if (!(message.members && message.members.length))
                            message.members = [];
                        message.members.push(reader.uint32());
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        /**
         * Kind enum.
         * @name shardlab.Report.Kind
         * @enum {number}
         * @property {number} SERVING=0 SERVING value
         * @property {number} HANDOFF=1 HANDOFF value
         * @property {number} CAUGHT_UP=2 CAUGHT_UP value
         * @property {number} NEED_EPOCH=3 NEED_EPOCH value
         * @property {number} STUCK=4 STUCK value
         */
        Report.Kind = (function() {
            const valuesById = $Object.create(null), values = $Object.create(valuesById);
            values[valuesById[0] = "SERVING"] = 0;
            values[valuesById[1] = "HANDOFF"] = 1;
            values[valuesById[2] = "CAUGHT_UP"] = 2;
            values[valuesById[3] = "NEED_EPOCH"] = 3;
            values[valuesById[4] = "STUCK"] = 4;
            return values;
        })();

        return Report;
    })();

    shardlab.NodeLoad = (function() {

        /**
         * Properties of a NodeLoad.
         * @typedef {Object} shardlab.NodeLoad.$Properties
         * @property {number} [records] NodeLoad records
         * @property {number} [storedBytes] NodeLoad storedBytes
         * @property {number} [memoryBytes] NodeLoad memoryBytes
         * @property {boolean} [full] NodeLoad full
         * @property {number} [reads] NodeLoad reads
         * @property {number} [writes] NodeLoad writes
         * @property {number} [scannedRecords] NodeLoad scannedRecords
         * @property {number} [copiedRecords] NodeLoad copiedRecords
         * @property {number} [copiedBytes] NodeLoad copiedBytes
         * @property {number} [scans] NodeLoad scans
         * @property {string|null} [diskFailure] NodeLoad diskFailure
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a NodeLoad.
         * @memberof shardlab
         * @interface INodeLoad
         * @augments shardlab.NodeLoad.$Properties
         * @deprecated Use shardlab.NodeLoad.$Properties instead.
         */

        /**
         * Shape of a NodeLoad.
         * @typedef {shardlab.NodeLoad.$Properties} shardlab.NodeLoad.$Shape
         */

        /**
         * Constructs a new NodeLoad.
         * @memberof shardlab
         * @classdesc Represents a NodeLoad.
         * @constructor
         * @param {shardlab.NodeLoad.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const NodeLoad = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * NodeLoad records.
         * @member {number} records
         * @memberof shardlab.NodeLoad
         * @instance
         */
        NodeLoad.prototype.records = 0;

        /**
         * NodeLoad storedBytes.
         * @member {number} storedBytes
         * @memberof shardlab.NodeLoad
         * @instance
         */
        NodeLoad.prototype.storedBytes = 0;

        /**
         * NodeLoad memoryBytes.
         * @member {number} memoryBytes
         * @memberof shardlab.NodeLoad
         * @instance
         */
        NodeLoad.prototype.memoryBytes = 0;

        /**
         * NodeLoad full.
         * @member {boolean} full
         * @memberof shardlab.NodeLoad
         * @instance
         */
        NodeLoad.prototype.full = false;

        /**
         * NodeLoad reads.
         * @member {number} reads
         * @memberof shardlab.NodeLoad
         * @instance
         */
        NodeLoad.prototype.reads = 0;

        /**
         * NodeLoad writes.
         * @member {number} writes
         * @memberof shardlab.NodeLoad
         * @instance
         */
        NodeLoad.prototype.writes = 0;

        /**
         * NodeLoad scannedRecords.
         * @member {number} scannedRecords
         * @memberof shardlab.NodeLoad
         * @instance
         */
        NodeLoad.prototype.scannedRecords = 0;

        /**
         * NodeLoad copiedRecords.
         * @member {number} copiedRecords
         * @memberof shardlab.NodeLoad
         * @instance
         */
        NodeLoad.prototype.copiedRecords = 0;

        /**
         * NodeLoad copiedBytes.
         * @member {number} copiedBytes
         * @memberof shardlab.NodeLoad
         * @instance
         */
        NodeLoad.prototype.copiedBytes = 0;

        /**
         * NodeLoad scans.
         * @member {number} scans
         * @memberof shardlab.NodeLoad
         * @instance
         */
        NodeLoad.prototype.scans = 0;

        /**
         * NodeLoad diskFailure.
         * @member {string|null} diskFailure
         * @memberof shardlab.NodeLoad
         * @instance
         */
        NodeLoad.prototype.diskFailure = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(NodeLoad.prototype, "_diskFailure", {
            get: $util.oneOfGetter($oneOfFields = ["diskFailure"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified NodeLoad message. Does not implicitly {@link shardlab.NodeLoad.verify|verify} messages.
         * @function encode
         * @memberof shardlab.NodeLoad
         * @static
         * @param {shardlab.NodeLoad.$Properties} message NodeLoad message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        NodeLoad.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.records != null && $Object.hasOwnProperty.call(message, "records") && !$Object.is(message.records, 0))
                writer.uint32(/* id 1, wireType 1 =*/9).double(message.records);
            if (message.storedBytes != null && $Object.hasOwnProperty.call(message, "storedBytes") && !$Object.is(message.storedBytes, 0))
                writer.uint32(/* id 2, wireType 1 =*/17).double(message.storedBytes);
            if (message.memoryBytes != null && $Object.hasOwnProperty.call(message, "memoryBytes") && !$Object.is(message.memoryBytes, 0))
                writer.uint32(/* id 3, wireType 1 =*/25).double(message.memoryBytes);
            if (message.full != null && $Object.hasOwnProperty.call(message, "full") && message.full !== false)
                writer.uint32(/* id 4, wireType 0 =*/32).bool(message.full);
            if (message.reads != null && $Object.hasOwnProperty.call(message, "reads") && !$Object.is(message.reads, 0))
                writer.uint32(/* id 5, wireType 1 =*/41).double(message.reads);
            if (message.writes != null && $Object.hasOwnProperty.call(message, "writes") && !$Object.is(message.writes, 0))
                writer.uint32(/* id 6, wireType 1 =*/49).double(message.writes);
            if (message.scannedRecords != null && $Object.hasOwnProperty.call(message, "scannedRecords") && !$Object.is(message.scannedRecords, 0))
                writer.uint32(/* id 7, wireType 1 =*/57).double(message.scannedRecords);
            if (message.copiedRecords != null && $Object.hasOwnProperty.call(message, "copiedRecords") && !$Object.is(message.copiedRecords, 0))
                writer.uint32(/* id 8, wireType 1 =*/65).double(message.copiedRecords);
            if (message.copiedBytes != null && $Object.hasOwnProperty.call(message, "copiedBytes") && !$Object.is(message.copiedBytes, 0))
                writer.uint32(/* id 9, wireType 1 =*/73).double(message.copiedBytes);
            if (message.scans != null && $Object.hasOwnProperty.call(message, "scans") && message.scans !== 0)
                writer.uint32(/* id 10, wireType 0 =*/80).uint32(message.scans);
            if (message.diskFailure != null && $Object.hasOwnProperty.call(message, "diskFailure"))
                writer.uint32(/* id 11, wireType 2 =*/90).string(message.diskFailure);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a NodeLoad message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.NodeLoad
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.NodeLoad & shardlab.NodeLoad.$Shape} NodeLoad
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        NodeLoad.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.NodeLoad();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.records = value;
                        else
                            delete message.records;
                        continue;
                    }
                case 2: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.storedBytes = value;
                        else
                            delete message.storedBytes;
                        continue;
                    }
                case 3: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.memoryBytes = value;
                        else
                            delete message.memoryBytes;
                        continue;
                    }
                case 4: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.full = value;
                        else
                            delete message.full;
                        continue;
                    }
                case 5: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.reads = value;
                        else
                            delete message.reads;
                        continue;
                    }
                case 6: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.writes = value;
                        else
                            delete message.writes;
                        continue;
                    }
                case 7: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.scannedRecords = value;
                        else
                            delete message.scannedRecords;
                        continue;
                    }
                case 8: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.copiedRecords = value;
                        else
                            delete message.copiedRecords;
                        continue;
                    }
                case 9: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.copiedBytes = value;
                        else
                            delete message.copiedBytes;
                        continue;
                    }
                case 10: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.scans = value;
                        else
                            delete message.scans;
                        continue;
                    }
                case 11: {
                        if (wireType !== 2)
                            break;
                        message.diskFailure = reader.stringVerify();
                        message._diskFailure = "diskFailure";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return NodeLoad;
    })();

    shardlab.CoordinatorMessage = (function() {

        /**
         * Properties of a CoordinatorMessage.
         * @typedef {Object} shardlab.CoordinatorMessage.$Properties
         * @property {shardlab.MapUpdate.$Properties|null} [map] CoordinatorMessage map
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a CoordinatorMessage.
         * @memberof shardlab
         * @interface ICoordinatorMessage
         * @augments shardlab.CoordinatorMessage.$Properties
         * @deprecated Use shardlab.CoordinatorMessage.$Properties instead.
         */

        /**
         * Shape of a CoordinatorMessage.
         * @typedef {{
         *   map?: shardlab.MapUpdate.$Shape|null;
         *   $unknowns?: Array.<Uint8Array>;
         * }} shardlab.CoordinatorMessage.$Shape
         */

        /**
         * Constructs a new CoordinatorMessage.
         * @memberof shardlab
         * @classdesc Represents a CoordinatorMessage.
         * @constructor
         * @param {shardlab.CoordinatorMessage.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const CoordinatorMessage = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * CoordinatorMessage map.
         * @member {shardlab.MapUpdate|null} map
         * @memberof shardlab.CoordinatorMessage
         * @instance
         */
        CoordinatorMessage.prototype.map = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(CoordinatorMessage.prototype, "_map", {
            get: $util.oneOfGetter($oneOfFields = ["map"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified CoordinatorMessage message. Does not implicitly {@link shardlab.CoordinatorMessage.verify|verify} messages.
         * @function encode
         * @memberof shardlab.CoordinatorMessage
         * @static
         * @param {shardlab.CoordinatorMessage.$Properties} message CoordinatorMessage message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        CoordinatorMessage.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.map != null && $Object.hasOwnProperty.call(message, "map"))
                $root.shardlab.MapUpdate.encode(message.map, writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a CoordinatorMessage message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.CoordinatorMessage
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.CoordinatorMessage & shardlab.CoordinatorMessage.$Shape} CoordinatorMessage
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        CoordinatorMessage.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.CoordinatorMessage();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        message.map = $root.shardlab.MapUpdate.decode(reader, reader.size(), $undefined, _depth + 1, message.map);
                        message._map = "map";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return CoordinatorMessage;
    })();

    shardlab.NodeStatus = (function() {

        /**
         * Properties of a NodeStatus.
         * @typedef {Object} shardlab.NodeStatus.$Properties
         * @property {string} [id] NodeStatus id
         * @property {string} [address] NodeStatus address
         * @property {string} [state] NodeStatus state
         * @property {number} [primaries] NodeStatus primaries
         * @property {number} [copies] NodeStatus copies
         * @property {shardlab.NodeLoad.$Properties|null} [load] NodeStatus load
         * @property {number} [storageId] NodeStatus storageId
         * @property {boolean} [gone] NodeStatus gone
         * @property {Array.<number>} [awaited] NodeStatus awaited
         * @property {string|null} [zone] NodeStatus zone
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a NodeStatus.
         * @memberof shardlab
         * @interface INodeStatus
         * @augments shardlab.NodeStatus.$Properties
         * @deprecated Use shardlab.NodeStatus.$Properties instead.
         */

        /**
         * Shape of a NodeStatus.
         * @typedef {shardlab.NodeStatus.$Properties} shardlab.NodeStatus.$Shape
         */

        /**
         * Constructs a new NodeStatus.
         * @memberof shardlab
         * @classdesc Represents a NodeStatus.
         * @constructor
         * @param {shardlab.NodeStatus.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const NodeStatus = function (properties) {
            this.awaited = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * NodeStatus id.
         * @member {string} id
         * @memberof shardlab.NodeStatus
         * @instance
         */
        NodeStatus.prototype.id = "";

        /**
         * NodeStatus address.
         * @member {string} address
         * @memberof shardlab.NodeStatus
         * @instance
         */
        NodeStatus.prototype.address = "";

        /**
         * NodeStatus state.
         * @member {string} state
         * @memberof shardlab.NodeStatus
         * @instance
         */
        NodeStatus.prototype.state = "";

        /**
         * NodeStatus primaries.
         * @member {number} primaries
         * @memberof shardlab.NodeStatus
         * @instance
         */
        NodeStatus.prototype.primaries = 0;

        /**
         * NodeStatus copies.
         * @member {number} copies
         * @memberof shardlab.NodeStatus
         * @instance
         */
        NodeStatus.prototype.copies = 0;

        /**
         * NodeStatus load.
         * @member {shardlab.NodeLoad|null} load
         * @memberof shardlab.NodeStatus
         * @instance
         */
        NodeStatus.prototype.load = null;

        /**
         * NodeStatus storageId.
         * @member {number} storageId
         * @memberof shardlab.NodeStatus
         * @instance
         */
        NodeStatus.prototype.storageId = 0;

        /**
         * NodeStatus gone.
         * @member {boolean} gone
         * @memberof shardlab.NodeStatus
         * @instance
         */
        NodeStatus.prototype.gone = false;

        /**
         * NodeStatus awaited.
         * @member {Array.<number>} awaited
         * @memberof shardlab.NodeStatus
         * @instance
         */
        NodeStatus.prototype.awaited = $util.emptyArray;

        /**
         * NodeStatus zone.
         * @member {string|null} zone
         * @memberof shardlab.NodeStatus
         * @instance
         */
        NodeStatus.prototype.zone = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(NodeStatus.prototype, "_load", {
            get: $util.oneOfGetter($oneOfFields = ["load"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(NodeStatus.prototype, "_zone", {
            get: $util.oneOfGetter($oneOfFields = ["zone"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified NodeStatus message. Does not implicitly {@link shardlab.NodeStatus.verify|verify} messages.
         * @function encode
         * @memberof shardlab.NodeStatus
         * @static
         * @param {shardlab.NodeStatus.$Properties} message NodeStatus message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        NodeStatus.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.id != null && $Object.hasOwnProperty.call(message, "id") && message.id !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.id);
            if (message.address != null && $Object.hasOwnProperty.call(message, "address") && message.address !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message.address);
            if (message.state != null && $Object.hasOwnProperty.call(message, "state") && message.state !== "")
                writer.uint32(/* id 3, wireType 2 =*/26).string(message.state);
            if (message.primaries != null && $Object.hasOwnProperty.call(message, "primaries") && message.primaries !== 0)
                writer.uint32(/* id 4, wireType 0 =*/32).uint32(message.primaries);
            if (message.copies != null && $Object.hasOwnProperty.call(message, "copies") && message.copies !== 0)
                writer.uint32(/* id 5, wireType 0 =*/40).uint32(message.copies);
            if (message.load != null && $Object.hasOwnProperty.call(message, "load"))
                $root.shardlab.NodeLoad.encode(message.load, writer.uint32(/* id 6, wireType 2 =*/50).fork(), _depth + 1).ldelim();
            if (message.storageId != null && $Object.hasOwnProperty.call(message, "storageId") && message.storageId !== 0)
                writer.uint32(/* id 7, wireType 0 =*/56).uint32(message.storageId);
            if (message.gone != null && $Object.hasOwnProperty.call(message, "gone") && message.gone !== false)
                writer.uint32(/* id 8, wireType 0 =*/64).bool(message.gone);
            if (message.awaited != null && message.awaited.length)
                writer.uint32(/* id 9, wireType 2 =*/74).uint32s(message.awaited);
            if (message.zone != null && $Object.hasOwnProperty.call(message, "zone"))
                writer.uint32(/* id 12, wireType 2 =*/98).string(message.zone);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a NodeStatus message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.NodeStatus
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.NodeStatus & shardlab.NodeStatus.$Shape} NodeStatus
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        NodeStatus.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.NodeStatus();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.id = value;
                        else
                            delete message.id;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.address = value;
                        else
                            delete message.address;
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.state = value;
                        else
                            delete message.state;
                        continue;
                    }
                case 4: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.primaries = value;
                        else
                            delete message.primaries;
                        continue;
                    }
                case 5: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.copies = value;
                        else
                            delete message.copies;
                        continue;
                    }
                case 6: {
                        if (wireType !== 2)
                            break;
                        message.load = $root.shardlab.NodeLoad.decode(reader, reader.size(), $undefined, _depth + 1, message.load);
                        message._load = "load";
                        continue;
                    }
                case 7: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.storageId = value;
                        else
                            delete message.storageId;
                        continue;
                    }
                case 8: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.gone = value;
                        else
                            delete message.gone;
                        continue;
                    }
                case 9: {
                        if (wireType === 2) {
                            if (!(message.awaited && message.awaited.length))
                                message.awaited = [];
                            reader.uint32s(message.awaited);
                            continue;
                        }
                        if (wireType !== 0)
                            break;
                        if (!(message.awaited && message.awaited.length))
                            message.awaited = [];
                        message.awaited.push(reader.uint32());
                        continue;
                    }
                case 12: {
                        if (wireType !== 2)
                            break;
                        message.zone = reader.stringVerify();
                        message._zone = "zone";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return NodeStatus;
    })();

    shardlab.ClusterStatus = (function() {

        /**
         * Properties of a ClusterStatus.
         * @typedef {Object} shardlab.ClusterStatus.$Properties
         * @property {string} [clusterId] ClusterStatus clusterId
         * @property {number} [mapVersion] ClusterStatus mapVersion
         * @property {number} [partitions] ClusterStatus partitions
         * @property {number} [replicas] ClusterStatus replicas
         * @property {number} [minCopies] ClusterStatus minCopies
         * @property {boolean} [settled] ClusterStatus settled
         * @property {Array.<shardlab.NodeStatus.$Properties>} [nodes] ClusterStatus nodes
         * @property {number} [migrations] ClusterStatus migrations
         * @property {number} [underReplicated] ClusterStatus underReplicated
         * @property {Array.<number>} [unavailable] ClusterStatus unavailable
         * @property {Array.<number>} [lost] ClusterStatus lost
         * @property {shardlab.Settings.$Properties|null} [settings] ClusterStatus settings
         * @property {string} [feed] ClusterStatus feed
         * @property {number} [catalogApplied] ClusterStatus catalogApplied
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a ClusterStatus.
         * @memberof shardlab
         * @interface IClusterStatus
         * @augments shardlab.ClusterStatus.$Properties
         * @deprecated Use shardlab.ClusterStatus.$Properties instead.
         */

        /**
         * Shape of a ClusterStatus.
         * @typedef {shardlab.ClusterStatus.$Properties} shardlab.ClusterStatus.$Shape
         */

        /**
         * Constructs a new ClusterStatus.
         * @memberof shardlab
         * @classdesc Represents a ClusterStatus.
         * @constructor
         * @param {shardlab.ClusterStatus.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ClusterStatus = function (properties) {
            this.nodes = [];
            this.unavailable = [];
            this.lost = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ClusterStatus clusterId.
         * @member {string} clusterId
         * @memberof shardlab.ClusterStatus
         * @instance
         */
        ClusterStatus.prototype.clusterId = "";

        /**
         * ClusterStatus mapVersion.
         * @member {number} mapVersion
         * @memberof shardlab.ClusterStatus
         * @instance
         */
        ClusterStatus.prototype.mapVersion = 0;

        /**
         * ClusterStatus partitions.
         * @member {number} partitions
         * @memberof shardlab.ClusterStatus
         * @instance
         */
        ClusterStatus.prototype.partitions = 0;

        /**
         * ClusterStatus replicas.
         * @member {number} replicas
         * @memberof shardlab.ClusterStatus
         * @instance
         */
        ClusterStatus.prototype.replicas = 0;

        /**
         * ClusterStatus minCopies.
         * @member {number} minCopies
         * @memberof shardlab.ClusterStatus
         * @instance
         */
        ClusterStatus.prototype.minCopies = 0;

        /**
         * ClusterStatus settled.
         * @member {boolean} settled
         * @memberof shardlab.ClusterStatus
         * @instance
         */
        ClusterStatus.prototype.settled = false;

        /**
         * ClusterStatus nodes.
         * @member {Array.<shardlab.NodeStatus>} nodes
         * @memberof shardlab.ClusterStatus
         * @instance
         */
        ClusterStatus.prototype.nodes = $util.emptyArray;

        /**
         * ClusterStatus migrations.
         * @member {number} migrations
         * @memberof shardlab.ClusterStatus
         * @instance
         */
        ClusterStatus.prototype.migrations = 0;

        /**
         * ClusterStatus underReplicated.
         * @member {number} underReplicated
         * @memberof shardlab.ClusterStatus
         * @instance
         */
        ClusterStatus.prototype.underReplicated = 0;

        /**
         * ClusterStatus unavailable.
         * @member {Array.<number>} unavailable
         * @memberof shardlab.ClusterStatus
         * @instance
         */
        ClusterStatus.prototype.unavailable = $util.emptyArray;

        /**
         * ClusterStatus lost.
         * @member {Array.<number>} lost
         * @memberof shardlab.ClusterStatus
         * @instance
         */
        ClusterStatus.prototype.lost = $util.emptyArray;

        /**
         * ClusterStatus settings.
         * @member {shardlab.Settings|null} settings
         * @memberof shardlab.ClusterStatus
         * @instance
         */
        ClusterStatus.prototype.settings = null;

        /**
         * ClusterStatus feed.
         * @member {string} feed
         * @memberof shardlab.ClusterStatus
         * @instance
         */
        ClusterStatus.prototype.feed = "";

        /**
         * ClusterStatus catalogApplied.
         * @member {number} catalogApplied
         * @memberof shardlab.ClusterStatus
         * @instance
         */
        ClusterStatus.prototype.catalogApplied = 0;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(ClusterStatus.prototype, "_settings", {
            get: $util.oneOfGetter($oneOfFields = ["settings"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified ClusterStatus message. Does not implicitly {@link shardlab.ClusterStatus.verify|verify} messages.
         * @function encode
         * @memberof shardlab.ClusterStatus
         * @static
         * @param {shardlab.ClusterStatus.$Properties} message ClusterStatus message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        ClusterStatus.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.clusterId != null && $Object.hasOwnProperty.call(message, "clusterId") && message.clusterId !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.clusterId);
            if (message.mapVersion != null && $Object.hasOwnProperty.call(message, "mapVersion") && message.mapVersion !== 0)
                writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.mapVersion);
            if (message.partitions != null && $Object.hasOwnProperty.call(message, "partitions") && message.partitions !== 0)
                writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.partitions);
            if (message.replicas != null && $Object.hasOwnProperty.call(message, "replicas") && message.replicas !== 0)
                writer.uint32(/* id 4, wireType 0 =*/32).uint32(message.replicas);
            if (message.minCopies != null && $Object.hasOwnProperty.call(message, "minCopies") && message.minCopies !== 0)
                writer.uint32(/* id 5, wireType 0 =*/40).uint32(message.minCopies);
            if (message.settled != null && $Object.hasOwnProperty.call(message, "settled") && message.settled !== false)
                writer.uint32(/* id 6, wireType 0 =*/48).bool(message.settled);
            if (message.nodes != null && message.nodes.length)
                for (let i = 0; i < message.nodes.length; ++i)
                    $root.shardlab.NodeStatus.encode(message.nodes[i], writer.uint32(/* id 7, wireType 2 =*/58).fork(), _depth + 1).ldelim();
            if (message.migrations != null && $Object.hasOwnProperty.call(message, "migrations") && message.migrations !== 0)
                writer.uint32(/* id 8, wireType 0 =*/64).uint32(message.migrations);
            if (message.underReplicated != null && $Object.hasOwnProperty.call(message, "underReplicated") && message.underReplicated !== 0)
                writer.uint32(/* id 9, wireType 0 =*/72).uint32(message.underReplicated);
            if (message.unavailable != null && message.unavailable.length)
                writer.uint32(/* id 10, wireType 2 =*/82).uint32s(message.unavailable);
            if (message.lost != null && message.lost.length)
                writer.uint32(/* id 11, wireType 2 =*/90).uint32s(message.lost);
            if (message.settings != null && $Object.hasOwnProperty.call(message, "settings"))
                $root.shardlab.Settings.encode(message.settings, writer.uint32(/* id 12, wireType 2 =*/98).fork(), _depth + 1).ldelim();
            if (message.feed != null && $Object.hasOwnProperty.call(message, "feed") && message.feed !== "")
                writer.uint32(/* id 13, wireType 2 =*/106).string(message.feed);
            if (message.catalogApplied != null && $Object.hasOwnProperty.call(message, "catalogApplied") && message.catalogApplied !== 0)
                writer.uint32(/* id 15, wireType 0 =*/120).uint32(message.catalogApplied);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a ClusterStatus message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.ClusterStatus
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.ClusterStatus & shardlab.ClusterStatus.$Shape} ClusterStatus
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ClusterStatus.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.ClusterStatus();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.clusterId = value;
                        else
                            delete message.clusterId;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.mapVersion = value;
                        else
                            delete message.mapVersion;
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.partitions = value;
                        else
                            delete message.partitions;
                        continue;
                    }
                case 4: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.replicas = value;
                        else
                            delete message.replicas;
                        continue;
                    }
                case 5: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.minCopies = value;
                        else
                            delete message.minCopies;
                        continue;
                    }
                case 6: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.settled = value;
                        else
                            delete message.settled;
                        continue;
                    }
                case 7: {
                        if (wireType !== 2)
                            break;
                        if (!(message.nodes && message.nodes.length))
                            message.nodes = [];
                        message.nodes.push($root.shardlab.NodeStatus.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 8: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.migrations = value;
                        else
                            delete message.migrations;
                        continue;
                    }
                case 9: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.underReplicated = value;
                        else
                            delete message.underReplicated;
                        continue;
                    }
                case 10: {
                        if (wireType === 2) {
                            if (!(message.unavailable && message.unavailable.length))
                                message.unavailable = [];
                            reader.uint32s(message.unavailable);
                            continue;
                        }
                        if (wireType !== 0)
                            break;
                        if (!(message.unavailable && message.unavailable.length))
                            message.unavailable = [];
                        message.unavailable.push(reader.uint32());
                        continue;
                    }
                case 11: {
                        if (wireType === 2) {
                            if (!(message.lost && message.lost.length))
                                message.lost = [];
                            reader.uint32s(message.lost);
                            continue;
                        }
                        if (wireType !== 0)
                            break;
                        if (!(message.lost && message.lost.length))
                            message.lost = [];
                        message.lost.push(reader.uint32());
                        continue;
                    }
                case 12: {
                        if (wireType !== 2)
                            break;
                        message.settings = $root.shardlab.Settings.decode(reader, reader.size(), $undefined, _depth + 1, message.settings);
                        message._settings = "settings";
                        continue;
                    }
                case 13: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.feed = value;
                        else
                            delete message.feed;
                        continue;
                    }
                case 15: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.catalogApplied = value;
                        else
                            delete message.catalogApplied;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return ClusterStatus;
    })();

    shardlab.RemoveNodeRequest = (function() {

        /**
         * Properties of a RemoveNodeRequest.
         * @typedef {Object} shardlab.RemoveNodeRequest.$Properties
         * @property {string} [id] RemoveNodeRequest id
         * @property {boolean} [force] RemoveNodeRequest force
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a RemoveNodeRequest.
         * @memberof shardlab
         * @interface IRemoveNodeRequest
         * @augments shardlab.RemoveNodeRequest.$Properties
         * @deprecated Use shardlab.RemoveNodeRequest.$Properties instead.
         */

        /**
         * Shape of a RemoveNodeRequest.
         * @typedef {shardlab.RemoveNodeRequest.$Properties} shardlab.RemoveNodeRequest.$Shape
         */

        /**
         * Constructs a new RemoveNodeRequest.
         * @memberof shardlab
         * @classdesc Represents a RemoveNodeRequest.
         * @constructor
         * @param {shardlab.RemoveNodeRequest.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const RemoveNodeRequest = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * RemoveNodeRequest id.
         * @member {string} id
         * @memberof shardlab.RemoveNodeRequest
         * @instance
         */
        RemoveNodeRequest.prototype.id = "";

        /**
         * RemoveNodeRequest force.
         * @member {boolean} force
         * @memberof shardlab.RemoveNodeRequest
         * @instance
         */
        RemoveNodeRequest.prototype.force = false;

        /**
         * Encodes the specified RemoveNodeRequest message. Does not implicitly {@link shardlab.RemoveNodeRequest.verify|verify} messages.
         * @function encode
         * @memberof shardlab.RemoveNodeRequest
         * @static
         * @param {shardlab.RemoveNodeRequest.$Properties} message RemoveNodeRequest message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        RemoveNodeRequest.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.id != null && $Object.hasOwnProperty.call(message, "id") && message.id !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.id);
            if (message.force != null && $Object.hasOwnProperty.call(message, "force") && message.force !== false)
                writer.uint32(/* id 2, wireType 0 =*/16).bool(message.force);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a RemoveNodeRequest message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.RemoveNodeRequest
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.RemoveNodeRequest & shardlab.RemoveNodeRequest.$Shape} RemoveNodeRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        RemoveNodeRequest.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.RemoveNodeRequest();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.id = value;
                        else
                            delete message.id;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.force = value;
                        else
                            delete message.force;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return RemoveNodeRequest;
    })();

    shardlab.ForgetStorageRequest = (function() {

        /**
         * Properties of a ForgetStorageRequest.
         * @typedef {Object} shardlab.ForgetStorageRequest.$Properties
         * @property {number} [storageId] ForgetStorageRequest storageId
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a ForgetStorageRequest.
         * @memberof shardlab
         * @interface IForgetStorageRequest
         * @augments shardlab.ForgetStorageRequest.$Properties
         * @deprecated Use shardlab.ForgetStorageRequest.$Properties instead.
         */

        /**
         * Shape of a ForgetStorageRequest.
         * @typedef {shardlab.ForgetStorageRequest.$Properties} shardlab.ForgetStorageRequest.$Shape
         */

        /**
         * Constructs a new ForgetStorageRequest.
         * @memberof shardlab
         * @classdesc Represents a ForgetStorageRequest.
         * @constructor
         * @param {shardlab.ForgetStorageRequest.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ForgetStorageRequest = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ForgetStorageRequest storageId.
         * @member {number} storageId
         * @memberof shardlab.ForgetStorageRequest
         * @instance
         */
        ForgetStorageRequest.prototype.storageId = 0;

        /**
         * Encodes the specified ForgetStorageRequest message. Does not implicitly {@link shardlab.ForgetStorageRequest.verify|verify} messages.
         * @function encode
         * @memberof shardlab.ForgetStorageRequest
         * @static
         * @param {shardlab.ForgetStorageRequest.$Properties} message ForgetStorageRequest message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        ForgetStorageRequest.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.storageId != null && $Object.hasOwnProperty.call(message, "storageId") && message.storageId !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.storageId);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a ForgetStorageRequest message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.ForgetStorageRequest
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.ForgetStorageRequest & shardlab.ForgetStorageRequest.$Shape} ForgetStorageRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ForgetStorageRequest.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.ForgetStorageRequest();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.storageId = value;
                        else
                            delete message.storageId;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return ForgetStorageRequest;
    })();

    shardlab.MovePartitionRequest = (function() {

        /**
         * Properties of a MovePartitionRequest.
         * @typedef {Object} shardlab.MovePartitionRequest.$Properties
         * @property {number} [partition] MovePartitionRequest partition
         * @property {string} [to] MovePartitionRequest to
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a MovePartitionRequest.
         * @memberof shardlab
         * @interface IMovePartitionRequest
         * @augments shardlab.MovePartitionRequest.$Properties
         * @deprecated Use shardlab.MovePartitionRequest.$Properties instead.
         */

        /**
         * Shape of a MovePartitionRequest.
         * @typedef {shardlab.MovePartitionRequest.$Properties} shardlab.MovePartitionRequest.$Shape
         */

        /**
         * Constructs a new MovePartitionRequest.
         * @memberof shardlab
         * @classdesc Represents a MovePartitionRequest.
         * @constructor
         * @param {shardlab.MovePartitionRequest.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const MovePartitionRequest = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * MovePartitionRequest partition.
         * @member {number} partition
         * @memberof shardlab.MovePartitionRequest
         * @instance
         */
        MovePartitionRequest.prototype.partition = 0;

        /**
         * MovePartitionRequest to.
         * @member {string} to
         * @memberof shardlab.MovePartitionRequest
         * @instance
         */
        MovePartitionRequest.prototype.to = "";

        /**
         * Encodes the specified MovePartitionRequest message. Does not implicitly {@link shardlab.MovePartitionRequest.verify|verify} messages.
         * @function encode
         * @memberof shardlab.MovePartitionRequest
         * @static
         * @param {shardlab.MovePartitionRequest.$Properties} message MovePartitionRequest message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        MovePartitionRequest.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.partition != null && $Object.hasOwnProperty.call(message, "partition") && message.partition !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.partition);
            if (message.to != null && $Object.hasOwnProperty.call(message, "to") && message.to !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message.to);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a MovePartitionRequest message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.MovePartitionRequest
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.MovePartitionRequest & shardlab.MovePartitionRequest.$Shape} MovePartitionRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        MovePartitionRequest.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.MovePartitionRequest();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.partition = value;
                        else
                            delete message.partition;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.to = value;
                        else
                            delete message.to;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return MovePartitionRequest;
    })();

    shardlab.Revived = (function() {

        /**
         * Properties of a Revived.
         * @typedef {Object} shardlab.Revived.$Properties
         * @property {Array.<number>} [partitions] Revived partitions
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Revived.
         * @memberof shardlab
         * @interface IRevived
         * @augments shardlab.Revived.$Properties
         * @deprecated Use shardlab.Revived.$Properties instead.
         */

        /**
         * Shape of a Revived.
         * @typedef {shardlab.Revived.$Properties} shardlab.Revived.$Shape
         */

        /**
         * Constructs a new Revived.
         * @memberof shardlab
         * @classdesc Represents a Revived.
         * @constructor
         * @param {shardlab.Revived.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Revived = function (properties) {
            this.partitions = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Revived partitions.
         * @member {Array.<number>} partitions
         * @memberof shardlab.Revived
         * @instance
         */
        Revived.prototype.partitions = $util.emptyArray;

        /**
         * Encodes the specified Revived message. Does not implicitly {@link shardlab.Revived.verify|verify} messages.
         * @function encode
         * @memberof shardlab.Revived
         * @static
         * @param {shardlab.Revived.$Properties} message Revived message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Revived.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.partitions != null && message.partitions.length)
                writer.uint32(/* id 1, wireType 2 =*/10).uint32s(message.partitions);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Revived message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.Revived
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.Revived & shardlab.Revived.$Shape} Revived
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Revived.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.Revived();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType === 2) {
                            if (!(message.partitions && message.partitions.length))
                                message.partitions = [];
                            reader.uint32s(message.partitions);
                            continue;
                        }
                        if (wireType !== 0)
                            break;
                        if (!(message.partitions && message.partitions.length))
                            message.partitions = [];
                        message.partitions.push(reader.uint32());
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Revived;
    })();

    shardlab.CoordinatorState = (function() {

        /**
         * Properties of a CoordinatorState.
         * @typedef {Object} shardlab.CoordinatorState.$Properties
         * @property {number} [format] CoordinatorState format
         * @property {shardlab.MapUpdate.$Properties|null} [map] CoordinatorState map
         * @property {Array.<shardlab.JobReport.$Properties>} [endedJobs] CoordinatorState endedJobs
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a CoordinatorState.
         * @memberof shardlab
         * @interface ICoordinatorState
         * @augments shardlab.CoordinatorState.$Properties
         * @deprecated Use shardlab.CoordinatorState.$Properties instead.
         */

        /**
         * Shape of a CoordinatorState.
         * @typedef {{
         *   format?: number;
         *   map?: shardlab.MapUpdate.$Shape|null;
         *   endedJobs?: Array.<shardlab.JobReport.$Shape>;
         *   $unknowns?: Array.<Uint8Array>;
         * }} shardlab.CoordinatorState.$Shape
         */

        /**
         * Constructs a new CoordinatorState.
         * @memberof shardlab
         * @classdesc Represents a CoordinatorState.
         * @constructor
         * @param {shardlab.CoordinatorState.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const CoordinatorState = function (properties) {
            this.endedJobs = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * CoordinatorState format.
         * @member {number} format
         * @memberof shardlab.CoordinatorState
         * @instance
         */
        CoordinatorState.prototype.format = 0;

        /**
         * CoordinatorState map.
         * @member {shardlab.MapUpdate|null} map
         * @memberof shardlab.CoordinatorState
         * @instance
         */
        CoordinatorState.prototype.map = null;

        /**
         * CoordinatorState endedJobs.
         * @member {Array.<shardlab.JobReport>} endedJobs
         * @memberof shardlab.CoordinatorState
         * @instance
         */
        CoordinatorState.prototype.endedJobs = $util.emptyArray;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(CoordinatorState.prototype, "_map", {
            get: $util.oneOfGetter($oneOfFields = ["map"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified CoordinatorState message. Does not implicitly {@link shardlab.CoordinatorState.verify|verify} messages.
         * @function encode
         * @memberof shardlab.CoordinatorState
         * @static
         * @param {shardlab.CoordinatorState.$Properties} message CoordinatorState message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        CoordinatorState.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.format != null && $Object.hasOwnProperty.call(message, "format") && message.format !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.format);
            if (message.map != null && $Object.hasOwnProperty.call(message, "map"))
                $root.shardlab.MapUpdate.encode(message.map, writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
            if (message.endedJobs != null && message.endedJobs.length)
                for (let i = 0; i < message.endedJobs.length; ++i)
                    $root.shardlab.JobReport.encode(message.endedJobs[i], writer.uint32(/* id 3, wireType 2 =*/26).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a CoordinatorState message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.CoordinatorState
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.CoordinatorState & shardlab.CoordinatorState.$Shape} CoordinatorState
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        CoordinatorState.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.CoordinatorState();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.format = value;
                        else
                            delete message.format;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        message.map = $root.shardlab.MapUpdate.decode(reader, reader.size(), $undefined, _depth + 1, message.map);
                        message._map = "map";
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        if (!(message.endedJobs && message.endedJobs.length))
                            message.endedJobs = [];
                        message.endedJobs.push($root.shardlab.JobReport.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return CoordinatorState;
    })();

    shardlab.Assignment = (function() {

        /**
         * Properties of an Assignment.
         * @typedef {Object} shardlab.Assignment.$Properties
         * @property {number} [partition] Assignment partition
         * @property {number} [epoch] Assignment epoch
         * @property {number} [primary] Assignment primary
         * @property {Array.<number>} [inSync] Assignment inSync
         * @property {Array.<number>} [learners] Assignment learners
         * @property {Array.<number>} [keepers] Assignment keepers
         * @property {number} [origin] Assignment origin
         * @property {Array.<number>} [silent] Assignment silent
         * @property {boolean} [alone] Assignment alone
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of an Assignment.
         * @memberof shardlab
         * @interface IAssignment
         * @augments shardlab.Assignment.$Properties
         * @deprecated Use shardlab.Assignment.$Properties instead.
         */

        /**
         * Shape of an Assignment.
         * @typedef {shardlab.Assignment.$Properties} shardlab.Assignment.$Shape
         */

        /**
         * Constructs a new Assignment.
         * @memberof shardlab
         * @classdesc Represents an Assignment.
         * @constructor
         * @param {shardlab.Assignment.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Assignment = function (properties) {
            this.inSync = [];
            this.learners = [];
            this.keepers = [];
            this.silent = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Assignment partition.
         * @member {number} partition
         * @memberof shardlab.Assignment
         * @instance
         */
        Assignment.prototype.partition = 0;

        /**
         * Assignment epoch.
         * @member {number} epoch
         * @memberof shardlab.Assignment
         * @instance
         */
        Assignment.prototype.epoch = 0;

        /**
         * Assignment primary.
         * @member {number} primary
         * @memberof shardlab.Assignment
         * @instance
         */
        Assignment.prototype.primary = 0;

        /**
         * Assignment inSync.
         * @member {Array.<number>} inSync
         * @memberof shardlab.Assignment
         * @instance
         */
        Assignment.prototype.inSync = $util.emptyArray;

        /**
         * Assignment learners.
         * @member {Array.<number>} learners
         * @memberof shardlab.Assignment
         * @instance
         */
        Assignment.prototype.learners = $util.emptyArray;

        /**
         * Assignment keepers.
         * @member {Array.<number>} keepers
         * @memberof shardlab.Assignment
         * @instance
         */
        Assignment.prototype.keepers = $util.emptyArray;

        /**
         * Assignment origin.
         * @member {number} origin
         * @memberof shardlab.Assignment
         * @instance
         */
        Assignment.prototype.origin = 0;

        /**
         * Assignment silent.
         * @member {Array.<number>} silent
         * @memberof shardlab.Assignment
         * @instance
         */
        Assignment.prototype.silent = $util.emptyArray;

        /**
         * Assignment alone.
         * @member {boolean} alone
         * @memberof shardlab.Assignment
         * @instance
         */
        Assignment.prototype.alone = false;

        /**
         * Encodes the specified Assignment message. Does not implicitly {@link shardlab.Assignment.verify|verify} messages.
         * @function encode
         * @memberof shardlab.Assignment
         * @static
         * @param {shardlab.Assignment.$Properties} message Assignment message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Assignment.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.partition != null && $Object.hasOwnProperty.call(message, "partition") && message.partition !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.partition);
            if (message.epoch != null && $Object.hasOwnProperty.call(message, "epoch") && message.epoch !== 0)
                writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.epoch);
            if (message.primary != null && $Object.hasOwnProperty.call(message, "primary") && message.primary !== 0)
                writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.primary);
            if (message.inSync != null && message.inSync.length)
                writer.uint32(/* id 4, wireType 2 =*/34).uint32s(message.inSync);
            if (message.learners != null && message.learners.length)
                writer.uint32(/* id 5, wireType 2 =*/42).uint32s(message.learners);
            if (message.keepers != null && message.keepers.length)
                writer.uint32(/* id 6, wireType 2 =*/50).uint32s(message.keepers);
            if (message.origin != null && $Object.hasOwnProperty.call(message, "origin") && message.origin !== 0)
                writer.uint32(/* id 7, wireType 0 =*/56).uint32(message.origin);
            if (message.silent != null && message.silent.length)
                writer.uint32(/* id 8, wireType 2 =*/66).uint32s(message.silent);
            if (message.alone != null && $Object.hasOwnProperty.call(message, "alone") && message.alone !== false)
                writer.uint32(/* id 9, wireType 0 =*/72).bool(message.alone);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes an Assignment message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.Assignment
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.Assignment & shardlab.Assignment.$Shape} Assignment
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Assignment.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.Assignment();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.partition = value;
                        else
                            delete message.partition;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.epoch = value;
                        else
                            delete message.epoch;
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.primary = value;
                        else
                            delete message.primary;
                        continue;
                    }
                case 4: {
                        if (wireType === 2) {
                            if (!(message.inSync && message.inSync.length))
                                message.inSync = [];
                            reader.uint32s(message.inSync);
                            continue;
                        }
                        if (wireType !== 0)
                            break;
                        if (!(message.inSync && message.inSync.length))
                            message.inSync = [];
                        message.inSync.push(reader.uint32());
                        continue;
                    }
                case 5: {
                        if (wireType === 2) {
                            if (!(message.learners && message.learners.length))
                                message.learners = [];
                            reader.uint32s(message.learners);
                            continue;
                        }
                        if (wireType !== 0)
                            break;
                        if (!(message.learners && message.learners.length))
                            message.learners = [];
                        message.learners.push(reader.uint32());
                        continue;
                    }
                case 6: {
                        if (wireType === 2) {
                            if (!(message.keepers && message.keepers.length))
                                message.keepers = [];
                            reader.uint32s(message.keepers);
                            continue;
                        }
                        if (wireType !== 0)
                            break;
                        if (!(message.keepers && message.keepers.length))
                            message.keepers = [];
                        message.keepers.push(reader.uint32());
                        continue;
                    }
                case 7: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.origin = value;
                        else
                            delete message.origin;
                        continue;
                    }
                case 8: {
                        if (wireType === 2) {
                            if (!(message.silent && message.silent.length))
                                message.silent = [];
                            reader.uint32s(message.silent);
                            continue;
                        }
                        if (wireType !== 0)
                            break;
                        if (!(message.silent && message.silent.length))
                            message.silent = [];
                        message.silent.push(reader.uint32());
                        continue;
                    }
                case 9: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.alone = value;
                        else
                            delete message.alone;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Assignment;
    })();

    shardlab.NodeEntry = (function() {

        /**
         * Properties of a NodeEntry.
         * @typedef {Object} shardlab.NodeEntry.$Properties
         * @property {string} [id] NodeEntry id
         * @property {string} [address] NodeEntry address
         * @property {number} [storageId] NodeEntry storageId
         * @property {string} [state] NodeEntry state
         * @property {boolean} [gone] NodeEntry gone
         * @property {boolean} [leaving] NodeEntry leaving
         * @property {boolean|null} [durable] NodeEntry durable
         * @property {string|null} [zone] NodeEntry zone
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a NodeEntry.
         * @memberof shardlab
         * @interface INodeEntry
         * @augments shardlab.NodeEntry.$Properties
         * @deprecated Use shardlab.NodeEntry.$Properties instead.
         */

        /**
         * Shape of a NodeEntry.
         * @typedef {shardlab.NodeEntry.$Properties} shardlab.NodeEntry.$Shape
         */

        /**
         * Constructs a new NodeEntry.
         * @memberof shardlab
         * @classdesc Represents a NodeEntry.
         * @constructor
         * @param {shardlab.NodeEntry.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const NodeEntry = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * NodeEntry id.
         * @member {string} id
         * @memberof shardlab.NodeEntry
         * @instance
         */
        NodeEntry.prototype.id = "";

        /**
         * NodeEntry address.
         * @member {string} address
         * @memberof shardlab.NodeEntry
         * @instance
         */
        NodeEntry.prototype.address = "";

        /**
         * NodeEntry storageId.
         * @member {number} storageId
         * @memberof shardlab.NodeEntry
         * @instance
         */
        NodeEntry.prototype.storageId = 0;

        /**
         * NodeEntry state.
         * @member {string} state
         * @memberof shardlab.NodeEntry
         * @instance
         */
        NodeEntry.prototype.state = "";

        /**
         * NodeEntry gone.
         * @member {boolean} gone
         * @memberof shardlab.NodeEntry
         * @instance
         */
        NodeEntry.prototype.gone = false;

        /**
         * NodeEntry leaving.
         * @member {boolean} leaving
         * @memberof shardlab.NodeEntry
         * @instance
         */
        NodeEntry.prototype.leaving = false;

        /**
         * NodeEntry durable.
         * @member {boolean|null} durable
         * @memberof shardlab.NodeEntry
         * @instance
         */
        NodeEntry.prototype.durable = null;

        /**
         * NodeEntry zone.
         * @member {string|null} zone
         * @memberof shardlab.NodeEntry
         * @instance
         */
        NodeEntry.prototype.zone = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(NodeEntry.prototype, "_durable", {
            get: $util.oneOfGetter($oneOfFields = ["durable"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(NodeEntry.prototype, "_zone", {
            get: $util.oneOfGetter($oneOfFields = ["zone"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified NodeEntry message. Does not implicitly {@link shardlab.NodeEntry.verify|verify} messages.
         * @function encode
         * @memberof shardlab.NodeEntry
         * @static
         * @param {shardlab.NodeEntry.$Properties} message NodeEntry message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        NodeEntry.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.id != null && $Object.hasOwnProperty.call(message, "id") && message.id !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.id);
            if (message.address != null && $Object.hasOwnProperty.call(message, "address") && message.address !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message.address);
            if (message.storageId != null && $Object.hasOwnProperty.call(message, "storageId") && message.storageId !== 0)
                writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.storageId);
            if (message.state != null && $Object.hasOwnProperty.call(message, "state") && message.state !== "")
                writer.uint32(/* id 4, wireType 2 =*/34).string(message.state);
            if (message.gone != null && $Object.hasOwnProperty.call(message, "gone") && message.gone !== false)
                writer.uint32(/* id 5, wireType 0 =*/40).bool(message.gone);
            if (message.leaving != null && $Object.hasOwnProperty.call(message, "leaving") && message.leaving !== false)
                writer.uint32(/* id 6, wireType 0 =*/48).bool(message.leaving);
            if (message.durable != null && $Object.hasOwnProperty.call(message, "durable"))
                writer.uint32(/* id 7, wireType 0 =*/56).bool(message.durable);
            if (message.zone != null && $Object.hasOwnProperty.call(message, "zone"))
                writer.uint32(/* id 12, wireType 2 =*/98).string(message.zone);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a NodeEntry message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.NodeEntry
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.NodeEntry & shardlab.NodeEntry.$Shape} NodeEntry
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        NodeEntry.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.NodeEntry();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.id = value;
                        else
                            delete message.id;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.address = value;
                        else
                            delete message.address;
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.storageId = value;
                        else
                            delete message.storageId;
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.state = value;
                        else
                            delete message.state;
                        continue;
                    }
                case 5: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.gone = value;
                        else
                            delete message.gone;
                        continue;
                    }
                case 6: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.leaving = value;
                        else
                            delete message.leaving;
                        continue;
                    }
                case 7: {
                        if (wireType !== 0)
                            break;
                        message.durable = reader.bool();
                        message._durable = "durable";
                        continue;
                    }
                case 12: {
                        if (wireType !== 2)
                            break;
                        message.zone = reader.stringVerify();
                        message._zone = "zone";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return NodeEntry;
    })();

    shardlab.Settings = (function() {

        /**
         * Properties of a Settings.
         * @typedef {Object} shardlab.Settings.$Properties
         * @property {number|null} [concurrentCopies] Settings concurrentCopies
         * @property {number|null} [copyBandwidth] Settings copyBandwidth
         * @property {number|null} [chunkBytes] Settings chunkBytes
         * @property {number|null} [rebuildDelayMs] Settings rebuildDelayMs
         * @property {number|null} [singleQueryThreads] Settings singleQueryThreads
         * @property {number|null} [queryThreadsLimit] Settings queryThreadsLimit
         * @property {number|null} [scanMaxActive] Settings scanMaxActive
         * @property {number|null} [queryMaxDone] Settings queryMaxDone
         * @property {number|null} [backgroundQueryMaxRps] Settings backgroundQueryMaxRps
         * @property {number|null} [scanMaxUdfTransactions] Settings scanMaxUdfTransactions
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Settings.
         * @memberof shardlab
         * @interface ISettings
         * @augments shardlab.Settings.$Properties
         * @deprecated Use shardlab.Settings.$Properties instead.
         */

        /**
         * Shape of a Settings.
         * @typedef {shardlab.Settings.$Properties} shardlab.Settings.$Shape
         */

        /**
         * Constructs a new Settings.
         * @memberof shardlab
         * @classdesc Represents a Settings.
         * @constructor
         * @param {shardlab.Settings.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Settings = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Settings concurrentCopies.
         * @member {number|null} concurrentCopies
         * @memberof shardlab.Settings
         * @instance
         */
        Settings.prototype.concurrentCopies = null;

        /**
         * Settings copyBandwidth.
         * @member {number|null} copyBandwidth
         * @memberof shardlab.Settings
         * @instance
         */
        Settings.prototype.copyBandwidth = null;

        /**
         * Settings chunkBytes.
         * @member {number|null} chunkBytes
         * @memberof shardlab.Settings
         * @instance
         */
        Settings.prototype.chunkBytes = null;

        /**
         * Settings rebuildDelayMs.
         * @member {number|null} rebuildDelayMs
         * @memberof shardlab.Settings
         * @instance
         */
        Settings.prototype.rebuildDelayMs = null;

        /**
         * Settings singleQueryThreads.
         * @member {number|null} singleQueryThreads
         * @memberof shardlab.Settings
         * @instance
         */
        Settings.prototype.singleQueryThreads = null;

        /**
         * Settings queryThreadsLimit.
         * @member {number|null} queryThreadsLimit
         * @memberof shardlab.Settings
         * @instance
         */
        Settings.prototype.queryThreadsLimit = null;

        /**
         * Settings scanMaxActive.
         * @member {number|null} scanMaxActive
         * @memberof shardlab.Settings
         * @instance
         */
        Settings.prototype.scanMaxActive = null;

        /**
         * Settings queryMaxDone.
         * @member {number|null} queryMaxDone
         * @memberof shardlab.Settings
         * @instance
         */
        Settings.prototype.queryMaxDone = null;

        /**
         * Settings backgroundQueryMaxRps.
         * @member {number|null} backgroundQueryMaxRps
         * @memberof shardlab.Settings
         * @instance
         */
        Settings.prototype.backgroundQueryMaxRps = null;

        /**
         * Settings scanMaxUdfTransactions.
         * @member {number|null} scanMaxUdfTransactions
         * @memberof shardlab.Settings
         * @instance
         */
        Settings.prototype.scanMaxUdfTransactions = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Settings.prototype, "_concurrentCopies", {
            get: $util.oneOfGetter($oneOfFields = ["concurrentCopies"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Settings.prototype, "_copyBandwidth", {
            get: $util.oneOfGetter($oneOfFields = ["copyBandwidth"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Settings.prototype, "_chunkBytes", {
            get: $util.oneOfGetter($oneOfFields = ["chunkBytes"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Settings.prototype, "_rebuildDelayMs", {
            get: $util.oneOfGetter($oneOfFields = ["rebuildDelayMs"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Settings.prototype, "_singleQueryThreads", {
            get: $util.oneOfGetter($oneOfFields = ["singleQueryThreads"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Settings.prototype, "_queryThreadsLimit", {
            get: $util.oneOfGetter($oneOfFields = ["queryThreadsLimit"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Settings.prototype, "_scanMaxActive", {
            get: $util.oneOfGetter($oneOfFields = ["scanMaxActive"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Settings.prototype, "_queryMaxDone", {
            get: $util.oneOfGetter($oneOfFields = ["queryMaxDone"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Settings.prototype, "_backgroundQueryMaxRps", {
            get: $util.oneOfGetter($oneOfFields = ["backgroundQueryMaxRps"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Settings.prototype, "_scanMaxUdfTransactions", {
            get: $util.oneOfGetter($oneOfFields = ["scanMaxUdfTransactions"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified Settings message. Does not implicitly {@link shardlab.Settings.verify|verify} messages.
         * @function encode
         * @memberof shardlab.Settings
         * @static
         * @param {shardlab.Settings.$Properties} message Settings message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Settings.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.concurrentCopies != null && $Object.hasOwnProperty.call(message, "concurrentCopies"))
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.concurrentCopies);
            if (message.copyBandwidth != null && $Object.hasOwnProperty.call(message, "copyBandwidth"))
                writer.uint32(/* id 2, wireType 1 =*/17).double(message.copyBandwidth);
            if (message.chunkBytes != null && $Object.hasOwnProperty.call(message, "chunkBytes"))
                writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.chunkBytes);
            if (message.rebuildDelayMs != null && $Object.hasOwnProperty.call(message, "rebuildDelayMs"))
                writer.uint32(/* id 4, wireType 0 =*/32).uint32(message.rebuildDelayMs);
            if (message.singleQueryThreads != null && $Object.hasOwnProperty.call(message, "singleQueryThreads"))
                writer.uint32(/* id 11, wireType 0 =*/88).uint32(message.singleQueryThreads);
            if (message.queryThreadsLimit != null && $Object.hasOwnProperty.call(message, "queryThreadsLimit"))
                writer.uint32(/* id 12, wireType 0 =*/96).uint32(message.queryThreadsLimit);
            if (message.scanMaxActive != null && $Object.hasOwnProperty.call(message, "scanMaxActive"))
                writer.uint32(/* id 13, wireType 0 =*/104).uint32(message.scanMaxActive);
            if (message.queryMaxDone != null && $Object.hasOwnProperty.call(message, "queryMaxDone"))
                writer.uint32(/* id 14, wireType 0 =*/112).uint32(message.queryMaxDone);
            if (message.backgroundQueryMaxRps != null && $Object.hasOwnProperty.call(message, "backgroundQueryMaxRps"))
                writer.uint32(/* id 15, wireType 0 =*/120).uint32(message.backgroundQueryMaxRps);
            if (message.scanMaxUdfTransactions != null && $Object.hasOwnProperty.call(message, "scanMaxUdfTransactions"))
                writer.uint32(/* id 16, wireType 0 =*/128).uint32(message.scanMaxUdfTransactions);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Settings message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.Settings
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.Settings & shardlab.Settings.$Shape} Settings
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Settings.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.Settings();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        message.concurrentCopies = reader.uint32();
                        message._concurrentCopies = "concurrentCopies";
                        continue;
                    }
                case 2: {
                        if (wireType !== 1)
                            break;
                        message.copyBandwidth = reader.double();
                        message._copyBandwidth = "copyBandwidth";
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        message.chunkBytes = reader.uint32();
                        message._chunkBytes = "chunkBytes";
                        continue;
                    }
                case 4: {
                        if (wireType !== 0)
                            break;
                        message.rebuildDelayMs = reader.uint32();
                        message._rebuildDelayMs = "rebuildDelayMs";
                        continue;
                    }
                case 11: {
                        if (wireType !== 0)
                            break;
                        message.singleQueryThreads = reader.uint32();
                        message._singleQueryThreads = "singleQueryThreads";
                        continue;
                    }
                case 12: {
                        if (wireType !== 0)
                            break;
                        message.queryThreadsLimit = reader.uint32();
                        message._queryThreadsLimit = "queryThreadsLimit";
                        continue;
                    }
                case 13: {
                        if (wireType !== 0)
                            break;
                        message.scanMaxActive = reader.uint32();
                        message._scanMaxActive = "scanMaxActive";
                        continue;
                    }
                case 14: {
                        if (wireType !== 0)
                            break;
                        message.queryMaxDone = reader.uint32();
                        message._queryMaxDone = "queryMaxDone";
                        continue;
                    }
                case 15: {
                        if (wireType !== 0)
                            break;
                        message.backgroundQueryMaxRps = reader.uint32();
                        message._backgroundQueryMaxRps = "backgroundQueryMaxRps";
                        continue;
                    }
                case 16: {
                        if (wireType !== 0)
                            break;
                        message.scanMaxUdfTransactions = reader.uint32();
                        message._scanMaxUdfTransactions = "scanMaxUdfTransactions";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Settings;
    })();

    shardlab.MapUpdate = (function() {

        /**
         * Properties of a MapUpdate.
         * @typedef {Object} shardlab.MapUpdate.$Properties
         * @property {string} [clusterId] MapUpdate clusterId
         * @property {number} [version] MapUpdate version
         * @property {number} [baseVersion] MapUpdate baseVersion
         * @property {number} [partitions] MapUpdate partitions
         * @property {number} [replicas] MapUpdate replicas
         * @property {number} [minCopies] MapUpdate minCopies
         * @property {Array.<shardlab.NodeEntry.$Properties>} [nodes] MapUpdate nodes
         * @property {Array.<shardlab.Assignment.$Properties>} [assignments] MapUpdate assignments
         * @property {shardlab.Settings.$Properties|null} [settings] MapUpdate settings
         * @property {boolean} [watched] MapUpdate watched
         * @property {boolean} [summarised] MapUpdate summarised
         * @property {shardlab.Catalog.$Properties|null} [catalog] MapUpdate catalog
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a MapUpdate.
         * @memberof shardlab
         * @interface IMapUpdate
         * @augments shardlab.MapUpdate.$Properties
         * @deprecated Use shardlab.MapUpdate.$Properties instead.
         */

        /**
         * Shape of a MapUpdate.
         * @typedef {{
         *   clusterId?: string;
         *   version?: number;
         *   baseVersion?: number;
         *   partitions?: number;
         *   replicas?: number;
         *   minCopies?: number;
         *   nodes?: Array.<shardlab.NodeEntry.$Shape>;
         *   assignments?: Array.<shardlab.Assignment.$Shape>;
         *   settings?: shardlab.Settings.$Shape|null;
         *   watched?: boolean;
         *   summarised?: boolean;
         *   catalog?: shardlab.Catalog.$Shape|null;
         *   $unknowns?: Array.<Uint8Array>;
         * }} shardlab.MapUpdate.$Shape
         */

        /**
         * Constructs a new MapUpdate.
         * @memberof shardlab
         * @classdesc Represents a MapUpdate.
         * @constructor
         * @param {shardlab.MapUpdate.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const MapUpdate = function (properties) {
            this.nodes = [];
            this.assignments = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * MapUpdate clusterId.
         * @member {string} clusterId
         * @memberof shardlab.MapUpdate
         * @instance
         */
        MapUpdate.prototype.clusterId = "";

        /**
         * MapUpdate version.
         * @member {number} version
         * @memberof shardlab.MapUpdate
         * @instance
         */
        MapUpdate.prototype.version = 0;

        /**
         * MapUpdate baseVersion.
         * @member {number} baseVersion
         * @memberof shardlab.MapUpdate
         * @instance
         */
        MapUpdate.prototype.baseVersion = 0;

        /**
         * MapUpdate partitions.
         * @member {number} partitions
         * @memberof shardlab.MapUpdate
         * @instance
         */
        MapUpdate.prototype.partitions = 0;

        /**
         * MapUpdate replicas.
         * @member {number} replicas
         * @memberof shardlab.MapUpdate
         * @instance
         */
        MapUpdate.prototype.replicas = 0;

        /**
         * MapUpdate minCopies.
         * @member {number} minCopies
         * @memberof shardlab.MapUpdate
         * @instance
         */
        MapUpdate.prototype.minCopies = 0;

        /**
         * MapUpdate nodes.
         * @member {Array.<shardlab.NodeEntry>} nodes
         * @memberof shardlab.MapUpdate
         * @instance
         */
        MapUpdate.prototype.nodes = $util.emptyArray;

        /**
         * MapUpdate assignments.
         * @member {Array.<shardlab.Assignment>} assignments
         * @memberof shardlab.MapUpdate
         * @instance
         */
        MapUpdate.prototype.assignments = $util.emptyArray;

        /**
         * MapUpdate settings.
         * @member {shardlab.Settings|null} settings
         * @memberof shardlab.MapUpdate
         * @instance
         */
        MapUpdate.prototype.settings = null;

        /**
         * MapUpdate watched.
         * @member {boolean} watched
         * @memberof shardlab.MapUpdate
         * @instance
         */
        MapUpdate.prototype.watched = false;

        /**
         * MapUpdate summarised.
         * @member {boolean} summarised
         * @memberof shardlab.MapUpdate
         * @instance
         */
        MapUpdate.prototype.summarised = false;

        /**
         * MapUpdate catalog.
         * @member {shardlab.Catalog|null} catalog
         * @memberof shardlab.MapUpdate
         * @instance
         */
        MapUpdate.prototype.catalog = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(MapUpdate.prototype, "_settings", {
            get: $util.oneOfGetter($oneOfFields = ["settings"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(MapUpdate.prototype, "_catalog", {
            get: $util.oneOfGetter($oneOfFields = ["catalog"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified MapUpdate message. Does not implicitly {@link shardlab.MapUpdate.verify|verify} messages.
         * @function encode
         * @memberof shardlab.MapUpdate
         * @static
         * @param {shardlab.MapUpdate.$Properties} message MapUpdate message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        MapUpdate.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.clusterId != null && $Object.hasOwnProperty.call(message, "clusterId") && message.clusterId !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.clusterId);
            if (message.version != null && $Object.hasOwnProperty.call(message, "version") && message.version !== 0)
                writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.version);
            if (message.baseVersion != null && $Object.hasOwnProperty.call(message, "baseVersion") && message.baseVersion !== 0)
                writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.baseVersion);
            if (message.partitions != null && $Object.hasOwnProperty.call(message, "partitions") && message.partitions !== 0)
                writer.uint32(/* id 4, wireType 0 =*/32).uint32(message.partitions);
            if (message.replicas != null && $Object.hasOwnProperty.call(message, "replicas") && message.replicas !== 0)
                writer.uint32(/* id 5, wireType 0 =*/40).uint32(message.replicas);
            if (message.minCopies != null && $Object.hasOwnProperty.call(message, "minCopies") && message.minCopies !== 0)
                writer.uint32(/* id 6, wireType 0 =*/48).uint32(message.minCopies);
            if (message.nodes != null && message.nodes.length)
                for (let i = 0; i < message.nodes.length; ++i)
                    $root.shardlab.NodeEntry.encode(message.nodes[i], writer.uint32(/* id 7, wireType 2 =*/58).fork(), _depth + 1).ldelim();
            if (message.assignments != null && message.assignments.length)
                for (let i = 0; i < message.assignments.length; ++i)
                    $root.shardlab.Assignment.encode(message.assignments[i], writer.uint32(/* id 8, wireType 2 =*/66).fork(), _depth + 1).ldelim();
            if (message.settings != null && $Object.hasOwnProperty.call(message, "settings"))
                $root.shardlab.Settings.encode(message.settings, writer.uint32(/* id 9, wireType 2 =*/74).fork(), _depth + 1).ldelim();
            if (message.watched != null && $Object.hasOwnProperty.call(message, "watched") && message.watched !== false)
                writer.uint32(/* id 10, wireType 0 =*/80).bool(message.watched);
            if (message.summarised != null && $Object.hasOwnProperty.call(message, "summarised") && message.summarised !== false)
                writer.uint32(/* id 11, wireType 0 =*/88).bool(message.summarised);
            if (message.catalog != null && $Object.hasOwnProperty.call(message, "catalog"))
                $root.shardlab.Catalog.encode(message.catalog, writer.uint32(/* id 15, wireType 2 =*/122).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a MapUpdate message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.MapUpdate
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.MapUpdate & shardlab.MapUpdate.$Shape} MapUpdate
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        MapUpdate.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.MapUpdate();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.clusterId = value;
                        else
                            delete message.clusterId;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.version = value;
                        else
                            delete message.version;
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.baseVersion = value;
                        else
                            delete message.baseVersion;
                        continue;
                    }
                case 4: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.partitions = value;
                        else
                            delete message.partitions;
                        continue;
                    }
                case 5: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.replicas = value;
                        else
                            delete message.replicas;
                        continue;
                    }
                case 6: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.minCopies = value;
                        else
                            delete message.minCopies;
                        continue;
                    }
                case 7: {
                        if (wireType !== 2)
                            break;
                        if (!(message.nodes && message.nodes.length))
                            message.nodes = [];
                        message.nodes.push($root.shardlab.NodeEntry.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 8: {
                        if (wireType !== 2)
                            break;
                        if (!(message.assignments && message.assignments.length))
                            message.assignments = [];
                        message.assignments.push($root.shardlab.Assignment.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 9: {
                        if (wireType !== 2)
                            break;
                        message.settings = $root.shardlab.Settings.decode(reader, reader.size(), $undefined, _depth + 1, message.settings);
                        message._settings = "settings";
                        continue;
                    }
                case 10: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.watched = value;
                        else
                            delete message.watched;
                        continue;
                    }
                case 11: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.summarised = value;
                        else
                            delete message.summarised;
                        continue;
                    }
                case 15: {
                        if (wireType !== 2)
                            break;
                        message.catalog = $root.shardlab.Catalog.decode(reader, reader.size(), $undefined, _depth + 1, message.catalog);
                        message._catalog = "catalog";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return MapUpdate;
    })();

    shardlab.GetMapRequest = (function() {

        /**
         * Properties of a GetMapRequest.
         * @typedef {Object} shardlab.GetMapRequest.$Properties
         * @property {number} [knownVersion] GetMapRequest knownVersion
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a GetMapRequest.
         * @memberof shardlab
         * @interface IGetMapRequest
         * @augments shardlab.GetMapRequest.$Properties
         * @deprecated Use shardlab.GetMapRequest.$Properties instead.
         */

        /**
         * Shape of a GetMapRequest.
         * @typedef {shardlab.GetMapRequest.$Properties} shardlab.GetMapRequest.$Shape
         */

        /**
         * Constructs a new GetMapRequest.
         * @memberof shardlab
         * @classdesc Represents a GetMapRequest.
         * @constructor
         * @param {shardlab.GetMapRequest.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const GetMapRequest = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * GetMapRequest knownVersion.
         * @member {number} knownVersion
         * @memberof shardlab.GetMapRequest
         * @instance
         */
        GetMapRequest.prototype.knownVersion = 0;

        /**
         * Encodes the specified GetMapRequest message. Does not implicitly {@link shardlab.GetMapRequest.verify|verify} messages.
         * @function encode
         * @memberof shardlab.GetMapRequest
         * @static
         * @param {shardlab.GetMapRequest.$Properties} message GetMapRequest message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        GetMapRequest.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.knownVersion != null && $Object.hasOwnProperty.call(message, "knownVersion") && message.knownVersion !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.knownVersion);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a GetMapRequest message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.GetMapRequest
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.GetMapRequest & shardlab.GetMapRequest.$Shape} GetMapRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        GetMapRequest.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.GetMapRequest();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.knownVersion = value;
                        else
                            delete message.knownVersion;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return GetMapRequest;
    })();

    shardlab.IndexDelivery = (function() {

        /**
         * Properties of an IndexDelivery.
         * @typedef {Object} shardlab.IndexDelivery.$Properties
         * @property {number} [index] IndexDelivery index
         * @property {number} [cleared] IndexDelivery cleared
         * @property {number} [earliestMs] IndexDelivery earliestMs
         * @property {number} [latestMs] IndexDelivery latestMs
         * @property {boolean} [backfills] IndexDelivery backfills
         * @property {Uint8Array} [rows] IndexDelivery rows
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of an IndexDelivery.
         * @memberof shardlab
         * @interface IIndexDelivery
         * @augments shardlab.IndexDelivery.$Properties
         * @deprecated Use shardlab.IndexDelivery.$Properties instead.
         */

        /**
         * Shape of an IndexDelivery.
         * @typedef {shardlab.IndexDelivery.$Properties} shardlab.IndexDelivery.$Shape
         */

        /**
         * Constructs a new IndexDelivery.
         * @memberof shardlab
         * @classdesc Represents an IndexDelivery.
         * @constructor
         * @param {shardlab.IndexDelivery.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const IndexDelivery = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * IndexDelivery index.
         * @member {number} index
         * @memberof shardlab.IndexDelivery
         * @instance
         */
        IndexDelivery.prototype.index = 0;

        /**
         * IndexDelivery cleared.
         * @member {number} cleared
         * @memberof shardlab.IndexDelivery
         * @instance
         */
        IndexDelivery.prototype.cleared = 0;

        /**
         * IndexDelivery earliestMs.
         * @member {number} earliestMs
         * @memberof shardlab.IndexDelivery
         * @instance
         */
        IndexDelivery.prototype.earliestMs = 0;

        /**
         * IndexDelivery latestMs.
         * @member {number} latestMs
         * @memberof shardlab.IndexDelivery
         * @instance
         */
        IndexDelivery.prototype.latestMs = 0;

        /**
         * IndexDelivery backfills.
         * @member {boolean} backfills
         * @memberof shardlab.IndexDelivery
         * @instance
         */
        IndexDelivery.prototype.backfills = false;

        /**
         * IndexDelivery rows.
         * @member {Uint8Array} rows
         * @memberof shardlab.IndexDelivery
         * @instance
         */
        IndexDelivery.prototype.rows = $util.newBuffer([]);

        /**
         * Encodes the specified IndexDelivery message. Does not implicitly {@link shardlab.IndexDelivery.verify|verify} messages.
         * @function encode
         * @memberof shardlab.IndexDelivery
         * @static
         * @param {shardlab.IndexDelivery.$Properties} message IndexDelivery message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        IndexDelivery.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.index != null && $Object.hasOwnProperty.call(message, "index") && message.index !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.index);
            if (message.cleared != null && $Object.hasOwnProperty.call(message, "cleared") && message.cleared !== 0)
                writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.cleared);
            if (message.earliestMs != null && $Object.hasOwnProperty.call(message, "earliestMs") && !$Object.is(message.earliestMs, 0))
                writer.uint32(/* id 3, wireType 1 =*/25).double(message.earliestMs);
            if (message.latestMs != null && $Object.hasOwnProperty.call(message, "latestMs") && !$Object.is(message.latestMs, 0))
                writer.uint32(/* id 4, wireType 1 =*/33).double(message.latestMs);
            if (message.backfills != null && $Object.hasOwnProperty.call(message, "backfills") && message.backfills !== false)
                writer.uint32(/* id 5, wireType 0 =*/40).bool(message.backfills);
            if (message.rows != null && $Object.hasOwnProperty.call(message, "rows") && message.rows.length)
                writer.uint32(/* id 6, wireType 2 =*/50).bytes(message.rows);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes an IndexDelivery message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.IndexDelivery
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.IndexDelivery & shardlab.IndexDelivery.$Shape} IndexDelivery
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        IndexDelivery.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.IndexDelivery();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.index = value;
                        else
                            delete message.index;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.cleared = value;
                        else
                            delete message.cleared;
                        continue;
                    }
                case 3: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.earliestMs = value;
                        else
                            delete message.earliestMs;
                        continue;
                    }
                case 4: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.latestMs = value;
                        else
                            delete message.latestMs;
                        continue;
                    }
                case 5: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.backfills = value;
                        else
                            delete message.backfills;
                        continue;
                    }
                case 6: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.rows = value;
                        else
                            delete message.rows;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return IndexDelivery;
    })();

    shardlab.IndexSource = (function() {

        /**
         * Properties of an IndexSource.
         * @typedef {Object} shardlab.IndexSource.$Properties
         * @property {number} [stampMs] IndexSource stampMs
         * @property {Uint8Array} [after] IndexSource after
         * @property {boolean} [built] IndexSource built
         * @property {number} [examined] IndexSource examined
         * @property {number} [skipped] IndexSource skipped
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of an IndexSource.
         * @memberof shardlab
         * @interface IIndexSource
         * @augments shardlab.IndexSource.$Properties
         * @deprecated Use shardlab.IndexSource.$Properties instead.
         */

        /**
         * Shape of an IndexSource.
         * @typedef {shardlab.IndexSource.$Properties} shardlab.IndexSource.$Shape
         */

        /**
         * Constructs a new IndexSource.
         * @memberof shardlab
         * @classdesc Represents an IndexSource.
         * @constructor
         * @param {shardlab.IndexSource.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const IndexSource = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * IndexSource stampMs.
         * @member {number} stampMs
         * @memberof shardlab.IndexSource
         * @instance
         */
        IndexSource.prototype.stampMs = 0;

        /**
         * IndexSource after.
         * @member {Uint8Array} after
         * @memberof shardlab.IndexSource
         * @instance
         */
        IndexSource.prototype.after = $util.newBuffer([]);

        /**
         * IndexSource built.
         * @member {boolean} built
         * @memberof shardlab.IndexSource
         * @instance
         */
        IndexSource.prototype.built = false;

        /**
         * IndexSource examined.
         * @member {number} examined
         * @memberof shardlab.IndexSource
         * @instance
         */
        IndexSource.prototype.examined = 0;

        /**
         * IndexSource skipped.
         * @member {number} skipped
         * @memberof shardlab.IndexSource
         * @instance
         */
        IndexSource.prototype.skipped = 0;

        /**
         * Encodes the specified IndexSource message. Does not implicitly {@link shardlab.IndexSource.verify|verify} messages.
         * @function encode
         * @memberof shardlab.IndexSource
         * @static
         * @param {shardlab.IndexSource.$Properties} message IndexSource message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        IndexSource.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.stampMs != null && $Object.hasOwnProperty.call(message, "stampMs") && !$Object.is(message.stampMs, 0))
                writer.uint32(/* id 1, wireType 1 =*/9).double(message.stampMs);
            if (message.after != null && $Object.hasOwnProperty.call(message, "after") && message.after.length)
                writer.uint32(/* id 2, wireType 2 =*/18).bytes(message.after);
            if (message.built != null && $Object.hasOwnProperty.call(message, "built") && message.built !== false)
                writer.uint32(/* id 3, wireType 0 =*/24).bool(message.built);
            if (message.examined != null && $Object.hasOwnProperty.call(message, "examined") && !$Object.is(message.examined, 0))
                writer.uint32(/* id 4, wireType 1 =*/33).double(message.examined);
            if (message.skipped != null && $Object.hasOwnProperty.call(message, "skipped") && !$Object.is(message.skipped, 0))
                writer.uint32(/* id 5, wireType 1 =*/41).double(message.skipped);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes an IndexSource message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.IndexSource
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.IndexSource & shardlab.IndexSource.$Shape} IndexSource
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        IndexSource.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.IndexSource();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.stampMs = value;
                        else
                            delete message.stampMs;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.after = value;
                        else
                            delete message.after;
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.built = value;
                        else
                            delete message.built;
                        continue;
                    }
                case 4: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.examined = value;
                        else
                            delete message.examined;
                        continue;
                    }
                case 5: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.skipped = value;
                        else
                            delete message.skipped;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return IndexSource;
    })();

    shardlab.IndexSurveyRequest = (function() {

        /**
         * Properties of an IndexSurveyRequest.
         * @typedef {Object} shardlab.IndexSurveyRequest.$Properties
         * @property {string} [clusterId] IndexSurveyRequest clusterId
         * @property {number} [index] IndexSurveyRequest index
         * @property {Array.<number>} [partitions] IndexSurveyRequest partitions
         * @property {boolean} [confirm] IndexSurveyRequest confirm
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of an IndexSurveyRequest.
         * @memberof shardlab
         * @interface IIndexSurveyRequest
         * @augments shardlab.IndexSurveyRequest.$Properties
         * @deprecated Use shardlab.IndexSurveyRequest.$Properties instead.
         */

        /**
         * Shape of an IndexSurveyRequest.
         * @typedef {shardlab.IndexSurveyRequest.$Properties} shardlab.IndexSurveyRequest.$Shape
         */

        /**
         * Constructs a new IndexSurveyRequest.
         * @memberof shardlab
         * @classdesc Represents an IndexSurveyRequest.
         * @constructor
         * @param {shardlab.IndexSurveyRequest.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const IndexSurveyRequest = function (properties) {
            this.partitions = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * IndexSurveyRequest clusterId.
         * @member {string} clusterId
         * @memberof shardlab.IndexSurveyRequest
         * @instance
         */
        IndexSurveyRequest.prototype.clusterId = "";

        /**
         * IndexSurveyRequest index.
         * @member {number} index
         * @memberof shardlab.IndexSurveyRequest
         * @instance
         */
        IndexSurveyRequest.prototype.index = 0;

        /**
         * IndexSurveyRequest partitions.
         * @member {Array.<number>} partitions
         * @memberof shardlab.IndexSurveyRequest
         * @instance
         */
        IndexSurveyRequest.prototype.partitions = $util.emptyArray;

        /**
         * IndexSurveyRequest confirm.
         * @member {boolean} confirm
         * @memberof shardlab.IndexSurveyRequest
         * @instance
         */
        IndexSurveyRequest.prototype.confirm = false;

        /**
         * Encodes the specified IndexSurveyRequest message. Does not implicitly {@link shardlab.IndexSurveyRequest.verify|verify} messages.
         * @function encode
         * @memberof shardlab.IndexSurveyRequest
         * @static
         * @param {shardlab.IndexSurveyRequest.$Properties} message IndexSurveyRequest message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        IndexSurveyRequest.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.clusterId != null && $Object.hasOwnProperty.call(message, "clusterId") && message.clusterId !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.clusterId);
            if (message.index != null && $Object.hasOwnProperty.call(message, "index") && message.index !== 0)
                writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.index);
            if (message.partitions != null && message.partitions.length)
                writer.uint32(/* id 3, wireType 2 =*/26).uint32s(message.partitions);
            if (message.confirm != null && $Object.hasOwnProperty.call(message, "confirm") && message.confirm !== false)
                writer.uint32(/* id 4, wireType 0 =*/32).bool(message.confirm);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes an IndexSurveyRequest message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.IndexSurveyRequest
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.IndexSurveyRequest & shardlab.IndexSurveyRequest.$Shape} IndexSurveyRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        IndexSurveyRequest.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.IndexSurveyRequest();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.clusterId = value;
                        else
                            delete message.clusterId;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.index = value;
                        else
                            delete message.index;
                        continue;
                    }
                case 3: {
                        if (wireType === 2) {
                            if (!(message.partitions && message.partitions.length))
                                message.partitions = [];
                            reader.uint32s(message.partitions);
                            continue;
                        }
                        if (wireType !== 0)
                            break;
                        if (!(message.partitions && message.partitions.length))
                            message.partitions = [];
                        message.partitions.push(reader.uint32());
                        continue;
                    }
                case 4: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.confirm = value;
                        else
                            delete message.confirm;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return IndexSurveyRequest;
    })();

    shardlab.IndexSurvey = (function() {

        /**
         * Properties of an IndexSurvey.
         * @typedef {Object} shardlab.IndexSurvey.$Properties
         * @property {Array.<number>} [partitions] IndexSurvey partitions
         * @property {Array.<number>} [built] IndexSurvey built
         * @property {number} [examined] IndexSurvey examined
         * @property {number} [skipped] IndexSurvey skipped
         * @property {Array.<shardlab.Backlog.$Properties>} [backlogs] IndexSurvey backlogs
         * @property {number} [passed] IndexSurvey passed
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of an IndexSurvey.
         * @memberof shardlab
         * @interface IIndexSurvey
         * @augments shardlab.IndexSurvey.$Properties
         * @deprecated Use shardlab.IndexSurvey.$Properties instead.
         */

        /**
         * Shape of an IndexSurvey.
         * @typedef {shardlab.IndexSurvey.$Properties} shardlab.IndexSurvey.$Shape
         */

        /**
         * Constructs a new IndexSurvey.
         * @memberof shardlab
         * @classdesc Represents an IndexSurvey.
         * @constructor
         * @param {shardlab.IndexSurvey.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const IndexSurvey = function (properties) {
            this.partitions = [];
            this.built = [];
            this.backlogs = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * IndexSurvey partitions.
         * @member {Array.<number>} partitions
         * @memberof shardlab.IndexSurvey
         * @instance
         */
        IndexSurvey.prototype.partitions = $util.emptyArray;

        /**
         * IndexSurvey built.
         * @member {Array.<number>} built
         * @memberof shardlab.IndexSurvey
         * @instance
         */
        IndexSurvey.prototype.built = $util.emptyArray;

        /**
         * IndexSurvey examined.
         * @member {number} examined
         * @memberof shardlab.IndexSurvey
         * @instance
         */
        IndexSurvey.prototype.examined = 0;

        /**
         * IndexSurvey skipped.
         * @member {number} skipped
         * @memberof shardlab.IndexSurvey
         * @instance
         */
        IndexSurvey.prototype.skipped = 0;

        /**
         * IndexSurvey backlogs.
         * @member {Array.<shardlab.Backlog>} backlogs
         * @memberof shardlab.IndexSurvey
         * @instance
         */
        IndexSurvey.prototype.backlogs = $util.emptyArray;

        /**
         * IndexSurvey passed.
         * @member {number} passed
         * @memberof shardlab.IndexSurvey
         * @instance
         */
        IndexSurvey.prototype.passed = 0;

        /**
         * Encodes the specified IndexSurvey message. Does not implicitly {@link shardlab.IndexSurvey.verify|verify} messages.
         * @function encode
         * @memberof shardlab.IndexSurvey
         * @static
         * @param {shardlab.IndexSurvey.$Properties} message IndexSurvey message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        IndexSurvey.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.partitions != null && message.partitions.length)
                writer.uint32(/* id 1, wireType 2 =*/10).uint32s(message.partitions);
            if (message.built != null && message.built.length)
                writer.uint32(/* id 2, wireType 2 =*/18).uint32s(message.built);
            if (message.examined != null && $Object.hasOwnProperty.call(message, "examined") && !$Object.is(message.examined, 0))
                writer.uint32(/* id 3, wireType 1 =*/25).double(message.examined);
            if (message.skipped != null && $Object.hasOwnProperty.call(message, "skipped") && !$Object.is(message.skipped, 0))
                writer.uint32(/* id 4, wireType 1 =*/33).double(message.skipped);
            if (message.backlogs != null && message.backlogs.length)
                for (let i = 0; i < message.backlogs.length; ++i)
                    $root.shardlab.Backlog.encode(message.backlogs[i], writer.uint32(/* id 5, wireType 2 =*/42).fork(), _depth + 1).ldelim();
            if (message.passed != null && $Object.hasOwnProperty.call(message, "passed") && !$Object.is(message.passed, 0))
                writer.uint32(/* id 6, wireType 1 =*/49).double(message.passed);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes an IndexSurvey message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.IndexSurvey
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.IndexSurvey & shardlab.IndexSurvey.$Shape} IndexSurvey
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        IndexSurvey.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.IndexSurvey();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType === 2) {
                            if (!(message.partitions && message.partitions.length))
                                message.partitions = [];
                            reader.uint32s(message.partitions);
                            continue;
                        }
                        if (wireType !== 0)
                            break;
                        if (!(message.partitions && message.partitions.length))
                            message.partitions = [];
                        message.partitions.push(reader.uint32());
                        continue;
                    }
                case 2: {
                        if (wireType === 2) {
                            if (!(message.built && message.built.length))
                                message.built = [];
                            reader.uint32s(message.built);
                            continue;
                        }
                        if (wireType !== 0)
                            break;
                        if (!(message.built && message.built.length))
                            message.built = [];
                        message.built.push(reader.uint32());
                        continue;
                    }
                case 3: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.examined = value;
                        else
                            delete message.examined;
                        continue;
                    }
                case 4: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.skipped = value;
                        else
                            delete message.skipped;
                        continue;
                    }
                case 5: {
                        if (wireType !== 2)
                            break;
                        if (!(message.backlogs && message.backlogs.length))
                            message.backlogs = [];
                        message.backlogs.push($root.shardlab.Backlog.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 6: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.passed = value;
                        else
                            delete message.passed;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return IndexSurvey;
    })();

    shardlab.Backlog = (function() {

        /**
         * Properties of a Backlog.
         * @typedef {Object} shardlab.Backlog.$Properties
         * @property {number} [partition] Backlog partition
         * @property {number} [entries] Backlog entries
         * @property {number} [lagMs] Backlog lagMs
         * @property {number} [firstSeq] Backlog firstSeq
         * @property {number} [lastSeq] Backlog lastSeq
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Backlog.
         * @memberof shardlab
         * @interface IBacklog
         * @augments shardlab.Backlog.$Properties
         * @deprecated Use shardlab.Backlog.$Properties instead.
         */

        /**
         * Shape of a Backlog.
         * @typedef {shardlab.Backlog.$Properties} shardlab.Backlog.$Shape
         */

        /**
         * Constructs a new Backlog.
         * @memberof shardlab
         * @classdesc Represents a Backlog.
         * @constructor
         * @param {shardlab.Backlog.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Backlog = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Backlog partition.
         * @member {number} partition
         * @memberof shardlab.Backlog
         * @instance
         */
        Backlog.prototype.partition = 0;

        /**
         * Backlog entries.
         * @member {number} entries
         * @memberof shardlab.Backlog
         * @instance
         */
        Backlog.prototype.entries = 0;

        /**
         * Backlog lagMs.
         * @member {number} lagMs
         * @memberof shardlab.Backlog
         * @instance
         */
        Backlog.prototype.lagMs = 0;

        /**
         * Backlog firstSeq.
         * @member {number} firstSeq
         * @memberof shardlab.Backlog
         * @instance
         */
        Backlog.prototype.firstSeq = 0;

        /**
         * Backlog lastSeq.
         * @member {number} lastSeq
         * @memberof shardlab.Backlog
         * @instance
         */
        Backlog.prototype.lastSeq = 0;

        /**
         * Encodes the specified Backlog message. Does not implicitly {@link shardlab.Backlog.verify|verify} messages.
         * @function encode
         * @memberof shardlab.Backlog
         * @static
         * @param {shardlab.Backlog.$Properties} message Backlog message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Backlog.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.partition != null && $Object.hasOwnProperty.call(message, "partition") && message.partition !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.partition);
            if (message.entries != null && $Object.hasOwnProperty.call(message, "entries") && !$Object.is(message.entries, 0))
                writer.uint32(/* id 2, wireType 1 =*/17).double(message.entries);
            if (message.lagMs != null && $Object.hasOwnProperty.call(message, "lagMs") && !$Object.is(message.lagMs, 0))
                writer.uint32(/* id 3, wireType 1 =*/25).double(message.lagMs);
            if (message.firstSeq != null && $Object.hasOwnProperty.call(message, "firstSeq") && !$Object.is(message.firstSeq, 0))
                writer.uint32(/* id 4, wireType 1 =*/33).double(message.firstSeq);
            if (message.lastSeq != null && $Object.hasOwnProperty.call(message, "lastSeq") && !$Object.is(message.lastSeq, 0))
                writer.uint32(/* id 5, wireType 1 =*/41).double(message.lastSeq);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Backlog message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.Backlog
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.Backlog & shardlab.Backlog.$Shape} Backlog
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Backlog.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.Backlog();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.partition = value;
                        else
                            delete message.partition;
                        continue;
                    }
                case 2: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.entries = value;
                        else
                            delete message.entries;
                        continue;
                    }
                case 3: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.lagMs = value;
                        else
                            delete message.lagMs;
                        continue;
                    }
                case 4: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.firstSeq = value;
                        else
                            delete message.firstSeq;
                        continue;
                    }
                case 5: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.lastSeq = value;
                        else
                            delete message.lastSeq;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Backlog;
    })();

    shardlab.LauncherIdentity = (function() {

        /**
         * Properties of a LauncherIdentity.
         * @typedef {Object} shardlab.LauncherIdentity.$Properties
         * @property {string} [id] LauncherIdentity id
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a LauncherIdentity.
         * @memberof shardlab
         * @interface ILauncherIdentity
         * @augments shardlab.LauncherIdentity.$Properties
         * @deprecated Use shardlab.LauncherIdentity.$Properties instead.
         */

        /**
         * Shape of a LauncherIdentity.
         * @typedef {shardlab.LauncherIdentity.$Properties} shardlab.LauncherIdentity.$Shape
         */

        /**
         * Constructs a new LauncherIdentity.
         * @memberof shardlab
         * @classdesc Represents a LauncherIdentity.
         * @constructor
         * @param {shardlab.LauncherIdentity.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const LauncherIdentity = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * LauncherIdentity id.
         * @member {string} id
         * @memberof shardlab.LauncherIdentity
         * @instance
         */
        LauncherIdentity.prototype.id = "";

        /**
         * Encodes the specified LauncherIdentity message. Does not implicitly {@link shardlab.LauncherIdentity.verify|verify} messages.
         * @function encode
         * @memberof shardlab.LauncherIdentity
         * @static
         * @param {shardlab.LauncherIdentity.$Properties} message LauncherIdentity message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        LauncherIdentity.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.id != null && $Object.hasOwnProperty.call(message, "id") && message.id !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.id);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a LauncherIdentity message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.LauncherIdentity
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.LauncherIdentity & shardlab.LauncherIdentity.$Shape} LauncherIdentity
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        LauncherIdentity.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.LauncherIdentity();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.id = value;
                        else
                            delete message.id;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return LauncherIdentity;
    })();

    shardlab.AddNodeRequest = (function() {

        /**
         * Properties of an AddNodeRequest.
         * @typedef {Object} shardlab.AddNodeRequest.$Properties
         * @property {string|null} [zone] AddNodeRequest zone
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of an AddNodeRequest.
         * @memberof shardlab
         * @interface IAddNodeRequest
         * @augments shardlab.AddNodeRequest.$Properties
         * @deprecated Use shardlab.AddNodeRequest.$Properties instead.
         */

        /**
         * Shape of an AddNodeRequest.
         * @typedef {shardlab.AddNodeRequest.$Properties} shardlab.AddNodeRequest.$Shape
         */

        /**
         * Constructs a new AddNodeRequest.
         * @memberof shardlab
         * @classdesc Represents an AddNodeRequest.
         * @constructor
         * @param {shardlab.AddNodeRequest.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const AddNodeRequest = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * AddNodeRequest zone.
         * @member {string|null} zone
         * @memberof shardlab.AddNodeRequest
         * @instance
         */
        AddNodeRequest.prototype.zone = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(AddNodeRequest.prototype, "_zone", {
            get: $util.oneOfGetter($oneOfFields = ["zone"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified AddNodeRequest message. Does not implicitly {@link shardlab.AddNodeRequest.verify|verify} messages.
         * @function encode
         * @memberof shardlab.AddNodeRequest
         * @static
         * @param {shardlab.AddNodeRequest.$Properties} message AddNodeRequest message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        AddNodeRequest.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.zone != null && $Object.hasOwnProperty.call(message, "zone"))
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.zone);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes an AddNodeRequest message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.AddNodeRequest
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.AddNodeRequest & shardlab.AddNodeRequest.$Shape} AddNodeRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        AddNodeRequest.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.AddNodeRequest();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        message.zone = reader.stringVerify();
                        message._zone = "zone";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return AddNodeRequest;
    })();

    shardlab.AddedNode = (function() {

        /**
         * Properties of an AddedNode.
         * @typedef {Object} shardlab.AddedNode.$Properties
         * @property {string} [id] AddedNode id
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of an AddedNode.
         * @memberof shardlab
         * @interface IAddedNode
         * @augments shardlab.AddedNode.$Properties
         * @deprecated Use shardlab.AddedNode.$Properties instead.
         */

        /**
         * Shape of an AddedNode.
         * @typedef {shardlab.AddedNode.$Properties} shardlab.AddedNode.$Shape
         */

        /**
         * Constructs a new AddedNode.
         * @memberof shardlab
         * @classdesc Represents an AddedNode.
         * @constructor
         * @param {shardlab.AddedNode.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const AddedNode = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * AddedNode id.
         * @member {string} id
         * @memberof shardlab.AddedNode
         * @instance
         */
        AddedNode.prototype.id = "";

        /**
         * Encodes the specified AddedNode message. Does not implicitly {@link shardlab.AddedNode.verify|verify} messages.
         * @function encode
         * @memberof shardlab.AddedNode
         * @static
         * @param {shardlab.AddedNode.$Properties} message AddedNode message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        AddedNode.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.id != null && $Object.hasOwnProperty.call(message, "id") && message.id !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.id);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes an AddedNode message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.AddedNode
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.AddedNode & shardlab.AddedNode.$Shape} AddedNode
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        AddedNode.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.AddedNode();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.id = value;
                        else
                            delete message.id;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return AddedNode;
    })();

    shardlab.ControlRequest = (function() {

        /**
         * Properties of a ControlRequest.
         * @typedef {Object} shardlab.ControlRequest.$Properties
         * @property {string} [process] ControlRequest process
         * @property {string} [action] ControlRequest action
         * @property {boolean} [wipe] ControlRequest wipe
         * @property {boolean} [force] ControlRequest force
         * @property {boolean} [wait] ControlRequest wait
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a ControlRequest.
         * @memberof shardlab
         * @interface IControlRequest
         * @augments shardlab.ControlRequest.$Properties
         * @deprecated Use shardlab.ControlRequest.$Properties instead.
         */

        /**
         * Shape of a ControlRequest.
         * @typedef {shardlab.ControlRequest.$Properties} shardlab.ControlRequest.$Shape
         */

        /**
         * Constructs a new ControlRequest.
         * @memberof shardlab
         * @classdesc Represents a ControlRequest.
         * @constructor
         * @param {shardlab.ControlRequest.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ControlRequest = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ControlRequest process.
         * @member {string} process
         * @memberof shardlab.ControlRequest
         * @instance
         */
        ControlRequest.prototype.process = "";

        /**
         * ControlRequest action.
         * @member {string} action
         * @memberof shardlab.ControlRequest
         * @instance
         */
        ControlRequest.prototype.action = "";

        /**
         * ControlRequest wipe.
         * @member {boolean} wipe
         * @memberof shardlab.ControlRequest
         * @instance
         */
        ControlRequest.prototype.wipe = false;

        /**
         * ControlRequest force.
         * @member {boolean} force
         * @memberof shardlab.ControlRequest
         * @instance
         */
        ControlRequest.prototype.force = false;

        /**
         * ControlRequest wait.
         * @member {boolean} wait
         * @memberof shardlab.ControlRequest
         * @instance
         */
        ControlRequest.prototype.wait = false;

        /**
         * Encodes the specified ControlRequest message. Does not implicitly {@link shardlab.ControlRequest.verify|verify} messages.
         * @function encode
         * @memberof shardlab.ControlRequest
         * @static
         * @param {shardlab.ControlRequest.$Properties} message ControlRequest message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        ControlRequest.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.process != null && $Object.hasOwnProperty.call(message, "process") && message.process !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.process);
            if (message.action != null && $Object.hasOwnProperty.call(message, "action") && message.action !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message.action);
            if (message.wipe != null && $Object.hasOwnProperty.call(message, "wipe") && message.wipe !== false)
                writer.uint32(/* id 3, wireType 0 =*/24).bool(message.wipe);
            if (message.force != null && $Object.hasOwnProperty.call(message, "force") && message.force !== false)
                writer.uint32(/* id 4, wireType 0 =*/32).bool(message.force);
            if (message.wait != null && $Object.hasOwnProperty.call(message, "wait") && message.wait !== false)
                writer.uint32(/* id 5, wireType 0 =*/40).bool(message.wait);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a ControlRequest message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.ControlRequest
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.ControlRequest & shardlab.ControlRequest.$Shape} ControlRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ControlRequest.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.ControlRequest();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.process = value;
                        else
                            delete message.process;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.action = value;
                        else
                            delete message.action;
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.wipe = value;
                        else
                            delete message.wipe;
                        continue;
                    }
                case 4: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.force = value;
                        else
                            delete message.force;
                        continue;
                    }
                case 5: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.wait = value;
                        else
                            delete message.wait;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return ControlRequest;
    })();

    shardlab.ApplyFaultRequest = (function() {

        /**
         * Properties of an ApplyFaultRequest.
         * @typedef {Object} shardlab.ApplyFaultRequest.$Properties
         * @property {string} [json] ApplyFaultRequest json
         * @property {number|null} [forMs] ApplyFaultRequest forMs
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of an ApplyFaultRequest.
         * @memberof shardlab
         * @interface IApplyFaultRequest
         * @augments shardlab.ApplyFaultRequest.$Properties
         * @deprecated Use shardlab.ApplyFaultRequest.$Properties instead.
         */

        /**
         * Shape of an ApplyFaultRequest.
         * @typedef {shardlab.ApplyFaultRequest.$Properties} shardlab.ApplyFaultRequest.$Shape
         */

        /**
         * Constructs a new ApplyFaultRequest.
         * @memberof shardlab
         * @classdesc Represents an ApplyFaultRequest.
         * @constructor
         * @param {shardlab.ApplyFaultRequest.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ApplyFaultRequest = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ApplyFaultRequest json.
         * @member {string} json
         * @memberof shardlab.ApplyFaultRequest
         * @instance
         */
        ApplyFaultRequest.prototype.json = "";

        /**
         * ApplyFaultRequest forMs.
         * @member {number|null} forMs
         * @memberof shardlab.ApplyFaultRequest
         * @instance
         */
        ApplyFaultRequest.prototype.forMs = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(ApplyFaultRequest.prototype, "_forMs", {
            get: $util.oneOfGetter($oneOfFields = ["forMs"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified ApplyFaultRequest message. Does not implicitly {@link shardlab.ApplyFaultRequest.verify|verify} messages.
         * @function encode
         * @memberof shardlab.ApplyFaultRequest
         * @static
         * @param {shardlab.ApplyFaultRequest.$Properties} message ApplyFaultRequest message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        ApplyFaultRequest.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.json != null && $Object.hasOwnProperty.call(message, "json") && message.json !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.json);
            if (message.forMs != null && $Object.hasOwnProperty.call(message, "forMs"))
                writer.uint32(/* id 2, wireType 1 =*/17).double(message.forMs);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes an ApplyFaultRequest message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.ApplyFaultRequest
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.ApplyFaultRequest & shardlab.ApplyFaultRequest.$Shape} ApplyFaultRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ApplyFaultRequest.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.ApplyFaultRequest();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.json = value;
                        else
                            delete message.json;
                        continue;
                    }
                case 2: {
                        if (wireType !== 1)
                            break;
                        message.forMs = reader.double();
                        message._forMs = "forMs";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return ApplyFaultRequest;
    })();

    shardlab.AppliedFault = (function() {

        /**
         * Properties of an AppliedFault.
         * @typedef {Object} shardlab.AppliedFault.$Properties
         * @property {number} [id] AppliedFault id
         * @property {string} [json] AppliedFault json
         * @property {string} [description] AppliedFault description
         * @property {boolean} [lasting] AppliedFault lasting
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of an AppliedFault.
         * @memberof shardlab
         * @interface IAppliedFault
         * @augments shardlab.AppliedFault.$Properties
         * @deprecated Use shardlab.AppliedFault.$Properties instead.
         */

        /**
         * Shape of an AppliedFault.
         * @typedef {shardlab.AppliedFault.$Properties} shardlab.AppliedFault.$Shape
         */

        /**
         * Constructs a new AppliedFault.
         * @memberof shardlab
         * @classdesc Represents an AppliedFault.
         * @constructor
         * @param {shardlab.AppliedFault.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const AppliedFault = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * AppliedFault id.
         * @member {number} id
         * @memberof shardlab.AppliedFault
         * @instance
         */
        AppliedFault.prototype.id = 0;

        /**
         * AppliedFault json.
         * @member {string} json
         * @memberof shardlab.AppliedFault
         * @instance
         */
        AppliedFault.prototype.json = "";

        /**
         * AppliedFault description.
         * @member {string} description
         * @memberof shardlab.AppliedFault
         * @instance
         */
        AppliedFault.prototype.description = "";

        /**
         * AppliedFault lasting.
         * @member {boolean} lasting
         * @memberof shardlab.AppliedFault
         * @instance
         */
        AppliedFault.prototype.lasting = false;

        /**
         * Encodes the specified AppliedFault message. Does not implicitly {@link shardlab.AppliedFault.verify|verify} messages.
         * @function encode
         * @memberof shardlab.AppliedFault
         * @static
         * @param {shardlab.AppliedFault.$Properties} message AppliedFault message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        AppliedFault.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.id != null && $Object.hasOwnProperty.call(message, "id") && message.id !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.id);
            if (message.json != null && $Object.hasOwnProperty.call(message, "json") && message.json !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message.json);
            if (message.description != null && $Object.hasOwnProperty.call(message, "description") && message.description !== "")
                writer.uint32(/* id 3, wireType 2 =*/26).string(message.description);
            if (message.lasting != null && $Object.hasOwnProperty.call(message, "lasting") && message.lasting !== false)
                writer.uint32(/* id 4, wireType 0 =*/32).bool(message.lasting);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes an AppliedFault message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.AppliedFault
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.AppliedFault & shardlab.AppliedFault.$Shape} AppliedFault
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        AppliedFault.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.AppliedFault();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.id = value;
                        else
                            delete message.id;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.json = value;
                        else
                            delete message.json;
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.description = value;
                        else
                            delete message.description;
                        continue;
                    }
                case 4: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.lasting = value;
                        else
                            delete message.lasting;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return AppliedFault;
    })();

    shardlab.AppliedFaults = (function() {

        /**
         * Properties of an AppliedFaults.
         * @typedef {Object} shardlab.AppliedFaults.$Properties
         * @property {Array.<shardlab.AppliedFault.$Properties>} [faults] AppliedFaults faults
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of an AppliedFaults.
         * @memberof shardlab
         * @interface IAppliedFaults
         * @augments shardlab.AppliedFaults.$Properties
         * @deprecated Use shardlab.AppliedFaults.$Properties instead.
         */

        /**
         * Shape of an AppliedFaults.
         * @typedef {shardlab.AppliedFaults.$Properties} shardlab.AppliedFaults.$Shape
         */

        /**
         * Constructs a new AppliedFaults.
         * @memberof shardlab
         * @classdesc Represents an AppliedFaults.
         * @constructor
         * @param {shardlab.AppliedFaults.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const AppliedFaults = function (properties) {
            this.faults = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * AppliedFaults faults.
         * @member {Array.<shardlab.AppliedFault>} faults
         * @memberof shardlab.AppliedFaults
         * @instance
         */
        AppliedFaults.prototype.faults = $util.emptyArray;

        /**
         * Encodes the specified AppliedFaults message. Does not implicitly {@link shardlab.AppliedFaults.verify|verify} messages.
         * @function encode
         * @memberof shardlab.AppliedFaults
         * @static
         * @param {shardlab.AppliedFaults.$Properties} message AppliedFaults message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        AppliedFaults.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.faults != null && message.faults.length)
                for (let i = 0; i < message.faults.length; ++i)
                    $root.shardlab.AppliedFault.encode(message.faults[i], writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes an AppliedFaults message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.AppliedFaults
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.AppliedFaults & shardlab.AppliedFaults.$Shape} AppliedFaults
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        AppliedFaults.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.AppliedFaults();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if (!(message.faults && message.faults.length))
                            message.faults = [];
                        message.faults.push($root.shardlab.AppliedFault.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return AppliedFaults;
    })();

    shardlab.UndoFaultsRequest = (function() {

        /**
         * Properties of an UndoFaultsRequest.
         * @typedef {Object} shardlab.UndoFaultsRequest.$Properties
         * @property {number|null} [id] UndoFaultsRequest id
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of an UndoFaultsRequest.
         * @memberof shardlab
         * @interface IUndoFaultsRequest
         * @augments shardlab.UndoFaultsRequest.$Properties
         * @deprecated Use shardlab.UndoFaultsRequest.$Properties instead.
         */

        /**
         * Shape of an UndoFaultsRequest.
         * @typedef {shardlab.UndoFaultsRequest.$Properties} shardlab.UndoFaultsRequest.$Shape
         */

        /**
         * Constructs a new UndoFaultsRequest.
         * @memberof shardlab
         * @classdesc Represents an UndoFaultsRequest.
         * @constructor
         * @param {shardlab.UndoFaultsRequest.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const UndoFaultsRequest = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * UndoFaultsRequest id.
         * @member {number|null} id
         * @memberof shardlab.UndoFaultsRequest
         * @instance
         */
        UndoFaultsRequest.prototype.id = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(UndoFaultsRequest.prototype, "_id", {
            get: $util.oneOfGetter($oneOfFields = ["id"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified UndoFaultsRequest message. Does not implicitly {@link shardlab.UndoFaultsRequest.verify|verify} messages.
         * @function encode
         * @memberof shardlab.UndoFaultsRequest
         * @static
         * @param {shardlab.UndoFaultsRequest.$Properties} message UndoFaultsRequest message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        UndoFaultsRequest.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.id != null && $Object.hasOwnProperty.call(message, "id"))
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.id);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes an UndoFaultsRequest message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.UndoFaultsRequest
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.UndoFaultsRequest & shardlab.UndoFaultsRequest.$Shape} UndoFaultsRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        UndoFaultsRequest.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.UndoFaultsRequest();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        message.id = reader.uint32();
                        message._id = "id";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return UndoFaultsRequest;
    })();

    shardlab.QuotaRequest = (function() {

        /**
         * Properties of a QuotaRequest.
         * @typedef {Object} shardlab.QuotaRequest.$Properties
         * @property {string} [user] QuotaRequest user
         * @property {boolean} [write] QuotaRequest write
         * @property {number} [wanted] QuotaRequest wanted
         * @property {number} [least] QuotaRequest least
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a QuotaRequest.
         * @memberof shardlab
         * @interface IQuotaRequest
         * @augments shardlab.QuotaRequest.$Properties
         * @deprecated Use shardlab.QuotaRequest.$Properties instead.
         */

        /**
         * Shape of a QuotaRequest.
         * @typedef {shardlab.QuotaRequest.$Properties} shardlab.QuotaRequest.$Shape
         */

        /**
         * Constructs a new QuotaRequest.
         * @memberof shardlab
         * @classdesc Represents a QuotaRequest.
         * @constructor
         * @param {shardlab.QuotaRequest.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const QuotaRequest = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * QuotaRequest user.
         * @member {string} user
         * @memberof shardlab.QuotaRequest
         * @instance
         */
        QuotaRequest.prototype.user = "";

        /**
         * QuotaRequest write.
         * @member {boolean} write
         * @memberof shardlab.QuotaRequest
         * @instance
         */
        QuotaRequest.prototype.write = false;

        /**
         * QuotaRequest wanted.
         * @member {number} wanted
         * @memberof shardlab.QuotaRequest
         * @instance
         */
        QuotaRequest.prototype.wanted = 0;

        /**
         * QuotaRequest least.
         * @member {number} least
         * @memberof shardlab.QuotaRequest
         * @instance
         */
        QuotaRequest.prototype.least = 0;

        /**
         * Encodes the specified QuotaRequest message. Does not implicitly {@link shardlab.QuotaRequest.verify|verify} messages.
         * @function encode
         * @memberof shardlab.QuotaRequest
         * @static
         * @param {shardlab.QuotaRequest.$Properties} message QuotaRequest message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        QuotaRequest.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.user != null && $Object.hasOwnProperty.call(message, "user") && message.user !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.user);
            if (message.write != null && $Object.hasOwnProperty.call(message, "write") && message.write !== false)
                writer.uint32(/* id 2, wireType 0 =*/16).bool(message.write);
            if (message.wanted != null && $Object.hasOwnProperty.call(message, "wanted") && !$Object.is(message.wanted, 0))
                writer.uint32(/* id 3, wireType 1 =*/25).double(message.wanted);
            if (message.least != null && $Object.hasOwnProperty.call(message, "least") && !$Object.is(message.least, 0))
                writer.uint32(/* id 4, wireType 1 =*/33).double(message.least);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a QuotaRequest message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.QuotaRequest
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.QuotaRequest & shardlab.QuotaRequest.$Shape} QuotaRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        QuotaRequest.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.QuotaRequest();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.user = value;
                        else
                            delete message.user;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.write = value;
                        else
                            delete message.write;
                        continue;
                    }
                case 3: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.wanted = value;
                        else
                            delete message.wanted;
                        continue;
                    }
                case 4: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.least = value;
                        else
                            delete message.least;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return QuotaRequest;
    })();

    shardlab.QuotaGrant = (function() {

        /**
         * Properties of a QuotaGrant.
         * @typedef {Object} shardlab.QuotaGrant.$Properties
         * @property {number} [records] QuotaGrant records
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a QuotaGrant.
         * @memberof shardlab
         * @interface IQuotaGrant
         * @augments shardlab.QuotaGrant.$Properties
         * @deprecated Use shardlab.QuotaGrant.$Properties instead.
         */

        /**
         * Shape of a QuotaGrant.
         * @typedef {shardlab.QuotaGrant.$Properties} shardlab.QuotaGrant.$Shape
         */

        /**
         * Constructs a new QuotaGrant.
         * @memberof shardlab
         * @classdesc Represents a QuotaGrant.
         * @constructor
         * @param {shardlab.QuotaGrant.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const QuotaGrant = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * QuotaGrant records.
         * @member {number} records
         * @memberof shardlab.QuotaGrant
         * @instance
         */
        QuotaGrant.prototype.records = 0;

        /**
         * Encodes the specified QuotaGrant message. Does not implicitly {@link shardlab.QuotaGrant.verify|verify} messages.
         * @function encode
         * @memberof shardlab.QuotaGrant
         * @static
         * @param {shardlab.QuotaGrant.$Properties} message QuotaGrant message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        QuotaGrant.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.records != null && $Object.hasOwnProperty.call(message, "records") && !$Object.is(message.records, 0))
                writer.uint32(/* id 1, wireType 1 =*/9).double(message.records);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a QuotaGrant message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.QuotaGrant
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.QuotaGrant & shardlab.QuotaGrant.$Shape} QuotaGrant
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        QuotaGrant.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.QuotaGrant();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.records = value;
                        else
                            delete message.records;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return QuotaGrant;
    })();

    shardlab.Value = (function() {

        /**
         * Properties of a Value.
         * @typedef {Object} shardlab.Value.$Properties
         * @property {boolean|null} [boolean] Value boolean
         * @property {Long|null} [integer] Value integer
         * @property {number|null} [real] Value real
         * @property {string|null} [text] Value text
         * @property {Uint8Array|null} [blob] Value blob
         * @property {shardlab.ValueList.$Properties|null} [list] Value list
         * @property {shardlab.ValueMap.$Properties|null} [map] Value map
         * @property {"boolean"|"integer"|"real"|"text"|"blob"|"list"|"map"} [kind] Value kind
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Value.
         * @memberof shardlab
         * @interface IValue
         * @augments shardlab.Value.$Properties
         * @deprecated Use shardlab.Value.$Properties instead.
         */

        /**
         * Narrowed shape of a Value.
         * @typedef {{
         *   boolean?: boolean|null;
         *   integer?: Long|null;
         *   real?: number|null;
         *   text?: string|null;
         *   blob?: Uint8Array|null;
         *   list?: shardlab.ValueList.$Shape|null;
         *   map?: shardlab.ValueMap.$Shape|null;
         *   $unknowns?: Array.<Uint8Array>;
         * } & (
         *   ({ kind?: undefined; boolean?: null; integer?: null; real?: null; text?: null; blob?: null; list?: null; map?: null }|{ kind?: "boolean"; boolean: boolean; integer?: null; real?: null; text?: null; blob?: null; list?: null; map?: null }|{ kind?: "integer"; boolean?: null; integer: Long; real?: null; text?: null; blob?: null; list?: null; map?: null }|{ kind?: "real"; boolean?: null; integer?: null; real: number; text?: null; blob?: null; list?: null; map?: null }|{ kind?: "text"; boolean?: null; integer?: null; real?: null; text: string; blob?: null; list?: null; map?: null }|{ kind?: "blob"; boolean?: null; integer?: null; real?: null; text?: null; blob: Uint8Array; list?: null; map?: null }|{ kind?: "list"; boolean?: null; integer?: null; real?: null; text?: null; blob?: null; list: shardlab.ValueList.$Shape; map?: null }|{ kind?: "map"; boolean?: null; integer?: null; real?: null; text?: null; blob?: null; list?: null; map: shardlab.ValueMap.$Shape })
         * )} shardlab.Value.$Shape
         */

        /**
         * Constructs a new Value.
         * @memberof shardlab
         * @classdesc Represents a Value.
         * @constructor
         * @param {shardlab.Value.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Value = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Value boolean.
         * @member {boolean|null} boolean
         * @memberof shardlab.Value
         * @instance
         */
        Value.prototype.boolean = null;

        /**
         * Value integer.
         * @member {Long|null} integer
         * @memberof shardlab.Value
         * @instance
         */
        Value.prototype.integer = null;

        /**
         * Value real.
         * @member {number|null} real
         * @memberof shardlab.Value
         * @instance
         */
        Value.prototype.real = null;

        /**
         * Value text.
         * @member {string|null} text
         * @memberof shardlab.Value
         * @instance
         */
        Value.prototype.text = null;

        /**
         * Value blob.
         * @member {Uint8Array|null} blob
         * @memberof shardlab.Value
         * @instance
         */
        Value.prototype.blob = null;

        /**
         * Value list.
         * @member {shardlab.ValueList|null} list
         * @memberof shardlab.Value
         * @instance
         */
        Value.prototype.list = null;

        /**
         * Value map.
         * @member {shardlab.ValueMap|null} map
         * @memberof shardlab.Value
         * @instance
         */
        Value.prototype.map = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        /**
         * Value kind.
         * @member {"boolean"|"integer"|"real"|"text"|"blob"|"list"|"map"|undefined} kind
         * @memberof shardlab.Value
         * @instance
         */
        $Object.defineProperty(Value.prototype, "kind", {
            get: $util.oneOfGetter($oneOfFields = ["boolean", "integer", "real", "text", "blob", "list", "map"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified Value message. Does not implicitly {@link shardlab.Value.verify|verify} messages.
         * @function encode
         * @memberof shardlab.Value
         * @static
         * @param {shardlab.Value.$Properties} message Value message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Value.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.boolean != null && $Object.hasOwnProperty.call(message, "boolean"))
                writer.uint32(/* id 1, wireType 0 =*/8).bool(message.boolean);
            if (message.integer != null && $Object.hasOwnProperty.call(message, "integer"))
                writer.uint32(/* id 2, wireType 0 =*/16).sint64(message.integer);
            if (message.real != null && $Object.hasOwnProperty.call(message, "real"))
                writer.uint32(/* id 3, wireType 1 =*/25).double(message.real);
            if (message.text != null && $Object.hasOwnProperty.call(message, "text"))
                writer.uint32(/* id 4, wireType 2 =*/34).string(message.text);
            if (message.blob != null && $Object.hasOwnProperty.call(message, "blob"))
                writer.uint32(/* id 5, wireType 2 =*/42).bytes(message.blob);
            if (message.list != null && $Object.hasOwnProperty.call(message, "list"))
                $root.shardlab.ValueList.encode(message.list, writer.uint32(/* id 6, wireType 2 =*/50).fork(), _depth + 1).ldelim();
            if (message.map != null && $Object.hasOwnProperty.call(message, "map"))
                $root.shardlab.ValueMap.encode(message.map, writer.uint32(/* id 7, wireType 2 =*/58).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Value message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.Value
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.Value & shardlab.Value.$Shape} Value
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Value.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.Value();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        message.boolean = reader.bool();
                        message.kind = "boolean";
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        message.integer = reader.sint64();
                        message.kind = "integer";
                        continue;
                    }
                case 3: {
                        if (wireType !== 1)
                            break;
                        message.real = reader.double();
                        message.kind = "real";
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        message.text = reader.stringVerify();
                        message.kind = "text";
                        continue;
                    }
                case 5: {
                        if (wireType !== 2)
                            break;
                        message.blob = reader.bytes();
                        message.kind = "blob";
                        continue;
                    }
                case 6: {
                        if (wireType !== 2)
                            break;
                        message.list = $root.shardlab.ValueList.decode(reader, reader.size(), $undefined, _depth + 1, message.list);
                        message.kind = "list";
                        continue;
                    }
                case 7: {
                        if (wireType !== 2)
                            break;
                        message.map = $root.shardlab.ValueMap.decode(reader, reader.size(), $undefined, _depth + 1, message.map);
                        message.kind = "map";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Value;
    })();

    shardlab.ValueList = (function() {

        /**
         * Properties of a ValueList.
         * @typedef {Object} shardlab.ValueList.$Properties
         * @property {Array.<shardlab.Value.$Properties>} [items] ValueList items
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a ValueList.
         * @memberof shardlab
         * @interface IValueList
         * @augments shardlab.ValueList.$Properties
         * @deprecated Use shardlab.ValueList.$Properties instead.
         */

        /**
         * Shape of a ValueList.
         * @typedef {{
         *   items?: Array.<shardlab.Value.$Shape>;
         *   $unknowns?: Array.<Uint8Array>;
         * }} shardlab.ValueList.$Shape
         */

        /**
         * Constructs a new ValueList.
         * @memberof shardlab
         * @classdesc Represents a ValueList.
         * @constructor
         * @param {shardlab.ValueList.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ValueList = function (properties) {
            this.items = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ValueList items.
         * @member {Array.<shardlab.Value>} items
         * @memberof shardlab.ValueList
         * @instance
         */
        ValueList.prototype.items = $util.emptyArray;

        /**
         * Encodes the specified ValueList message. Does not implicitly {@link shardlab.ValueList.verify|verify} messages.
         * @function encode
         * @memberof shardlab.ValueList
         * @static
         * @param {shardlab.ValueList.$Properties} message ValueList message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        ValueList.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.items != null && message.items.length)
                for (let i = 0; i < message.items.length; ++i)
                    $root.shardlab.Value.encode(message.items[i], writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a ValueList message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.ValueList
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.ValueList & shardlab.ValueList.$Shape} ValueList
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ValueList.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.ValueList();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if (!(message.items && message.items.length))
                            message.items = [];
                        message.items.push($root.shardlab.Value.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return ValueList;
    })();

    shardlab.ValueMap = (function() {

        /**
         * Properties of a ValueMap.
         * @typedef {Object} shardlab.ValueMap.$Properties
         * @property {Array.<shardlab.Value.$Properties>} [keys] ValueMap keys
         * @property {Array.<shardlab.Value.$Properties>} [values] ValueMap values
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a ValueMap.
         * @memberof shardlab
         * @interface IValueMap
         * @augments shardlab.ValueMap.$Properties
         * @deprecated Use shardlab.ValueMap.$Properties instead.
         */

        /**
         * Shape of a ValueMap.
         * @typedef {{
         *   keys?: Array.<shardlab.Value.$Shape>;
         *   values?: Array.<shardlab.Value.$Shape>;
         *   $unknowns?: Array.<Uint8Array>;
         * }} shardlab.ValueMap.$Shape
         */

        /**
         * Constructs a new ValueMap.
         * @memberof shardlab
         * @classdesc Represents a ValueMap.
         * @constructor
         * @param {shardlab.ValueMap.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ValueMap = function (properties) {
            this.keys = [];
            this.values = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ValueMap keys.
         * @member {Array.<shardlab.Value>} keys
         * @memberof shardlab.ValueMap
         * @instance
         */
        ValueMap.prototype.keys = $util.emptyArray;

        /**
         * ValueMap values.
         * @member {Array.<shardlab.Value>} values
         * @memberof shardlab.ValueMap
         * @instance
         */
        ValueMap.prototype.values = $util.emptyArray;

        /**
         * Encodes the specified ValueMap message. Does not implicitly {@link shardlab.ValueMap.verify|verify} messages.
         * @function encode
         * @memberof shardlab.ValueMap
         * @static
         * @param {shardlab.ValueMap.$Properties} message ValueMap message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        ValueMap.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.keys != null && message.keys.length)
                for (let i = 0; i < message.keys.length; ++i)
                    $root.shardlab.Value.encode(message.keys[i], writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
            if (message.values != null && message.values.length)
                for (let i = 0; i < message.values.length; ++i)
                    $root.shardlab.Value.encode(message.values[i], writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a ValueMap message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.ValueMap
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.ValueMap & shardlab.ValueMap.$Shape} ValueMap
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ValueMap.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.ValueMap();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if (!(message.keys && message.keys.length))
                            message.keys = [];
                        message.keys.push($root.shardlab.Value.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if (!(message.values && message.values.length))
                            message.values = [];
                        message.values.push($root.shardlab.Value.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return ValueMap;
    })();

    shardlab.Bin = (function() {

        /**
         * Properties of a Bin.
         * @typedef {Object} shardlab.Bin.$Properties
         * @property {string} [name] Bin name
         * @property {shardlab.Value.$Properties|null} [value] Bin value
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Bin.
         * @memberof shardlab
         * @interface IBin
         * @augments shardlab.Bin.$Properties
         * @deprecated Use shardlab.Bin.$Properties instead.
         */

        /**
         * Shape of a Bin.
         * @typedef {{
         *   name?: string;
         *   value?: shardlab.Value.$Shape|null;
         *   $unknowns?: Array.<Uint8Array>;
         * }} shardlab.Bin.$Shape
         */

        /**
         * Constructs a new Bin.
         * @memberof shardlab
         * @classdesc Represents a Bin.
         * @constructor
         * @param {shardlab.Bin.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Bin = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Bin name.
         * @member {string} name
         * @memberof shardlab.Bin
         * @instance
         */
        Bin.prototype.name = "";

        /**
         * Bin value.
         * @member {shardlab.Value|null} value
         * @memberof shardlab.Bin
         * @instance
         */
        Bin.prototype.value = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Bin.prototype, "_value", {
            get: $util.oneOfGetter($oneOfFields = ["value"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified Bin message. Does not implicitly {@link shardlab.Bin.verify|verify} messages.
         * @function encode
         * @memberof shardlab.Bin
         * @static
         * @param {shardlab.Bin.$Properties} message Bin message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Bin.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.name != null && $Object.hasOwnProperty.call(message, "name") && message.name !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.name);
            if (message.value != null && $Object.hasOwnProperty.call(message, "value"))
                $root.shardlab.Value.encode(message.value, writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Bin message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.Bin
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.Bin & shardlab.Bin.$Shape} Bin
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Bin.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.Bin();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.name = value;
                        else
                            delete message.name;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        message.value = $root.shardlab.Value.decode(reader, reader.size(), $undefined, _depth + 1, message.value);
                        message._value = "value";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Bin;
    })();

    shardlab.Record = (function() {

        /**
         * Properties of a Record.
         * @typedef {Object} shardlab.Record.$Properties
         * @property {string} [namespace] Record namespace
         * @property {string} [set] Record set
         * @property {shardlab.Value.$Properties|null} [key] Record key
         * @property {Uint8Array} [digest] Record digest
         * @property {number} [generation] Record generation
         * @property {number} [lastUpdateMs] Record lastUpdateMs
         * @property {number} [expiryMs] Record expiryMs
         * @property {Array.<shardlab.Bin.$Properties>} [bins] Record bins
         * @property {shardlab.Value.$Properties|null} [sortKey] Record sortKey
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Record.
         * @memberof shardlab
         * @interface IRecord
         * @augments shardlab.Record.$Properties
         * @deprecated Use shardlab.Record.$Properties instead.
         */

        /**
         * Shape of a Record.
         * @typedef {{
         *   namespace?: string;
         *   set?: string;
         *   key?: shardlab.Value.$Shape|null;
         *   digest?: Uint8Array;
         *   generation?: number;
         *   lastUpdateMs?: number;
         *   expiryMs?: number;
         *   bins?: Array.<shardlab.Bin.$Shape>;
         *   sortKey?: shardlab.Value.$Shape|null;
         *   $unknowns?: Array.<Uint8Array>;
         * }} shardlab.Record.$Shape
         */

        /**
         * Constructs a new Record.
         * @memberof shardlab
         * @classdesc Represents a Record.
         * @constructor
         * @param {shardlab.Record.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Record = function (properties) {
            this.bins = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Record namespace.
         * @member {string} namespace
         * @memberof shardlab.Record
         * @instance
         */
        Record.prototype.namespace = "";

        /**
         * Record set.
         * @member {string} set
         * @memberof shardlab.Record
         * @instance
         */
        Record.prototype.set = "";

        /**
         * Record key.
         * @member {shardlab.Value|null} key
         * @memberof shardlab.Record
         * @instance
         */
        Record.prototype.key = null;

        /**
         * Record digest.
         * @member {Uint8Array} digest
         * @memberof shardlab.Record
         * @instance
         */
        Record.prototype.digest = $util.newBuffer([]);

        /**
         * Record generation.
         * @member {number} generation
         * @memberof shardlab.Record
         * @instance
         */
        Record.prototype.generation = 0;

        /**
         * Record lastUpdateMs.
         * @member {number} lastUpdateMs
         * @memberof shardlab.Record
         * @instance
         */
        Record.prototype.lastUpdateMs = 0;

        /**
         * Record expiryMs.
         * @member {number} expiryMs
         * @memberof shardlab.Record
         * @instance
         */
        Record.prototype.expiryMs = 0;

        /**
         * Record bins.
         * @member {Array.<shardlab.Bin>} bins
         * @memberof shardlab.Record
         * @instance
         */
        Record.prototype.bins = $util.emptyArray;

        /**
         * Record sortKey.
         * @member {shardlab.Value|null} sortKey
         * @memberof shardlab.Record
         * @instance
         */
        Record.prototype.sortKey = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Record.prototype, "_key", {
            get: $util.oneOfGetter($oneOfFields = ["key"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Record.prototype, "_sortKey", {
            get: $util.oneOfGetter($oneOfFields = ["sortKey"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified Record message. Does not implicitly {@link shardlab.Record.verify|verify} messages.
         * @function encode
         * @memberof shardlab.Record
         * @static
         * @param {shardlab.Record.$Properties} message Record message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Record.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.namespace != null && $Object.hasOwnProperty.call(message, "namespace") && message.namespace !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.namespace);
            if (message.set != null && $Object.hasOwnProperty.call(message, "set") && message.set !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message.set);
            if (message.key != null && $Object.hasOwnProperty.call(message, "key"))
                $root.shardlab.Value.encode(message.key, writer.uint32(/* id 3, wireType 2 =*/26).fork(), _depth + 1).ldelim();
            if (message.digest != null && $Object.hasOwnProperty.call(message, "digest") && message.digest.length)
                writer.uint32(/* id 4, wireType 2 =*/34).bytes(message.digest);
            if (message.generation != null && $Object.hasOwnProperty.call(message, "generation") && message.generation !== 0)
                writer.uint32(/* id 5, wireType 0 =*/40).uint32(message.generation);
            if (message.lastUpdateMs != null && $Object.hasOwnProperty.call(message, "lastUpdateMs") && !$Object.is(message.lastUpdateMs, 0))
                writer.uint32(/* id 6, wireType 1 =*/49).double(message.lastUpdateMs);
            if (message.expiryMs != null && $Object.hasOwnProperty.call(message, "expiryMs") && !$Object.is(message.expiryMs, 0))
                writer.uint32(/* id 7, wireType 1 =*/57).double(message.expiryMs);
            if (message.bins != null && message.bins.length)
                for (let i = 0; i < message.bins.length; ++i)
                    $root.shardlab.Bin.encode(message.bins[i], writer.uint32(/* id 8, wireType 2 =*/66).fork(), _depth + 1).ldelim();
            if (message.sortKey != null && $Object.hasOwnProperty.call(message, "sortKey"))
                $root.shardlab.Value.encode(message.sortKey, writer.uint32(/* id 9, wireType 2 =*/74).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Record message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.Record
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.Record & shardlab.Record.$Shape} Record
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Record.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.Record();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.namespace = value;
                        else
                            delete message.namespace;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.set = value;
                        else
                            delete message.set;
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        message.key = $root.shardlab.Value.decode(reader, reader.size(), $undefined, _depth + 1, message.key);
                        message._key = "key";
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.digest = value;
                        else
                            delete message.digest;
                        continue;
                    }
                case 5: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.generation = value;
                        else
                            delete message.generation;
                        continue;
                    }
                case 6: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.lastUpdateMs = value;
                        else
                            delete message.lastUpdateMs;
                        continue;
                    }
                case 7: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.expiryMs = value;
                        else
                            delete message.expiryMs;
                        continue;
                    }
                case 8: {
                        if (wireType !== 2)
                            break;
                        if (!(message.bins && message.bins.length))
                            message.bins = [];
                        message.bins.push($root.shardlab.Bin.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 9: {
                        if (wireType !== 2)
                            break;
                        message.sortKey = $root.shardlab.Value.decode(reader, reader.size(), $undefined, _depth + 1, message.sortKey);
                        message._sortKey = "sortKey";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Record;
    })();

    shardlab.PartitionCursor = (function() {

        /**
         * Properties of a PartitionCursor.
         * @typedef {Object} shardlab.PartitionCursor.$Properties
         * @property {number} [partition] PartitionCursor partition
         * @property {Uint8Array} [after] PartitionCursor after
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a PartitionCursor.
         * @memberof shardlab
         * @interface IPartitionCursor
         * @augments shardlab.PartitionCursor.$Properties
         * @deprecated Use shardlab.PartitionCursor.$Properties instead.
         */

        /**
         * Shape of a PartitionCursor.
         * @typedef {shardlab.PartitionCursor.$Properties} shardlab.PartitionCursor.$Shape
         */

        /**
         * Constructs a new PartitionCursor.
         * @memberof shardlab
         * @classdesc Represents a PartitionCursor.
         * @constructor
         * @param {shardlab.PartitionCursor.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const PartitionCursor = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * PartitionCursor partition.
         * @member {number} partition
         * @memberof shardlab.PartitionCursor
         * @instance
         */
        PartitionCursor.prototype.partition = 0;

        /**
         * PartitionCursor after.
         * @member {Uint8Array} after
         * @memberof shardlab.PartitionCursor
         * @instance
         */
        PartitionCursor.prototype.after = $util.newBuffer([]);

        /**
         * Encodes the specified PartitionCursor message. Does not implicitly {@link shardlab.PartitionCursor.verify|verify} messages.
         * @function encode
         * @memberof shardlab.PartitionCursor
         * @static
         * @param {shardlab.PartitionCursor.$Properties} message PartitionCursor message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        PartitionCursor.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.partition != null && $Object.hasOwnProperty.call(message, "partition") && message.partition !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.partition);
            if (message.after != null && $Object.hasOwnProperty.call(message, "after") && message.after.length)
                writer.uint32(/* id 2, wireType 2 =*/18).bytes(message.after);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a PartitionCursor message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.PartitionCursor
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.PartitionCursor & shardlab.PartitionCursor.$Shape} PartitionCursor
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        PartitionCursor.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.PartitionCursor();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.partition = value;
                        else
                            delete message.partition;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.after = value;
                        else
                            delete message.after;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return PartitionCursor;
    })();

    shardlab.ScanCursor = (function() {

        /**
         * Properties of a ScanCursor.
         * @typedef {Object} shardlab.ScanCursor.$Properties
         * @property {string} [clusterId] ScanCursor clusterId
         * @property {string} [spec] ScanCursor spec
         * @property {number} [partitions] ScanCursor partitions
         * @property {number} [watermark] ScanCursor watermark
         * @property {Uint8Array} [finished] ScanCursor finished
         * @property {Array.<shardlab.PartitionCursor.$Properties>} [positions] ScanCursor positions
         * @property {number} [definition] ScanCursor definition
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a ScanCursor.
         * @memberof shardlab
         * @interface IScanCursor
         * @augments shardlab.ScanCursor.$Properties
         * @deprecated Use shardlab.ScanCursor.$Properties instead.
         */

        /**
         * Shape of a ScanCursor.
         * @typedef {shardlab.ScanCursor.$Properties} shardlab.ScanCursor.$Shape
         */

        /**
         * Constructs a new ScanCursor.
         * @memberof shardlab
         * @classdesc Represents a ScanCursor.
         * @constructor
         * @param {shardlab.ScanCursor.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ScanCursor = function (properties) {
            this.positions = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ScanCursor clusterId.
         * @member {string} clusterId
         * @memberof shardlab.ScanCursor
         * @instance
         */
        ScanCursor.prototype.clusterId = "";

        /**
         * ScanCursor spec.
         * @member {string} spec
         * @memberof shardlab.ScanCursor
         * @instance
         */
        ScanCursor.prototype.spec = "";

        /**
         * ScanCursor partitions.
         * @member {number} partitions
         * @memberof shardlab.ScanCursor
         * @instance
         */
        ScanCursor.prototype.partitions = 0;

        /**
         * ScanCursor watermark.
         * @member {number} watermark
         * @memberof shardlab.ScanCursor
         * @instance
         */
        ScanCursor.prototype.watermark = 0;

        /**
         * ScanCursor finished.
         * @member {Uint8Array} finished
         * @memberof shardlab.ScanCursor
         * @instance
         */
        ScanCursor.prototype.finished = $util.newBuffer([]);

        /**
         * ScanCursor positions.
         * @member {Array.<shardlab.PartitionCursor>} positions
         * @memberof shardlab.ScanCursor
         * @instance
         */
        ScanCursor.prototype.positions = $util.emptyArray;

        /**
         * ScanCursor definition.
         * @member {number} definition
         * @memberof shardlab.ScanCursor
         * @instance
         */
        ScanCursor.prototype.definition = 0;

        /**
         * Encodes the specified ScanCursor message. Does not implicitly {@link shardlab.ScanCursor.verify|verify} messages.
         * @function encode
         * @memberof shardlab.ScanCursor
         * @static
         * @param {shardlab.ScanCursor.$Properties} message ScanCursor message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        ScanCursor.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.clusterId != null && $Object.hasOwnProperty.call(message, "clusterId") && message.clusterId !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.clusterId);
            if (message.spec != null && $Object.hasOwnProperty.call(message, "spec") && message.spec !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message.spec);
            if (message.partitions != null && $Object.hasOwnProperty.call(message, "partitions") && message.partitions !== 0)
                writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.partitions);
            if (message.watermark != null && $Object.hasOwnProperty.call(message, "watermark") && message.watermark !== 0)
                writer.uint32(/* id 4, wireType 0 =*/32).uint32(message.watermark);
            if (message.finished != null && $Object.hasOwnProperty.call(message, "finished") && message.finished.length)
                writer.uint32(/* id 5, wireType 2 =*/42).bytes(message.finished);
            if (message.positions != null && message.positions.length)
                for (let i = 0; i < message.positions.length; ++i)
                    $root.shardlab.PartitionCursor.encode(message.positions[i], writer.uint32(/* id 6, wireType 2 =*/50).fork(), _depth + 1).ldelim();
            if (message.definition != null && $Object.hasOwnProperty.call(message, "definition") && message.definition !== 0)
                writer.uint32(/* id 7, wireType 0 =*/56).uint32(message.definition);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a ScanCursor message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.ScanCursor
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.ScanCursor & shardlab.ScanCursor.$Shape} ScanCursor
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ScanCursor.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.ScanCursor();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.clusterId = value;
                        else
                            delete message.clusterId;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.spec = value;
                        else
                            delete message.spec;
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.partitions = value;
                        else
                            delete message.partitions;
                        continue;
                    }
                case 4: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.watermark = value;
                        else
                            delete message.watermark;
                        continue;
                    }
                case 5: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.finished = value;
                        else
                            delete message.finished;
                        continue;
                    }
                case 6: {
                        if (wireType !== 2)
                            break;
                        if (!(message.positions && message.positions.length))
                            message.positions = [];
                        message.positions.push($root.shardlab.PartitionCursor.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 7: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.definition = value;
                        else
                            delete message.definition;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return ScanCursor;
    })();

    shardlab.ScanRequest = (function() {

        /**
         * Properties of a ScanRequest.
         * @typedef {Object} shardlab.ScanRequest.$Properties
         * @property {string} [namespace] ScanRequest namespace
         * @property {string} [set] ScanRequest set
         * @property {Array.<shardlab.PartitionCursor.$Properties>} [partitions] ScanRequest partitions
         * @property {number} [limit] ScanRequest limit
         * @property {boolean} [packed] ScanRequest packed
         * @property {string} [clusterId] ScanRequest clusterId
         * @property {string} [filter] ScanRequest filter
         * @property {shardlab.BinChoice.$Properties|null} [bins] ScanRequest bins
         * @property {boolean} [countOnly] ScanRequest countOnly
         * @property {shardlab.Value.$Properties|null} [key] ScanRequest key
         * @property {string} [index] ScanRequest index
         * @property {shardlab.KeyCondition.$Properties|null} [condition] ScanRequest condition
         * @property {boolean} [descending] ScanRequest descending
         * @property {boolean} [allBins] ScanRequest allBins
         * @property {boolean} [consistent] ScanRequest consistent
         * @property {shardlab.ScanTerms.$Properties|null} [terms] ScanRequest terms
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a ScanRequest.
         * @memberof shardlab
         * @interface IScanRequest
         * @augments shardlab.ScanRequest.$Properties
         * @deprecated Use shardlab.ScanRequest.$Properties instead.
         */

        /**
         * Shape of a ScanRequest.
         * @typedef {{
         *   namespace?: string;
         *   set?: string;
         *   partitions?: Array.<shardlab.PartitionCursor.$Shape>;
         *   limit?: number;
         *   packed?: boolean;
         *   clusterId?: string;
         *   filter?: string;
         *   bins?: shardlab.BinChoice.$Shape|null;
         *   countOnly?: boolean;
         *   key?: shardlab.Value.$Shape|null;
         *   index?: string;
         *   condition?: shardlab.KeyCondition.$Shape|null;
         *   descending?: boolean;
         *   allBins?: boolean;
         *   consistent?: boolean;
         *   terms?: shardlab.ScanTerms.$Shape|null;
         *   $unknowns?: Array.<Uint8Array>;
         * }} shardlab.ScanRequest.$Shape
         */

        /**
         * Constructs a new ScanRequest.
         * @memberof shardlab
         * @classdesc Represents a ScanRequest.
         * @constructor
         * @param {shardlab.ScanRequest.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ScanRequest = function (properties) {
            this.partitions = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ScanRequest namespace.
         * @member {string} namespace
         * @memberof shardlab.ScanRequest
         * @instance
         */
        ScanRequest.prototype.namespace = "";

        /**
         * ScanRequest set.
         * @member {string} set
         * @memberof shardlab.ScanRequest
         * @instance
         */
        ScanRequest.prototype.set = "";

        /**
         * ScanRequest partitions.
         * @member {Array.<shardlab.PartitionCursor>} partitions
         * @memberof shardlab.ScanRequest
         * @instance
         */
        ScanRequest.prototype.partitions = $util.emptyArray;

        /**
         * ScanRequest limit.
         * @member {number} limit
         * @memberof shardlab.ScanRequest
         * @instance
         */
        ScanRequest.prototype.limit = 0;

        /**
         * ScanRequest packed.
         * @member {boolean} packed
         * @memberof shardlab.ScanRequest
         * @instance
         */
        ScanRequest.prototype.packed = false;

        /**
         * ScanRequest clusterId.
         * @member {string} clusterId
         * @memberof shardlab.ScanRequest
         * @instance
         */
        ScanRequest.prototype.clusterId = "";

        /**
         * ScanRequest filter.
         * @member {string} filter
         * @memberof shardlab.ScanRequest
         * @instance
         */
        ScanRequest.prototype.filter = "";

        /**
         * ScanRequest bins.
         * @member {shardlab.BinChoice|null} bins
         * @memberof shardlab.ScanRequest
         * @instance
         */
        ScanRequest.prototype.bins = null;

        /**
         * ScanRequest countOnly.
         * @member {boolean} countOnly
         * @memberof shardlab.ScanRequest
         * @instance
         */
        ScanRequest.prototype.countOnly = false;

        /**
         * ScanRequest key.
         * @member {shardlab.Value|null} key
         * @memberof shardlab.ScanRequest
         * @instance
         */
        ScanRequest.prototype.key = null;

        /**
         * ScanRequest index.
         * @member {string} index
         * @memberof shardlab.ScanRequest
         * @instance
         */
        ScanRequest.prototype.index = "";

        /**
         * ScanRequest condition.
         * @member {shardlab.KeyCondition|null} condition
         * @memberof shardlab.ScanRequest
         * @instance
         */
        ScanRequest.prototype.condition = null;

        /**
         * ScanRequest descending.
         * @member {boolean} descending
         * @memberof shardlab.ScanRequest
         * @instance
         */
        ScanRequest.prototype.descending = false;

        /**
         * ScanRequest allBins.
         * @member {boolean} allBins
         * @memberof shardlab.ScanRequest
         * @instance
         */
        ScanRequest.prototype.allBins = false;

        /**
         * ScanRequest consistent.
         * @member {boolean} consistent
         * @memberof shardlab.ScanRequest
         * @instance
         */
        ScanRequest.prototype.consistent = false;

        /**
         * ScanRequest terms.
         * @member {shardlab.ScanTerms|null} terms
         * @memberof shardlab.ScanRequest
         * @instance
         */
        ScanRequest.prototype.terms = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(ScanRequest.prototype, "_bins", {
            get: $util.oneOfGetter($oneOfFields = ["bins"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(ScanRequest.prototype, "_key", {
            get: $util.oneOfGetter($oneOfFields = ["key"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(ScanRequest.prototype, "_condition", {
            get: $util.oneOfGetter($oneOfFields = ["condition"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(ScanRequest.prototype, "_terms", {
            get: $util.oneOfGetter($oneOfFields = ["terms"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified ScanRequest message. Does not implicitly {@link shardlab.ScanRequest.verify|verify} messages.
         * @function encode
         * @memberof shardlab.ScanRequest
         * @static
         * @param {shardlab.ScanRequest.$Properties} message ScanRequest message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        ScanRequest.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.namespace != null && $Object.hasOwnProperty.call(message, "namespace") && message.namespace !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.namespace);
            if (message.set != null && $Object.hasOwnProperty.call(message, "set") && message.set !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message.set);
            if (message.partitions != null && message.partitions.length)
                for (let i = 0; i < message.partitions.length; ++i)
                    $root.shardlab.PartitionCursor.encode(message.partitions[i], writer.uint32(/* id 3, wireType 2 =*/26).fork(), _depth + 1).ldelim();
            if (message.limit != null && $Object.hasOwnProperty.call(message, "limit") && message.limit !== 0)
                writer.uint32(/* id 4, wireType 0 =*/32).uint32(message.limit);
            if (message.packed != null && $Object.hasOwnProperty.call(message, "packed") && message.packed !== false)
                writer.uint32(/* id 5, wireType 0 =*/40).bool(message.packed);
            if (message.clusterId != null && $Object.hasOwnProperty.call(message, "clusterId") && message.clusterId !== "")
                writer.uint32(/* id 6, wireType 2 =*/50).string(message.clusterId);
            if (message.filter != null && $Object.hasOwnProperty.call(message, "filter") && message.filter !== "")
                writer.uint32(/* id 7, wireType 2 =*/58).string(message.filter);
            if (message.bins != null && $Object.hasOwnProperty.call(message, "bins"))
                $root.shardlab.BinChoice.encode(message.bins, writer.uint32(/* id 8, wireType 2 =*/66).fork(), _depth + 1).ldelim();
            if (message.countOnly != null && $Object.hasOwnProperty.call(message, "countOnly") && message.countOnly !== false)
                writer.uint32(/* id 9, wireType 0 =*/72).bool(message.countOnly);
            if (message.key != null && $Object.hasOwnProperty.call(message, "key"))
                $root.shardlab.Value.encode(message.key, writer.uint32(/* id 10, wireType 2 =*/82).fork(), _depth + 1).ldelim();
            if (message.index != null && $Object.hasOwnProperty.call(message, "index") && message.index !== "")
                writer.uint32(/* id 11, wireType 2 =*/90).string(message.index);
            if (message.condition != null && $Object.hasOwnProperty.call(message, "condition"))
                $root.shardlab.KeyCondition.encode(message.condition, writer.uint32(/* id 12, wireType 2 =*/98).fork(), _depth + 1).ldelim();
            if (message.descending != null && $Object.hasOwnProperty.call(message, "descending") && message.descending !== false)
                writer.uint32(/* id 13, wireType 0 =*/104).bool(message.descending);
            if (message.allBins != null && $Object.hasOwnProperty.call(message, "allBins") && message.allBins !== false)
                writer.uint32(/* id 14, wireType 0 =*/112).bool(message.allBins);
            if (message.terms != null && $Object.hasOwnProperty.call(message, "terms"))
                $root.shardlab.ScanTerms.encode(message.terms, writer.uint32(/* id 15, wireType 2 =*/122).fork(), _depth + 1).ldelim();
            if (message.consistent != null && $Object.hasOwnProperty.call(message, "consistent") && message.consistent !== false)
                writer.uint32(/* id 16, wireType 0 =*/128).bool(message.consistent);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a ScanRequest message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.ScanRequest
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.ScanRequest & shardlab.ScanRequest.$Shape} ScanRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ScanRequest.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.ScanRequest();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.namespace = value;
                        else
                            delete message.namespace;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.set = value;
                        else
                            delete message.set;
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        if (!(message.partitions && message.partitions.length))
                            message.partitions = [];
                        message.partitions.push($root.shardlab.PartitionCursor.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 4: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.limit = value;
                        else
                            delete message.limit;
                        continue;
                    }
                case 5: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.packed = value;
                        else
                            delete message.packed;
                        continue;
                    }
                case 6: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.clusterId = value;
                        else
                            delete message.clusterId;
                        continue;
                    }
                case 7: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.filter = value;
                        else
                            delete message.filter;
                        continue;
                    }
                case 8: {
                        if (wireType !== 2)
                            break;
                        message.bins = $root.shardlab.BinChoice.decode(reader, reader.size(), $undefined, _depth + 1, message.bins);
                        message._bins = "bins";
                        continue;
                    }
                case 9: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.countOnly = value;
                        else
                            delete message.countOnly;
                        continue;
                    }
                case 10: {
                        if (wireType !== 2)
                            break;
                        message.key = $root.shardlab.Value.decode(reader, reader.size(), $undefined, _depth + 1, message.key);
                        message._key = "key";
                        continue;
                    }
                case 11: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.index = value;
                        else
                            delete message.index;
                        continue;
                    }
                case 12: {
                        if (wireType !== 2)
                            break;
                        message.condition = $root.shardlab.KeyCondition.decode(reader, reader.size(), $undefined, _depth + 1, message.condition);
                        message._condition = "condition";
                        continue;
                    }
                case 13: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.descending = value;
                        else
                            delete message.descending;
                        continue;
                    }
                case 14: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.allBins = value;
                        else
                            delete message.allBins;
                        continue;
                    }
                case 16: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.consistent = value;
                        else
                            delete message.consistent;
                        continue;
                    }
                case 15: {
                        if (wireType !== 2)
                            break;
                        message.terms = $root.shardlab.ScanTerms.decode(reader, reader.size(), $undefined, _depth + 1, message.terms);
                        message._terms = "terms";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return ScanRequest;
    })();

    shardlab.KeyCondition = (function() {

        /**
         * Properties of a KeyCondition.
         * @typedef {Object} shardlab.KeyCondition.$Properties
         * @property {string} [operator] KeyCondition operator
         * @property {Array.<shardlab.Value.$Properties>} [values] KeyCondition values
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a KeyCondition.
         * @memberof shardlab
         * @interface IKeyCondition
         * @augments shardlab.KeyCondition.$Properties
         * @deprecated Use shardlab.KeyCondition.$Properties instead.
         */

        /**
         * Shape of a KeyCondition.
         * @typedef {{
         *   operator?: string;
         *   values?: Array.<shardlab.Value.$Shape>;
         *   $unknowns?: Array.<Uint8Array>;
         * }} shardlab.KeyCondition.$Shape
         */

        /**
         * Constructs a new KeyCondition.
         * @memberof shardlab
         * @classdesc Represents a KeyCondition.
         * @constructor
         * @param {shardlab.KeyCondition.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const KeyCondition = function (properties) {
            this.values = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * KeyCondition operator.
         * @member {string} operator
         * @memberof shardlab.KeyCondition
         * @instance
         */
        KeyCondition.prototype.operator = "";

        /**
         * KeyCondition values.
         * @member {Array.<shardlab.Value>} values
         * @memberof shardlab.KeyCondition
         * @instance
         */
        KeyCondition.prototype.values = $util.emptyArray;

        /**
         * Encodes the specified KeyCondition message. Does not implicitly {@link shardlab.KeyCondition.verify|verify} messages.
         * @function encode
         * @memberof shardlab.KeyCondition
         * @static
         * @param {shardlab.KeyCondition.$Properties} message KeyCondition message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        KeyCondition.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.operator != null && $Object.hasOwnProperty.call(message, "operator") && message.operator !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.operator);
            if (message.values != null && message.values.length)
                for (let i = 0; i < message.values.length; ++i)
                    $root.shardlab.Value.encode(message.values[i], writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a KeyCondition message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.KeyCondition
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.KeyCondition & shardlab.KeyCondition.$Shape} KeyCondition
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        KeyCondition.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.KeyCondition();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.operator = value;
                        else
                            delete message.operator;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if (!(message.values && message.values.length))
                            message.values = [];
                        message.values.push($root.shardlab.Value.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return KeyCondition;
    })();

    shardlab.BinChoice = (function() {

        /**
         * Properties of a BinChoice.
         * @typedef {Object} shardlab.BinChoice.$Properties
         * @property {Array.<string>} [names] BinChoice names
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a BinChoice.
         * @memberof shardlab
         * @interface IBinChoice
         * @augments shardlab.BinChoice.$Properties
         * @deprecated Use shardlab.BinChoice.$Properties instead.
         */

        /**
         * Shape of a BinChoice.
         * @typedef {shardlab.BinChoice.$Properties} shardlab.BinChoice.$Shape
         */

        /**
         * Constructs a new BinChoice.
         * @memberof shardlab
         * @classdesc Represents a BinChoice.
         * @constructor
         * @param {shardlab.BinChoice.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const BinChoice = function (properties) {
            this.names = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * BinChoice names.
         * @member {Array.<string>} names
         * @memberof shardlab.BinChoice
         * @instance
         */
        BinChoice.prototype.names = $util.emptyArray;

        /**
         * Encodes the specified BinChoice message. Does not implicitly {@link shardlab.BinChoice.verify|verify} messages.
         * @function encode
         * @memberof shardlab.BinChoice
         * @static
         * @param {shardlab.BinChoice.$Properties} message BinChoice message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        BinChoice.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.names != null && message.names.length)
                for (let i = 0; i < message.names.length; ++i)
                    writer.uint32(/* id 1, wireType 2 =*/10).string(message.names[i]);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a BinChoice message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.BinChoice
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.BinChoice & shardlab.BinChoice.$Shape} BinChoice
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        BinChoice.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.BinChoice();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if (!(message.names && message.names.length))
                            message.names = [];
                        message.names.push(reader.stringVerify());
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return BinChoice;
    })();

    shardlab.ScanFrame = (function() {

        /**
         * Properties of a ScanFrame.
         * @typedef {Object} shardlab.ScanFrame.$Properties
         * @property {Array.<shardlab.Segment.$Properties>} [segments] ScanFrame segments
         * @property {shardlab.ScanTerms.$Properties|null} [terms] ScanFrame terms
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a ScanFrame.
         * @memberof shardlab
         * @interface IScanFrame
         * @augments shardlab.ScanFrame.$Properties
         * @deprecated Use shardlab.ScanFrame.$Properties instead.
         */

        /**
         * Shape of a ScanFrame.
         * @typedef {{
         *   segments?: Array.<shardlab.Segment.$Shape>;
         *   terms?: shardlab.ScanTerms.$Shape|null;
         *   $unknowns?: Array.<Uint8Array>;
         * }} shardlab.ScanFrame.$Shape
         */

        /**
         * Constructs a new ScanFrame.
         * @memberof shardlab
         * @classdesc Represents a ScanFrame.
         * @constructor
         * @param {shardlab.ScanFrame.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ScanFrame = function (properties) {
            this.segments = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ScanFrame segments.
         * @member {Array.<shardlab.Segment>} segments
         * @memberof shardlab.ScanFrame
         * @instance
         */
        ScanFrame.prototype.segments = $util.emptyArray;

        /**
         * ScanFrame terms.
         * @member {shardlab.ScanTerms|null} terms
         * @memberof shardlab.ScanFrame
         * @instance
         */
        ScanFrame.prototype.terms = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(ScanFrame.prototype, "_terms", {
            get: $util.oneOfGetter($oneOfFields = ["terms"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified ScanFrame message. Does not implicitly {@link shardlab.ScanFrame.verify|verify} messages.
         * @function encode
         * @memberof shardlab.ScanFrame
         * @static
         * @param {shardlab.ScanFrame.$Properties} message ScanFrame message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        ScanFrame.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.segments != null && message.segments.length)
                for (let i = 0; i < message.segments.length; ++i)
                    $root.shardlab.Segment.encode(message.segments[i], writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
            if (message.terms != null && $Object.hasOwnProperty.call(message, "terms"))
                $root.shardlab.ScanTerms.encode(message.terms, writer.uint32(/* id 15, wireType 2 =*/122).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a ScanFrame message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.ScanFrame
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.ScanFrame & shardlab.ScanFrame.$Shape} ScanFrame
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ScanFrame.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.ScanFrame();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if (!(message.segments && message.segments.length))
                            message.segments = [];
                        message.segments.push($root.shardlab.Segment.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 15: {
                        if (wireType !== 2)
                            break;
                        message.terms = $root.shardlab.ScanTerms.decode(reader, reader.size(), $undefined, _depth + 1, message.terms);
                        message._terms = "terms";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return ScanFrame;
    })();

    shardlab.Segment = (function() {

        /**
         * Properties of a Segment.
         * @typedef {Object} shardlab.Segment.$Properties
         * @property {number} [partition] Segment partition
         * @property {shardlab.Segment.Status} [status] Segment status
         * @property {Uint8Array} [from] Segment from
         * @property {Uint8Array} [to] Segment to
         * @property {number} [count] Segment count
         * @property {Array.<shardlab.Record.$Properties>} [records] Segment records
         * @property {Uint8Array} [rows] Segment rows
         * @property {number} [epoch] Segment epoch
         * @property {number} [filteredOut] Segment filteredOut
         * @property {Array.<Uint8Array>} [positions] Segment positions
         * @property {number} [definition] Segment definition
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Segment.
         * @memberof shardlab
         * @interface ISegment
         * @augments shardlab.Segment.$Properties
         * @deprecated Use shardlab.Segment.$Properties instead.
         */

        /**
         * Shape of a Segment.
         * @typedef {{
         *   partition?: number;
         *   status?: shardlab.Segment.Status;
         *   from?: Uint8Array;
         *   to?: Uint8Array;
         *   count?: number;
         *   records?: Array.<shardlab.Record.$Shape>;
         *   rows?: Uint8Array;
         *   epoch?: number;
         *   filteredOut?: number;
         *   positions?: Array.<Uint8Array>;
         *   definition?: number;
         *   $unknowns?: Array.<Uint8Array>;
         * }} shardlab.Segment.$Shape
         */

        /**
         * Constructs a new Segment.
         * @memberof shardlab
         * @classdesc Represents a Segment.
         * @constructor
         * @param {shardlab.Segment.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Segment = function (properties) {
            this.records = [];
            this.positions = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Segment partition.
         * @member {number} partition
         * @memberof shardlab.Segment
         * @instance
         */
        Segment.prototype.partition = 0;

        /**
         * Segment status.
         * @member {shardlab.Segment.Status} status
         * @memberof shardlab.Segment
         * @instance
         */
        Segment.prototype.status = 0;

        /**
         * Segment from.
         * @member {Uint8Array} from
         * @memberof shardlab.Segment
         * @instance
         */
        Segment.prototype.from = $util.newBuffer([]);

        /**
         * Segment to.
         * @member {Uint8Array} to
         * @memberof shardlab.Segment
         * @instance
         */
        Segment.prototype.to = $util.newBuffer([]);

        /**
         * Segment count.
         * @member {number} count
         * @memberof shardlab.Segment
         * @instance
         */
        Segment.prototype.count = 0;

        /**
         * Segment records.
         * @member {Array.<shardlab.Record>} records
         * @memberof shardlab.Segment
         * @instance
         */
        Segment.prototype.records = $util.emptyArray;

        /**
         * Segment rows.
         * @member {Uint8Array} rows
         * @memberof shardlab.Segment
         * @instance
         */
        Segment.prototype.rows = $util.newBuffer([]);

        /**
         * Segment epoch.
         * @member {number} epoch
         * @memberof shardlab.Segment
         * @instance
         */
        Segment.prototype.epoch = 0;

        /**
         * Segment filteredOut.
         * @member {number} filteredOut
         * @memberof shardlab.Segment
         * @instance
         */
        Segment.prototype.filteredOut = 0;

        /**
         * Segment positions.
         * @member {Array.<Uint8Array>} positions
         * @memberof shardlab.Segment
         * @instance
         */
        Segment.prototype.positions = $util.emptyArray;

        /**
         * Segment definition.
         * @member {number} definition
         * @memberof shardlab.Segment
         * @instance
         */
        Segment.prototype.definition = 0;

        /**
         * Encodes the specified Segment message. Does not implicitly {@link shardlab.Segment.verify|verify} messages.
         * @function encode
         * @memberof shardlab.Segment
         * @static
         * @param {shardlab.Segment.$Properties} message Segment message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Segment.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.partition != null && $Object.hasOwnProperty.call(message, "partition") && message.partition !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.partition);
            if (message.status != null && $Object.hasOwnProperty.call(message, "status") && message.status !== 0)
                writer.uint32(/* id 2, wireType 0 =*/16).int32(message.status);
            if (message.from != null && $Object.hasOwnProperty.call(message, "from") && message.from.length)
                writer.uint32(/* id 3, wireType 2 =*/26).bytes(message.from);
            if (message.to != null && $Object.hasOwnProperty.call(message, "to") && message.to.length)
                writer.uint32(/* id 4, wireType 2 =*/34).bytes(message.to);
            if (message.count != null && $Object.hasOwnProperty.call(message, "count") && message.count !== 0)
                writer.uint32(/* id 5, wireType 0 =*/40).uint32(message.count);
            if (message.records != null && message.records.length)
                for (let i = 0; i < message.records.length; ++i)
                    $root.shardlab.Record.encode(message.records[i], writer.uint32(/* id 6, wireType 2 =*/50).fork(), _depth + 1).ldelim();
            if (message.rows != null && $Object.hasOwnProperty.call(message, "rows") && message.rows.length)
                writer.uint32(/* id 7, wireType 2 =*/58).bytes(message.rows);
            if (message.epoch != null && $Object.hasOwnProperty.call(message, "epoch") && message.epoch !== 0)
                writer.uint32(/* id 8, wireType 0 =*/64).uint32(message.epoch);
            if (message.filteredOut != null && $Object.hasOwnProperty.call(message, "filteredOut") && message.filteredOut !== 0)
                writer.uint32(/* id 9, wireType 0 =*/72).uint32(message.filteredOut);
            if (message.positions != null && message.positions.length)
                for (let i = 0; i < message.positions.length; ++i)
                    writer.uint32(/* id 10, wireType 2 =*/82).bytes(message.positions[i]);
            if (message.definition != null && $Object.hasOwnProperty.call(message, "definition") && message.definition !== 0)
                writer.uint32(/* id 11, wireType 0 =*/88).uint32(message.definition);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Segment message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.Segment
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.Segment & shardlab.Segment.$Shape} Segment
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Segment.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.Segment();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.partition = value;
                        else
                            delete message.partition;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.int32())
                            message.status = value;
                        else
                            delete message.status;
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.from = value;
                        else
                            delete message.from;
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.to = value;
                        else
                            delete message.to;
                        continue;
                    }
                case 5: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.count = value;
                        else
                            delete message.count;
                        continue;
                    }
                case 6: {
                        if (wireType !== 2)
                            break;
                        if (!(message.records && message.records.length))
                            message.records = [];
                        message.records.push($root.shardlab.Record.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 7: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.rows = value;
                        else
                            delete message.rows;
                        continue;
                    }
                case 8: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.epoch = value;
                        else
                            delete message.epoch;
                        continue;
                    }
                case 9: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.filteredOut = value;
                        else
                            delete message.filteredOut;
                        continue;
                    }
                case 10: {
                        if (wireType !== 2)
                            break;
                        if (!(message.positions && message.positions.length))
                            message.positions = [];
                        message.positions.push(reader.bytes());
                        continue;
                    }
                case 11: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.definition = value;
                        else
                            delete message.definition;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        /**
         * Status enum.
         * @name shardlab.Segment.Status
         * @enum {number}
         * @property {number} MORE=0 MORE value
         * @property {number} DONE=1 DONE value
         * @property {number} MOVED=2 MOVED value
         */
        Segment.Status = (function() {
            const valuesById = $Object.create(null), values = $Object.create(valuesById);
            values[valuesById[0] = "MORE"] = 0;
            values[valuesById[1] = "DONE"] = 1;
            values[valuesById[2] = "MOVED"] = 2;
            return values;
        })();

        return Segment;
    })();

    shardlab.RequestId = (function() {

        /**
         * Properties of a RequestId.
         * @typedef {Object} shardlab.RequestId.$Properties
         * @property {Uint8Array} [client] RequestId client
         * @property {number} [sequence] RequestId sequence
         * @property {number} [stampMs] RequestId stampMs
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a RequestId.
         * @memberof shardlab
         * @interface IRequestId
         * @augments shardlab.RequestId.$Properties
         * @deprecated Use shardlab.RequestId.$Properties instead.
         */

        /**
         * Shape of a RequestId.
         * @typedef {shardlab.RequestId.$Properties} shardlab.RequestId.$Shape
         */

        /**
         * Constructs a new RequestId.
         * @memberof shardlab
         * @classdesc Represents a RequestId.
         * @constructor
         * @param {shardlab.RequestId.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const RequestId = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * RequestId client.
         * @member {Uint8Array} client
         * @memberof shardlab.RequestId
         * @instance
         */
        RequestId.prototype.client = $util.newBuffer([]);

        /**
         * RequestId sequence.
         * @member {number} sequence
         * @memberof shardlab.RequestId
         * @instance
         */
        RequestId.prototype.sequence = 0;

        /**
         * RequestId stampMs.
         * @member {number} stampMs
         * @memberof shardlab.RequestId
         * @instance
         */
        RequestId.prototype.stampMs = 0;

        /**
         * Encodes the specified RequestId message. Does not implicitly {@link shardlab.RequestId.verify|verify} messages.
         * @function encode
         * @memberof shardlab.RequestId
         * @static
         * @param {shardlab.RequestId.$Properties} message RequestId message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        RequestId.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.client != null && $Object.hasOwnProperty.call(message, "client") && message.client.length)
                writer.uint32(/* id 1, wireType 2 =*/10).bytes(message.client);
            if (message.sequence != null && $Object.hasOwnProperty.call(message, "sequence") && message.sequence !== 0)
                writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.sequence);
            if (message.stampMs != null && $Object.hasOwnProperty.call(message, "stampMs") && !$Object.is(message.stampMs, 0))
                writer.uint32(/* id 3, wireType 1 =*/25).double(message.stampMs);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a RequestId message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.RequestId
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.RequestId & shardlab.RequestId.$Shape} RequestId
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        RequestId.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.RequestId();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.client = value;
                        else
                            delete message.client;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.sequence = value;
                        else
                            delete message.sequence;
                        continue;
                    }
                case 3: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.stampMs = value;
                        else
                            delete message.stampMs;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return RequestId;
    })();

    shardlab.GetRequest = (function() {

        /**
         * Properties of a GetRequest.
         * @typedef {Object} shardlab.GetRequest.$Properties
         * @property {string} [namespace] GetRequest namespace
         * @property {string} [set] GetRequest set
         * @property {shardlab.Value.$Properties|null} [key] GetRequest key
         * @property {shardlab.Value.$Properties|null} [sortKey] GetRequest sortKey
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a GetRequest.
         * @memberof shardlab
         * @interface IGetRequest
         * @augments shardlab.GetRequest.$Properties
         * @deprecated Use shardlab.GetRequest.$Properties instead.
         */

        /**
         * Shape of a GetRequest.
         * @typedef {{
         *   namespace?: string;
         *   set?: string;
         *   key?: shardlab.Value.$Shape|null;
         *   sortKey?: shardlab.Value.$Shape|null;
         *   $unknowns?: Array.<Uint8Array>;
         * }} shardlab.GetRequest.$Shape
         */

        /**
         * Constructs a new GetRequest.
         * @memberof shardlab
         * @classdesc Represents a GetRequest.
         * @constructor
         * @param {shardlab.GetRequest.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const GetRequest = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * GetRequest namespace.
         * @member {string} namespace
         * @memberof shardlab.GetRequest
         * @instance
         */
        GetRequest.prototype.namespace = "";

        /**
         * GetRequest set.
         * @member {string} set
         * @memberof shardlab.GetRequest
         * @instance
         */
        GetRequest.prototype.set = "";

        /**
         * GetRequest key.
         * @member {shardlab.Value|null} key
         * @memberof shardlab.GetRequest
         * @instance
         */
        GetRequest.prototype.key = null;

        /**
         * GetRequest sortKey.
         * @member {shardlab.Value|null} sortKey
         * @memberof shardlab.GetRequest
         * @instance
         */
        GetRequest.prototype.sortKey = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(GetRequest.prototype, "_key", {
            get: $util.oneOfGetter($oneOfFields = ["key"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(GetRequest.prototype, "_sortKey", {
            get: $util.oneOfGetter($oneOfFields = ["sortKey"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified GetRequest message. Does not implicitly {@link shardlab.GetRequest.verify|verify} messages.
         * @function encode
         * @memberof shardlab.GetRequest
         * @static
         * @param {shardlab.GetRequest.$Properties} message GetRequest message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        GetRequest.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.namespace != null && $Object.hasOwnProperty.call(message, "namespace") && message.namespace !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.namespace);
            if (message.set != null && $Object.hasOwnProperty.call(message, "set") && message.set !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message.set);
            if (message.key != null && $Object.hasOwnProperty.call(message, "key"))
                $root.shardlab.Value.encode(message.key, writer.uint32(/* id 3, wireType 2 =*/26).fork(), _depth + 1).ldelim();
            if (message.sortKey != null && $Object.hasOwnProperty.call(message, "sortKey"))
                $root.shardlab.Value.encode(message.sortKey, writer.uint32(/* id 4, wireType 2 =*/34).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a GetRequest message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.GetRequest
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.GetRequest & shardlab.GetRequest.$Shape} GetRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        GetRequest.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.GetRequest();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.namespace = value;
                        else
                            delete message.namespace;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.set = value;
                        else
                            delete message.set;
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        message.key = $root.shardlab.Value.decode(reader, reader.size(), $undefined, _depth + 1, message.key);
                        message._key = "key";
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        message.sortKey = $root.shardlab.Value.decode(reader, reader.size(), $undefined, _depth + 1, message.sortKey);
                        message._sortKey = "sortKey";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return GetRequest;
    })();

    shardlab.PutRequest = (function() {

        /**
         * Properties of a PutRequest.
         * @typedef {Object} shardlab.PutRequest.$Properties
         * @property {string} [namespace] PutRequest namespace
         * @property {string} [set] PutRequest set
         * @property {shardlab.Value.$Properties|null} [key] PutRequest key
         * @property {Array.<shardlab.Bin.$Properties>} [bins] PutRequest bins
         * @property {shardlab.WritePolicy.$Properties|null} [policy] PutRequest policy
         * @property {shardlab.RequestId.$Properties|null} [id] PutRequest id
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a PutRequest.
         * @memberof shardlab
         * @interface IPutRequest
         * @augments shardlab.PutRequest.$Properties
         * @deprecated Use shardlab.PutRequest.$Properties instead.
         */

        /**
         * Shape of a PutRequest.
         * @typedef {{
         *   namespace?: string;
         *   set?: string;
         *   key?: shardlab.Value.$Shape|null;
         *   bins?: Array.<shardlab.Bin.$Shape>;
         *   policy?: shardlab.WritePolicy.$Shape|null;
         *   id?: shardlab.RequestId.$Shape|null;
         *   $unknowns?: Array.<Uint8Array>;
         * }} shardlab.PutRequest.$Shape
         */

        /**
         * Constructs a new PutRequest.
         * @memberof shardlab
         * @classdesc Represents a PutRequest.
         * @constructor
         * @param {shardlab.PutRequest.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const PutRequest = function (properties) {
            this.bins = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * PutRequest namespace.
         * @member {string} namespace
         * @memberof shardlab.PutRequest
         * @instance
         */
        PutRequest.prototype.namespace = "";

        /**
         * PutRequest set.
         * @member {string} set
         * @memberof shardlab.PutRequest
         * @instance
         */
        PutRequest.prototype.set = "";

        /**
         * PutRequest key.
         * @member {shardlab.Value|null} key
         * @memberof shardlab.PutRequest
         * @instance
         */
        PutRequest.prototype.key = null;

        /**
         * PutRequest bins.
         * @member {Array.<shardlab.Bin>} bins
         * @memberof shardlab.PutRequest
         * @instance
         */
        PutRequest.prototype.bins = $util.emptyArray;

        /**
         * PutRequest policy.
         * @member {shardlab.WritePolicy|null} policy
         * @memberof shardlab.PutRequest
         * @instance
         */
        PutRequest.prototype.policy = null;

        /**
         * PutRequest id.
         * @member {shardlab.RequestId|null} id
         * @memberof shardlab.PutRequest
         * @instance
         */
        PutRequest.prototype.id = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(PutRequest.prototype, "_key", {
            get: $util.oneOfGetter($oneOfFields = ["key"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(PutRequest.prototype, "_policy", {
            get: $util.oneOfGetter($oneOfFields = ["policy"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(PutRequest.prototype, "_id", {
            get: $util.oneOfGetter($oneOfFields = ["id"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified PutRequest message. Does not implicitly {@link shardlab.PutRequest.verify|verify} messages.
         * @function encode
         * @memberof shardlab.PutRequest
         * @static
         * @param {shardlab.PutRequest.$Properties} message PutRequest message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        PutRequest.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.namespace != null && $Object.hasOwnProperty.call(message, "namespace") && message.namespace !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.namespace);
            if (message.set != null && $Object.hasOwnProperty.call(message, "set") && message.set !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message.set);
            if (message.key != null && $Object.hasOwnProperty.call(message, "key"))
                $root.shardlab.Value.encode(message.key, writer.uint32(/* id 3, wireType 2 =*/26).fork(), _depth + 1).ldelim();
            if (message.bins != null && message.bins.length)
                for (let i = 0; i < message.bins.length; ++i)
                    $root.shardlab.Bin.encode(message.bins[i], writer.uint32(/* id 4, wireType 2 =*/34).fork(), _depth + 1).ldelim();
            if (message.policy != null && $Object.hasOwnProperty.call(message, "policy"))
                $root.shardlab.WritePolicy.encode(message.policy, writer.uint32(/* id 5, wireType 2 =*/42).fork(), _depth + 1).ldelim();
            if (message.id != null && $Object.hasOwnProperty.call(message, "id"))
                $root.shardlab.RequestId.encode(message.id, writer.uint32(/* id 6, wireType 2 =*/50).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a PutRequest message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.PutRequest
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.PutRequest & shardlab.PutRequest.$Shape} PutRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        PutRequest.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.PutRequest();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.namespace = value;
                        else
                            delete message.namespace;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.set = value;
                        else
                            delete message.set;
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        message.key = $root.shardlab.Value.decode(reader, reader.size(), $undefined, _depth + 1, message.key);
                        message._key = "key";
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        if (!(message.bins && message.bins.length))
                            message.bins = [];
                        message.bins.push($root.shardlab.Bin.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 5: {
                        if (wireType !== 2)
                            break;
                        message.policy = $root.shardlab.WritePolicy.decode(reader, reader.size(), $undefined, _depth + 1, message.policy);
                        message._policy = "policy";
                        continue;
                    }
                case 6: {
                        if (wireType !== 2)
                            break;
                        message.id = $root.shardlab.RequestId.decode(reader, reader.size(), $undefined, _depth + 1, message.id);
                        message._id = "id";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return PutRequest;
    })();

    shardlab.DeleteRequest = (function() {

        /**
         * Properties of a DeleteRequest.
         * @typedef {Object} shardlab.DeleteRequest.$Properties
         * @property {string} [namespace] DeleteRequest namespace
         * @property {string} [set] DeleteRequest set
         * @property {shardlab.Value.$Properties|null} [key] DeleteRequest key
         * @property {shardlab.WritePolicy.$Properties|null} [policy] DeleteRequest policy
         * @property {shardlab.RequestId.$Properties|null} [id] DeleteRequest id
         * @property {shardlab.Value.$Properties|null} [sortKey] DeleteRequest sortKey
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a DeleteRequest.
         * @memberof shardlab
         * @interface IDeleteRequest
         * @augments shardlab.DeleteRequest.$Properties
         * @deprecated Use shardlab.DeleteRequest.$Properties instead.
         */

        /**
         * Shape of a DeleteRequest.
         * @typedef {{
         *   namespace?: string;
         *   set?: string;
         *   key?: shardlab.Value.$Shape|null;
         *   policy?: shardlab.WritePolicy.$Shape|null;
         *   id?: shardlab.RequestId.$Shape|null;
         *   sortKey?: shardlab.Value.$Shape|null;
         *   $unknowns?: Array.<Uint8Array>;
         * }} shardlab.DeleteRequest.$Shape
         */

        /**
         * Constructs a new DeleteRequest.
         * @memberof shardlab
         * @classdesc Represents a DeleteRequest.
         * @constructor
         * @param {shardlab.DeleteRequest.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const DeleteRequest = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * DeleteRequest namespace.
         * @member {string} namespace
         * @memberof shardlab.DeleteRequest
         * @instance
         */
        DeleteRequest.prototype.namespace = "";

        /**
         * DeleteRequest set.
         * @member {string} set
         * @memberof shardlab.DeleteRequest
         * @instance
         */
        DeleteRequest.prototype.set = "";

        /**
         * DeleteRequest key.
         * @member {shardlab.Value|null} key
         * @memberof shardlab.DeleteRequest
         * @instance
         */
        DeleteRequest.prototype.key = null;

        /**
         * DeleteRequest policy.
         * @member {shardlab.WritePolicy|null} policy
         * @memberof shardlab.DeleteRequest
         * @instance
         */
        DeleteRequest.prototype.policy = null;

        /**
         * DeleteRequest id.
         * @member {shardlab.RequestId|null} id
         * @memberof shardlab.DeleteRequest
         * @instance
         */
        DeleteRequest.prototype.id = null;

        /**
         * DeleteRequest sortKey.
         * @member {shardlab.Value|null} sortKey
         * @memberof shardlab.DeleteRequest
         * @instance
         */
        DeleteRequest.prototype.sortKey = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(DeleteRequest.prototype, "_key", {
            get: $util.oneOfGetter($oneOfFields = ["key"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(DeleteRequest.prototype, "_policy", {
            get: $util.oneOfGetter($oneOfFields = ["policy"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(DeleteRequest.prototype, "_id", {
            get: $util.oneOfGetter($oneOfFields = ["id"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(DeleteRequest.prototype, "_sortKey", {
            get: $util.oneOfGetter($oneOfFields = ["sortKey"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified DeleteRequest message. Does not implicitly {@link shardlab.DeleteRequest.verify|verify} messages.
         * @function encode
         * @memberof shardlab.DeleteRequest
         * @static
         * @param {shardlab.DeleteRequest.$Properties} message DeleteRequest message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        DeleteRequest.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.namespace != null && $Object.hasOwnProperty.call(message, "namespace") && message.namespace !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.namespace);
            if (message.set != null && $Object.hasOwnProperty.call(message, "set") && message.set !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message.set);
            if (message.key != null && $Object.hasOwnProperty.call(message, "key"))
                $root.shardlab.Value.encode(message.key, writer.uint32(/* id 3, wireType 2 =*/26).fork(), _depth + 1).ldelim();
            if (message.policy != null && $Object.hasOwnProperty.call(message, "policy"))
                $root.shardlab.WritePolicy.encode(message.policy, writer.uint32(/* id 4, wireType 2 =*/34).fork(), _depth + 1).ldelim();
            if (message.id != null && $Object.hasOwnProperty.call(message, "id"))
                $root.shardlab.RequestId.encode(message.id, writer.uint32(/* id 5, wireType 2 =*/42).fork(), _depth + 1).ldelim();
            if (message.sortKey != null && $Object.hasOwnProperty.call(message, "sortKey"))
                $root.shardlab.Value.encode(message.sortKey, writer.uint32(/* id 6, wireType 2 =*/50).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a DeleteRequest message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.DeleteRequest
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.DeleteRequest & shardlab.DeleteRequest.$Shape} DeleteRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        DeleteRequest.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.DeleteRequest();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.namespace = value;
                        else
                            delete message.namespace;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.set = value;
                        else
                            delete message.set;
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        message.key = $root.shardlab.Value.decode(reader, reader.size(), $undefined, _depth + 1, message.key);
                        message._key = "key";
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        message.policy = $root.shardlab.WritePolicy.decode(reader, reader.size(), $undefined, _depth + 1, message.policy);
                        message._policy = "policy";
                        continue;
                    }
                case 5: {
                        if (wireType !== 2)
                            break;
                        message.id = $root.shardlab.RequestId.decode(reader, reader.size(), $undefined, _depth + 1, message.id);
                        message._id = "id";
                        continue;
                    }
                case 6: {
                        if (wireType !== 2)
                            break;
                        message.sortKey = $root.shardlab.Value.decode(reader, reader.size(), $undefined, _depth + 1, message.sortKey);
                        message._sortKey = "sortKey";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return DeleteRequest;
    })();

    shardlab.WritePolicy = (function() {

        /**
         * Properties of a WritePolicy.
         * @typedef {Object} shardlab.WritePolicy.$Properties
         * @property {number|null} [generation] WritePolicy generation
         * @property {number} [ttl] WritePolicy ttl
         * @property {boolean} [restores] WritePolicy restores
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a WritePolicy.
         * @memberof shardlab
         * @interface IWritePolicy
         * @augments shardlab.WritePolicy.$Properties
         * @deprecated Use shardlab.WritePolicy.$Properties instead.
         */

        /**
         * Shape of a WritePolicy.
         * @typedef {shardlab.WritePolicy.$Properties} shardlab.WritePolicy.$Shape
         */

        /**
         * Constructs a new WritePolicy.
         * @memberof shardlab
         * @classdesc Represents a WritePolicy.
         * @constructor
         * @param {shardlab.WritePolicy.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const WritePolicy = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * WritePolicy generation.
         * @member {number|null} generation
         * @memberof shardlab.WritePolicy
         * @instance
         */
        WritePolicy.prototype.generation = null;

        /**
         * WritePolicy ttl.
         * @member {number} ttl
         * @memberof shardlab.WritePolicy
         * @instance
         */
        WritePolicy.prototype.ttl = 0;

        /**
         * WritePolicy restores.
         * @member {boolean} restores
         * @memberof shardlab.WritePolicy
         * @instance
         */
        WritePolicy.prototype.restores = false;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(WritePolicy.prototype, "_generation", {
            get: $util.oneOfGetter($oneOfFields = ["generation"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified WritePolicy message. Does not implicitly {@link shardlab.WritePolicy.verify|verify} messages.
         * @function encode
         * @memberof shardlab.WritePolicy
         * @static
         * @param {shardlab.WritePolicy.$Properties} message WritePolicy message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        WritePolicy.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.generation != null && $Object.hasOwnProperty.call(message, "generation"))
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.generation);
            if (message.ttl != null && $Object.hasOwnProperty.call(message, "ttl") && message.ttl !== 0)
                writer.uint32(/* id 2, wireType 0 =*/16).sint32(message.ttl);
            if (message.restores != null && $Object.hasOwnProperty.call(message, "restores") && message.restores !== false)
                writer.uint32(/* id 3, wireType 0 =*/24).bool(message.restores);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a WritePolicy message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.WritePolicy
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.WritePolicy & shardlab.WritePolicy.$Shape} WritePolicy
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        WritePolicy.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.WritePolicy();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        message.generation = reader.uint32();
                        message._generation = "generation";
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.sint32())
                            message.ttl = value;
                        else
                            delete message.ttl;
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.restores = value;
                        else
                            delete message.restores;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return WritePolicy;
    })();

    shardlab.WriteResult = (function() {

        /**
         * Properties of a WriteResult.
         * @typedef {Object} shardlab.WriteResult.$Properties
         * @property {number} [generation] WriteResult generation
         * @property {boolean} [existed] WriteResult existed
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a WriteResult.
         * @memberof shardlab
         * @interface IWriteResult
         * @augments shardlab.WriteResult.$Properties
         * @deprecated Use shardlab.WriteResult.$Properties instead.
         */

        /**
         * Shape of a WriteResult.
         * @typedef {shardlab.WriteResult.$Properties} shardlab.WriteResult.$Shape
         */

        /**
         * Constructs a new WriteResult.
         * @memberof shardlab
         * @classdesc Represents a WriteResult.
         * @constructor
         * @param {shardlab.WriteResult.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const WriteResult = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * WriteResult generation.
         * @member {number} generation
         * @memberof shardlab.WriteResult
         * @instance
         */
        WriteResult.prototype.generation = 0;

        /**
         * WriteResult existed.
         * @member {boolean} existed
         * @memberof shardlab.WriteResult
         * @instance
         */
        WriteResult.prototype.existed = false;

        /**
         * Encodes the specified WriteResult message. Does not implicitly {@link shardlab.WriteResult.verify|verify} messages.
         * @function encode
         * @memberof shardlab.WriteResult
         * @static
         * @param {shardlab.WriteResult.$Properties} message WriteResult message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        WriteResult.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.generation != null && $Object.hasOwnProperty.call(message, "generation") && message.generation !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.generation);
            if (message.existed != null && $Object.hasOwnProperty.call(message, "existed") && message.existed !== false)
                writer.uint32(/* id 2, wireType 0 =*/16).bool(message.existed);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a WriteResult message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.WriteResult
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.WriteResult & shardlab.WriteResult.$Shape} WriteResult
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        WriteResult.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.WriteResult();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.generation = value;
                        else
                            delete message.generation;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.existed = value;
                        else
                            delete message.existed;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return WriteResult;
    })();

    shardlab.Requests = (function() {

        /**
         * Properties of a Requests.
         * @typedef {Object} shardlab.Requests.$Properties
         * @property {string} [clusterId] Requests clusterId
         * @property {Array.<shardlab.Request.$Properties>} [requests] Requests requests
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Requests.
         * @memberof shardlab
         * @interface IRequests
         * @augments shardlab.Requests.$Properties
         * @deprecated Use shardlab.Requests.$Properties instead.
         */

        /**
         * Shape of a Requests.
         * @typedef {{
         *   clusterId?: string;
         *   requests?: Array.<shardlab.Request.$Shape>;
         *   $unknowns?: Array.<Uint8Array>;
         * }} shardlab.Requests.$Shape
         */

        /**
         * Constructs a new Requests.
         * @memberof shardlab
         * @classdesc Represents a Requests.
         * @constructor
         * @param {shardlab.Requests.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Requests = function (properties) {
            this.requests = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Requests clusterId.
         * @member {string} clusterId
         * @memberof shardlab.Requests
         * @instance
         */
        Requests.prototype.clusterId = "";

        /**
         * Requests requests.
         * @member {Array.<shardlab.Request>} requests
         * @memberof shardlab.Requests
         * @instance
         */
        Requests.prototype.requests = $util.emptyArray;

        /**
         * Encodes the specified Requests message. Does not implicitly {@link shardlab.Requests.verify|verify} messages.
         * @function encode
         * @memberof shardlab.Requests
         * @static
         * @param {shardlab.Requests.$Properties} message Requests message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Requests.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.clusterId != null && $Object.hasOwnProperty.call(message, "clusterId") && message.clusterId !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.clusterId);
            if (message.requests != null && message.requests.length)
                for (let i = 0; i < message.requests.length; ++i)
                    $root.shardlab.Request.encode(message.requests[i], writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Requests message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.Requests
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.Requests & shardlab.Requests.$Shape} Requests
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Requests.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.Requests();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.clusterId = value;
                        else
                            delete message.clusterId;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if (!(message.requests && message.requests.length))
                            message.requests = [];
                        message.requests.push($root.shardlab.Request.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Requests;
    })();

    shardlab.Request = (function() {

        /**
         * Properties of a Request.
         * @typedef {Object} shardlab.Request.$Properties
         * @property {number} [tag] Request tag
         * @property {number} [partition] Request partition
         * @property {shardlab.RequestId.$Properties|null} [id] Request id
         * @property {shardlab.WritePolicy.$Properties|null} [policy] Request policy
         * @property {Uint8Array|null} [get] Request get
         * @property {Uint8Array|null} [put] Request put
         * @property {Uint8Array|null} [remove] Request remove
         * @property {shardlab.Operate.$Properties|null} [operate] Request operate
         * @property {shardlab.Execute.$Properties|null} [execute] Request execute
         * @property {shardlab.IndexDelivery.$Properties|null} [deliver] Request deliver
         * @property {shardlab.RedisRequest.$Properties|null} [redis] Request redis
         * @property {"get"|"put"|"remove"|"operate"|"execute"|"deliver"|"redis"} [operation] Request operation
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Request.
         * @memberof shardlab
         * @interface IRequest
         * @augments shardlab.Request.$Properties
         * @deprecated Use shardlab.Request.$Properties instead.
         */

        /**
         * Narrowed shape of a Request.
         * @typedef {{
         *   tag?: number;
         *   partition?: number;
         *   id?: shardlab.RequestId.$Shape|null;
         *   policy?: shardlab.WritePolicy.$Shape|null;
         *   get?: Uint8Array|null;
         *   put?: Uint8Array|null;
         *   remove?: Uint8Array|null;
         *   operate?: shardlab.Operate.$Shape|null;
         *   execute?: shardlab.Execute.$Shape|null;
         *   deliver?: shardlab.IndexDelivery.$Shape|null;
         *   redis?: shardlab.RedisRequest.$Shape|null;
         *   $unknowns?: Array.<Uint8Array>;
         * } & (
         *   ({ operation?: undefined; get?: null; put?: null; remove?: null; operate?: null; execute?: null; deliver?: null; redis?: null }|{ operation?: "get"; get: Uint8Array; put?: null; remove?: null; operate?: null; execute?: null; deliver?: null; redis?: null }|{ operation?: "put"; get?: null; put: Uint8Array; remove?: null; operate?: null; execute?: null; deliver?: null; redis?: null }|{ operation?: "remove"; get?: null; put?: null; remove: Uint8Array; operate?: null; execute?: null; deliver?: null; redis?: null }|{ operation?: "operate"; get?: null; put?: null; remove?: null; operate: shardlab.Operate.$Shape; execute?: null; deliver?: null; redis?: null }|{ operation?: "execute"; get?: null; put?: null; remove?: null; operate?: null; execute: shardlab.Execute.$Shape; deliver?: null; redis?: null }|{ operation?: "deliver"; get?: null; put?: null; remove?: null; operate?: null; execute?: null; deliver: shardlab.IndexDelivery.$Shape; redis?: null }|{ operation?: "redis"; get?: null; put?: null; remove?: null; operate?: null; execute?: null; deliver?: null; redis: shardlab.RedisRequest.$Shape })
         * )} shardlab.Request.$Shape
         */

        /**
         * Constructs a new Request.
         * @memberof shardlab
         * @classdesc Represents a Request.
         * @constructor
         * @param {shardlab.Request.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Request = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Request tag.
         * @member {number} tag
         * @memberof shardlab.Request
         * @instance
         */
        Request.prototype.tag = 0;

        /**
         * Request partition.
         * @member {number} partition
         * @memberof shardlab.Request
         * @instance
         */
        Request.prototype.partition = 0;

        /**
         * Request id.
         * @member {shardlab.RequestId|null} id
         * @memberof shardlab.Request
         * @instance
         */
        Request.prototype.id = null;

        /**
         * Request policy.
         * @member {shardlab.WritePolicy|null} policy
         * @memberof shardlab.Request
         * @instance
         */
        Request.prototype.policy = null;

        /**
         * Request get.
         * @member {Uint8Array|null} get
         * @memberof shardlab.Request
         * @instance
         */
        Request.prototype.get = null;

        /**
         * Request put.
         * @member {Uint8Array|null} put
         * @memberof shardlab.Request
         * @instance
         */
        Request.prototype.put = null;

        /**
         * Request remove.
         * @member {Uint8Array|null} remove
         * @memberof shardlab.Request
         * @instance
         */
        Request.prototype.remove = null;

        /**
         * Request operate.
         * @member {shardlab.Operate|null} operate
         * @memberof shardlab.Request
         * @instance
         */
        Request.prototype.operate = null;

        /**
         * Request execute.
         * @member {shardlab.Execute|null} execute
         * @memberof shardlab.Request
         * @instance
         */
        Request.prototype.execute = null;

        /**
         * Request deliver.
         * @member {shardlab.IndexDelivery|null} deliver
         * @memberof shardlab.Request
         * @instance
         */
        Request.prototype.deliver = null;

        /**
         * Request redis.
         * @member {shardlab.RedisRequest|null} redis
         * @memberof shardlab.Request
         * @instance
         */
        Request.prototype.redis = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Request.prototype, "_id", {
            get: $util.oneOfGetter($oneOfFields = ["id"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Request.prototype, "_policy", {
            get: $util.oneOfGetter($oneOfFields = ["policy"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Request operation.
         * @member {"get"|"put"|"remove"|"operate"|"execute"|"deliver"|"redis"|undefined} operation
         * @memberof shardlab.Request
         * @instance
         */
        $Object.defineProperty(Request.prototype, "operation", {
            get: $util.oneOfGetter($oneOfFields = ["get", "put", "remove", "operate", "execute", "deliver", "redis"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified Request message. Does not implicitly {@link shardlab.Request.verify|verify} messages.
         * @function encode
         * @memberof shardlab.Request
         * @static
         * @param {shardlab.Request.$Properties} message Request message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Request.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.tag != null && $Object.hasOwnProperty.call(message, "tag") && message.tag !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.tag);
            if (message.partition != null && $Object.hasOwnProperty.call(message, "partition") && message.partition !== 0)
                writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.partition);
            if (message.id != null && $Object.hasOwnProperty.call(message, "id"))
                $root.shardlab.RequestId.encode(message.id, writer.uint32(/* id 3, wireType 2 =*/26).fork(), _depth + 1).ldelim();
            if (message.policy != null && $Object.hasOwnProperty.call(message, "policy"))
                $root.shardlab.WritePolicy.encode(message.policy, writer.uint32(/* id 4, wireType 2 =*/34).fork(), _depth + 1).ldelim();
            if (message.get != null && $Object.hasOwnProperty.call(message, "get"))
                writer.uint32(/* id 5, wireType 2 =*/42).bytes(message.get);
            if (message.put != null && $Object.hasOwnProperty.call(message, "put"))
                writer.uint32(/* id 6, wireType 2 =*/50).bytes(message.put);
            if (message.remove != null && $Object.hasOwnProperty.call(message, "remove"))
                writer.uint32(/* id 7, wireType 2 =*/58).bytes(message.remove);
            if (message.operate != null && $Object.hasOwnProperty.call(message, "operate"))
                $root.shardlab.Operate.encode(message.operate, writer.uint32(/* id 8, wireType 2 =*/66).fork(), _depth + 1).ldelim();
            if (message.execute != null && $Object.hasOwnProperty.call(message, "execute"))
                $root.shardlab.Execute.encode(message.execute, writer.uint32(/* id 9, wireType 2 =*/74).fork(), _depth + 1).ldelim();
            if (message.redis != null && $Object.hasOwnProperty.call(message, "redis"))
                $root.shardlab.RedisRequest.encode(message.redis, writer.uint32(/* id 14, wireType 2 =*/114).fork(), _depth + 1).ldelim();
            if (message.deliver != null && $Object.hasOwnProperty.call(message, "deliver"))
                $root.shardlab.IndexDelivery.encode(message.deliver, writer.uint32(/* id 15, wireType 2 =*/122).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Request message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.Request
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.Request & shardlab.Request.$Shape} Request
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Request.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.Request();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.tag = value;
                        else
                            delete message.tag;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.partition = value;
                        else
                            delete message.partition;
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        message.id = $root.shardlab.RequestId.decode(reader, reader.size(), $undefined, _depth + 1, message.id);
                        message._id = "id";
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        message.policy = $root.shardlab.WritePolicy.decode(reader, reader.size(), $undefined, _depth + 1, message.policy);
                        message._policy = "policy";
                        continue;
                    }
                case 5: {
                        if (wireType !== 2)
                            break;
                        message.get = reader.bytes();
                        message.operation = "get";
                        continue;
                    }
                case 6: {
                        if (wireType !== 2)
                            break;
                        message.put = reader.bytes();
                        message.operation = "put";
                        continue;
                    }
                case 7: {
                        if (wireType !== 2)
                            break;
                        message.remove = reader.bytes();
                        message.operation = "remove";
                        continue;
                    }
                case 8: {
                        if (wireType !== 2)
                            break;
                        message.operate = $root.shardlab.Operate.decode(reader, reader.size(), $undefined, _depth + 1, message.operate);
                        message.operation = "operate";
                        continue;
                    }
                case 9: {
                        if (wireType !== 2)
                            break;
                        message.execute = $root.shardlab.Execute.decode(reader, reader.size(), $undefined, _depth + 1, message.execute);
                        message.operation = "execute";
                        continue;
                    }
                case 15: {
                        if (wireType !== 2)
                            break;
                        message.deliver = $root.shardlab.IndexDelivery.decode(reader, reader.size(), $undefined, _depth + 1, message.deliver);
                        message.operation = "deliver";
                        continue;
                    }
                case 14: {
                        if (wireType !== 2)
                            break;
                        message.redis = $root.shardlab.RedisRequest.decode(reader, reader.size(), $undefined, _depth + 1, message.redis);
                        message.operation = "redis";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Request;
    })();

    shardlab.Responses = (function() {

        /**
         * Properties of a Responses.
         * @typedef {Object} shardlab.Responses.$Properties
         * @property {Array.<shardlab.Response.$Properties>} [responses] Responses responses
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Responses.
         * @memberof shardlab
         * @interface IResponses
         * @augments shardlab.Responses.$Properties
         * @deprecated Use shardlab.Responses.$Properties instead.
         */

        /**
         * Shape of a Responses.
         * @typedef {shardlab.Responses.$Properties} shardlab.Responses.$Shape
         */

        /**
         * Constructs a new Responses.
         * @memberof shardlab
         * @classdesc Represents a Responses.
         * @constructor
         * @param {shardlab.Responses.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Responses = function (properties) {
            this.responses = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Responses responses.
         * @member {Array.<shardlab.Response>} responses
         * @memberof shardlab.Responses
         * @instance
         */
        Responses.prototype.responses = $util.emptyArray;

        /**
         * Encodes the specified Responses message. Does not implicitly {@link shardlab.Responses.verify|verify} messages.
         * @function encode
         * @memberof shardlab.Responses
         * @static
         * @param {shardlab.Responses.$Properties} message Responses message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Responses.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.responses != null && message.responses.length)
                for (let i = 0; i < message.responses.length; ++i)
                    $root.shardlab.Response.encode(message.responses[i], writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Responses message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.Responses
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.Responses & shardlab.Responses.$Shape} Responses
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Responses.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.Responses();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if (!(message.responses && message.responses.length))
                            message.responses = [];
                        message.responses.push($root.shardlab.Response.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Responses;
    })();

    shardlab.Response = (function() {

        /**
         * Properties of a Response.
         * @typedef {Object} shardlab.Response.$Properties
         * @property {number} [tag] Response tag
         * @property {shardlab.Failure.$Properties|null} [failure] Response failure
         * @property {shardlab.WriteResult.$Properties|null} [write] Response write
         * @property {Uint8Array} [row] Response row
         * @property {number} [lateAtMs] Response lateAtMs
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Response.
         * @memberof shardlab
         * @interface IResponse
         * @augments shardlab.Response.$Properties
         * @deprecated Use shardlab.Response.$Properties instead.
         */

        /**
         * Shape of a Response.
         * @typedef {shardlab.Response.$Properties} shardlab.Response.$Shape
         */

        /**
         * Constructs a new Response.
         * @memberof shardlab
         * @classdesc Represents a Response.
         * @constructor
         * @param {shardlab.Response.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Response = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Response tag.
         * @member {number} tag
         * @memberof shardlab.Response
         * @instance
         */
        Response.prototype.tag = 0;

        /**
         * Response failure.
         * @member {shardlab.Failure|null} failure
         * @memberof shardlab.Response
         * @instance
         */
        Response.prototype.failure = null;

        /**
         * Response write.
         * @member {shardlab.WriteResult|null} write
         * @memberof shardlab.Response
         * @instance
         */
        Response.prototype.write = null;

        /**
         * Response row.
         * @member {Uint8Array} row
         * @memberof shardlab.Response
         * @instance
         */
        Response.prototype.row = $util.newBuffer([]);

        /**
         * Response lateAtMs.
         * @member {number} lateAtMs
         * @memberof shardlab.Response
         * @instance
         */
        Response.prototype.lateAtMs = 0;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Response.prototype, "_failure", {
            get: $util.oneOfGetter($oneOfFields = ["failure"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Response.prototype, "_write", {
            get: $util.oneOfGetter($oneOfFields = ["write"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified Response message. Does not implicitly {@link shardlab.Response.verify|verify} messages.
         * @function encode
         * @memberof shardlab.Response
         * @static
         * @param {shardlab.Response.$Properties} message Response message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Response.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.tag != null && $Object.hasOwnProperty.call(message, "tag") && message.tag !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.tag);
            if (message.failure != null && $Object.hasOwnProperty.call(message, "failure"))
                $root.shardlab.Failure.encode(message.failure, writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
            if (message.write != null && $Object.hasOwnProperty.call(message, "write"))
                $root.shardlab.WriteResult.encode(message.write, writer.uint32(/* id 3, wireType 2 =*/26).fork(), _depth + 1).ldelim();
            if (message.row != null && $Object.hasOwnProperty.call(message, "row") && message.row.length)
                writer.uint32(/* id 4, wireType 2 =*/34).bytes(message.row);
            if (message.lateAtMs != null && $Object.hasOwnProperty.call(message, "lateAtMs") && !$Object.is(message.lateAtMs, 0))
                writer.uint32(/* id 15, wireType 1 =*/121).double(message.lateAtMs);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Response message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.Response
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.Response & shardlab.Response.$Shape} Response
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Response.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.Response();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.tag = value;
                        else
                            delete message.tag;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        message.failure = $root.shardlab.Failure.decode(reader, reader.size(), $undefined, _depth + 1, message.failure);
                        message._failure = "failure";
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        message.write = $root.shardlab.WriteResult.decode(reader, reader.size(), $undefined, _depth + 1, message.write);
                        message._write = "write";
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.row = value;
                        else
                            delete message.row;
                        continue;
                    }
                case 15: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.lateAtMs = value;
                        else
                            delete message.lateAtMs;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Response;
    })();

    shardlab.Failure = (function() {

        /**
         * Properties of a Failure.
         * @typedef {Object} shardlab.Failure.$Properties
         * @property {string} [code] Failure code
         * @property {string} [message] Failure message
         * @property {boolean} [inDoubt] Failure inDoubt
         * @property {number} [timeMs] Failure timeMs
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Failure.
         * @memberof shardlab
         * @interface IFailure
         * @augments shardlab.Failure.$Properties
         * @deprecated Use shardlab.Failure.$Properties instead.
         */

        /**
         * Shape of a Failure.
         * @typedef {shardlab.Failure.$Properties} shardlab.Failure.$Shape
         */

        /**
         * Constructs a new Failure.
         * @memberof shardlab
         * @classdesc Represents a Failure.
         * @constructor
         * @param {shardlab.Failure.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Failure = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Failure code.
         * @member {string} code
         * @memberof shardlab.Failure
         * @instance
         */
        Failure.prototype.code = "";

        /**
         * Failure message.
         * @member {string} message
         * @memberof shardlab.Failure
         * @instance
         */
        Failure.prototype.message = "";

        /**
         * Failure inDoubt.
         * @member {boolean} inDoubt
         * @memberof shardlab.Failure
         * @instance
         */
        Failure.prototype.inDoubt = false;

        /**
         * Failure timeMs.
         * @member {number} timeMs
         * @memberof shardlab.Failure
         * @instance
         */
        Failure.prototype.timeMs = 0;

        /**
         * Encodes the specified Failure message. Does not implicitly {@link shardlab.Failure.verify|verify} messages.
         * @function encode
         * @memberof shardlab.Failure
         * @static
         * @param {shardlab.Failure.$Properties} message Failure message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Failure.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.code != null && $Object.hasOwnProperty.call(message, "code") && message.code !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.code);
            if (message.message != null && $Object.hasOwnProperty.call(message, "message") && message.message !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message.message);
            if (message.inDoubt != null && $Object.hasOwnProperty.call(message, "inDoubt") && message.inDoubt !== false)
                writer.uint32(/* id 3, wireType 0 =*/24).bool(message.inDoubt);
            if (message.timeMs != null && $Object.hasOwnProperty.call(message, "timeMs") && !$Object.is(message.timeMs, 0))
                writer.uint32(/* id 4, wireType 1 =*/33).double(message.timeMs);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Failure message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.Failure
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.Failure & shardlab.Failure.$Shape} Failure
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Failure.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.Failure();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.code = value;
                        else
                            delete message.code;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.message = value;
                        else
                            delete message.message;
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.inDoubt = value;
                        else
                            delete message.inDoubt;
                        continue;
                    }
                case 4: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.timeMs = value;
                        else
                            delete message.timeMs;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Failure;
    })();

    shardlab.RedisRequest = (function() {

        /**
         * Properties of a RedisRequest.
         * @typedef {Object} shardlab.RedisRequest.$Properties
         * @property {Uint8Array} [key] RedisRequest key
         * @property {Array.<shardlab.RedisCommand.$Properties>} [commands] RedisRequest commands
         * @property {boolean} [writes] RedisRequest writes
         * @property {boolean} [resp3] RedisRequest resp3
         * @property {boolean} [large] RedisRequest large
         * @property {shardlab.RedisPage.$Properties|null} [page] RedisRequest page
         * @property {shardlab.RedisCopy.$Properties|null} [copy] RedisRequest copy
         * @property {shardlab.RedisStage.$Properties|null} [stage] RedisRequest stage
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a RedisRequest.
         * @memberof shardlab
         * @interface IRedisRequest
         * @augments shardlab.RedisRequest.$Properties
         * @deprecated Use shardlab.RedisRequest.$Properties instead.
         */

        /**
         * Shape of a RedisRequest.
         * @typedef {shardlab.RedisRequest.$Properties} shardlab.RedisRequest.$Shape
         */

        /**
         * Constructs a new RedisRequest.
         * @memberof shardlab
         * @classdesc Represents a RedisRequest.
         * @constructor
         * @param {shardlab.RedisRequest.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const RedisRequest = function (properties) {
            this.commands = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * RedisRequest key.
         * @member {Uint8Array} key
         * @memberof shardlab.RedisRequest
         * @instance
         */
        RedisRequest.prototype.key = $util.newBuffer([]);

        /**
         * RedisRequest commands.
         * @member {Array.<shardlab.RedisCommand>} commands
         * @memberof shardlab.RedisRequest
         * @instance
         */
        RedisRequest.prototype.commands = $util.emptyArray;

        /**
         * RedisRequest writes.
         * @member {boolean} writes
         * @memberof shardlab.RedisRequest
         * @instance
         */
        RedisRequest.prototype.writes = false;

        /**
         * RedisRequest resp3.
         * @member {boolean} resp3
         * @memberof shardlab.RedisRequest
         * @instance
         */
        RedisRequest.prototype.resp3 = false;

        /**
         * RedisRequest large.
         * @member {boolean} large
         * @memberof shardlab.RedisRequest
         * @instance
         */
        RedisRequest.prototype.large = false;

        /**
         * RedisRequest page.
         * @member {shardlab.RedisPage|null} page
         * @memberof shardlab.RedisRequest
         * @instance
         */
        RedisRequest.prototype.page = null;

        /**
         * RedisRequest copy.
         * @member {shardlab.RedisCopy|null} copy
         * @memberof shardlab.RedisRequest
         * @instance
         */
        RedisRequest.prototype.copy = null;

        /**
         * RedisRequest stage.
         * @member {shardlab.RedisStage|null} stage
         * @memberof shardlab.RedisRequest
         * @instance
         */
        RedisRequest.prototype.stage = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(RedisRequest.prototype, "_page", {
            get: $util.oneOfGetter($oneOfFields = ["page"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(RedisRequest.prototype, "_copy", {
            get: $util.oneOfGetter($oneOfFields = ["copy"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(RedisRequest.prototype, "_stage", {
            get: $util.oneOfGetter($oneOfFields = ["stage"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified RedisRequest message. Does not implicitly {@link shardlab.RedisRequest.verify|verify} messages.
         * @function encode
         * @memberof shardlab.RedisRequest
         * @static
         * @param {shardlab.RedisRequest.$Properties} message RedisRequest message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        RedisRequest.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.key != null && $Object.hasOwnProperty.call(message, "key") && message.key.length)
                writer.uint32(/* id 1, wireType 2 =*/10).bytes(message.key);
            if (message.commands != null && message.commands.length)
                for (let i = 0; i < message.commands.length; ++i)
                    $root.shardlab.RedisCommand.encode(message.commands[i], writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
            if (message.writes != null && $Object.hasOwnProperty.call(message, "writes") && message.writes !== false)
                writer.uint32(/* id 3, wireType 0 =*/24).bool(message.writes);
            if (message.resp3 != null && $Object.hasOwnProperty.call(message, "resp3") && message.resp3 !== false)
                writer.uint32(/* id 4, wireType 0 =*/32).bool(message.resp3);
            if (message.large != null && $Object.hasOwnProperty.call(message, "large") && message.large !== false)
                writer.uint32(/* id 5, wireType 0 =*/40).bool(message.large);
            if (message.page != null && $Object.hasOwnProperty.call(message, "page"))
                $root.shardlab.RedisPage.encode(message.page, writer.uint32(/* id 6, wireType 2 =*/50).fork(), _depth + 1).ldelim();
            if (message.copy != null && $Object.hasOwnProperty.call(message, "copy"))
                $root.shardlab.RedisCopy.encode(message.copy, writer.uint32(/* id 7, wireType 2 =*/58).fork(), _depth + 1).ldelim();
            if (message.stage != null && $Object.hasOwnProperty.call(message, "stage"))
                $root.shardlab.RedisStage.encode(message.stage, writer.uint32(/* id 8, wireType 2 =*/66).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a RedisRequest message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.RedisRequest
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.RedisRequest & shardlab.RedisRequest.$Shape} RedisRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        RedisRequest.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.RedisRequest();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.key = value;
                        else
                            delete message.key;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if (!(message.commands && message.commands.length))
                            message.commands = [];
                        message.commands.push($root.shardlab.RedisCommand.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.writes = value;
                        else
                            delete message.writes;
                        continue;
                    }
                case 4: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.resp3 = value;
                        else
                            delete message.resp3;
                        continue;
                    }
                case 5: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.large = value;
                        else
                            delete message.large;
                        continue;
                    }
                case 6: {
                        if (wireType !== 2)
                            break;
                        message.page = $root.shardlab.RedisPage.decode(reader, reader.size(), $undefined, _depth + 1, message.page);
                        message._page = "page";
                        continue;
                    }
                case 7: {
                        if (wireType !== 2)
                            break;
                        message.copy = $root.shardlab.RedisCopy.decode(reader, reader.size(), $undefined, _depth + 1, message.copy);
                        message._copy = "copy";
                        continue;
                    }
                case 8: {
                        if (wireType !== 2)
                            break;
                        message.stage = $root.shardlab.RedisStage.decode(reader, reader.size(), $undefined, _depth + 1, message.stage);
                        message._stage = "stage";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return RedisRequest;
    })();

    shardlab.RedisCopy = (function() {

        /**
         * Properties of a RedisCopy.
         * @typedef {Object} shardlab.RedisCopy.$Properties
         * @property {Uint8Array} [head] RedisCopy head
         * @property {Uint8Array} [after] RedisCopy after
         * @property {boolean} [hold] RedisCopy hold
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a RedisCopy.
         * @memberof shardlab
         * @interface IRedisCopy
         * @augments shardlab.RedisCopy.$Properties
         * @deprecated Use shardlab.RedisCopy.$Properties instead.
         */

        /**
         * Shape of a RedisCopy.
         * @typedef {shardlab.RedisCopy.$Properties} shardlab.RedisCopy.$Shape
         */

        /**
         * Constructs a new RedisCopy.
         * @memberof shardlab
         * @classdesc Represents a RedisCopy.
         * @constructor
         * @param {shardlab.RedisCopy.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const RedisCopy = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * RedisCopy head.
         * @member {Uint8Array} head
         * @memberof shardlab.RedisCopy
         * @instance
         */
        RedisCopy.prototype.head = $util.newBuffer([]);

        /**
         * RedisCopy after.
         * @member {Uint8Array} after
         * @memberof shardlab.RedisCopy
         * @instance
         */
        RedisCopy.prototype.after = $util.newBuffer([]);

        /**
         * RedisCopy hold.
         * @member {boolean} hold
         * @memberof shardlab.RedisCopy
         * @instance
         */
        RedisCopy.prototype.hold = false;

        /**
         * Encodes the specified RedisCopy message. Does not implicitly {@link shardlab.RedisCopy.verify|verify} messages.
         * @function encode
         * @memberof shardlab.RedisCopy
         * @static
         * @param {shardlab.RedisCopy.$Properties} message RedisCopy message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        RedisCopy.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.head != null && $Object.hasOwnProperty.call(message, "head") && message.head.length)
                writer.uint32(/* id 1, wireType 2 =*/10).bytes(message.head);
            if (message.after != null && $Object.hasOwnProperty.call(message, "after") && message.after.length)
                writer.uint32(/* id 2, wireType 2 =*/18).bytes(message.after);
            if (message.hold != null && $Object.hasOwnProperty.call(message, "hold") && message.hold !== false)
                writer.uint32(/* id 3, wireType 0 =*/24).bool(message.hold);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a RedisCopy message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.RedisCopy
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.RedisCopy & shardlab.RedisCopy.$Shape} RedisCopy
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        RedisCopy.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.RedisCopy();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.head = value;
                        else
                            delete message.head;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.after = value;
                        else
                            delete message.after;
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.hold = value;
                        else
                            delete message.hold;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return RedisCopy;
    })();

    shardlab.RedisStage = (function() {

        /**
         * Properties of a RedisStage.
         * @typedef {Object} shardlab.RedisStage.$Properties
         * @property {number} [id] RedisStage id
         * @property {boolean} [last] RedisStage last
         * @property {number} [expiryMs] RedisStage expiryMs
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a RedisStage.
         * @memberof shardlab
         * @interface IRedisStage
         * @augments shardlab.RedisStage.$Properties
         * @deprecated Use shardlab.RedisStage.$Properties instead.
         */

        /**
         * Shape of a RedisStage.
         * @typedef {shardlab.RedisStage.$Properties} shardlab.RedisStage.$Shape
         */

        /**
         * Constructs a new RedisStage.
         * @memberof shardlab
         * @classdesc Represents a RedisStage.
         * @constructor
         * @param {shardlab.RedisStage.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const RedisStage = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * RedisStage id.
         * @member {number} id
         * @memberof shardlab.RedisStage
         * @instance
         */
        RedisStage.prototype.id = 0;

        /**
         * RedisStage last.
         * @member {boolean} last
         * @memberof shardlab.RedisStage
         * @instance
         */
        RedisStage.prototype.last = false;

        /**
         * RedisStage expiryMs.
         * @member {number} expiryMs
         * @memberof shardlab.RedisStage
         * @instance
         */
        RedisStage.prototype.expiryMs = 0;

        /**
         * Encodes the specified RedisStage message. Does not implicitly {@link shardlab.RedisStage.verify|verify} messages.
         * @function encode
         * @memberof shardlab.RedisStage
         * @static
         * @param {shardlab.RedisStage.$Properties} message RedisStage message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        RedisStage.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.id != null && $Object.hasOwnProperty.call(message, "id") && !$Object.is(message.id, 0))
                writer.uint32(/* id 1, wireType 1 =*/9).double(message.id);
            if (message.last != null && $Object.hasOwnProperty.call(message, "last") && message.last !== false)
                writer.uint32(/* id 2, wireType 0 =*/16).bool(message.last);
            if (message.expiryMs != null && $Object.hasOwnProperty.call(message, "expiryMs") && !$Object.is(message.expiryMs, 0))
                writer.uint32(/* id 3, wireType 1 =*/25).double(message.expiryMs);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a RedisStage message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.RedisStage
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.RedisStage & shardlab.RedisStage.$Shape} RedisStage
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        RedisStage.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.RedisStage();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.id = value;
                        else
                            delete message.id;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.last = value;
                        else
                            delete message.last;
                        continue;
                    }
                case 3: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.expiryMs = value;
                        else
                            delete message.expiryMs;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return RedisStage;
    })();

    shardlab.RedisCommand = (function() {

        /**
         * Properties of a RedisCommand.
         * @typedef {Object} shardlab.RedisCommand.$Properties
         * @property {string} [name] RedisCommand name
         * @property {Array.<Uint8Array>} [words] RedisCommand words
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a RedisCommand.
         * @memberof shardlab
         * @interface IRedisCommand
         * @augments shardlab.RedisCommand.$Properties
         * @deprecated Use shardlab.RedisCommand.$Properties instead.
         */

        /**
         * Shape of a RedisCommand.
         * @typedef {shardlab.RedisCommand.$Properties} shardlab.RedisCommand.$Shape
         */

        /**
         * Constructs a new RedisCommand.
         * @memberof shardlab
         * @classdesc Represents a RedisCommand.
         * @constructor
         * @param {shardlab.RedisCommand.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const RedisCommand = function (properties) {
            this.words = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * RedisCommand name.
         * @member {string} name
         * @memberof shardlab.RedisCommand
         * @instance
         */
        RedisCommand.prototype.name = "";

        /**
         * RedisCommand words.
         * @member {Array.<Uint8Array>} words
         * @memberof shardlab.RedisCommand
         * @instance
         */
        RedisCommand.prototype.words = $util.emptyArray;

        /**
         * Encodes the specified RedisCommand message. Does not implicitly {@link shardlab.RedisCommand.verify|verify} messages.
         * @function encode
         * @memberof shardlab.RedisCommand
         * @static
         * @param {shardlab.RedisCommand.$Properties} message RedisCommand message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        RedisCommand.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.name != null && $Object.hasOwnProperty.call(message, "name") && message.name !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.name);
            if (message.words != null && message.words.length)
                for (let i = 0; i < message.words.length; ++i)
                    writer.uint32(/* id 2, wireType 2 =*/18).bytes(message.words[i]);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a RedisCommand message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.RedisCommand
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.RedisCommand & shardlab.RedisCommand.$Shape} RedisCommand
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        RedisCommand.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.RedisCommand();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.name = value;
                        else
                            delete message.name;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if (!(message.words && message.words.length))
                            message.words = [];
                        message.words.push(reader.bytes());
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return RedisCommand;
    })();

    shardlab.RedisPage = (function() {

        /**
         * Properties of a RedisPage.
         * @typedef {Object} shardlab.RedisPage.$Properties
         * @property {number} [from] RedisPage from
         * @property {number} [count] RedisPage count
         * @property {Uint8Array|null} [match] RedisPage match
         * @property {string|null} [type] RedisPage type
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a RedisPage.
         * @memberof shardlab
         * @interface IRedisPage
         * @augments shardlab.RedisPage.$Properties
         * @deprecated Use shardlab.RedisPage.$Properties instead.
         */

        /**
         * Shape of a RedisPage.
         * @typedef {shardlab.RedisPage.$Properties} shardlab.RedisPage.$Shape
         */

        /**
         * Constructs a new RedisPage.
         * @memberof shardlab
         * @classdesc Represents a RedisPage.
         * @constructor
         * @param {shardlab.RedisPage.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const RedisPage = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * RedisPage from.
         * @member {number} from
         * @memberof shardlab.RedisPage
         * @instance
         */
        RedisPage.prototype.from = 0;

        /**
         * RedisPage count.
         * @member {number} count
         * @memberof shardlab.RedisPage
         * @instance
         */
        RedisPage.prototype.count = 0;

        /**
         * RedisPage match.
         * @member {Uint8Array|null} match
         * @memberof shardlab.RedisPage
         * @instance
         */
        RedisPage.prototype.match = null;

        /**
         * RedisPage type.
         * @member {string|null} type
         * @memberof shardlab.RedisPage
         * @instance
         */
        RedisPage.prototype.type = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(RedisPage.prototype, "_match", {
            get: $util.oneOfGetter($oneOfFields = ["match"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(RedisPage.prototype, "_type", {
            get: $util.oneOfGetter($oneOfFields = ["type"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified RedisPage message. Does not implicitly {@link shardlab.RedisPage.verify|verify} messages.
         * @function encode
         * @memberof shardlab.RedisPage
         * @static
         * @param {shardlab.RedisPage.$Properties} message RedisPage message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        RedisPage.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.from != null && $Object.hasOwnProperty.call(message, "from") && !$Object.is(message.from, 0))
                writer.uint32(/* id 1, wireType 1 =*/9).double(message.from);
            if (message.count != null && $Object.hasOwnProperty.call(message, "count") && message.count !== 0)
                writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.count);
            if (message.match != null && $Object.hasOwnProperty.call(message, "match"))
                writer.uint32(/* id 3, wireType 2 =*/26).bytes(message.match);
            if (message.type != null && $Object.hasOwnProperty.call(message, "type"))
                writer.uint32(/* id 4, wireType 2 =*/34).string(message.type);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a RedisPage message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.RedisPage
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.RedisPage & shardlab.RedisPage.$Shape} RedisPage
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        RedisPage.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.RedisPage();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.from = value;
                        else
                            delete message.from;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.count = value;
                        else
                            delete message.count;
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        message.match = reader.bytes();
                        message._match = "match";
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        message.type = reader.stringVerify();
                        message._type = "type";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return RedisPage;
    })();

    shardlab.RedisAnswer = (function() {

        /**
         * Properties of a RedisAnswer.
         * @typedef {Object} shardlab.RedisAnswer.$Properties
         * @property {Array.<Uint8Array>} [replies] RedisAnswer replies
         * @property {Uint8Array} [keys] RedisAnswer keys
         * @property {number} [found] RedisAnswer found
         * @property {number} [examined] RedisAnswer examined
         * @property {number} [next] RedisAnswer next
         * @property {Uint8Array} [head] RedisAnswer head
         * @property {Uint8Array} [members] RedisAnswer members
         * @property {Uint8Array} [after] RedisAnswer after
         * @property {boolean} [outdated] RedisAnswer outdated
         * @property {number} [id] RedisAnswer id
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a RedisAnswer.
         * @memberof shardlab
         * @interface IRedisAnswer
         * @augments shardlab.RedisAnswer.$Properties
         * @deprecated Use shardlab.RedisAnswer.$Properties instead.
         */

        /**
         * Shape of a RedisAnswer.
         * @typedef {shardlab.RedisAnswer.$Properties} shardlab.RedisAnswer.$Shape
         */

        /**
         * Constructs a new RedisAnswer.
         * @memberof shardlab
         * @classdesc Represents a RedisAnswer.
         * @constructor
         * @param {shardlab.RedisAnswer.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const RedisAnswer = function (properties) {
            this.replies = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * RedisAnswer replies.
         * @member {Array.<Uint8Array>} replies
         * @memberof shardlab.RedisAnswer
         * @instance
         */
        RedisAnswer.prototype.replies = $util.emptyArray;

        /**
         * RedisAnswer keys.
         * @member {Uint8Array} keys
         * @memberof shardlab.RedisAnswer
         * @instance
         */
        RedisAnswer.prototype.keys = $util.newBuffer([]);

        /**
         * RedisAnswer found.
         * @member {number} found
         * @memberof shardlab.RedisAnswer
         * @instance
         */
        RedisAnswer.prototype.found = 0;

        /**
         * RedisAnswer examined.
         * @member {number} examined
         * @memberof shardlab.RedisAnswer
         * @instance
         */
        RedisAnswer.prototype.examined = 0;

        /**
         * RedisAnswer next.
         * @member {number} next
         * @memberof shardlab.RedisAnswer
         * @instance
         */
        RedisAnswer.prototype.next = 0;

        /**
         * RedisAnswer head.
         * @member {Uint8Array} head
         * @memberof shardlab.RedisAnswer
         * @instance
         */
        RedisAnswer.prototype.head = $util.newBuffer([]);

        /**
         * RedisAnswer members.
         * @member {Uint8Array} members
         * @memberof shardlab.RedisAnswer
         * @instance
         */
        RedisAnswer.prototype.members = $util.newBuffer([]);

        /**
         * RedisAnswer after.
         * @member {Uint8Array} after
         * @memberof shardlab.RedisAnswer
         * @instance
         */
        RedisAnswer.prototype.after = $util.newBuffer([]);

        /**
         * RedisAnswer outdated.
         * @member {boolean} outdated
         * @memberof shardlab.RedisAnswer
         * @instance
         */
        RedisAnswer.prototype.outdated = false;

        /**
         * RedisAnswer id.
         * @member {number} id
         * @memberof shardlab.RedisAnswer
         * @instance
         */
        RedisAnswer.prototype.id = 0;

        /**
         * Encodes the specified RedisAnswer message. Does not implicitly {@link shardlab.RedisAnswer.verify|verify} messages.
         * @function encode
         * @memberof shardlab.RedisAnswer
         * @static
         * @param {shardlab.RedisAnswer.$Properties} message RedisAnswer message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        RedisAnswer.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.replies != null && message.replies.length)
                for (let i = 0; i < message.replies.length; ++i)
                    writer.uint32(/* id 1, wireType 2 =*/10).bytes(message.replies[i]);
            if (message.keys != null && $Object.hasOwnProperty.call(message, "keys") && message.keys.length)
                writer.uint32(/* id 2, wireType 2 =*/18).bytes(message.keys);
            if (message.found != null && $Object.hasOwnProperty.call(message, "found") && message.found !== 0)
                writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.found);
            if (message.examined != null && $Object.hasOwnProperty.call(message, "examined") && message.examined !== 0)
                writer.uint32(/* id 4, wireType 0 =*/32).uint32(message.examined);
            if (message.next != null && $Object.hasOwnProperty.call(message, "next") && !$Object.is(message.next, 0))
                writer.uint32(/* id 5, wireType 1 =*/41).double(message.next);
            if (message.head != null && $Object.hasOwnProperty.call(message, "head") && message.head.length)
                writer.uint32(/* id 6, wireType 2 =*/50).bytes(message.head);
            if (message.members != null && $Object.hasOwnProperty.call(message, "members") && message.members.length)
                writer.uint32(/* id 7, wireType 2 =*/58).bytes(message.members);
            if (message.after != null && $Object.hasOwnProperty.call(message, "after") && message.after.length)
                writer.uint32(/* id 8, wireType 2 =*/66).bytes(message.after);
            if (message.outdated != null && $Object.hasOwnProperty.call(message, "outdated") && message.outdated !== false)
                writer.uint32(/* id 9, wireType 0 =*/72).bool(message.outdated);
            if (message.id != null && $Object.hasOwnProperty.call(message, "id") && !$Object.is(message.id, 0))
                writer.uint32(/* id 10, wireType 1 =*/81).double(message.id);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a RedisAnswer message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.RedisAnswer
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.RedisAnswer & shardlab.RedisAnswer.$Shape} RedisAnswer
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        RedisAnswer.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.RedisAnswer();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if (!(message.replies && message.replies.length))
                            message.replies = [];
                        message.replies.push(reader.bytes());
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.keys = value;
                        else
                            delete message.keys;
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.found = value;
                        else
                            delete message.found;
                        continue;
                    }
                case 4: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.examined = value;
                        else
                            delete message.examined;
                        continue;
                    }
                case 5: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.next = value;
                        else
                            delete message.next;
                        continue;
                    }
                case 6: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.head = value;
                        else
                            delete message.head;
                        continue;
                    }
                case 7: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.members = value;
                        else
                            delete message.members;
                        continue;
                    }
                case 8: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.after = value;
                        else
                            delete message.after;
                        continue;
                    }
                case 9: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.outdated = value;
                        else
                            delete message.outdated;
                        continue;
                    }
                case 10: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.id = value;
                        else
                            delete message.id;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return RedisAnswer;
    })();

    shardlab.ScanTerms = (function() {

        /**
         * Properties of a ScanTerms.
         * @typedef {Object} shardlab.ScanTerms.$Properties
         * @property {string} [id] ScanTerms id
         * @property {number} [revision] ScanTerms revision
         * @property {number} [rps] ScanTerms rps
         * @property {number} [priority] ScanTerms priority
         * @property {boolean} [aborted] ScanTerms aborted
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a ScanTerms.
         * @memberof shardlab
         * @interface IScanTerms
         * @augments shardlab.ScanTerms.$Properties
         * @deprecated Use shardlab.ScanTerms.$Properties instead.
         */

        /**
         * Shape of a ScanTerms.
         * @typedef {shardlab.ScanTerms.$Properties} shardlab.ScanTerms.$Shape
         */

        /**
         * Constructs a new ScanTerms.
         * @memberof shardlab
         * @classdesc Represents a ScanTerms.
         * @constructor
         * @param {shardlab.ScanTerms.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ScanTerms = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ScanTerms id.
         * @member {string} id
         * @memberof shardlab.ScanTerms
         * @instance
         */
        ScanTerms.prototype.id = "";

        /**
         * ScanTerms revision.
         * @member {number} revision
         * @memberof shardlab.ScanTerms
         * @instance
         */
        ScanTerms.prototype.revision = 0;

        /**
         * ScanTerms rps.
         * @member {number} rps
         * @memberof shardlab.ScanTerms
         * @instance
         */
        ScanTerms.prototype.rps = 0;

        /**
         * ScanTerms priority.
         * @member {number} priority
         * @memberof shardlab.ScanTerms
         * @instance
         */
        ScanTerms.prototype.priority = 0;

        /**
         * ScanTerms aborted.
         * @member {boolean} aborted
         * @memberof shardlab.ScanTerms
         * @instance
         */
        ScanTerms.prototype.aborted = false;

        /**
         * Encodes the specified ScanTerms message. Does not implicitly {@link shardlab.ScanTerms.verify|verify} messages.
         * @function encode
         * @memberof shardlab.ScanTerms
         * @static
         * @param {shardlab.ScanTerms.$Properties} message ScanTerms message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        ScanTerms.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.id != null && $Object.hasOwnProperty.call(message, "id") && message.id !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.id);
            if (message.revision != null && $Object.hasOwnProperty.call(message, "revision") && message.revision !== 0)
                writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.revision);
            if (message.rps != null && $Object.hasOwnProperty.call(message, "rps") && !$Object.is(message.rps, 0))
                writer.uint32(/* id 3, wireType 1 =*/25).double(message.rps);
            if (message.priority != null && $Object.hasOwnProperty.call(message, "priority") && message.priority !== 0)
                writer.uint32(/* id 4, wireType 0 =*/32).sint32(message.priority);
            if (message.aborted != null && $Object.hasOwnProperty.call(message, "aborted") && message.aborted !== false)
                writer.uint32(/* id 5, wireType 0 =*/40).bool(message.aborted);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a ScanTerms message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.ScanTerms
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.ScanTerms & shardlab.ScanTerms.$Shape} ScanTerms
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ScanTerms.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.ScanTerms();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.id = value;
                        else
                            delete message.id;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.revision = value;
                        else
                            delete message.revision;
                        continue;
                    }
                case 3: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.rps = value;
                        else
                            delete message.rps;
                        continue;
                    }
                case 4: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.sint32())
                            message.priority = value;
                        else
                            delete message.priority;
                        continue;
                    }
                case 5: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.aborted = value;
                        else
                            delete message.aborted;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return ScanTerms;
    })();

    shardlab.ScanTicket = (function() {

        /**
         * Properties of a ScanTicket.
         * @typedef {Object} shardlab.ScanTicket.$Properties
         * @property {shardlab.ScanTerms.$Properties|null} [terms] ScanTicket terms
         * @property {string} [target] ScanTicket target
         * @property {boolean} [waiting] ScanTicket waiting
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a ScanTicket.
         * @memberof shardlab
         * @interface IScanTicket
         * @augments shardlab.ScanTicket.$Properties
         * @deprecated Use shardlab.ScanTicket.$Properties instead.
         */

        /**
         * Shape of a ScanTicket.
         * @typedef {shardlab.ScanTicket.$Properties} shardlab.ScanTicket.$Shape
         */

        /**
         * Constructs a new ScanTicket.
         * @memberof shardlab
         * @classdesc Represents a ScanTicket.
         * @constructor
         * @param {shardlab.ScanTicket.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ScanTicket = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ScanTicket terms.
         * @member {shardlab.ScanTerms|null} terms
         * @memberof shardlab.ScanTicket
         * @instance
         */
        ScanTicket.prototype.terms = null;

        /**
         * ScanTicket target.
         * @member {string} target
         * @memberof shardlab.ScanTicket
         * @instance
         */
        ScanTicket.prototype.target = "";

        /**
         * ScanTicket waiting.
         * @member {boolean} waiting
         * @memberof shardlab.ScanTicket
         * @instance
         */
        ScanTicket.prototype.waiting = false;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(ScanTicket.prototype, "_terms", {
            get: $util.oneOfGetter($oneOfFields = ["terms"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified ScanTicket message. Does not implicitly {@link shardlab.ScanTicket.verify|verify} messages.
         * @function encode
         * @memberof shardlab.ScanTicket
         * @static
         * @param {shardlab.ScanTicket.$Properties} message ScanTicket message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        ScanTicket.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.terms != null && $Object.hasOwnProperty.call(message, "terms"))
                $root.shardlab.ScanTerms.encode(message.terms, writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
            if (message.target != null && $Object.hasOwnProperty.call(message, "target") && message.target !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message.target);
            if (message.waiting != null && $Object.hasOwnProperty.call(message, "waiting") && message.waiting !== false)
                writer.uint32(/* id 3, wireType 0 =*/24).bool(message.waiting);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a ScanTicket message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.ScanTicket
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.ScanTicket & shardlab.ScanTicket.$Shape} ScanTicket
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ScanTicket.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.ScanTicket();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        message.terms = $root.shardlab.ScanTerms.decode(reader, reader.size(), $undefined, _depth + 1, message.terms);
                        message._terms = "terms";
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.target = value;
                        else
                            delete message.target;
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.waiting = value;
                        else
                            delete message.waiting;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return ScanTicket;
    })();

    shardlab.ListScansRequest = (function() {

        /**
         * Properties of a ListScansRequest.
         * @typedef {Object} shardlab.ListScansRequest.$Properties
         * @property {string} [id] ListScansRequest id
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a ListScansRequest.
         * @memberof shardlab
         * @interface IListScansRequest
         * @augments shardlab.ListScansRequest.$Properties
         * @deprecated Use shardlab.ListScansRequest.$Properties instead.
         */

        /**
         * Shape of a ListScansRequest.
         * @typedef {shardlab.ListScansRequest.$Properties} shardlab.ListScansRequest.$Shape
         */

        /**
         * Constructs a new ListScansRequest.
         * @memberof shardlab
         * @classdesc Represents a ListScansRequest.
         * @constructor
         * @param {shardlab.ListScansRequest.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ListScansRequest = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ListScansRequest id.
         * @member {string} id
         * @memberof shardlab.ListScansRequest
         * @instance
         */
        ListScansRequest.prototype.id = "";

        /**
         * Encodes the specified ListScansRequest message. Does not implicitly {@link shardlab.ListScansRequest.verify|verify} messages.
         * @function encode
         * @memberof shardlab.ListScansRequest
         * @static
         * @param {shardlab.ListScansRequest.$Properties} message ListScansRequest message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        ListScansRequest.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.id != null && $Object.hasOwnProperty.call(message, "id") && message.id !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.id);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a ListScansRequest message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.ListScansRequest
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.ListScansRequest & shardlab.ListScansRequest.$Shape} ListScansRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ListScansRequest.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.ListScansRequest();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.id = value;
                        else
                            delete message.id;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return ListScansRequest;
    })();

    shardlab.ScanListing = (function() {

        /**
         * Properties of a ScanListing.
         * @typedef {Object} shardlab.ScanListing.$Properties
         * @property {Array.<shardlab.ScanEntry.$Properties>} [scans] ScanListing scans
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a ScanListing.
         * @memberof shardlab
         * @interface IScanListing
         * @augments shardlab.ScanListing.$Properties
         * @deprecated Use shardlab.ScanListing.$Properties instead.
         */

        /**
         * Shape of a ScanListing.
         * @typedef {shardlab.ScanListing.$Properties} shardlab.ScanListing.$Shape
         */

        /**
         * Constructs a new ScanListing.
         * @memberof shardlab
         * @classdesc Represents a ScanListing.
         * @constructor
         * @param {shardlab.ScanListing.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ScanListing = function (properties) {
            this.scans = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ScanListing scans.
         * @member {Array.<shardlab.ScanEntry>} scans
         * @memberof shardlab.ScanListing
         * @instance
         */
        ScanListing.prototype.scans = $util.emptyArray;

        /**
         * Encodes the specified ScanListing message. Does not implicitly {@link shardlab.ScanListing.verify|verify} messages.
         * @function encode
         * @memberof shardlab.ScanListing
         * @static
         * @param {shardlab.ScanListing.$Properties} message ScanListing message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        ScanListing.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.scans != null && message.scans.length)
                for (let i = 0; i < message.scans.length; ++i)
                    $root.shardlab.ScanEntry.encode(message.scans[i], writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a ScanListing message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.ScanListing
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.ScanListing & shardlab.ScanListing.$Shape} ScanListing
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ScanListing.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.ScanListing();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if (!(message.scans && message.scans.length))
                            message.scans = [];
                        message.scans.push($root.shardlab.ScanEntry.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return ScanListing;
    })();

    shardlab.ScanEntry = (function() {

        /**
         * Properties of a ScanEntry.
         * @typedef {Object} shardlab.ScanEntry.$Properties
         * @property {shardlab.ScanTerms.$Properties|null} [terms] ScanEntry terms
         * @property {string} [target] ScanEntry target
         * @property {string} [state] ScanEntry state
         * @property {number} [workers] ScanEntry workers
         * @property {number} [records] ScanEntry records
         * @property {number} [partitionsDone] ScanEntry partitionsDone
         * @property {number} [elapsedMs] ScanEntry elapsedMs
         * @property {string} [owner] ScanEntry owner
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a ScanEntry.
         * @memberof shardlab
         * @interface IScanEntry
         * @augments shardlab.ScanEntry.$Properties
         * @deprecated Use shardlab.ScanEntry.$Properties instead.
         */

        /**
         * Shape of a ScanEntry.
         * @typedef {shardlab.ScanEntry.$Properties} shardlab.ScanEntry.$Shape
         */

        /**
         * Constructs a new ScanEntry.
         * @memberof shardlab
         * @classdesc Represents a ScanEntry.
         * @constructor
         * @param {shardlab.ScanEntry.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ScanEntry = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ScanEntry terms.
         * @member {shardlab.ScanTerms|null} terms
         * @memberof shardlab.ScanEntry
         * @instance
         */
        ScanEntry.prototype.terms = null;

        /**
         * ScanEntry target.
         * @member {string} target
         * @memberof shardlab.ScanEntry
         * @instance
         */
        ScanEntry.prototype.target = "";

        /**
         * ScanEntry state.
         * @member {string} state
         * @memberof shardlab.ScanEntry
         * @instance
         */
        ScanEntry.prototype.state = "";

        /**
         * ScanEntry workers.
         * @member {number} workers
         * @memberof shardlab.ScanEntry
         * @instance
         */
        ScanEntry.prototype.workers = 0;

        /**
         * ScanEntry records.
         * @member {number} records
         * @memberof shardlab.ScanEntry
         * @instance
         */
        ScanEntry.prototype.records = 0;

        /**
         * ScanEntry partitionsDone.
         * @member {number} partitionsDone
         * @memberof shardlab.ScanEntry
         * @instance
         */
        ScanEntry.prototype.partitionsDone = 0;

        /**
         * ScanEntry elapsedMs.
         * @member {number} elapsedMs
         * @memberof shardlab.ScanEntry
         * @instance
         */
        ScanEntry.prototype.elapsedMs = 0;

        /**
         * ScanEntry owner.
         * @member {string} owner
         * @memberof shardlab.ScanEntry
         * @instance
         */
        ScanEntry.prototype.owner = "";

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(ScanEntry.prototype, "_terms", {
            get: $util.oneOfGetter($oneOfFields = ["terms"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified ScanEntry message. Does not implicitly {@link shardlab.ScanEntry.verify|verify} messages.
         * @function encode
         * @memberof shardlab.ScanEntry
         * @static
         * @param {shardlab.ScanEntry.$Properties} message ScanEntry message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        ScanEntry.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.terms != null && $Object.hasOwnProperty.call(message, "terms"))
                $root.shardlab.ScanTerms.encode(message.terms, writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
            if (message.target != null && $Object.hasOwnProperty.call(message, "target") && message.target !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message.target);
            if (message.state != null && $Object.hasOwnProperty.call(message, "state") && message.state !== "")
                writer.uint32(/* id 3, wireType 2 =*/26).string(message.state);
            if (message.workers != null && $Object.hasOwnProperty.call(message, "workers") && message.workers !== 0)
                writer.uint32(/* id 4, wireType 0 =*/32).uint32(message.workers);
            if (message.records != null && $Object.hasOwnProperty.call(message, "records") && !$Object.is(message.records, 0))
                writer.uint32(/* id 5, wireType 1 =*/41).double(message.records);
            if (message.partitionsDone != null && $Object.hasOwnProperty.call(message, "partitionsDone") && message.partitionsDone !== 0)
                writer.uint32(/* id 6, wireType 0 =*/48).uint32(message.partitionsDone);
            if (message.elapsedMs != null && $Object.hasOwnProperty.call(message, "elapsedMs") && !$Object.is(message.elapsedMs, 0))
                writer.uint32(/* id 7, wireType 1 =*/57).double(message.elapsedMs);
            if (message.owner != null && $Object.hasOwnProperty.call(message, "owner") && message.owner !== "")
                writer.uint32(/* id 8, wireType 2 =*/66).string(message.owner);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a ScanEntry message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.ScanEntry
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.ScanEntry & shardlab.ScanEntry.$Shape} ScanEntry
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ScanEntry.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.ScanEntry();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        message.terms = $root.shardlab.ScanTerms.decode(reader, reader.size(), $undefined, _depth + 1, message.terms);
                        message._terms = "terms";
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.target = value;
                        else
                            delete message.target;
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.state = value;
                        else
                            delete message.state;
                        continue;
                    }
                case 4: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.workers = value;
                        else
                            delete message.workers;
                        continue;
                    }
                case 5: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.records = value;
                        else
                            delete message.records;
                        continue;
                    }
                case 6: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.partitionsDone = value;
                        else
                            delete message.partitionsDone;
                        continue;
                    }
                case 7: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.elapsedMs = value;
                        else
                            delete message.elapsedMs;
                        continue;
                    }
                case 8: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.owner = value;
                        else
                            delete message.owner;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return ScanEntry;
    })();

    shardlab.Batch = (function() {

        /**
         * Properties of a Batch.
         * @typedef {Object} shardlab.Batch.$Properties
         * @property {number} [epoch] Batch epoch
         * @property {number} [seq] Batch seq
         * @property {number} [timeMs] Batch timeMs
         * @property {Uint8Array} [mutations] Batch mutations
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Batch.
         * @memberof shardlab
         * @interface IBatch
         * @augments shardlab.Batch.$Properties
         * @deprecated Use shardlab.Batch.$Properties instead.
         */

        /**
         * Shape of a Batch.
         * @typedef {shardlab.Batch.$Properties} shardlab.Batch.$Shape
         */

        /**
         * Constructs a new Batch.
         * @memberof shardlab
         * @classdesc Represents a Batch.
         * @constructor
         * @param {shardlab.Batch.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Batch = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Batch epoch.
         * @member {number} epoch
         * @memberof shardlab.Batch
         * @instance
         */
        Batch.prototype.epoch = 0;

        /**
         * Batch seq.
         * @member {number} seq
         * @memberof shardlab.Batch
         * @instance
         */
        Batch.prototype.seq = 0;

        /**
         * Batch timeMs.
         * @member {number} timeMs
         * @memberof shardlab.Batch
         * @instance
         */
        Batch.prototype.timeMs = 0;

        /**
         * Batch mutations.
         * @member {Uint8Array} mutations
         * @memberof shardlab.Batch
         * @instance
         */
        Batch.prototype.mutations = $util.newBuffer([]);

        /**
         * Encodes the specified Batch message. Does not implicitly {@link shardlab.Batch.verify|verify} messages.
         * @function encode
         * @memberof shardlab.Batch
         * @static
         * @param {shardlab.Batch.$Properties} message Batch message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Batch.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.epoch != null && $Object.hasOwnProperty.call(message, "epoch") && message.epoch !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.epoch);
            if (message.seq != null && $Object.hasOwnProperty.call(message, "seq") && !$Object.is(message.seq, 0))
                writer.uint32(/* id 2, wireType 1 =*/17).double(message.seq);
            if (message.timeMs != null && $Object.hasOwnProperty.call(message, "timeMs") && !$Object.is(message.timeMs, 0))
                writer.uint32(/* id 3, wireType 1 =*/25).double(message.timeMs);
            if (message.mutations != null && $Object.hasOwnProperty.call(message, "mutations") && message.mutations.length)
                writer.uint32(/* id 4, wireType 2 =*/34).bytes(message.mutations);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Batch message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.Batch
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.Batch & shardlab.Batch.$Shape} Batch
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Batch.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.Batch();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.epoch = value;
                        else
                            delete message.epoch;
                        continue;
                    }
                case 2: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.seq = value;
                        else
                            delete message.seq;
                        continue;
                    }
                case 3: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.timeMs = value;
                        else
                            delete message.timeMs;
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.mutations = value;
                        else
                            delete message.mutations;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Batch;
    })();

    shardlab.ReplicaState = (function() {

        /**
         * Properties of a ReplicaState.
         * @typedef {Object} shardlab.ReplicaState.$Properties
         * @property {number} [fence] ReplicaState fence
         * @property {boolean} [complete] ReplicaState complete
         * @property {number} [copyEpoch] ReplicaState copyEpoch
         * @property {shardlab.Batch.$Properties|null} [last] ReplicaState last
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a ReplicaState.
         * @memberof shardlab
         * @interface IReplicaState
         * @augments shardlab.ReplicaState.$Properties
         * @deprecated Use shardlab.ReplicaState.$Properties instead.
         */

        /**
         * Shape of a ReplicaState.
         * @typedef {shardlab.ReplicaState.$Properties} shardlab.ReplicaState.$Shape
         */

        /**
         * Constructs a new ReplicaState.
         * @memberof shardlab
         * @classdesc Represents a ReplicaState.
         * @constructor
         * @param {shardlab.ReplicaState.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ReplicaState = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ReplicaState fence.
         * @member {number} fence
         * @memberof shardlab.ReplicaState
         * @instance
         */
        ReplicaState.prototype.fence = 0;

        /**
         * ReplicaState complete.
         * @member {boolean} complete
         * @memberof shardlab.ReplicaState
         * @instance
         */
        ReplicaState.prototype.complete = false;

        /**
         * ReplicaState copyEpoch.
         * @member {number} copyEpoch
         * @memberof shardlab.ReplicaState
         * @instance
         */
        ReplicaState.prototype.copyEpoch = 0;

        /**
         * ReplicaState last.
         * @member {shardlab.Batch|null} last
         * @memberof shardlab.ReplicaState
         * @instance
         */
        ReplicaState.prototype.last = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(ReplicaState.prototype, "_last", {
            get: $util.oneOfGetter($oneOfFields = ["last"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified ReplicaState message. Does not implicitly {@link shardlab.ReplicaState.verify|verify} messages.
         * @function encode
         * @memberof shardlab.ReplicaState
         * @static
         * @param {shardlab.ReplicaState.$Properties} message ReplicaState message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        ReplicaState.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.fence != null && $Object.hasOwnProperty.call(message, "fence") && message.fence !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.fence);
            if (message.complete != null && $Object.hasOwnProperty.call(message, "complete") && message.complete !== false)
                writer.uint32(/* id 2, wireType 0 =*/16).bool(message.complete);
            if (message.copyEpoch != null && $Object.hasOwnProperty.call(message, "copyEpoch") && message.copyEpoch !== 0)
                writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.copyEpoch);
            if (message.last != null && $Object.hasOwnProperty.call(message, "last"))
                $root.shardlab.Batch.encode(message.last, writer.uint32(/* id 4, wireType 2 =*/34).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a ReplicaState message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.ReplicaState
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.ReplicaState & shardlab.ReplicaState.$Shape} ReplicaState
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ReplicaState.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.ReplicaState();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.fence = value;
                        else
                            delete message.fence;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.complete = value;
                        else
                            delete message.complete;
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.copyEpoch = value;
                        else
                            delete message.copyEpoch;
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        message.last = $root.shardlab.Batch.decode(reader, reader.size(), $undefined, _depth + 1, message.last);
                        message._last = "last";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return ReplicaState;
    })();

    shardlab.ReplicaRequests = (function() {

        /**
         * Properties of a ReplicaRequests.
         * @typedef {Object} shardlab.ReplicaRequests.$Properties
         * @property {number} [storageId] ReplicaRequests storageId
         * @property {Array.<shardlab.ReplicaRequest.$Properties>} [requests] ReplicaRequests requests
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a ReplicaRequests.
         * @memberof shardlab
         * @interface IReplicaRequests
         * @augments shardlab.ReplicaRequests.$Properties
         * @deprecated Use shardlab.ReplicaRequests.$Properties instead.
         */

        /**
         * Shape of a ReplicaRequests.
         * @typedef {shardlab.ReplicaRequests.$Properties} shardlab.ReplicaRequests.$Shape
         */

        /**
         * Constructs a new ReplicaRequests.
         * @memberof shardlab
         * @classdesc Represents a ReplicaRequests.
         * @constructor
         * @param {shardlab.ReplicaRequests.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ReplicaRequests = function (properties) {
            this.requests = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ReplicaRequests storageId.
         * @member {number} storageId
         * @memberof shardlab.ReplicaRequests
         * @instance
         */
        ReplicaRequests.prototype.storageId = 0;

        /**
         * ReplicaRequests requests.
         * @member {Array.<shardlab.ReplicaRequest>} requests
         * @memberof shardlab.ReplicaRequests
         * @instance
         */
        ReplicaRequests.prototype.requests = $util.emptyArray;

        /**
         * Encodes the specified ReplicaRequests message. Does not implicitly {@link shardlab.ReplicaRequests.verify|verify} messages.
         * @function encode
         * @memberof shardlab.ReplicaRequests
         * @static
         * @param {shardlab.ReplicaRequests.$Properties} message ReplicaRequests message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        ReplicaRequests.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.storageId != null && $Object.hasOwnProperty.call(message, "storageId") && message.storageId !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.storageId);
            if (message.requests != null && message.requests.length)
                for (let i = 0; i < message.requests.length; ++i)
                    $root.shardlab.ReplicaRequest.encode(message.requests[i], writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a ReplicaRequests message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.ReplicaRequests
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.ReplicaRequests & shardlab.ReplicaRequests.$Shape} ReplicaRequests
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ReplicaRequests.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.ReplicaRequests();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.storageId = value;
                        else
                            delete message.storageId;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if (!(message.requests && message.requests.length))
                            message.requests = [];
                        message.requests.push($root.shardlab.ReplicaRequest.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return ReplicaRequests;
    })();

    shardlab.ReplicaRequest = (function() {

        /**
         * Properties of a ReplicaRequest.
         * @typedef {Object} shardlab.ReplicaRequest.$Properties
         * @property {shardlab.ReplicaRequest.Kind} [kind] ReplicaRequest kind
         * @property {number} [partition] ReplicaRequest partition
         * @property {number} [epoch] ReplicaRequest epoch
         * @property {number} [number] ReplicaRequest number
         * @property {shardlab.Batch.$Properties|null} [batch] ReplicaRequest batch
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a ReplicaRequest.
         * @memberof shardlab
         * @interface IReplicaRequest
         * @augments shardlab.ReplicaRequest.$Properties
         * @deprecated Use shardlab.ReplicaRequest.$Properties instead.
         */

        /**
         * Shape of a ReplicaRequest.
         * @typedef {shardlab.ReplicaRequest.$Properties} shardlab.ReplicaRequest.$Shape
         */

        /**
         * Constructs a new ReplicaRequest.
         * @memberof shardlab
         * @classdesc Represents a ReplicaRequest.
         * @constructor
         * @param {shardlab.ReplicaRequest.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ReplicaRequest = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ReplicaRequest kind.
         * @member {shardlab.ReplicaRequest.Kind} kind
         * @memberof shardlab.ReplicaRequest
         * @instance
         */
        ReplicaRequest.prototype.kind = 0;

        /**
         * ReplicaRequest partition.
         * @member {number} partition
         * @memberof shardlab.ReplicaRequest
         * @instance
         */
        ReplicaRequest.prototype.partition = 0;

        /**
         * ReplicaRequest epoch.
         * @member {number} epoch
         * @memberof shardlab.ReplicaRequest
         * @instance
         */
        ReplicaRequest.prototype.epoch = 0;

        /**
         * ReplicaRequest number.
         * @member {number} number
         * @memberof shardlab.ReplicaRequest
         * @instance
         */
        ReplicaRequest.prototype.number = 0;

        /**
         * ReplicaRequest batch.
         * @member {shardlab.Batch|null} batch
         * @memberof shardlab.ReplicaRequest
         * @instance
         */
        ReplicaRequest.prototype.batch = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(ReplicaRequest.prototype, "_batch", {
            get: $util.oneOfGetter($oneOfFields = ["batch"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified ReplicaRequest message. Does not implicitly {@link shardlab.ReplicaRequest.verify|verify} messages.
         * @function encode
         * @memberof shardlab.ReplicaRequest
         * @static
         * @param {shardlab.ReplicaRequest.$Properties} message ReplicaRequest message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        ReplicaRequest.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.kind != null && $Object.hasOwnProperty.call(message, "kind") && message.kind !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).int32(message.kind);
            if (message.partition != null && $Object.hasOwnProperty.call(message, "partition") && message.partition !== 0)
                writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.partition);
            if (message.epoch != null && $Object.hasOwnProperty.call(message, "epoch") && message.epoch !== 0)
                writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.epoch);
            if (message.number != null && $Object.hasOwnProperty.call(message, "number") && !$Object.is(message.number, 0))
                writer.uint32(/* id 4, wireType 1 =*/33).double(message.number);
            if (message.batch != null && $Object.hasOwnProperty.call(message, "batch"))
                $root.shardlab.Batch.encode(message.batch, writer.uint32(/* id 5, wireType 2 =*/42).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a ReplicaRequest message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.ReplicaRequest
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.ReplicaRequest & shardlab.ReplicaRequest.$Shape} ReplicaRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ReplicaRequest.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.ReplicaRequest();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.int32())
                            message.kind = value;
                        else
                            delete message.kind;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.partition = value;
                        else
                            delete message.partition;
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.epoch = value;
                        else
                            delete message.epoch;
                        continue;
                    }
                case 4: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.number = value;
                        else
                            delete message.number;
                        continue;
                    }
                case 5: {
                        if (wireType !== 2)
                            break;
                        message.batch = $root.shardlab.Batch.decode(reader, reader.size(), $undefined, _depth + 1, message.batch);
                        message._batch = "batch";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        /**
         * Kind enum.
         * @name shardlab.ReplicaRequest.Kind
         * @enum {number}
         * @property {number} APPEND=0 APPEND value
         * @property {number} CHECK=1 CHECK value
         * @property {number} RECOVER=2 RECOVER value
         */
        ReplicaRequest.Kind = (function() {
            const valuesById = $Object.create(null), values = $Object.create(valuesById);
            values[valuesById[0] = "APPEND"] = 0;
            values[valuesById[1] = "CHECK"] = 1;
            values[valuesById[2] = "RECOVER"] = 2;
            return values;
        })();

        return ReplicaRequest;
    })();

    shardlab.ReplicaReplies = (function() {

        /**
         * Properties of a ReplicaReplies.
         * @typedef {Object} shardlab.ReplicaReplies.$Properties
         * @property {Array.<shardlab.ReplicaReply.$Properties>} [replies] ReplicaReplies replies
         * @property {boolean} [full] ReplicaReplies full
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a ReplicaReplies.
         * @memberof shardlab
         * @interface IReplicaReplies
         * @augments shardlab.ReplicaReplies.$Properties
         * @deprecated Use shardlab.ReplicaReplies.$Properties instead.
         */

        /**
         * Shape of a ReplicaReplies.
         * @typedef {shardlab.ReplicaReplies.$Properties} shardlab.ReplicaReplies.$Shape
         */

        /**
         * Constructs a new ReplicaReplies.
         * @memberof shardlab
         * @classdesc Represents a ReplicaReplies.
         * @constructor
         * @param {shardlab.ReplicaReplies.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ReplicaReplies = function (properties) {
            this.replies = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ReplicaReplies replies.
         * @member {Array.<shardlab.ReplicaReply>} replies
         * @memberof shardlab.ReplicaReplies
         * @instance
         */
        ReplicaReplies.prototype.replies = $util.emptyArray;

        /**
         * ReplicaReplies full.
         * @member {boolean} full
         * @memberof shardlab.ReplicaReplies
         * @instance
         */
        ReplicaReplies.prototype.full = false;

        /**
         * Encodes the specified ReplicaReplies message. Does not implicitly {@link shardlab.ReplicaReplies.verify|verify} messages.
         * @function encode
         * @memberof shardlab.ReplicaReplies
         * @static
         * @param {shardlab.ReplicaReplies.$Properties} message ReplicaReplies message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        ReplicaReplies.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.replies != null && message.replies.length)
                for (let i = 0; i < message.replies.length; ++i)
                    $root.shardlab.ReplicaReply.encode(message.replies[i], writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
            if (message.full != null && $Object.hasOwnProperty.call(message, "full") && message.full !== false)
                writer.uint32(/* id 2, wireType 0 =*/16).bool(message.full);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a ReplicaReplies message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.ReplicaReplies
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.ReplicaReplies & shardlab.ReplicaReplies.$Shape} ReplicaReplies
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ReplicaReplies.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.ReplicaReplies();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if (!(message.replies && message.replies.length))
                            message.replies = [];
                        message.replies.push($root.shardlab.ReplicaReply.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.full = value;
                        else
                            delete message.full;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return ReplicaReplies;
    })();

    shardlab.ReplicaReply = (function() {

        /**
         * Properties of a ReplicaReply.
         * @typedef {Object} shardlab.ReplicaReply.$Properties
         * @property {shardlab.ReplicaRequest.Kind} [kind] ReplicaReply kind
         * @property {number} [partition] ReplicaReply partition
         * @property {number} [epoch] ReplicaReply epoch
         * @property {number} [number] ReplicaReply number
         * @property {shardlab.Batch.$Properties|null} [last] ReplicaReply last
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a ReplicaReply.
         * @memberof shardlab
         * @interface IReplicaReply
         * @augments shardlab.ReplicaReply.$Properties
         * @deprecated Use shardlab.ReplicaReply.$Properties instead.
         */

        /**
         * Shape of a ReplicaReply.
         * @typedef {shardlab.ReplicaReply.$Properties} shardlab.ReplicaReply.$Shape
         */

        /**
         * Constructs a new ReplicaReply.
         * @memberof shardlab
         * @classdesc Represents a ReplicaReply.
         * @constructor
         * @param {shardlab.ReplicaReply.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ReplicaReply = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ReplicaReply kind.
         * @member {shardlab.ReplicaRequest.Kind} kind
         * @memberof shardlab.ReplicaReply
         * @instance
         */
        ReplicaReply.prototype.kind = 0;

        /**
         * ReplicaReply partition.
         * @member {number} partition
         * @memberof shardlab.ReplicaReply
         * @instance
         */
        ReplicaReply.prototype.partition = 0;

        /**
         * ReplicaReply epoch.
         * @member {number} epoch
         * @memberof shardlab.ReplicaReply
         * @instance
         */
        ReplicaReply.prototype.epoch = 0;

        /**
         * ReplicaReply number.
         * @member {number} number
         * @memberof shardlab.ReplicaReply
         * @instance
         */
        ReplicaReply.prototype.number = 0;

        /**
         * ReplicaReply last.
         * @member {shardlab.Batch|null} last
         * @memberof shardlab.ReplicaReply
         * @instance
         */
        ReplicaReply.prototype.last = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(ReplicaReply.prototype, "_last", {
            get: $util.oneOfGetter($oneOfFields = ["last"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified ReplicaReply message. Does not implicitly {@link shardlab.ReplicaReply.verify|verify} messages.
         * @function encode
         * @memberof shardlab.ReplicaReply
         * @static
         * @param {shardlab.ReplicaReply.$Properties} message ReplicaReply message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        ReplicaReply.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.kind != null && $Object.hasOwnProperty.call(message, "kind") && message.kind !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).int32(message.kind);
            if (message.partition != null && $Object.hasOwnProperty.call(message, "partition") && message.partition !== 0)
                writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.partition);
            if (message.epoch != null && $Object.hasOwnProperty.call(message, "epoch") && message.epoch !== 0)
                writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.epoch);
            if (message.number != null && $Object.hasOwnProperty.call(message, "number") && !$Object.is(message.number, 0))
                writer.uint32(/* id 4, wireType 1 =*/33).double(message.number);
            if (message.last != null && $Object.hasOwnProperty.call(message, "last"))
                $root.shardlab.Batch.encode(message.last, writer.uint32(/* id 5, wireType 2 =*/42).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a ReplicaReply message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.ReplicaReply
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.ReplicaReply & shardlab.ReplicaReply.$Shape} ReplicaReply
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ReplicaReply.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.ReplicaReply();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.int32())
                            message.kind = value;
                        else
                            delete message.kind;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.partition = value;
                        else
                            delete message.partition;
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.epoch = value;
                        else
                            delete message.epoch;
                        continue;
                    }
                case 4: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.number = value;
                        else
                            delete message.number;
                        continue;
                    }
                case 5: {
                        if (wireType !== 2)
                            break;
                        message.last = $root.shardlab.Batch.decode(reader, reader.size(), $undefined, _depth + 1, message.last);
                        message._last = "last";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return ReplicaReply;
    })();

    shardlab.CopySteps = (function() {

        /**
         * Properties of a CopySteps.
         * @typedef {Object} shardlab.CopySteps.$Properties
         * @property {number} [storageId] CopySteps storageId
         * @property {Array.<shardlab.CopyStep.$Properties>} [steps] CopySteps steps
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a CopySteps.
         * @memberof shardlab
         * @interface ICopySteps
         * @augments shardlab.CopySteps.$Properties
         * @deprecated Use shardlab.CopySteps.$Properties instead.
         */

        /**
         * Shape of a CopySteps.
         * @typedef {shardlab.CopySteps.$Properties} shardlab.CopySteps.$Shape
         */

        /**
         * Constructs a new CopySteps.
         * @memberof shardlab
         * @classdesc Represents a CopySteps.
         * @constructor
         * @param {shardlab.CopySteps.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const CopySteps = function (properties) {
            this.steps = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * CopySteps storageId.
         * @member {number} storageId
         * @memberof shardlab.CopySteps
         * @instance
         */
        CopySteps.prototype.storageId = 0;

        /**
         * CopySteps steps.
         * @member {Array.<shardlab.CopyStep>} steps
         * @memberof shardlab.CopySteps
         * @instance
         */
        CopySteps.prototype.steps = $util.emptyArray;

        /**
         * Encodes the specified CopySteps message. Does not implicitly {@link shardlab.CopySteps.verify|verify} messages.
         * @function encode
         * @memberof shardlab.CopySteps
         * @static
         * @param {shardlab.CopySteps.$Properties} message CopySteps message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        CopySteps.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.storageId != null && $Object.hasOwnProperty.call(message, "storageId") && message.storageId !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.storageId);
            if (message.steps != null && message.steps.length)
                for (let i = 0; i < message.steps.length; ++i)
                    $root.shardlab.CopyStep.encode(message.steps[i], writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a CopySteps message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.CopySteps
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.CopySteps & shardlab.CopySteps.$Shape} CopySteps
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        CopySteps.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.CopySteps();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.storageId = value;
                        else
                            delete message.storageId;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if (!(message.steps && message.steps.length))
                            message.steps = [];
                        message.steps.push($root.shardlab.CopyStep.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return CopySteps;
    })();

    shardlab.CopyStep = (function() {

        /**
         * Properties of a CopyStep.
         * @typedef {Object} shardlab.CopyStep.$Properties
         * @property {shardlab.CopyStep.Kind} [kind] CopyStep kind
         * @property {number} [partition] CopyStep partition
         * @property {number} [epoch] CopyStep epoch
         * @property {number} [number] CopyStep number
         * @property {shardlab.Batch.$Properties|null} [batch] CopyStep batch
         * @property {Uint8Array} [rows] CopyStep rows
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a CopyStep.
         * @memberof shardlab
         * @interface ICopyStep
         * @augments shardlab.CopyStep.$Properties
         * @deprecated Use shardlab.CopyStep.$Properties instead.
         */

        /**
         * Shape of a CopyStep.
         * @typedef {shardlab.CopyStep.$Properties} shardlab.CopyStep.$Shape
         */

        /**
         * Constructs a new CopyStep.
         * @memberof shardlab
         * @classdesc Represents a CopyStep.
         * @constructor
         * @param {shardlab.CopyStep.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const CopyStep = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * CopyStep kind.
         * @member {shardlab.CopyStep.Kind} kind
         * @memberof shardlab.CopyStep
         * @instance
         */
        CopyStep.prototype.kind = 0;

        /**
         * CopyStep partition.
         * @member {number} partition
         * @memberof shardlab.CopyStep
         * @instance
         */
        CopyStep.prototype.partition = 0;

        /**
         * CopyStep epoch.
         * @member {number} epoch
         * @memberof shardlab.CopyStep
         * @instance
         */
        CopyStep.prototype.epoch = 0;

        /**
         * CopyStep number.
         * @member {number} number
         * @memberof shardlab.CopyStep
         * @instance
         */
        CopyStep.prototype.number = 0;

        /**
         * CopyStep batch.
         * @member {shardlab.Batch|null} batch
         * @memberof shardlab.CopyStep
         * @instance
         */
        CopyStep.prototype.batch = null;

        /**
         * CopyStep rows.
         * @member {Uint8Array} rows
         * @memberof shardlab.CopyStep
         * @instance
         */
        CopyStep.prototype.rows = $util.newBuffer([]);

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(CopyStep.prototype, "_batch", {
            get: $util.oneOfGetter($oneOfFields = ["batch"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified CopyStep message. Does not implicitly {@link shardlab.CopyStep.verify|verify} messages.
         * @function encode
         * @memberof shardlab.CopyStep
         * @static
         * @param {shardlab.CopyStep.$Properties} message CopyStep message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        CopyStep.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.kind != null && $Object.hasOwnProperty.call(message, "kind") && message.kind !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).int32(message.kind);
            if (message.partition != null && $Object.hasOwnProperty.call(message, "partition") && message.partition !== 0)
                writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.partition);
            if (message.epoch != null && $Object.hasOwnProperty.call(message, "epoch") && message.epoch !== 0)
                writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.epoch);
            if (message.number != null && $Object.hasOwnProperty.call(message, "number") && message.number !== 0)
                writer.uint32(/* id 4, wireType 0 =*/32).uint32(message.number);
            if (message.batch != null && $Object.hasOwnProperty.call(message, "batch"))
                $root.shardlab.Batch.encode(message.batch, writer.uint32(/* id 5, wireType 2 =*/42).fork(), _depth + 1).ldelim();
            if (message.rows != null && $Object.hasOwnProperty.call(message, "rows") && message.rows.length)
                writer.uint32(/* id 6, wireType 2 =*/50).bytes(message.rows);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a CopyStep message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.CopyStep
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.CopyStep & shardlab.CopyStep.$Shape} CopyStep
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        CopyStep.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.CopyStep();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.int32())
                            message.kind = value;
                        else
                            delete message.kind;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.partition = value;
                        else
                            delete message.partition;
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.epoch = value;
                        else
                            delete message.epoch;
                        continue;
                    }
                case 4: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.number = value;
                        else
                            delete message.number;
                        continue;
                    }
                case 5: {
                        if (wireType !== 2)
                            break;
                        message.batch = $root.shardlab.Batch.decode(reader, reader.size(), $undefined, _depth + 1, message.batch);
                        message._batch = "batch";
                        continue;
                    }
                case 6: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.rows = value;
                        else
                            delete message.rows;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        /**
         * Kind enum.
         * @name shardlab.CopyStep.Kind
         * @enum {number}
         * @property {number} CHUNK=0 CHUNK value
         * @property {number} BEGIN=1 BEGIN value
         * @property {number} BATCH=2 BATCH value
         * @property {number} END=3 END value
         */
        CopyStep.Kind = (function() {
            const valuesById = $Object.create(null), values = $Object.create(valuesById);
            values[valuesById[0] = "CHUNK"] = 0;
            values[valuesById[1] = "BEGIN"] = 1;
            values[valuesById[2] = "BATCH"] = 2;
            values[valuesById[3] = "END"] = 3;
            return values;
        })();

        return CopyStep;
    })();

    shardlab.CopyReplies = (function() {

        /**
         * Properties of a CopyReplies.
         * @typedef {Object} shardlab.CopyReplies.$Properties
         * @property {Array.<shardlab.CopyReply.$Properties>} [replies] CopyReplies replies
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a CopyReplies.
         * @memberof shardlab
         * @interface ICopyReplies
         * @augments shardlab.CopyReplies.$Properties
         * @deprecated Use shardlab.CopyReplies.$Properties instead.
         */

        /**
         * Shape of a CopyReplies.
         * @typedef {shardlab.CopyReplies.$Properties} shardlab.CopyReplies.$Shape
         */

        /**
         * Constructs a new CopyReplies.
         * @memberof shardlab
         * @classdesc Represents a CopyReplies.
         * @constructor
         * @param {shardlab.CopyReplies.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const CopyReplies = function (properties) {
            this.replies = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * CopyReplies replies.
         * @member {Array.<shardlab.CopyReply>} replies
         * @memberof shardlab.CopyReplies
         * @instance
         */
        CopyReplies.prototype.replies = $util.emptyArray;

        /**
         * Encodes the specified CopyReplies message. Does not implicitly {@link shardlab.CopyReplies.verify|verify} messages.
         * @function encode
         * @memberof shardlab.CopyReplies
         * @static
         * @param {shardlab.CopyReplies.$Properties} message CopyReplies message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        CopyReplies.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.replies != null && message.replies.length)
                for (let i = 0; i < message.replies.length; ++i)
                    $root.shardlab.CopyReply.encode(message.replies[i], writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a CopyReplies message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.CopyReplies
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.CopyReplies & shardlab.CopyReplies.$Shape} CopyReplies
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        CopyReplies.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.CopyReplies();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if (!(message.replies && message.replies.length))
                            message.replies = [];
                        message.replies.push($root.shardlab.CopyReply.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return CopyReplies;
    })();

    shardlab.CopyReply = (function() {

        /**
         * Properties of a CopyReply.
         * @typedef {Object} shardlab.CopyReply.$Properties
         * @property {number} [partition] CopyReply partition
         * @property {number} [epoch] CopyReply epoch
         * @property {number} [number] CopyReply number
         * @property {boolean} [refused] CopyReply refused
         * @property {boolean} [current] CopyReply current
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a CopyReply.
         * @memberof shardlab
         * @interface ICopyReply
         * @augments shardlab.CopyReply.$Properties
         * @deprecated Use shardlab.CopyReply.$Properties instead.
         */

        /**
         * Shape of a CopyReply.
         * @typedef {shardlab.CopyReply.$Properties} shardlab.CopyReply.$Shape
         */

        /**
         * Constructs a new CopyReply.
         * @memberof shardlab
         * @classdesc Represents a CopyReply.
         * @constructor
         * @param {shardlab.CopyReply.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const CopyReply = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * CopyReply partition.
         * @member {number} partition
         * @memberof shardlab.CopyReply
         * @instance
         */
        CopyReply.prototype.partition = 0;

        /**
         * CopyReply epoch.
         * @member {number} epoch
         * @memberof shardlab.CopyReply
         * @instance
         */
        CopyReply.prototype.epoch = 0;

        /**
         * CopyReply number.
         * @member {number} number
         * @memberof shardlab.CopyReply
         * @instance
         */
        CopyReply.prototype.number = 0;

        /**
         * CopyReply refused.
         * @member {boolean} refused
         * @memberof shardlab.CopyReply
         * @instance
         */
        CopyReply.prototype.refused = false;

        /**
         * CopyReply current.
         * @member {boolean} current
         * @memberof shardlab.CopyReply
         * @instance
         */
        CopyReply.prototype.current = false;

        /**
         * Encodes the specified CopyReply message. Does not implicitly {@link shardlab.CopyReply.verify|verify} messages.
         * @function encode
         * @memberof shardlab.CopyReply
         * @static
         * @param {shardlab.CopyReply.$Properties} message CopyReply message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        CopyReply.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.partition != null && $Object.hasOwnProperty.call(message, "partition") && message.partition !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.partition);
            if (message.epoch != null && $Object.hasOwnProperty.call(message, "epoch") && message.epoch !== 0)
                writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.epoch);
            if (message.number != null && $Object.hasOwnProperty.call(message, "number") && message.number !== 0)
                writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.number);
            if (message.refused != null && $Object.hasOwnProperty.call(message, "refused") && message.refused !== false)
                writer.uint32(/* id 4, wireType 0 =*/32).bool(message.refused);
            if (message.current != null && $Object.hasOwnProperty.call(message, "current") && message.current !== false)
                writer.uint32(/* id 5, wireType 0 =*/40).bool(message.current);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a CopyReply message from the specified reader or buffer.
         * @function decode
         * @memberof shardlab.CopyReply
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {shardlab.CopyReply & shardlab.CopyReply.$Shape} CopyReply
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        CopyReply.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.shardlab.CopyReply();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.partition = value;
                        else
                            delete message.partition;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.epoch = value;
                        else
                            delete message.epoch;
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.number = value;
                        else
                            delete message.number;
                        continue;
                    }
                case 4: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.refused = value;
                        else
                            delete message.refused;
                        continue;
                    }
                case 5: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.current = value;
                        else
                            delete message.current;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return CopyReply;
    })();

    return shardlab;
})();

export {
  $root as default
};
