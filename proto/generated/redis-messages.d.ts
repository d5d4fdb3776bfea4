import * as $protobuf from "protobufjs/minimal.js";
import Long = require("long");

/** Namespace redis. */
export namespace redis {

    /**
     * Properties of a Request.
     * @deprecated Use redis.Request.$Properties instead.
     */
    interface IRequest extends redis.Request.$Properties {
    }

    /** Represents a Request. */
    class Request {

        /**
         * Constructs a new Request.
         * @param [properties] Properties to set
         */
        constructor(properties?: redis.Request.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Request key. */
        key: Buffer;

        /** Request commands. */
        commands: redis.Command[];

        /** Request writes. */
        writes: boolean;

        /** Request resp3. */
        resp3: boolean;

        /** Request large. */
        large: boolean;

        /** Request page. */
        page: (redis.Page|null);

        /** Request copy. */
        copy: (redis.Copy|null);

        /** Request stage. */
        stage: (redis.Stage|null);

        /** Request gateway. */
        gateway: Buffer;

        /** Request versioned. */
        versioned: boolean;

        /** Request step. */
        step: (redis.Step|null);

        /** Request ending. */
        ending: (redis.Ending|null);

        /** Request journal. */
        journal: (redis.Journal|null);

        /** Request under. */
        under: (redis.Mark|null);

        /** Request awaited. */
        awaited: (redis.Mark|null);

        /** Request number. */
        number: number;

        /**
         * Encodes the specified Request message. Does not implicitly {@link redis.Request.verify|verify} messages.
         * @param message Request message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: redis.Request.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Request message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {redis.Request & redis.Request.$Shape} Request
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): redis.Request & redis.Request.$Shape;
    }

    namespace Request {

        /** Properties of a Request. */
        interface $Properties {

            /** Request key */
            key?: Buffer;

            /** Request commands */
            commands?: redis.Command.$Properties[];

            /** Request writes */
            writes?: boolean;

            /** Request resp3 */
            resp3?: boolean;

            /** Request large */
            large?: boolean;

            /** Request page */
            page?: (redis.Page.$Properties|null);

            /** Request copy */
            copy?: (redis.Copy.$Properties|null);

            /** Request stage */
            stage?: (redis.Stage.$Properties|null);

            /** Request gateway */
            gateway?: Buffer;

            /** Request versioned */
            versioned?: boolean;

            /** Request step */
            step?: (redis.Step.$Properties|null);

            /** Request ending */
            ending?: (redis.Ending.$Properties|null);

            /** Request journal */
            journal?: (redis.Journal.$Properties|null);

            /** Request under */
            under?: (redis.Mark.$Properties|null);

            /** Request awaited */
            awaited?: (redis.Mark.$Properties|null);

            /** Request number */
            number?: number;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a Request. */
        type $Shape = redis.Request.$Properties;
    }

    /**
     * Properties of a Step.
     * @deprecated Use redis.Step.$Properties instead.
     */
    interface IStep extends redis.Step.$Properties {
    }

    /** Represents a Step. */
    class Step {

        /**
         * Constructs a new Step.
         * @param [properties] Properties to set
         */
        constructor(properties?: redis.Step.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Step transaction. */
        transaction: Buffer;

        /** Step primary. */
        primary: Buffer;

        /** Step index. */
        index: number;

        /** Step lockTimeoutMs. */
        lockTimeoutMs: number;

        /**
         * Encodes the specified Step message. Does not implicitly {@link redis.Step.verify|verify} messages.
         * @param message Step message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: redis.Step.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Step message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {redis.Step & redis.Step.$Shape} Step
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): redis.Step & redis.Step.$Shape;
    }

    namespace Step {

        /** Properties of a Step. */
        interface $Properties {

            /** Step transaction */
            transaction?: Buffer;

            /** Step primary */
            primary?: Buffer;

            /** Step index */
            index?: number;

            /** Step lockTimeoutMs */
            lockTimeoutMs?: number;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a Step. */
        type $Shape = redis.Step.$Properties;
    }

    /**
     * Properties of a Lock.
     * @deprecated Use redis.Lock.$Properties instead.
     */
    interface ILock extends redis.Lock.$Properties {
    }

    /** Represents a Lock. */
    class Lock {

        /**
         * Constructs a new Lock.
         * @param [properties] Properties to set
         */
        constructor(properties?: redis.Lock.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Lock transaction. */
        transaction: Buffer;

        /** Lock primary. */
        primary: Buffer;

        /** Lock steps. */
        steps: number;

        /** Lock dueMs. */
        dueMs: number;

        /** Lock collection. */
        collection: number;

        /**
         * Encodes the specified Lock message. Does not implicitly {@link redis.Lock.verify|verify} messages.
         * @param message Lock message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: redis.Lock.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Lock message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {redis.Lock & redis.Lock.$Shape} Lock
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): redis.Lock & redis.Lock.$Shape;
    }

    namespace Lock {

        /** Properties of a Lock. */
        interface $Properties {

            /** Lock transaction */
            transaction?: Buffer;

            /** Lock primary */
            primary?: Buffer;

            /** Lock steps */
            steps?: number;

            /** Lock dueMs */
            dueMs?: number;

            /** Lock collection */
            collection?: number;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a Lock. */
        type $Shape = redis.Lock.$Properties;
    }

    /**
     * Properties of an Ending.
     * @deprecated Use redis.Ending.$Properties instead.
     */
    interface IEnding extends redis.Ending.$Properties {
    }

    /** Represents an Ending. */
    class Ending {

        /**
         * Constructs a new Ending.
         * @param [properties] Properties to set
         */
        constructor(properties?: redis.Ending.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Ending kind. */
        kind: redis.Ending.Kind;

        /** Ending transaction. */
        transaction: Buffer;

        /** Ending digest. */
        digest: Buffer;

        /** Ending others. */
        others: Buffer[];

        /** Ending timeMs. */
        timeMs: number;

        /**
         * Encodes the specified Ending message. Does not implicitly {@link redis.Ending.verify|verify} messages.
         * @param message Ending message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: redis.Ending.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes an Ending message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {redis.Ending & redis.Ending.$Shape} Ending
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): redis.Ending & redis.Ending.$Shape;
    }

    namespace Ending {

        /** Properties of an Ending. */
        interface $Properties {

            /** Ending kind */
            kind?: redis.Ending.Kind;

            /** Ending transaction */
            transaction?: Buffer;

            /** Ending digest */
            digest?: Buffer;

            /** Ending others */
            others?: Buffer[];

            /** Ending timeMs */
            timeMs?: number;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of an Ending. */
        type $Shape = redis.Ending.$Properties;

        /** Kind enum. */
        enum Kind {

            /** ABORT value */
            ABORT = 0,

            /** COMMIT value */
            COMMIT = 1,

            /** APPLY value */
            APPLY = 2,

            /** FORGET value */
            FORGET = 3
        }
    }

    /**
     * Properties of a Journal.
     * @deprecated Use redis.Journal.$Properties instead.
     */
    interface IJournal extends redis.Journal.$Properties {
    }

    /** Represents a Journal. */
    class Journal {

        /**
         * Constructs a new Journal.
         * @param [properties] Properties to set
         */
        constructor(properties?: redis.Journal.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Journal lanes. */
        lanes: redis.Lane[];

        /** Journal resp3. */
        resp3: boolean;

        /** Journal finished. */
        finished: number[];

        /** Journal timeMs. */
        timeMs: number;

        /**
         * Encodes the specified Journal message. Does not implicitly {@link redis.Journal.verify|verify} messages.
         * @param message Journal message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: redis.Journal.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Journal message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {redis.Journal & redis.Journal.$Shape} Journal
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): redis.Journal & redis.Journal.$Shape;
    }

    namespace Journal {

        /** Properties of a Journal. */
        interface $Properties {

            /** Journal lanes */
            lanes?: redis.Lane.$Properties[];

            /** Journal resp3 */
            resp3?: boolean;

            /** Journal finished */
            finished?: number[];

            /** Journal timeMs */
            timeMs?: number;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a Journal. */
        type $Shape = redis.Journal.$Properties;
    }

    /**
     * Properties of a Lane.
     * @deprecated Use redis.Lane.$Properties instead.
     */
    interface ILane extends redis.Lane.$Properties {
    }

    /** Represents a Lane. */
    class Lane {

        /**
         * Constructs a new Lane.
         * @param [properties] Properties to set
         */
        constructor(properties?: redis.Lane.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Lane key. */
        key: Buffer;

        /** Lane commands. */
        commands: redis.Command[];

        /**
         * Encodes the specified Lane message. Does not implicitly {@link redis.Lane.verify|verify} messages.
         * @param message Lane message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: redis.Lane.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Lane message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {redis.Lane & redis.Lane.$Shape} Lane
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): redis.Lane & redis.Lane.$Shape;
    }

    namespace Lane {

        /** Properties of a Lane. */
        interface $Properties {

            /** Lane key */
            key?: Buffer;

            /** Lane commands */
            commands?: redis.Command.$Properties[];

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a Lane. */
        type $Shape = redis.Lane.$Properties;
    }

    /**
     * Properties of a Mark.
     * @deprecated Use redis.Mark.$Properties instead.
     */
    interface IMark extends redis.Mark.$Properties {
    }

    /** Represents a Mark. */
    class Mark {

        /**
         * Constructs a new Mark.
         * @param [properties] Properties to set
         */
        constructor(properties?: redis.Mark.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Mark gateway. */
        gateway: Buffer;

        /** Mark home. */
        home: number;

        /** Mark journal. */
        journal: number;

        /** Mark timeMs. */
        timeMs: number;

        /** Mark seq. */
        seq: number;

        /**
         * Encodes the specified Mark message. Does not implicitly {@link redis.Mark.verify|verify} messages.
         * @param message Mark message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: redis.Mark.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Mark message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {redis.Mark & redis.Mark.$Shape} Mark
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): redis.Mark & redis.Mark.$Shape;
    }

    namespace Mark {

        /** Properties of a Mark. */
        interface $Properties {

            /** Mark gateway */
            gateway?: Buffer;

            /** Mark home */
            home?: number;

            /** Mark journal */
            journal?: number;

            /** Mark timeMs */
            timeMs?: number;

            /** Mark seq */
            seq?: number;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a Mark. */
        type $Shape = redis.Mark.$Properties;
    }

    /**
     * Properties of a Marks.
     * @deprecated Use redis.Marks.$Properties instead.
     */
    interface IMarks extends redis.Marks.$Properties {
    }

    /** Represents a Marks. */
    class Marks {

        /**
         * Constructs a new Marks.
         * @param [properties] Properties to set
         */
        constructor(properties?: redis.Marks.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Marks marks. */
        marks: redis.Mark[];

        /**
         * Encodes the specified Marks message. Does not implicitly {@link redis.Marks.verify|verify} messages.
         * @param message Marks message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: redis.Marks.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Marks message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {redis.Marks & redis.Marks.$Shape} Marks
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): redis.Marks & redis.Marks.$Shape;
    }

    namespace Marks {

        /** Properties of a Marks. */
        interface $Properties {

            /** Marks marks */
            marks?: redis.Mark.$Properties[];

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a Marks. */
        type $Shape = redis.Marks.$Properties;
    }

    /**
     * Properties of a Copy.
     * @deprecated Use redis.Copy.$Properties instead.
     */
    interface ICopy extends redis.Copy.$Properties {
    }

    /** Represents a Copy. */
    class Copy {

        /**
         * Constructs a new Copy.
         * @param [properties] Properties to set
         */
        constructor(properties?: redis.Copy.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Copy head. */
        head: Buffer;

        /** Copy after. */
        after: Buffer;

        /** Copy hold. */
        hold: boolean;

        /**
         * Encodes the specified Copy message. Does not implicitly {@link redis.Copy.verify|verify} messages.
         * @param message Copy message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: redis.Copy.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Copy message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {redis.Copy & redis.Copy.$Shape} Copy
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): redis.Copy & redis.Copy.$Shape;
    }

    namespace Copy {

        /** Properties of a Copy. */
        interface $Properties {

            /** Copy head */
            head?: Buffer;

            /** Copy after */
            after?: Buffer;

            /** Copy hold */
            hold?: boolean;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a Copy. */
        type $Shape = redis.Copy.$Properties;
    }

    /**
     * Properties of a Stage.
     * @deprecated Use redis.Stage.$Properties instead.
     */
    interface IStage extends redis.Stage.$Properties {
    }

    /** Represents a Stage. */
    class Stage {

        /**
         * Constructs a new Stage.
         * @param [properties] Properties to set
         */
        constructor(properties?: redis.Stage.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Stage id. */
        id: number;

        /** Stage last. */
        last: boolean;

        /** Stage expiryMs. */
        expiryMs: number;

        /**
         * Encodes the specified Stage message. Does not implicitly {@link redis.Stage.verify|verify} messages.
         * @param message Stage message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: redis.Stage.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Stage message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {redis.Stage & redis.Stage.$Shape} Stage
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): redis.Stage & redis.Stage.$Shape;
    }

    namespace Stage {

        /** Properties of a Stage. */
        interface $Properties {

            /** Stage id */
            id?: number;

            /** Stage last */
            last?: boolean;

            /** Stage expiryMs */
            expiryMs?: number;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a Stage. */
        type $Shape = redis.Stage.$Properties;
    }

    /**
     * Properties of a Command.
     * @deprecated Use redis.Command.$Properties instead.
     */
    interface ICommand extends redis.Command.$Properties {
    }

    /** Represents a Command. */
    class Command {

        /**
         * Constructs a new Command.
         * @param [properties] Properties to set
         */
        constructor(properties?: redis.Command.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Command name. */
        name: string;

        /** Command words. */
        words: Buffer[];

        /**
         * Encodes the specified Command message. Does not implicitly {@link redis.Command.verify|verify} messages.
         * @param message Command message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: redis.Command.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Command message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {redis.Command & redis.Command.$Shape} Command
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): redis.Command & redis.Command.$Shape;
    }

    namespace Command {

        /** Properties of a Command. */
        interface $Properties {

            /** Command name */
            name?: string;

            /** Command words */
            words?: Buffer[];

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a Command. */
        type $Shape = redis.Command.$Properties;
    }

    /**
     * Properties of a Page.
     * @deprecated Use redis.Page.$Properties instead.
     */
    interface IPage extends redis.Page.$Properties {
    }

    /** Represents a Page. */
    class Page {

        /**
         * Constructs a new Page.
         * @param [properties] Properties to set
         */
        constructor(properties?: redis.Page.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Page from. */
        from: number;

        /** Page count. */
        count: number;

        /** Page match. */
        match: (Buffer|null);

        /** Page type. */
        type: (string|null);

        /**
         * Encodes the specified Page message. Does not implicitly {@link redis.Page.verify|verify} messages.
         * @param message Page message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: redis.Page.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Page message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {redis.Page & redis.Page.$Shape} Page
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): redis.Page & redis.Page.$Shape;
    }

    namespace Page {

        /** Properties of a Page. */
        interface $Properties {

            /** Page from */
            from?: number;

            /** Page count */
            count?: number;

            /** Page match */
            match?: (Buffer|null);

            /** Page type */
            type?: (string|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a Page. */
        type $Shape = redis.Page.$Properties;
    }

    /**
     * Properties of an Answer.
     * @deprecated Use redis.Answer.$Properties instead.
     */
    interface IAnswer extends redis.Answer.$Properties {
    }

    /** Represents an Answer. */
    class Answer {

        /**
         * Constructs a new Answer.
         * @param [properties] Properties to set
         */
        constructor(properties?: redis.Answer.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Answer replies. */
        replies: Buffer[];

        /** Answer keys. */
        keys: Buffer;

        /** Answer found. */
        found: number;

        /** Answer examined. */
        examined: number;

        /** Answer next. */
        next: number;

        /** Answer head. */
        head: Buffer;

        /** Answer members. */
        members: Buffer;

        /** Answer after. */
        after: Buffer;

        /** Answer outdated. */
        outdated: boolean;

        /** Answer id. */
        id: number;

        /** Answer marks. */
        marks: redis.Mark[];

        /** Answer version. */
        version: string;

        /** Answer changed. */
        changed: boolean;

        /** Answer conflict. */
        conflict: boolean;

        /** Answer committed. */
        committed: boolean;

        /** Answer catalog. */
        catalog: number;

        /** Answer emptied. */
        emptied: number;

        /**
         * Encodes the specified Answer message. Does not implicitly {@link redis.Answer.verify|verify} messages.
         * @param message Answer message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: redis.Answer.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes an Answer message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {redis.Answer & redis.Answer.$Shape} Answer
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): redis.Answer & redis.Answer.$Shape;
    }

    namespace Answer {

        /** Properties of an Answer. */
        interface $Properties {

            /** Answer replies */
            replies?: Buffer[];

            /** Answer keys */
            keys?: Buffer;

            /** Answer found */
            found?: number;

            /** Answer examined */
            examined?: number;

            /** Answer next */
            next?: number;

            /** Answer head */
            head?: Buffer;

            /** Answer members */
            members?: Buffer;

            /** Answer after */
            after?: Buffer;

            /** Answer outdated */
            outdated?: boolean;

            /** Answer id */
            id?: number;

            /** Answer marks */
            marks?: redis.Mark.$Properties[];

            /** Answer version */
            version?: string;

            /** Answer changed */
            changed?: boolean;

            /** Answer conflict */
            conflict?: boolean;

            /** Answer committed */
            committed?: boolean;

            /** Answer catalog */
            catalog?: number;

            /** Answer emptied */
            emptied?: number;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of an Answer. */
        type $Shape = redis.Answer.$Properties;
    }
}
