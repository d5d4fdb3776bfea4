import $protobuf from "protobufjs/minimal.js";

// Common aliases
const $Reader = $protobuf.Reader, $Writer = $protobuf.Writer, $util = $protobuf.util;
const $Object = $util.global.Object, $undefined = $util.global.undefined, $Error = $util.global.Error, $RangeError = $util.global.RangeError;

// Exported root namespace
const $root = $protobuf.roots["redis"] || ($protobuf.roots["redis"] = {});

export const redis = $root.redis = (() => {

    /**
     * Namespace redis.
     * @exports redis
     * @namespace
     */
    const redis = {};

    redis.Request = (function() {

        /**
         * Properties of a Request.
         * @typedef {Object} redis.Request.$Properties
         * @property {Uint8Array} [key] Request key
         * @property {Array.<redis.Command.$Properties>} [commands] Request commands
         * @property {boolean} [writes] Request writes
         * @property {boolean} [resp3] Request resp3
         * @property {boolean} [large] Request large
         * @property {redis.Page.$Properties|null} [page] Request page
         * @property {redis.Copy.$Properties|null} [copy] Request copy
         * @property {redis.Stage.$Properties|null} [stage] Request stage
         * @property {Uint8Array} [gateway] Request gateway
         * @property {boolean} [versioned] Request versioned
         * @property {redis.Step.$Properties|null} [step] Request step
         * @property {redis.Ending.$Properties|null} [ending] Request ending
         * @property {redis.Journal.$Properties|null} [journal] Request journal
         * @property {redis.Mark.$Properties|null} [under] Request under
         * @property {redis.Mark.$Properties|null} [awaited] Request awaited
         * @property {number} [number] Request number
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Request.
         * @memberof redis
         * @interface IRequest
         * @augments redis.Request.$Properties
         * @deprecated Use redis.Request.$Properties instead.
         */

        /**
         * Shape of a Request.
         * @typedef {redis.Request.$Properties} redis.Request.$Shape
         */

        /**
         * Constructs a new Request.
         * @memberof redis
         * @classdesc Represents a Request.
         * @constructor
         * @param {redis.Request.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Request = function (properties) {
            this.commands = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Request key.
         * @member {Uint8Array} key
         * @memberof redis.Request
         * @instance
         */
        Request.prototype.key = $util.newBuffer([]);

        /**
         * Request commands.
         * @member {Array.<redis.Command>} commands
         * @memberof redis.Request
         * @instance
         */
        Request.prototype.commands = $util.emptyArray;

        /**
         * Request writes.
         * @member {boolean} writes
         * @memberof redis.Request
         * @instance
         */
        Request.prototype.writes = false;

        /**
         * Request resp3.
         * @member {boolean} resp3
         * @memberof redis.Request
         * @instance
         */
        Request.prototype.resp3 = false;

        /**
         * Request large.
         * @member {boolean} large
         * @memberof redis.Request
         * @instance
         */
        Request.prototype.large = false;

        /**
         * Request page.
         * @member {redis.Page|null} page
         * @memberof redis.Request
         * @instance
         */
        Request.prototype.page = null;

        /**
         * Request copy.
         * @member {redis.Copy|null} copy
         * @memberof redis.Request
         * @instance
         */
        Request.prototype.copy = null;

        /**
         * Request stage.
         * @member {redis.Stage|null} stage
         * @memberof redis.Request
         * @instance
         */
        Request.prototype.stage = null;

        /**
         * Request gateway.
         * @member {Uint8Array} gateway
         * @memberof redis.Request
         * @instance
         */
        Request.prototype.gateway = $util.newBuffer([]);

        /**
         * Request versioned.
         * @member {boolean} versioned
         * @memberof redis.Request
         * @instance
         */
        Request.prototype.versioned = false;

        /**
         * Request step.
         * @member {redis.Step|null} step
         * @memberof redis.Request
         * @instance
         */
        Request.prototype.step = null;

        /**
         * Request ending.
         * @member {redis.Ending|null} ending
         * @memberof redis.Request
         * @instance
         */
        Request.prototype.ending = null;

        /**
         * Request journal.
         * @member {redis.Journal|null} journal
         * @memberof redis.Request
         * @instance
         */
        Request.prototype.journal = null;

        /**
         * Request under.
         * @member {redis.Mark|null} under
         * @memberof redis.Request
         * @instance
         */
        Request.prototype.under = null;

        /**
         * Request awaited.
         * @member {redis.Mark|null} awaited
         * @memberof redis.Request
         * @instance
         */
        Request.prototype.awaited = null;

        /**
         * Request number.
         * @member {number} number
         * @memberof redis.Request
         * @instance
         */
        Request.prototype.number = 0;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Request.prototype, "_page", {
            get: $util.oneOfGetter($oneOfFields = ["page"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Request.prototype, "_copy", {
            get: $util.oneOfGetter($oneOfFields = ["copy"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Request.prototype, "_stage", {
            get: $util.oneOfGetter($oneOfFields = ["stage"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Request.prototype, "_step", {
            get: $util.oneOfGetter($oneOfFields = ["step"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Request.prototype, "_ending", {
            get: $util.oneOfGetter($oneOfFields = ["ending"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Request.prototype, "_journal", {
            get: $util.oneOfGetter($oneOfFields = ["journal"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Request.prototype, "_under", {
            get: $util.oneOfGetter($oneOfFields = ["under"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Request.prototype, "_awaited", {
            get: $util.oneOfGetter($oneOfFields = ["awaited"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified Request message. Does not implicitly {@link redis.Request.verify|verify} messages.
         * @function encode
         * @memberof redis.Request
         * @static
         * @param {redis.Request.$Properties} message Request message or plain object to encode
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
            if (message.key != null && $Object.hasOwnProperty.call(message, "key") && message.key.length)
                writer.uint32(/* id 1, wireType 2 =*/10).bytes(message.key);
            if (message.commands != null && message.commands.length)
                for (let i = 0; i < message.commands.length; ++i)
                    $root.redis.Command.encode(message.commands[i], writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
            if (message.writes != null && $Object.hasOwnProperty.call(message, "writes") && message.writes !== false)
                writer.uint32(/* id 3, wireType 0 =*/24).bool(message.writes);
            if (message.resp3 != null && $Object.hasOwnProperty.call(message, "resp3") && message.resp3 !== false)
                writer.uint32(/* id 4, wireType 0 =*/32).bool(message.resp3);
            if (message.large != null && $Object.hasOwnProperty.call(message, "large") && message.large !== false)
                writer.uint32(/* id 5, wireType 0 =*/40).bool(message.large);
            if (message.page != null && $Object.hasOwnProperty.call(message, "page"))
                $root.redis.Page.encode(message.page, writer.uint32(/* id 6, wireType 2 =*/50).fork(), _depth + 1).ldelim();
            if (message.copy != null && $Object.hasOwnProperty.call(message, "copy"))
                $root.redis.Copy.encode(message.copy, writer.uint32(/* id 7, wireType 2 =*/58).fork(), _depth + 1).ldelim();
            if (message.stage != null && $Object.hasOwnProperty.call(message, "stage"))
                $root.redis.Stage.encode(message.stage, writer.uint32(/* id 8, wireType 2 =*/66).fork(), _depth + 1).ldelim();
            if (message.gateway != null && $Object.hasOwnProperty.call(message, "gateway") && message.gateway.length)
                writer.uint32(/* id 9, wireType 2 =*/74).bytes(message.gateway);
            if (message.versioned != null && $Object.hasOwnProperty.call(message, "versioned") && message.versioned !== false)
                writer.uint32(/* id 10, wireType 0 =*/80).bool(message.versioned);
            if (message.step != null && $Object.hasOwnProperty.call(message, "step"))
                $root.redis.Step.encode(message.step, writer.uint32(/* id 11, wireType 2 =*/90).fork(), _depth + 1).ldelim();
            if (message.ending != null && $Object.hasOwnProperty.call(message, "ending"))
                $root.redis.Ending.encode(message.ending, writer.uint32(/* id 12, wireType 2 =*/98).fork(), _depth + 1).ldelim();
            if (message.journal != null && $Object.hasOwnProperty.call(message, "journal"))
                $root.redis.Journal.encode(message.journal, writer.uint32(/* id 13, wireType 2 =*/106).fork(), _depth + 1).ldelim();
            if (message.under != null && $Object.hasOwnProperty.call(message, "under"))
                $root.redis.Mark.encode(message.under, writer.uint32(/* id 14, wireType 2 =*/114).fork(), _depth + 1).ldelim();
            if (message.awaited != null && $Object.hasOwnProperty.call(message, "awaited"))
                $root.redis.Mark.encode(message.awaited, writer.uint32(/* id 15, wireType 2 =*/122).fork(), _depth + 1).ldelim();
            if (message.number != null && $Object.hasOwnProperty.call(message, "number") && message.number !== 0)
                writer.uint32(/* id 16, wireType 0 =*/128).uint32(message.number);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Request message from the specified reader or buffer.
         * @function decode
         * @memberof redis.Request
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {redis.Request & redis.Request.$Shape} Request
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
            message = _target || new $root.redis.Request();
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
                        message.commands.push($root.redis.Command.decode(reader, reader.size(), $undefined, _depth + 1));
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
                        message.page = $root.redis.Page.decode(reader, reader.size(), $undefined, _depth + 1, message.page);
                        continue;
                    }
                case 7: {
                        if (wireType !== 2)
                            break;
                        message.copy = $root.redis.Copy.decode(reader, reader.size(), $undefined, _depth + 1, message.copy);
                        continue;
                    }
                case 8: {
                        if (wireType !== 2)
                            break;
                        message.stage = $root.redis.Stage.decode(reader, reader.size(), $undefined, _depth + 1, message.stage);
                        continue;
                    }
                case 9: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.gateway = value;
                        else
                            delete message.gateway;
                        continue;
                    }
                case 10: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.versioned = value;
                        else
                            delete message.versioned;
                        continue;
                    }
                case 11: {
                        if (wireType !== 2)
                            break;
                        message.step = $root.redis.Step.decode(reader, reader.size(), $undefined, _depth + 1, message.step);
                        continue;
                    }
                case 12: {
                        if (wireType !== 2)
                            break;
                        message.ending = $root.redis.Ending.decode(reader, reader.size(), $undefined, _depth + 1, message.ending);
                        continue;
                    }
                case 13: {
                        if (wireType !== 2)
                            break;
                        message.journal = $root.redis.Journal.decode(reader, reader.size(), $undefined, _depth + 1, message.journal);
                        continue;
                    }
                case 14: {
                        if (wireType !== 2)
                            break;
                        message.under = $root.redis.Mark.decode(reader, reader.size(), $undefined, _depth + 1, message.under);
                        continue;
                    }
                case 15: {
                        if (wireType !== 2)
                            break;
                        message.awaited = $root.redis.Mark.decode(reader, reader.size(), $undefined, _depth + 1, message.awaited);
                        continue;
                    }
                case 16: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.number = value;
                        else
                            delete message.number;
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

    redis.Step = (function() {

        /**
         * Properties of a Step.
         * @typedef {Object} redis.Step.$Properties
         * @property {Uint8Array} [transaction] Step transaction
         * @property {Uint8Array} [primary] Step primary
         * @property {number} [index] Step index
         * @property {number} [lockTimeoutMs] Step lockTimeoutMs
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Step.
         * @memberof redis
         * @interface IStep
         * @augments redis.Step.$Properties
         * @deprecated Use redis.Step.$Properties instead.
         */

        /**
         * Shape of a Step.
         * @typedef {redis.Step.$Properties} redis.Step.$Shape
         */

        /**
         * Constructs a new Step.
         * @memberof redis
         * @classdesc Represents a Step.
         * @constructor
         * @param {redis.Step.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Step = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Step transaction.
         * @member {Uint8Array} transaction
         * @memberof redis.Step
         * @instance
         */
        Step.prototype.transaction = $util.newBuffer([]);

        /**
         * Step primary.
         * @member {Uint8Array} primary
         * @memberof redis.Step
         * @instance
         */
        Step.prototype.primary = $util.newBuffer([]);

        /**
         * Step index.
         * @member {number} index
         * @memberof redis.Step
         * @instance
         */
        Step.prototype.index = 0;

        /**
         * Step lockTimeoutMs.
         * @member {number} lockTimeoutMs
         * @memberof redis.Step
         * @instance
         */
        Step.prototype.lockTimeoutMs = 0;

        /**
         * Encodes the specified Step message. Does not implicitly {@link redis.Step.verify|verify} messages.
         * @function encode
         * @memberof redis.Step
         * @static
         * @param {redis.Step.$Properties} message Step message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Step.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.transaction != null && $Object.hasOwnProperty.call(message, "transaction") && message.transaction.length)
                writer.uint32(/* id 1, wireType 2 =*/10).bytes(message.transaction);
            if (message.primary != null && $Object.hasOwnProperty.call(message, "primary") && message.primary.length)
                writer.uint32(/* id 2, wireType 2 =*/18).bytes(message.primary);
            if (message.index != null && $Object.hasOwnProperty.call(message, "index") && message.index !== 0)
                writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.index);
            if (message.lockTimeoutMs != null && $Object.hasOwnProperty.call(message, "lockTimeoutMs") && message.lockTimeoutMs !== 0)
                writer.uint32(/* id 4, wireType 0 =*/32).uint32(message.lockTimeoutMs);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Step message from the specified reader or buffer.
         * @function decode
         * @memberof redis.Step
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {redis.Step & redis.Step.$Shape} Step
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Step.decode = function (reader, length, _end, _depth, _target) {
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
            message = _target || new $root.redis.Step();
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
                            message.transaction = value;
                        else
                            delete message.transaction;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.primary = value;
                        else
                            delete message.primary;
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.index = value;
                        else
                            delete message.index;
                        continue;
                    }
                case 4: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.lockTimeoutMs = value;
                        else
                            delete message.lockTimeoutMs;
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

        return Step;
    })();

    redis.Lock = (function() {

        /**
         * Properties of a Lock.
         * @typedef {Object} redis.Lock.$Properties
         * @property {Uint8Array} [transaction] Lock transaction
         * @property {Uint8Array} [primary] Lock primary
         * @property {number} [steps] Lock steps
         * @property {number} [dueMs] Lock dueMs
         * @property {number} [collection] Lock collection
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Lock.
         * @memberof redis
         * @interface ILock
         * @augments redis.Lock.$Properties
         * @deprecated Use redis.Lock.$Properties instead.
         */

        /**
         * Shape of a Lock.
         * @typedef {redis.Lock.$Properties} redis.Lock.$Shape
         */

        /**
         * Constructs a new Lock.
         * @memberof redis
         * @classdesc Represents a Lock.
         * @constructor
         * @param {redis.Lock.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Lock = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Lock transaction.
         * @member {Uint8Array} transaction
         * @memberof redis.Lock
         * @instance
         */
        Lock.prototype.transaction = $util.newBuffer([]);

        /**
         * Lock primary.
         * @member {Uint8Array} primary
         * @memberof redis.Lock
         * @instance
         */
        Lock.prototype.primary = $util.newBuffer([]);

        /**
         * Lock steps.
         * @member {number} steps
         * @memberof redis.Lock
         * @instance
         */
        Lock.prototype.steps = 0;

        /**
         * Lock dueMs.
         * @member {number} dueMs
         * @memberof redis.Lock
         * @instance
         */
        Lock.prototype.dueMs = 0;

        /**
         * Lock collection.
         * @member {number} collection
         * @memberof redis.Lock
         * @instance
         */
        Lock.prototype.collection = 0;

        /**
         * Encodes the specified Lock message. Does not implicitly {@link redis.Lock.verify|verify} messages.
         * @function encode
         * @memberof redis.Lock
         * @static
         * @param {redis.Lock.$Properties} message Lock message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Lock.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.transaction != null && $Object.hasOwnProperty.call(message, "transaction") && message.transaction.length)
                writer.uint32(/* id 1, wireType 2 =*/10).bytes(message.transaction);
            if (message.primary != null && $Object.hasOwnProperty.call(message, "primary") && message.primary.length)
                writer.uint32(/* id 2, wireType 2 =*/18).bytes(message.primary);
            if (message.steps != null && $Object.hasOwnProperty.call(message, "steps") && message.steps !== 0)
                writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.steps);
            if (message.dueMs != null && $Object.hasOwnProperty.call(message, "dueMs") && !$Object.is(message.dueMs, 0))
                writer.uint32(/* id 4, wireType 1 =*/33).double(message.dueMs);
            if (message.collection != null && $Object.hasOwnProperty.call(message, "collection") && !$Object.is(message.collection, 0))
                writer.uint32(/* id 5, wireType 1 =*/41).double(message.collection);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Lock message from the specified reader or buffer.
         * @function decode
         * @memberof redis.Lock
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {redis.Lock & redis.Lock.$Shape} Lock
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Lock.decode = function (reader, length, _end, _depth, _target) {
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
            message = _target || new $root.redis.Lock();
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
                            message.transaction = value;
                        else
                            delete message.transaction;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.primary = value;
                        else
                            delete message.primary;
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.steps = value;
                        else
                            delete message.steps;
                        continue;
                    }
                case 4: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.dueMs = value;
                        else
                            delete message.dueMs;
                        continue;
                    }
                case 5: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.collection = value;
                        else
                            delete message.collection;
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

        return Lock;
    })();

    redis.Ending = (function() {

        /**
         * Properties of an Ending.
         * @typedef {Object} redis.Ending.$Properties
         * @property {redis.Ending.Kind} [kind] Ending kind
         * @property {Uint8Array} [transaction] Ending transaction
         * @property {Uint8Array} [digest] Ending digest
         * @property {Array.<Uint8Array>} [others] Ending others
         * @property {number} [timeMs] Ending timeMs
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of an Ending.
         * @memberof redis
         * @interface IEnding
         * @augments redis.Ending.$Properties
         * @deprecated Use redis.Ending.$Properties instead.
         */

        /**
         * Shape of an Ending.
         * @typedef {redis.Ending.$Properties} redis.Ending.$Shape
         */

        /**
         * Constructs a new Ending.
         * @memberof redis
         * @classdesc Represents an Ending.
         * @constructor
         * @param {redis.Ending.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Ending = function (properties) {
            this.others = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Ending kind.
         * @member {redis.Ending.Kind} kind
         * @memberof redis.Ending
         * @instance
         */
        Ending.prototype.kind = 0;

        /**
         * Ending transaction.
         * @member {Uint8Array} transaction
         * @memberof redis.Ending
         * @instance
         */
        Ending.prototype.transaction = $util.newBuffer([]);

        /**
         * Ending digest.
         * @member {Uint8Array} digest
         * @memberof redis.Ending
         * @instance
         */
        Ending.prototype.digest = $util.newBuffer([]);

        /**
         * Ending others.
         * @member {Array.<Uint8Array>} others
         * @memberof redis.Ending
         * @instance
         */
        Ending.prototype.others = $util.emptyArray;

        /**
         * Ending timeMs.
         * @member {number} timeMs
         * @memberof redis.Ending
         * @instance
         */
        Ending.prototype.timeMs = 0;

        /**
         * Encodes the specified Ending message. Does not implicitly {@link redis.Ending.verify|verify} messages.
         * @function encode
         * @memberof redis.Ending
         * @static
         * @param {redis.Ending.$Properties} message Ending message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Ending.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.kind != null && $Object.hasOwnProperty.call(message, "kind") && message.kind !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).int32(message.kind);
            if (message.transaction != null && $Object.hasOwnProperty.call(message, "transaction") && message.transaction.length)
                writer.uint32(/* id 2, wireType 2 =*/18).bytes(message.transaction);
            if (message.digest != null && $Object.hasOwnProperty.call(message, "digest") && message.digest.length)
                writer.uint32(/* id 3, wireType 2 =*/26).bytes(message.digest);
            if (message.others != null && message.others.length)
                for (let i = 0; i < message.others.length; ++i)
                    writer.uint32(/* id 4, wireType 2 =*/34).bytes(message.others[i]);
            if (message.timeMs != null && $Object.hasOwnProperty.call(message, "timeMs") && !$Object.is(message.timeMs, 0))
                writer.uint32(/* id 5, wireType 1 =*/41).double(message.timeMs);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes an Ending message from the specified reader or buffer.
         * @function decode
         * @memberof redis.Ending
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {redis.Ending & redis.Ending.$Shape} Ending
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Ending.decode = function (reader, length, _end, _depth, _target) {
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
            message = _target || new $root.redis.Ending();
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
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.transaction = value;
                        else
                            delete message.transaction;
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.digest = value;
                        else
                            delete message.digest;
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        if (!(message.others && message.others.length))
                            message.others = [];
                        message.others.push(reader.bytes());
                        continue;
                    }
                case 5: {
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

        /**
         * Kind enum.
         * @name redis.Ending.Kind
         * @enum {number}
         * @property {number} ABORT=0 ABORT value
         * @property {number} COMMIT=1 COMMIT value
         * @property {number} APPLY=2 APPLY value
         * @property {number} FORGET=3 FORGET value
         */
        Ending.Kind = (function() {
            const valuesById = $Object.create(null), values = $Object.create(valuesById);
            values[valuesById[0] = "ABORT"] = 0;
            values[valuesById[1] = "COMMIT"] = 1;
            values[valuesById[2] = "APPLY"] = 2;
            values[valuesById[3] = "FORGET"] = 3;
            return values;
        })();

        return Ending;
    })();

    redis.Journal = (function() {

        /**
         * Properties of a Journal.
         * @typedef {Object} redis.Journal.$Properties
         * @property {Array.<redis.Lane.$Properties>} [lanes] Journal lanes
         * @property {boolean} [resp3] Journal resp3
         * @property {Array.<number>} [finished] Journal finished
         * @property {number} [timeMs] Journal timeMs
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Journal.
         * @memberof redis
         * @interface IJournal
         * @augments redis.Journal.$Properties
         * @deprecated Use redis.Journal.$Properties instead.
         */

        /**
         * Shape of a Journal.
         * @typedef {redis.Journal.$Properties} redis.Journal.$Shape
         */

        /**
         * Constructs a new Journal.
         * @memberof redis
         * @classdesc Represents a Journal.
         * @constructor
         * @param {redis.Journal.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Journal = function (properties) {
            this.lanes = [];
            this.finished = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Journal lanes.
         * @member {Array.<redis.Lane>} lanes
         * @memberof redis.Journal
         * @instance
         */
        Journal.prototype.lanes = $util.emptyArray;

        /**
         * Journal resp3.
         * @member {boolean} resp3
         * @memberof redis.Journal
         * @instance
         */
        Journal.prototype.resp3 = false;

        /**
         * Journal finished.
         * @member {Array.<number>} finished
         * @memberof redis.Journal
         * @instance
         */
        Journal.prototype.finished = $util.emptyArray;

        /**
         * Journal timeMs.
         * @member {number} timeMs
         * @memberof redis.Journal
         * @instance
         */
        Journal.prototype.timeMs = 0;

        /**
         * Encodes the specified Journal message. Does not implicitly {@link redis.Journal.verify|verify} messages.
         * @function encode
         * @memberof redis.Journal
         * @static
         * @param {redis.Journal.$Properties} message Journal message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Journal.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.lanes != null && message.lanes.length)
                for (let i = 0; i < message.lanes.length; ++i)
                    $root.redis.Lane.encode(message.lanes[i], writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
            if (message.resp3 != null && $Object.hasOwnProperty.call(message, "resp3") && message.resp3 !== false)
                writer.uint32(/* id 3, wireType 0 =*/24).bool(message.resp3);
            if (message.finished != null && message.finished.length)
                writer.uint32(/* id 4, wireType 2 =*/34).doubles(message.finished);
            if (message.timeMs != null && $Object.hasOwnProperty.call(message, "timeMs") && !$Object.is(message.timeMs, 0))
                writer.uint32(/* id 5, wireType 1 =*/41).double(message.timeMs);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Journal message from the specified reader or buffer.
         * @function decode
         * @memberof redis.Journal
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {redis.Journal & redis.Journal.$Shape} Journal
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Journal.decode = function (reader, length, _end, _depth, _target) {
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
            message = _target || new $root.redis.Journal();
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
                        if (!(message.lanes && message.lanes.length))
                            message.lanes = [];
                        message.lanes.push($root.redis.Lane.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.resp3 = value;
                        else
                            delete message.resp3;
                        continue;
                    }
                case 4: {
                        if (wireType === 2) {
                            if (!(message.finished && message.finished.length))
                                message.finished = [];
                            reader.doubles(message.finished);
                            continue;
                        }
                        if (wireType !== 1)
                            break;
                        if (!(message.finished && message.finished.length))
                            message.finished = [];
                        message.finished.push(reader.double());
                        continue;
                    }
                case 5: {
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

        return Journal;
    })();

    redis.Lane = (function() {

        /**
         * Properties of a Lane.
         * @typedef {Object} redis.Lane.$Properties
         * @property {Uint8Array} [key] Lane key
         * @property {Array.<redis.Command.$Properties>} [commands] Lane commands
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Lane.
         * @memberof redis
         * @interface ILane
         * @augments redis.Lane.$Properties
         * @deprecated Use redis.Lane.$Properties instead.
         */

        /**
         * Shape of a Lane.
         * @typedef {redis.Lane.$Properties} redis.Lane.$Shape
         */

        /**
         * Constructs a new Lane.
         * @memberof redis
         * @classdesc Represents a Lane.
         * @constructor
         * @param {redis.Lane.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Lane = function (properties) {
            this.commands = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Lane key.
         * @member {Uint8Array} key
         * @memberof redis.Lane
         * @instance
         */
        Lane.prototype.key = $util.newBuffer([]);

        /**
         * Lane commands.
         * @member {Array.<redis.Command>} commands
         * @memberof redis.Lane
         * @instance
         */
        Lane.prototype.commands = $util.emptyArray;

        /**
         * Encodes the specified Lane message. Does not implicitly {@link redis.Lane.verify|verify} messages.
         * @function encode
         * @memberof redis.Lane
         * @static
         * @param {redis.Lane.$Properties} message Lane message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Lane.encode = function (message, writer, _depth) {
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
                    $root.redis.Command.encode(message.commands[i], writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Lane message from the specified reader or buffer.
         * @function decode
         * @memberof redis.Lane
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {redis.Lane & redis.Lane.$Shape} Lane
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Lane.decode = function (reader, length, _end, _depth, _target) {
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
            message = _target || new $root.redis.Lane();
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
                        message.commands.push($root.redis.Command.decode(reader, reader.size(), $undefined, _depth + 1));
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

        return Lane;
    })();

    redis.Mark = (function() {

        /**
         * Properties of a Mark.
         * @typedef {Object} redis.Mark.$Properties
         * @property {Uint8Array} [gateway] Mark gateway
         * @property {number} [home] Mark home
         * @property {number} [journal] Mark journal
         * @property {number} [timeMs] Mark timeMs
         * @property {number} [seq] Mark seq
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Mark.
         * @memberof redis
         * @interface IMark
         * @augments redis.Mark.$Properties
         * @deprecated Use redis.Mark.$Properties instead.
         */

        /**
         * Shape of a Mark.
         * @typedef {redis.Mark.$Properties} redis.Mark.$Shape
         */

        /**
         * Constructs a new Mark.
         * @memberof redis
         * @classdesc Represents a Mark.
         * @constructor
         * @param {redis.Mark.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Mark = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Mark gateway.
         * @member {Uint8Array} gateway
         * @memberof redis.Mark
         * @instance
         */
        Mark.prototype.gateway = $util.newBuffer([]);

        /**
         * Mark home.
         * @member {number} home
         * @memberof redis.Mark
         * @instance
         */
        Mark.prototype.home = 0;

        /**
         * Mark journal.
         * @member {number} journal
         * @memberof redis.Mark
         * @instance
         */
        Mark.prototype.journal = 0;

        /**
         * Mark timeMs.
         * @member {number} timeMs
         * @memberof redis.Mark
         * @instance
         */
        Mark.prototype.timeMs = 0;

        /**
         * Mark seq.
         * @member {number} seq
         * @memberof redis.Mark
         * @instance
         */
        Mark.prototype.seq = 0;

        /**
         * Encodes the specified Mark message. Does not implicitly {@link redis.Mark.verify|verify} messages.
         * @function encode
         * @memberof redis.Mark
         * @static
         * @param {redis.Mark.$Properties} message Mark message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Mark.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.gateway != null && $Object.hasOwnProperty.call(message, "gateway") && message.gateway.length)
                writer.uint32(/* id 1, wireType 2 =*/10).bytes(message.gateway);
            if (message.home != null && $Object.hasOwnProperty.call(message, "home") && message.home !== 0)
                writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.home);
            if (message.journal != null && $Object.hasOwnProperty.call(message, "journal") && !$Object.is(message.journal, 0))
                writer.uint32(/* id 3, wireType 1 =*/25).double(message.journal);
            if (message.timeMs != null && $Object.hasOwnProperty.call(message, "timeMs") && !$Object.is(message.timeMs, 0))
                writer.uint32(/* id 4, wireType 1 =*/33).double(message.timeMs);
            if (message.seq != null && $Object.hasOwnProperty.call(message, "seq") && !$Object.is(message.seq, 0))
                writer.uint32(/* id 5, wireType 1 =*/41).double(message.seq);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Mark message from the specified reader or buffer.
         * @function decode
         * @memberof redis.Mark
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {redis.Mark & redis.Mark.$Shape} Mark
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Mark.decode = function (reader, length, _end, _depth, _target) {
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
            message = _target || new $root.redis.Mark();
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
                            message.gateway = value;
                        else
                            delete message.gateway;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.home = value;
                        else
                            delete message.home;
                        continue;
                    }
                case 3: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.journal = value;
                        else
                            delete message.journal;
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
                case 5: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.seq = value;
                        else
                            delete message.seq;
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

        return Mark;
    })();

    redis.Marks = (function() {

        /**
         * Properties of a Marks.
         * @typedef {Object} redis.Marks.$Properties
         * @property {Array.<redis.Mark.$Properties>} [marks] Marks marks
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Marks.
         * @memberof redis
         * @interface IMarks
         * @augments redis.Marks.$Properties
         * @deprecated Use redis.Marks.$Properties instead.
         */

        /**
         * Shape of a Marks.
         * @typedef {redis.Marks.$Properties} redis.Marks.$Shape
         */

        /**
         * Constructs a new Marks.
         * @memberof redis
         * @classdesc Represents a Marks.
         * @constructor
         * @param {redis.Marks.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Marks = function (properties) {
            this.marks = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Marks marks.
         * @member {Array.<redis.Mark>} marks
         * @memberof redis.Marks
         * @instance
         */
        Marks.prototype.marks = $util.emptyArray;

        /**
         * Encodes the specified Marks message. Does not implicitly {@link redis.Marks.verify|verify} messages.
         * @function encode
         * @memberof redis.Marks
         * @static
         * @param {redis.Marks.$Properties} message Marks message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Marks.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.marks != null && message.marks.length)
                for (let i = 0; i < message.marks.length; ++i)
                    $root.redis.Mark.encode(message.marks[i], writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Marks message from the specified reader or buffer.
         * @function decode
         * @memberof redis.Marks
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {redis.Marks & redis.Marks.$Shape} Marks
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Marks.decode = function (reader, length, _end, _depth, _target) {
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
            message = _target || new $root.redis.Marks();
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
                        if (!(message.marks && message.marks.length))
                            message.marks = [];
                        message.marks.push($root.redis.Mark.decode(reader, reader.size(), $undefined, _depth + 1));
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

        return Marks;
    })();

    redis.Copy = (function() {

        /**
         * Properties of a Copy.
         * @typedef {Object} redis.Copy.$Properties
         * @property {Uint8Array} [head] Copy head
         * @property {Uint8Array} [after] Copy after
         * @property {boolean} [hold] Copy hold
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Copy.
         * @memberof redis
         * @interface ICopy
         * @augments redis.Copy.$Properties
         * @deprecated Use redis.Copy.$Properties instead.
         */

        /**
         * Shape of a Copy.
         * @typedef {redis.Copy.$Properties} redis.Copy.$Shape
         */

        /**
         * Constructs a new Copy.
         * @memberof redis
         * @classdesc Represents a Copy.
         * @constructor
         * @param {redis.Copy.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Copy = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Copy head.
         * @member {Uint8Array} head
         * @memberof redis.Copy
         * @instance
         */
        Copy.prototype.head = $util.newBuffer([]);

        /**
         * Copy after.
         * @member {Uint8Array} after
         * @memberof redis.Copy
         * @instance
         */
        Copy.prototype.after = $util.newBuffer([]);

        /**
         * Copy hold.
         * @member {boolean} hold
         * @memberof redis.Copy
         * @instance
         */
        Copy.prototype.hold = false;

        /**
         * Encodes the specified Copy message. Does not implicitly {@link redis.Copy.verify|verify} messages.
         * @function encode
         * @memberof redis.Copy
         * @static
         * @param {redis.Copy.$Properties} message Copy message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Copy.encode = function (message, writer, _depth) {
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
         * Decodes a Copy message from the specified reader or buffer.
         * @function decode
         * @memberof redis.Copy
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {redis.Copy & redis.Copy.$Shape} Copy
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Copy.decode = function (reader, length, _end, _depth, _target) {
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
            message = _target || new $root.redis.Copy();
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

        return Copy;
    })();

    redis.Stage = (function() {

        /**
         * Properties of a Stage.
         * @typedef {Object} redis.Stage.$Properties
         * @property {number} [id] Stage id
         * @property {boolean} [last] Stage last
         * @property {number} [expiryMs] Stage expiryMs
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Stage.
         * @memberof redis
         * @interface IStage
         * @augments redis.Stage.$Properties
         * @deprecated Use redis.Stage.$Properties instead.
         */

        /**
         * Shape of a Stage.
         * @typedef {redis.Stage.$Properties} redis.Stage.$Shape
         */

        /**
         * Constructs a new Stage.
         * @memberof redis
         * @classdesc Represents a Stage.
         * @constructor
         * @param {redis.Stage.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Stage = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Stage id.
         * @member {number} id
         * @memberof redis.Stage
         * @instance
         */
        Stage.prototype.id = 0;

        /**
         * Stage last.
         * @member {boolean} last
         * @memberof redis.Stage
         * @instance
         */
        Stage.prototype.last = false;

        /**
         * Stage expiryMs.
         * @member {number} expiryMs
         * @memberof redis.Stage
         * @instance
         */
        Stage.prototype.expiryMs = 0;

        /**
         * Encodes the specified Stage message. Does not implicitly {@link redis.Stage.verify|verify} messages.
         * @function encode
         * @memberof redis.Stage
         * @static
         * @param {redis.Stage.$Properties} message Stage message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Stage.encode = function (message, writer, _depth) {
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
         * Decodes a Stage message from the specified reader or buffer.
         * @function decode
         * @memberof redis.Stage
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {redis.Stage & redis.Stage.$Shape} Stage
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Stage.decode = function (reader, length, _end, _depth, _target) {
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
            message = _target || new $root.redis.Stage();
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

        return Stage;
    })();

    redis.Command = (function() {

        /**
         * Properties of a Command.
         * @typedef {Object} redis.Command.$Properties
         * @property {string} [name] Command name
         * @property {Array.<Uint8Array>} [words] Command words
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Command.
         * @memberof redis
         * @interface ICommand
         * @augments redis.Command.$Properties
         * @deprecated Use redis.Command.$Properties instead.
         */

        /**
         * Shape of a Command.
         * @typedef {redis.Command.$Properties} redis.Command.$Shape
         */

        /**
         * Constructs a new Command.
         * @memberof redis
         * @classdesc Represents a Command.
         * @constructor
         * @param {redis.Command.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Command = function (properties) {
            this.words = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Command name.
         * @member {string} name
         * @memberof redis.Command
         * @instance
         */
        Command.prototype.name = "";

        /**
         * Command words.
         * @member {Array.<Uint8Array>} words
         * @memberof redis.Command
         * @instance
         */
        Command.prototype.words = $util.emptyArray;

        /**
         * Encodes the specified Command message. Does not implicitly {@link redis.Command.verify|verify} messages.
         * @function encode
         * @memberof redis.Command
         * @static
         * @param {redis.Command.$Properties} message Command message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Command.encode = function (message, writer, _depth) {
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
         * Decodes a Command message from the specified reader or buffer.
         * @function decode
         * @memberof redis.Command
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {redis.Command & redis.Command.$Shape} Command
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Command.decode = function (reader, length, _end, _depth, _target) {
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
            message = _target || new $root.redis.Command();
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

        return Command;
    })();

    redis.Page = (function() {

        /**
         * Properties of a Page.
         * @typedef {Object} redis.Page.$Properties
         * @property {number} [from] Page from
         * @property {number} [count] Page count
         * @property {Uint8Array|null} [match] Page match
         * @property {string|null} [type] Page type
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Page.
         * @memberof redis
         * @interface IPage
         * @augments redis.Page.$Properties
         * @deprecated Use redis.Page.$Properties instead.
         */

        /**
         * Shape of a Page.
         * @typedef {redis.Page.$Properties} redis.Page.$Shape
         */

        /**
         * Constructs a new Page.
         * @memberof redis
         * @classdesc Represents a Page.
         * @constructor
         * @param {redis.Page.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Page = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Page from.
         * @member {number} from
         * @memberof redis.Page
         * @instance
         */
        Page.prototype.from = 0;

        /**
         * Page count.
         * @member {number} count
         * @memberof redis.Page
         * @instance
         */
        Page.prototype.count = 0;

        /**
         * Page match.
         * @member {Uint8Array|null} match
         * @memberof redis.Page
         * @instance
         */
        Page.prototype.match = null;

        /**
         * Page type.
         * @member {string|null} type
         * @memberof redis.Page
         * @instance
         */
        Page.prototype.type = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Page.prototype, "_match", {
            get: $util.oneOfGetter($oneOfFields = ["match"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Page.prototype, "_type", {
            get: $util.oneOfGetter($oneOfFields = ["type"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified Page message. Does not implicitly {@link redis.Page.verify|verify} messages.
         * @function encode
         * @memberof redis.Page
         * @static
         * @param {redis.Page.$Properties} message Page message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Page.encode = function (message, writer, _depth) {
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
         * Decodes a Page message from the specified reader or buffer.
         * @function decode
         * @memberof redis.Page
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {redis.Page & redis.Page.$Shape} Page
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Page.decode = function (reader, length, _end, _depth, _target) {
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
            message = _target || new $root.redis.Page();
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
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        message.type = reader.stringVerify();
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

        return Page;
    })();

    redis.Answer = (function() {

        /**
         * Properties of an Answer.
         * @typedef {Object} redis.Answer.$Properties
         * @property {Array.<Uint8Array>} [replies] Answer replies
         * @property {Uint8Array} [keys] Answer keys
         * @property {number} [found] Answer found
         * @property {number} [examined] Answer examined
         * @property {number} [next] Answer next
         * @property {Uint8Array} [head] Answer head
         * @property {Uint8Array} [members] Answer members
         * @property {Uint8Array} [after] Answer after
         * @property {boolean} [outdated] Answer outdated
         * @property {number} [id] Answer id
         * @property {Array.<redis.Mark.$Properties>} [marks] Answer marks
         * @property {string} [version] Answer version
         * @property {boolean} [changed] Answer changed
         * @property {boolean} [conflict] Answer conflict
         * @property {boolean} [committed] Answer committed
         * @property {number} [catalog] Answer catalog
         * @property {number} [emptied] Answer emptied
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of an Answer.
         * @memberof redis
         * @interface IAnswer
         * @augments redis.Answer.$Properties
         * @deprecated Use redis.Answer.$Properties instead.
         */

        /**
         * Shape of an Answer.
         * @typedef {redis.Answer.$Properties} redis.Answer.$Shape
         */

        /**
         * Constructs a new Answer.
         * @memberof redis
         * @classdesc Represents an Answer.
         * @constructor
         * @param {redis.Answer.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Answer = function (properties) {
            this.replies = [];
            this.marks = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Answer replies.
         * @member {Array.<Uint8Array>} replies
         * @memberof redis.Answer
         * @instance
         */
        Answer.prototype.replies = $util.emptyArray;

        /**
         * Answer keys.
         * @member {Uint8Array} keys
         * @memberof redis.Answer
         * @instance
         */
        Answer.prototype.keys = $util.newBuffer([]);

        /**
         * Answer found.
         * @member {number} found
         * @memberof redis.Answer
         * @instance
         */
        Answer.prototype.found = 0;

        /**
         * Answer examined.
         * @member {number} examined
         * @memberof redis.Answer
         * @instance
         */
        Answer.prototype.examined = 0;

        /**
         * Answer next.
         * @member {number} next
         * @memberof redis.Answer
         * @instance
         */
        Answer.prototype.next = 0;

        /**
         * Answer head.
         * @member {Uint8Array} head
         * @memberof redis.Answer
         * @instance
         */
        Answer.prototype.head = $util.newBuffer([]);

        /**
         * Answer members.
         * @member {Uint8Array} members
         * @memberof redis.Answer
         * @instance
         */
        Answer.prototype.members = $util.newBuffer([]);

        /**
         * Answer after.
         * @member {Uint8Array} after
         * @memberof redis.Answer
         * @instance
         */
        Answer.prototype.after = $util.newBuffer([]);

        /**
         * Answer outdated.
         * @member {boolean} outdated
         * @memberof redis.Answer
         * @instance
         */
        Answer.prototype.outdated = false;

        /**
         * Answer id.
         * @member {number} id
         * @memberof redis.Answer
         * @instance
         */
        Answer.prototype.id = 0;

        /**
         * Answer marks.
         * @member {Array.<redis.Mark>} marks
         * @memberof redis.Answer
         * @instance
         */
        Answer.prototype.marks = $util.emptyArray;

        /**
         * Answer version.
         * @member {string} version
         * @memberof redis.Answer
         * @instance
         */
        Answer.prototype.version = "";

        /**
         * Answer changed.
         * @member {boolean} changed
         * @memberof redis.Answer
         * @instance
         */
        Answer.prototype.changed = false;

        /**
         * Answer conflict.
         * @member {boolean} conflict
         * @memberof redis.Answer
         * @instance
         */
        Answer.prototype.conflict = false;

        /**
         * Answer committed.
         * @member {boolean} committed
         * @memberof redis.Answer
         * @instance
         */
        Answer.prototype.committed = false;

        /**
         * Answer catalog.
         * @member {number} catalog
         * @memberof redis.Answer
         * @instance
         */
        Answer.prototype.catalog = 0;

        /**
         * Answer emptied.
         * @member {number} emptied
         * @memberof redis.Answer
         * @instance
         */
        Answer.prototype.emptied = 0;

        /**
         * Encodes the specified Answer message. Does not implicitly {@link redis.Answer.verify|verify} messages.
         * @function encode
         * @memberof redis.Answer
         * @static
         * @param {redis.Answer.$Properties} message Answer message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Answer.encode = function (message, writer, _depth) {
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
            if (message.marks != null && message.marks.length)
                for (let i = 0; i < message.marks.length; ++i)
                    $root.redis.Mark.encode(message.marks[i], writer.uint32(/* id 12, wireType 2 =*/98).fork(), _depth + 1).ldelim();
            if (message.version != null && $Object.hasOwnProperty.call(message, "version") && message.version !== "")
                writer.uint32(/* id 13, wireType 2 =*/106).string(message.version);
            if (message.changed != null && $Object.hasOwnProperty.call(message, "changed") && message.changed !== false)
                writer.uint32(/* id 14, wireType 0 =*/112).bool(message.changed);
            if (message.conflict != null && $Object.hasOwnProperty.call(message, "conflict") && message.conflict !== false)
                writer.uint32(/* id 15, wireType 0 =*/120).bool(message.conflict);
            if (message.committed != null && $Object.hasOwnProperty.call(message, "committed") && message.committed !== false)
                writer.uint32(/* id 16, wireType 0 =*/128).bool(message.committed);
            if (message.catalog != null && $Object.hasOwnProperty.call(message, "catalog") && !$Object.is(message.catalog, 0))
                writer.uint32(/* id 17, wireType 1 =*/137).double(message.catalog);
            if (message.emptied != null && $Object.hasOwnProperty.call(message, "emptied") && !$Object.is(message.emptied, 0))
                writer.uint32(/* id 18, wireType 1 =*/145).double(message.emptied);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes an Answer message from the specified reader or buffer.
         * @function decode
         * @memberof redis.Answer
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {redis.Answer & redis.Answer.$Shape} Answer
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Answer.decode = function (reader, length, _end, _depth, _target) {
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
            message = _target || new $root.redis.Answer();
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
                case 12: {
                        if (wireType !== 2)
                            break;
                        if (!(message.marks && message.marks.length))
                            message.marks = [];
                        message.marks.push($root.redis.Mark.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 13: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.version = value;
                        else
                            delete message.version;
                        continue;
                    }
                case 14: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.changed = value;
                        else
                            delete message.changed;
                        continue;
                    }
                case 15: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.conflict = value;
                        else
                            delete message.conflict;
                        continue;
                    }
                case 16: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.committed = value;
                        else
                            delete message.committed;
                        continue;
                    }
                case 17: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.catalog = value;
                        else
                            delete message.catalog;
                        continue;
                    }
                case 18: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.emptied = value;
                        else
                            delete message.emptied;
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

        return Answer;
    })();

    return redis;
})();

export {
  $root as default
};
