import * as $protobuf from "protobufjs/minimal.js";
import Long = require("long");

/** Namespace shardlab. */
export namespace shardlab {

    /**
     * Properties of a Catalog.
     * @deprecated Use shardlab.Catalog.$Properties instead.
     */
    interface ICatalog extends shardlab.Catalog.$Properties {
    }

    /** Represents a Catalog. */
    class Catalog {

        /**
         * Constructs a new Catalog.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.Catalog.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Catalog version. */
        version: number;

        /** Catalog applied. */
        applied: number;

        /** Catalog namespaces. */
        namespaces: shardlab.NamespaceEntry[];

        /** Catalog truncations. */
        truncations: shardlab.Truncation[];

        /** Catalog holds. */
        holds: shardlab.Truncation[];

        /** Catalog modules. */
        modules: shardlab.ModuleEntry[];

        /** Catalog jobs. */
        jobs: shardlab.JobEntry[];

        /** Catalog sets. */
        sets: shardlab.SetEntry[];

        /** Catalog globalIndexes. */
        globalIndexes: shardlab.GlobalIndexEntry[];

        /** Catalog entries. */
        entries: shardlab.ExtensionEntry[];

        /**
         * Encodes the specified Catalog message. Does not implicitly {@link shardlab.Catalog.verify|verify} messages.
         * @param message Catalog message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.Catalog.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Catalog message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.Catalog & shardlab.Catalog.$Shape} Catalog
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.Catalog & shardlab.Catalog.$Shape;
    }

    namespace Catalog {

        /** Properties of a Catalog. */
        interface $Properties {

            /** Catalog version */
            version?: number;

            /** Catalog applied */
            applied?: number;

            /** Catalog namespaces */
            namespaces?: shardlab.NamespaceEntry.$Properties[];

            /** Catalog truncations */
            truncations?: shardlab.Truncation.$Properties[];

            /** Catalog holds */
            holds?: shardlab.Truncation.$Properties[];

            /** Catalog modules */
            modules?: shardlab.ModuleEntry.$Properties[];

            /** Catalog jobs */
            jobs?: shardlab.JobEntry.$Properties[];

            /** Catalog sets */
            sets?: shardlab.SetEntry.$Properties[];

            /** Catalog globalIndexes */
            globalIndexes?: shardlab.GlobalIndexEntry.$Properties[];

            /** Catalog entries */
            entries?: shardlab.ExtensionEntry.$Properties[];

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a Catalog. */
        type $Shape = {
          version?: number;
          applied?: number;
          namespaces?: shardlab.NamespaceEntry.$Shape[];
          truncations?: shardlab.Truncation.$Shape[];
          holds?: shardlab.Truncation.$Shape[];
          modules?: shardlab.ModuleEntry.$Shape[];
          jobs?: shardlab.JobEntry.$Shape[];
          sets?: shardlab.SetEntry.$Shape[];
          globalIndexes?: shardlab.GlobalIndexEntry.$Shape[];
          entries?: shardlab.ExtensionEntry.$Shape[];
          $unknowns?: Buffer[];
        };
    }

    /**
     * Properties of an ExtensionEntry.
     * @deprecated Use shardlab.ExtensionEntry.$Properties instead.
     */
    interface IExtensionEntry extends shardlab.ExtensionEntry.$Properties {
    }

    /** Represents an ExtensionEntry. */
    class ExtensionEntry {

        /**
         * Constructs a new ExtensionEntry.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.ExtensionEntry.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** ExtensionEntry extension. */
        extension: string;

        /** ExtensionEntry name. */
        name: string;

        /** ExtensionEntry body. */
        body: Buffer;

        /**
         * Encodes the specified ExtensionEntry message. Does not implicitly {@link shardlab.ExtensionEntry.verify|verify} messages.
         * @param message ExtensionEntry message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.ExtensionEntry.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes an ExtensionEntry message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.ExtensionEntry & shardlab.ExtensionEntry.$Shape} ExtensionEntry
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.ExtensionEntry & shardlab.ExtensionEntry.$Shape;
    }

    namespace ExtensionEntry {

        /** Properties of an ExtensionEntry. */
        interface $Properties {

            /** ExtensionEntry extension */
            extension?: string;

            /** ExtensionEntry name */
            name?: string;

            /** ExtensionEntry body */
            body?: Buffer;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of an ExtensionEntry. */
        type $Shape = shardlab.ExtensionEntry.$Properties;
    }

    /**
     * Properties of an EntrySwap.
     * @deprecated Use shardlab.EntrySwap.$Properties instead.
     */
    interface IEntrySwap extends shardlab.EntrySwap.$Properties {
    }

    /** Represents an EntrySwap. */
    class EntrySwap {

        /**
         * Constructs a new EntrySwap.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.EntrySwap.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** EntrySwap extension. */
        extension: string;

        /** EntrySwap name. */
        name: string;

        /** EntrySwap before. */
        before: Buffer;

        /** EntrySwap after. */
        after: Buffer;

        /**
         * Encodes the specified EntrySwap message. Does not implicitly {@link shardlab.EntrySwap.verify|verify} messages.
         * @param message EntrySwap message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.EntrySwap.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes an EntrySwap message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.EntrySwap & shardlab.EntrySwap.$Shape} EntrySwap
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.EntrySwap & shardlab.EntrySwap.$Shape;
    }

    namespace EntrySwap {

        /** Properties of an EntrySwap. */
        interface $Properties {

            /** EntrySwap extension */
            extension?: string;

            /** EntrySwap name */
            name?: string;

            /** EntrySwap before */
            before?: Buffer;

            /** EntrySwap after */
            after?: Buffer;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of an EntrySwap. */
        type $Shape = shardlab.EntrySwap.$Properties;
    }

    /**
     * Properties of a GlobalIndexEntry.
     * @deprecated Use shardlab.GlobalIndexEntry.$Properties instead.
     */
    interface IGlobalIndexEntry extends shardlab.GlobalIndexEntry.$Properties {
    }

    /** Represents a GlobalIndexEntry. */
    class GlobalIndexEntry {

        /**
         * Constructs a new GlobalIndexEntry.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.GlobalIndexEntry.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** GlobalIndexEntry id. */
        id: number;

        /** GlobalIndexEntry namespace. */
        namespace: string;

        /** GlobalIndexEntry set. */
        set: string;

        /** GlobalIndexEntry name. */
        name: string;

        /** GlobalIndexEntry partitionKey. */
        partitionKey: (shardlab.KeyBin|null);

        /** GlobalIndexEntry sortKey. */
        sortKey: (shardlab.KeyBin|null);

        /** GlobalIndexEntry projection. */
        projection: string;

        /** GlobalIndexEntry include. */
        include: string[];

        /** GlobalIndexEntry state. */
        state: string;

        /** GlobalIndexEntry since. */
        since: number;

        /** GlobalIndexEntry cleared. */
        cleared: number;

        /** GlobalIndexEntry rate. */
        rate: number;

        /** GlobalIndexEntry minRate. */
        minRate: number;

        /** GlobalIndexEntry maxRate. */
        maxRate: number;

        /** GlobalIndexEntry firstId. */
        firstId: number;

        /**
         * Encodes the specified GlobalIndexEntry message. Does not implicitly {@link shardlab.GlobalIndexEntry.verify|verify} messages.
         * @param message GlobalIndexEntry message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.GlobalIndexEntry.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a GlobalIndexEntry message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.GlobalIndexEntry & shardlab.GlobalIndexEntry.$Shape} GlobalIndexEntry
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.GlobalIndexEntry & shardlab.GlobalIndexEntry.$Shape;
    }

    namespace GlobalIndexEntry {

        /** Properties of a GlobalIndexEntry. */
        interface $Properties {

            /** GlobalIndexEntry id */
            id?: number;

            /** GlobalIndexEntry namespace */
            namespace?: string;

            /** GlobalIndexEntry set */
            set?: string;

            /** GlobalIndexEntry name */
            name?: string;

            /** GlobalIndexEntry partitionKey */
            partitionKey?: (shardlab.KeyBin.$Properties|null);

            /** GlobalIndexEntry sortKey */
            sortKey?: (shardlab.KeyBin.$Properties|null);

            /** GlobalIndexEntry projection */
            projection?: string;

            /** GlobalIndexEntry include */
            include?: string[];

            /** GlobalIndexEntry state */
            state?: string;

            /** GlobalIndexEntry since */
            since?: number;

            /** GlobalIndexEntry cleared */
            cleared?: number;

            /** GlobalIndexEntry rate */
            rate?: number;

            /** GlobalIndexEntry minRate */
            minRate?: number;

            /** GlobalIndexEntry maxRate */
            maxRate?: number;

            /** GlobalIndexEntry firstId */
            firstId?: number;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a GlobalIndexEntry. */
        type $Shape = shardlab.GlobalIndexEntry.$Properties;
    }

    /**
     * Properties of a SetEntry.
     * @deprecated Use shardlab.SetEntry.$Properties instead.
     */
    interface ISetEntry extends shardlab.SetEntry.$Properties {
    }

    /** Represents a SetEntry. */
    class SetEntry {

        /**
         * Constructs a new SetEntry.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.SetEntry.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** SetEntry id. */
        id: number;

        /** SetEntry namespace. */
        namespace: string;

        /** SetEntry set. */
        set: string;

        /** SetEntry sortKey. */
        sortKey: (shardlab.KeyBin|null);

        /** SetEntry localIndexes. */
        localIndexes: shardlab.IndexEntry[];

        /** SetEntry pending. */
        pending: boolean;

        /**
         * Encodes the specified SetEntry message. Does not implicitly {@link shardlab.SetEntry.verify|verify} messages.
         * @param message SetEntry message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.SetEntry.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a SetEntry message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.SetEntry & shardlab.SetEntry.$Shape} SetEntry
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.SetEntry & shardlab.SetEntry.$Shape;
    }

    namespace SetEntry {

        /** Properties of a SetEntry. */
        interface $Properties {

            /** SetEntry id */
            id?: number;

            /** SetEntry namespace */
            namespace?: string;

            /** SetEntry set */
            set?: string;

            /** SetEntry sortKey */
            sortKey?: (shardlab.KeyBin.$Properties|null);

            /** SetEntry localIndexes */
            localIndexes?: shardlab.IndexEntry.$Properties[];

            /** SetEntry pending */
            pending?: boolean;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a SetEntry. */
        type $Shape = shardlab.SetEntry.$Properties;
    }

    /**
     * Properties of a KeyBin.
     * @deprecated Use shardlab.KeyBin.$Properties instead.
     */
    interface IKeyBin extends shardlab.KeyBin.$Properties {
    }

    /** Represents a KeyBin. */
    class KeyBin {

        /**
         * Constructs a new KeyBin.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.KeyBin.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** KeyBin bin. */
        bin: string;

        /** KeyBin type. */
        type: string;

        /**
         * Encodes the specified KeyBin message. Does not implicitly {@link shardlab.KeyBin.verify|verify} messages.
         * @param message KeyBin message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.KeyBin.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a KeyBin message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.KeyBin & shardlab.KeyBin.$Shape} KeyBin
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.KeyBin & shardlab.KeyBin.$Shape;
    }

    namespace KeyBin {

        /** Properties of a KeyBin. */
        interface $Properties {

            /** KeyBin bin */
            bin?: string;

            /** KeyBin type */
            type?: string;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a KeyBin. */
        type $Shape = shardlab.KeyBin.$Properties;
    }

    /**
     * Properties of an IndexEntry.
     * @deprecated Use shardlab.IndexEntry.$Properties instead.
     */
    interface IIndexEntry extends shardlab.IndexEntry.$Properties {
    }

    /** Represents an IndexEntry. */
    class IndexEntry {

        /**
         * Constructs a new IndexEntry.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.IndexEntry.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** IndexEntry id. */
        id: number;

        /** IndexEntry name. */
        name: string;

        /** IndexEntry sortKey. */
        sortKey: (shardlab.KeyBin|null);

        /** IndexEntry projection. */
        projection: string;

        /** IndexEntry include. */
        include: string[];

        /**
         * Encodes the specified IndexEntry message. Does not implicitly {@link shardlab.IndexEntry.verify|verify} messages.
         * @param message IndexEntry message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.IndexEntry.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes an IndexEntry message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.IndexEntry & shardlab.IndexEntry.$Shape} IndexEntry
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.IndexEntry & shardlab.IndexEntry.$Shape;
    }

    namespace IndexEntry {

        /** Properties of an IndexEntry. */
        interface $Properties {

            /** IndexEntry id */
            id?: number;

            /** IndexEntry name */
            name?: string;

            /** IndexEntry sortKey */
            sortKey?: (shardlab.KeyBin.$Properties|null);

            /** IndexEntry projection */
            projection?: string;

            /** IndexEntry include */
            include?: string[];

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of an IndexEntry. */
        type $Shape = shardlab.IndexEntry.$Properties;
    }

    /**
     * Properties of a NamespaceEntry.
     * @deprecated Use shardlab.NamespaceEntry.$Properties instead.
     */
    interface INamespaceEntry extends shardlab.NamespaceEntry.$Properties {
    }

    /** Represents a NamespaceEntry. */
    class NamespaceEntry {

        /**
         * Constructs a new NamespaceEntry.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.NamespaceEntry.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** NamespaceEntry name. */
        name: string;

        /** NamespaceEntry defaultTtl. */
        defaultTtl: number;

        /**
         * Encodes the specified NamespaceEntry message. Does not implicitly {@link shardlab.NamespaceEntry.verify|verify} messages.
         * @param message NamespaceEntry message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.NamespaceEntry.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a NamespaceEntry message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.NamespaceEntry & shardlab.NamespaceEntry.$Shape} NamespaceEntry
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.NamespaceEntry & shardlab.NamespaceEntry.$Shape;
    }

    namespace NamespaceEntry {

        /** Properties of a NamespaceEntry. */
        interface $Properties {

            /** NamespaceEntry name */
            name?: string;

            /** NamespaceEntry defaultTtl */
            defaultTtl?: number;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a NamespaceEntry. */
        type $Shape = shardlab.NamespaceEntry.$Properties;
    }

    /**
     * Properties of a Truncation.
     * @deprecated Use shardlab.Truncation.$Properties instead.
     */
    interface ITruncation extends shardlab.Truncation.$Properties {
    }

    /** Represents a Truncation. */
    class Truncation {

        /**
         * Constructs a new Truncation.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.Truncation.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Truncation id. */
        id: number;

        /** Truncation namespace. */
        namespace: string;

        /** Truncation set. */
        set: string;

        /**
         * Encodes the specified Truncation message. Does not implicitly {@link shardlab.Truncation.verify|verify} messages.
         * @param message Truncation message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.Truncation.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Truncation message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.Truncation & shardlab.Truncation.$Shape} Truncation
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.Truncation & shardlab.Truncation.$Shape;
    }

    namespace Truncation {

        /** Properties of a Truncation. */
        interface $Properties {

            /** Truncation id */
            id?: number;

            /** Truncation namespace */
            namespace?: string;

            /** Truncation set */
            set?: string;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a Truncation. */
        type $Shape = shardlab.Truncation.$Properties;
    }

    /**
     * Properties of a CatalogChange.
     * @deprecated Use shardlab.CatalogChange.$Properties instead.
     */
    interface ICatalogChange extends shardlab.CatalogChange.$Properties {
    }

    /** Represents a CatalogChange. */
    class CatalogChange {

        /**
         * Constructs a new CatalogChange.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.CatalogChange.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** CatalogChange namespace. */
        namespace: (shardlab.NamespaceEntry|null);

        /** CatalogChange truncate. */
        truncate: (shardlab.Truncation|null);

        /** CatalogChange createSet. */
        createSet: (shardlab.SetEntry|null);

        /** CatalogChange dropSet. */
        dropSet: (shardlab.Truncation|null);

        /** CatalogChange createIndex. */
        createIndex: (shardlab.GlobalIndexEntry|null);

        /** CatalogChange updateIndex. */
        updateIndex: (shardlab.GlobalIndexEntry|null);

        /** CatalogChange deleteIndex. */
        deleteIndex: (shardlab.GlobalIndexEntry|null);

        /** CatalogChange swapEntry. */
        swapEntry: (shardlab.EntrySwap|null);

        /** CatalogChange permit. */
        permit: (shardlab.Permit|null);

        /** CatalogChange change. */
        change?: ("namespace"|"truncate"|"createSet"|"dropSet"|"createIndex"|"updateIndex"|"deleteIndex"|"swapEntry");

        /**
         * Encodes the specified CatalogChange message. Does not implicitly {@link shardlab.CatalogChange.verify|verify} messages.
         * @param message CatalogChange message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.CatalogChange.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a CatalogChange message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.CatalogChange & shardlab.CatalogChange.$Shape} CatalogChange
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.CatalogChange & shardlab.CatalogChange.$Shape;
    }

    namespace CatalogChange {

        /** Properties of a CatalogChange. */
        interface $Properties {

            /** CatalogChange namespace */
            namespace?: (shardlab.NamespaceEntry.$Properties|null);

            /** CatalogChange truncate */
            truncate?: (shardlab.Truncation.$Properties|null);

            /** CatalogChange createSet */
            createSet?: (shardlab.SetEntry.$Properties|null);

            /** CatalogChange dropSet */
            dropSet?: (shardlab.Truncation.$Properties|null);

            /** CatalogChange createIndex */
            createIndex?: (shardlab.GlobalIndexEntry.$Properties|null);

            /** CatalogChange updateIndex */
            updateIndex?: (shardlab.GlobalIndexEntry.$Properties|null);

            /** CatalogChange deleteIndex */
            deleteIndex?: (shardlab.GlobalIndexEntry.$Properties|null);

            /** CatalogChange swapEntry */
            swapEntry?: (shardlab.EntrySwap.$Properties|null);

            /** CatalogChange permit */
            permit?: (shardlab.Permit.$Properties|null);

            /** CatalogChange change */
            change?: ("namespace"|"truncate"|"createSet"|"dropSet"|"createIndex"|"updateIndex"|"deleteIndex"|"swapEntry");

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Narrowed shape of a CatalogChange. */
        type $Shape = {
          namespace?: shardlab.NamespaceEntry.$Shape|null;
          truncate?: shardlab.Truncation.$Shape|null;
          createSet?: shardlab.SetEntry.$Shape|null;
          dropSet?: shardlab.Truncation.$Shape|null;
          createIndex?: shardlab.GlobalIndexEntry.$Shape|null;
          updateIndex?: shardlab.GlobalIndexEntry.$Shape|null;
          deleteIndex?: shardlab.GlobalIndexEntry.$Shape|null;
          swapEntry?: shardlab.EntrySwap.$Shape|null;
          permit?: shardlab.Permit.$Shape|null;
          $unknowns?: Buffer[];
        } & (
          ({ change?: undefined; namespace?: null; truncate?: null; createSet?: null; dropSet?: null; createIndex?: null; updateIndex?: null; deleteIndex?: null; swapEntry?: null }|{ change?: "namespace"; namespace: shardlab.NamespaceEntry.$Shape; truncate?: null; createSet?: null; dropSet?: null; createIndex?: null; updateIndex?: null; deleteIndex?: null; swapEntry?: null }|{ change?: "truncate"; namespace?: null; truncate: shardlab.Truncation.$Shape; createSet?: null; dropSet?: null; createIndex?: null; updateIndex?: null; deleteIndex?: null; swapEntry?: null }|{ change?: "createSet"; namespace?: null; truncate?: null; createSet: shardlab.SetEntry.$Shape; dropSet?: null; createIndex?: null; updateIndex?: null; deleteIndex?: null; swapEntry?: null }|{ change?: "dropSet"; namespace?: null; truncate?: null; createSet?: null; dropSet: shardlab.Truncation.$Shape; createIndex?: null; updateIndex?: null; deleteIndex?: null; swapEntry?: null }|{ change?: "createIndex"; namespace?: null; truncate?: null; createSet?: null; dropSet?: null; createIndex: shardlab.GlobalIndexEntry.$Shape; updateIndex?: null; deleteIndex?: null; swapEntry?: null }|{ change?: "updateIndex"; namespace?: null; truncate?: null; createSet?: null; dropSet?: null; createIndex?: null; updateIndex: shardlab.GlobalIndexEntry.$Shape; deleteIndex?: null; swapEntry?: null }|{ change?: "deleteIndex"; namespace?: null; truncate?: null; createSet?: null; dropSet?: null; createIndex?: null; updateIndex?: null; deleteIndex: shardlab.GlobalIndexEntry.$Shape; swapEntry?: null }|{ change?: "swapEntry"; namespace?: null; truncate?: null; createSet?: null; dropSet?: null; createIndex?: null; updateIndex?: null; deleteIndex?: null; swapEntry: shardlab.EntrySwap.$Shape })
        );
    }

    /**
     * Properties of a SurveyRequest.
     * @deprecated Use shardlab.SurveyRequest.$Properties instead.
     */
    interface ISurveyRequest extends shardlab.SurveyRequest.$Properties {
    }

    /** Represents a SurveyRequest. */
    class SurveyRequest {

        /**
         * Constructs a new SurveyRequest.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.SurveyRequest.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** SurveyRequest clusterId. */
        clusterId: string;

        /** SurveyRequest partitions. */
        partitions: number[];

        /** SurveyRequest catalogVersion. */
        catalogVersion: number;

        /** SurveyRequest countSets. */
        countSets: boolean;

        /**
         * Encodes the specified SurveyRequest message. Does not implicitly {@link shardlab.SurveyRequest.verify|verify} messages.
         * @param message SurveyRequest message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.SurveyRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a SurveyRequest message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.SurveyRequest & shardlab.SurveyRequest.$Shape} SurveyRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.SurveyRequest & shardlab.SurveyRequest.$Shape;
    }

    namespace SurveyRequest {

        /** Properties of a SurveyRequest. */
        interface $Properties {

            /** SurveyRequest clusterId */
            clusterId?: string;

            /** SurveyRequest partitions */
            partitions?: number[];

            /** SurveyRequest catalogVersion */
            catalogVersion?: number;

            /** SurveyRequest countSets */
            countSets?: boolean;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a SurveyRequest. */
        type $Shape = shardlab.SurveyRequest.$Properties;
    }

    /**
     * Properties of a Survey.
     * @deprecated Use shardlab.Survey.$Properties instead.
     */
    interface ISurvey extends shardlab.Survey.$Properties {
    }

    /** Represents a Survey. */
    class Survey {

        /**
         * Constructs a new Survey.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.Survey.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Survey partitions. */
        partitions: number[];

        /** Survey sets. */
        sets: shardlab.SetCount[];

        /**
         * Encodes the specified Survey message. Does not implicitly {@link shardlab.Survey.verify|verify} messages.
         * @param message Survey message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.Survey.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Survey message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.Survey & shardlab.Survey.$Shape} Survey
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.Survey & shardlab.Survey.$Shape;
    }

    namespace Survey {

        /** Properties of a Survey. */
        interface $Properties {

            /** Survey partitions */
            partitions?: number[];

            /** Survey sets */
            sets?: shardlab.SetCount.$Properties[];

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a Survey. */
        type $Shape = shardlab.Survey.$Properties;
    }

    /**
     * Properties of a SetCount.
     * @deprecated Use shardlab.SetCount.$Properties instead.
     */
    interface ISetCount extends shardlab.SetCount.$Properties {
    }

    /** Represents a SetCount. */
    class SetCount {

        /**
         * Constructs a new SetCount.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.SetCount.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** SetCount namespace. */
        namespace: string;

        /** SetCount set. */
        set: string;

        /** SetCount records. */
        records: number;

        /** SetCount expiring. */
        expiring: number;

        /** SetCount bytes. */
        bytes: number;

        /**
         * Encodes the specified SetCount message. Does not implicitly {@link shardlab.SetCount.verify|verify} messages.
         * @param message SetCount message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.SetCount.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a SetCount message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.SetCount & shardlab.SetCount.$Shape} SetCount
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.SetCount & shardlab.SetCount.$Shape;
    }

    namespace SetCount {

        /** Properties of a SetCount. */
        interface $Properties {

            /** SetCount namespace */
            namespace?: string;

            /** SetCount set */
            set?: string;

            /** SetCount records */
            records?: number;

            /** SetCount expiring */
            expiring?: number;

            /** SetCount bytes */
            bytes?: number;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a SetCount. */
        type $Shape = shardlab.SetCount.$Properties;
    }

    /**
     * Properties of a ModuleEntry.
     * @deprecated Use shardlab.ModuleEntry.$Properties instead.
     */
    interface IModuleEntry extends shardlab.ModuleEntry.$Properties {
    }

    /** Represents a ModuleEntry. */
    class ModuleEntry {

        /**
         * Constructs a new ModuleEntry.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.ModuleEntry.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** ModuleEntry name. */
        name: string;

        /** ModuleEntry hash. */
        hash: string;

        /** ModuleEntry bytes. */
        bytes: number;

        /**
         * Encodes the specified ModuleEntry message. Does not implicitly {@link shardlab.ModuleEntry.verify|verify} messages.
         * @param message ModuleEntry message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.ModuleEntry.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a ModuleEntry message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.ModuleEntry & shardlab.ModuleEntry.$Shape} ModuleEntry
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.ModuleEntry & shardlab.ModuleEntry.$Shape;
    }

    namespace ModuleEntry {

        /** Properties of a ModuleEntry. */
        interface $Properties {

            /** ModuleEntry name */
            name?: string;

            /** ModuleEntry hash */
            hash?: string;

            /** ModuleEntry bytes */
            bytes?: number;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a ModuleEntry. */
        type $Shape = shardlab.ModuleEntry.$Properties;
    }

    /**
     * Properties of a ModuleSource.
     * @deprecated Use shardlab.ModuleSource.$Properties instead.
     */
    interface IModuleSource extends shardlab.ModuleSource.$Properties {
    }

    /** Represents a ModuleSource. */
    class ModuleSource {

        /**
         * Constructs a new ModuleSource.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.ModuleSource.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** ModuleSource name. */
        name: string;

        /** ModuleSource source. */
        source: Buffer;

        /** ModuleSource permit. */
        permit: (shardlab.Permit|null);

        /**
         * Encodes the specified ModuleSource message. Does not implicitly {@link shardlab.ModuleSource.verify|verify} messages.
         * @param message ModuleSource message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.ModuleSource.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a ModuleSource message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.ModuleSource & shardlab.ModuleSource.$Shape} ModuleSource
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.ModuleSource & shardlab.ModuleSource.$Shape;
    }

    namespace ModuleSource {

        /** Properties of a ModuleSource. */
        interface $Properties {

            /** ModuleSource name */
            name?: string;

            /** ModuleSource source */
            source?: Buffer;

            /** ModuleSource permit */
            permit?: (shardlab.Permit.$Properties|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a ModuleSource. */
        type $Shape = shardlab.ModuleSource.$Properties;
    }

    /**
     * Properties of a RemoveModuleRequest.
     * @deprecated Use shardlab.RemoveModuleRequest.$Properties instead.
     */
    interface IRemoveModuleRequest extends shardlab.RemoveModuleRequest.$Properties {
    }

    /** Represents a RemoveModuleRequest. */
    class RemoveModuleRequest {

        /**
         * Constructs a new RemoveModuleRequest.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.RemoveModuleRequest.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** RemoveModuleRequest name. */
        name: string;

        /** RemoveModuleRequest permit. */
        permit: (shardlab.Permit|null);

        /**
         * Encodes the specified RemoveModuleRequest message. Does not implicitly {@link shardlab.RemoveModuleRequest.verify|verify} messages.
         * @param message RemoveModuleRequest message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.RemoveModuleRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a RemoveModuleRequest message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.RemoveModuleRequest & shardlab.RemoveModuleRequest.$Shape} RemoveModuleRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.RemoveModuleRequest & shardlab.RemoveModuleRequest.$Shape;
    }

    namespace RemoveModuleRequest {

        /** Properties of a RemoveModuleRequest. */
        interface $Properties {

            /** RemoveModuleRequest name */
            name?: string;

            /** RemoveModuleRequest permit */
            permit?: (shardlab.Permit.$Properties|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a RemoveModuleRequest. */
        type $Shape = shardlab.RemoveModuleRequest.$Properties;
    }

    /**
     * Properties of a ModuleFunctions.
     * @deprecated Use shardlab.ModuleFunctions.$Properties instead.
     */
    interface IModuleFunctions extends shardlab.ModuleFunctions.$Properties {
    }

    /** Represents a ModuleFunctions. */
    class ModuleFunctions {

        /**
         * Constructs a new ModuleFunctions.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.ModuleFunctions.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** ModuleFunctions names. */
        names: string[];

        /**
         * Encodes the specified ModuleFunctions message. Does not implicitly {@link shardlab.ModuleFunctions.verify|verify} messages.
         * @param message ModuleFunctions message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.ModuleFunctions.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a ModuleFunctions message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.ModuleFunctions & shardlab.ModuleFunctions.$Shape} ModuleFunctions
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.ModuleFunctions & shardlab.ModuleFunctions.$Shape;
    }

    namespace ModuleFunctions {

        /** Properties of a ModuleFunctions. */
        interface $Properties {

            /** ModuleFunctions names */
            names?: string[];

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a ModuleFunctions. */
        type $Shape = shardlab.ModuleFunctions.$Properties;
    }

    /**
     * Properties of a ModuleChange.
     * @deprecated Use shardlab.ModuleChange.$Properties instead.
     */
    interface IModuleChange extends shardlab.ModuleChange.$Properties {
    }

    /** Represents a ModuleChange. */
    class ModuleChange {

        /**
         * Constructs a new ModuleChange.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.ModuleChange.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** ModuleChange catalogVersion. */
        catalogVersion: number;

        /**
         * Encodes the specified ModuleChange message. Does not implicitly {@link shardlab.ModuleChange.verify|verify} messages.
         * @param message ModuleChange message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.ModuleChange.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a ModuleChange message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.ModuleChange & shardlab.ModuleChange.$Shape} ModuleChange
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.ModuleChange & shardlab.ModuleChange.$Shape;
    }

    namespace ModuleChange {

        /** Properties of a ModuleChange. */
        interface $Properties {

            /** ModuleChange catalogVersion */
            catalogVersion?: number;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a ModuleChange. */
        type $Shape = shardlab.ModuleChange.$Properties;
    }

    /**
     * Properties of a StoredModules.
     * @deprecated Use shardlab.StoredModules.$Properties instead.
     */
    interface IStoredModules extends shardlab.StoredModules.$Properties {
    }

    /** Represents a StoredModules. */
    class StoredModules {

        /**
         * Constructs a new StoredModules.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.StoredModules.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** StoredModules format. */
        format: number;

        /** StoredModules sources. */
        sources: Buffer[];

        /**
         * Encodes the specified StoredModules message. Does not implicitly {@link shardlab.StoredModules.verify|verify} messages.
         * @param message StoredModules message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.StoredModules.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a StoredModules message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.StoredModules & shardlab.StoredModules.$Shape} StoredModules
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.StoredModules & shardlab.StoredModules.$Shape;
    }

    namespace StoredModules {

        /** Properties of a StoredModules. */
        interface $Properties {

            /** StoredModules format */
            format?: number;

            /** StoredModules sources */
            sources?: Buffer[];

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a StoredModules. */
        type $Shape = shardlab.StoredModules.$Properties;
    }

    /**
     * Properties of an UdfCall.
     * @deprecated Use shardlab.UdfCall.$Properties instead.
     */
    interface IUdfCall extends shardlab.UdfCall.$Properties {
    }

    /** Represents an UdfCall. */
    class UdfCall {

        /**
         * Constructs a new UdfCall.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.UdfCall.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** UdfCall module. */
        module: string;

        /** UdfCall function. */
        function: string;

        /** UdfCall args. */
        args: Buffer;

        /** UdfCall hash. */
        hash: string;

        /** UdfCall ttl. */
        ttl: (number|null);

        /**
         * Encodes the specified UdfCall message. Does not implicitly {@link shardlab.UdfCall.verify|verify} messages.
         * @param message UdfCall message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.UdfCall.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes an UdfCall message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.UdfCall & shardlab.UdfCall.$Shape} UdfCall
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.UdfCall & shardlab.UdfCall.$Shape;
    }

    namespace UdfCall {

        /** Properties of an UdfCall. */
        interface $Properties {

            /** UdfCall module */
            module?: string;

            /** UdfCall function */
            "function"?: string;

            /** UdfCall args */
            args?: Buffer;

            /** UdfCall hash */
            hash?: string;

            /** UdfCall ttl */
            ttl?: (number|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of an UdfCall. */
        type $Shape = shardlab.UdfCall.$Properties;
    }

    /**
     * Properties of an Execute.
     * @deprecated Use shardlab.Execute.$Properties instead.
     */
    interface IExecute extends shardlab.Execute.$Properties {
    }

    /** Represents an Execute. */
    class Execute {

        /**
         * Constructs a new Execute.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.Execute.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Execute row. */
        row: Buffer;

        /** Execute call. */
        call: (shardlab.UdfCall|null);

        /**
         * Encodes the specified Execute message. Does not implicitly {@link shardlab.Execute.verify|verify} messages.
         * @param message Execute message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.Execute.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes an Execute message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.Execute & shardlab.Execute.$Shape} Execute
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.Execute & shardlab.Execute.$Shape;
    }

    namespace Execute {

        /** Properties of an Execute. */
        interface $Properties {

            /** Execute row */
            row?: Buffer;

            /** Execute call */
            call?: (shardlab.UdfCall.$Properties|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of an Execute. */
        type $Shape = shardlab.Execute.$Properties;
    }

    /**
     * Properties of an Aggregation.
     * @deprecated Use shardlab.Aggregation.$Properties instead.
     */
    interface IAggregation extends shardlab.Aggregation.$Properties {
    }

    /** Represents an Aggregation. */
    class Aggregation {

        /**
         * Constructs a new Aggregation.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.Aggregation.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Aggregation call. */
        call: (shardlab.UdfCall|null);

        /** Aggregation stage. */
        stage: shardlab.Aggregation.Stage;

        /** Aggregation input. */
        input: Buffer;

        /**
         * Encodes the specified Aggregation message. Does not implicitly {@link shardlab.Aggregation.verify|verify} messages.
         * @param message Aggregation message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.Aggregation.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes an Aggregation message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.Aggregation & shardlab.Aggregation.$Shape} Aggregation
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.Aggregation & shardlab.Aggregation.$Shape;
    }

    namespace Aggregation {

        /** Properties of an Aggregation. */
        interface $Properties {

            /** Aggregation call */
            call?: (shardlab.UdfCall.$Properties|null);

            /** Aggregation stage */
            stage?: shardlab.Aggregation.Stage;

            /** Aggregation input */
            input?: Buffer;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of an Aggregation. */
        type $Shape = shardlab.Aggregation.$Properties;

        /** Stage enum. */
        enum Stage {

            /** SHARE value */
            SHARE = 0,

            /** MERGE value */
            MERGE = 1,

            /** FINISH value */
            FINISH = 2
        }
    }

    /**
     * Properties of an AggregationResults.
     * @deprecated Use shardlab.AggregationResults.$Properties instead.
     */
    interface IAggregationResults extends shardlab.AggregationResults.$Properties {
    }

    /** Represents an AggregationResults. */
    class AggregationResults {

        /**
         * Constructs a new AggregationResults.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.AggregationResults.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** AggregationResults values. */
        values: Buffer;

        /**
         * Encodes the specified AggregationResults message. Does not implicitly {@link shardlab.AggregationResults.verify|verify} messages.
         * @param message AggregationResults message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.AggregationResults.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes an AggregationResults message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.AggregationResults & shardlab.AggregationResults.$Shape} AggregationResults
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.AggregationResults & shardlab.AggregationResults.$Shape;
    }

    namespace AggregationResults {

        /** Properties of an AggregationResults. */
        interface $Properties {

            /** AggregationResults values */
            values?: Buffer;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of an AggregationResults. */
        type $Shape = shardlab.AggregationResults.$Properties;
    }

    /**
     * Properties of a Permit.
     * @deprecated Use shardlab.Permit.$Properties instead.
     */
    interface IPermit extends shardlab.Permit.$Properties {
    }

    /** Represents a Permit. */
    class Permit {

        /**
         * Constructs a new Permit.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.Permit.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Permit run. */
        run: number;

        /** Permit untilMs. */
        untilMs: number;

        /**
         * Encodes the specified Permit message. Does not implicitly {@link shardlab.Permit.verify|verify} messages.
         * @param message Permit message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.Permit.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Permit message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.Permit & shardlab.Permit.$Shape} Permit
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.Permit & shardlab.Permit.$Shape;
    }

    namespace Permit {

        /** Properties of a Permit. */
        interface $Properties {

            /** Permit run */
            run?: number;

            /** Permit untilMs */
            untilMs?: number;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a Permit. */
        type $Shape = shardlab.Permit.$Properties;
    }

    /**
     * Properties of a JobWork.
     * @deprecated Use shardlab.JobWork.$Properties instead.
     */
    interface IJobWork extends shardlab.JobWork.$Properties {
    }

    /** Represents a JobWork. */
    class JobWork {

        /**
         * Constructs a new JobWork.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.JobWork.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** JobWork namespace. */
        namespace: string;

        /** JobWork set. */
        set: string;

        /** JobWork filter. */
        filter: string;

        /** JobWork dryRun. */
        dryRun: boolean;

        /** JobWork operations. */
        operations: (shardlab.Operate|null);

        /** JobWork udf. */
        udf: (shardlab.UdfCall|null);

        /** JobWork extension. */
        extension: (shardlab.ExtensionWork|null);

        /** JobWork change. */
        change?: ("operations"|"udf");

        /**
         * Encodes the specified JobWork message. Does not implicitly {@link shardlab.JobWork.verify|verify} messages.
         * @param message JobWork message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.JobWork.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a JobWork message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.JobWork & shardlab.JobWork.$Shape} JobWork
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.JobWork & shardlab.JobWork.$Shape;
    }

    namespace JobWork {

        /** Properties of a JobWork. */
        interface $Properties {

            /** JobWork namespace */
            namespace?: string;

            /** JobWork set */
            set?: string;

            /** JobWork filter */
            filter?: string;

            /** JobWork dryRun */
            dryRun?: boolean;

            /** JobWork operations */
            operations?: (shardlab.Operate.$Properties|null);

            /** JobWork udf */
            udf?: (shardlab.UdfCall.$Properties|null);

            /** JobWork extension */
            extension?: (shardlab.ExtensionWork.$Properties|null);

            /** JobWork change */
            change?: ("operations"|"udf");

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Narrowed shape of a JobWork. */
        type $Shape = {
          namespace?: string;
          set?: string;
          filter?: string;
          dryRun?: boolean;
          operations?: shardlab.Operate.$Shape|null;
          udf?: shardlab.UdfCall.$Shape|null;
          extension?: shardlab.ExtensionWork.$Shape|null;
          $unknowns?: Buffer[];
        } & (
          ({ change?: undefined; operations?: null; udf?: null }|{ change?: "operations"; operations: shardlab.Operate.$Shape; udf?: null }|{ change?: "udf"; operations?: null; udf: shardlab.UdfCall.$Shape })
        );
    }

    /**
     * Properties of an ExtensionWork.
     * @deprecated Use shardlab.ExtensionWork.$Properties instead.
     */
    interface IExtensionWork extends shardlab.ExtensionWork.$Properties {
    }

    /** Represents an ExtensionWork. */
    class ExtensionWork {

        /**
         * Constructs a new ExtensionWork.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.ExtensionWork.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** ExtensionWork name. */
        name: string;

        /** ExtensionWork body. */
        body: Buffer;

        /** ExtensionWork action. */
        action: string;

        /**
         * Encodes the specified ExtensionWork message. Does not implicitly {@link shardlab.ExtensionWork.verify|verify} messages.
         * @param message ExtensionWork message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.ExtensionWork.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes an ExtensionWork message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.ExtensionWork & shardlab.ExtensionWork.$Shape} ExtensionWork
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.ExtensionWork & shardlab.ExtensionWork.$Shape;
    }

    namespace ExtensionWork {

        /** Properties of an ExtensionWork. */
        interface $Properties {

            /** ExtensionWork name */
            name?: string;

            /** ExtensionWork body */
            body?: Buffer;

            /** ExtensionWork action */
            action?: string;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of an ExtensionWork. */
        type $Shape = shardlab.ExtensionWork.$Properties;
    }

    /**
     * Properties of a RunJobRequest.
     * @deprecated Use shardlab.RunJobRequest.$Properties instead.
     */
    interface IRunJobRequest extends shardlab.RunJobRequest.$Properties {
    }

    /** Represents a RunJobRequest. */
    class RunJobRequest {

        /**
         * Constructs a new RunJobRequest.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.RunJobRequest.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** RunJobRequest token. */
        token: string;

        /** RunJobRequest work. */
        work: (shardlab.JobWork|null);

        /** RunJobRequest rps. */
        rps: number;

        /** RunJobRequest priority. */
        priority: number;

        /** RunJobRequest permit. */
        permit: (shardlab.Permit|null);

        /**
         * Encodes the specified RunJobRequest message. Does not implicitly {@link shardlab.RunJobRequest.verify|verify} messages.
         * @param message RunJobRequest message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.RunJobRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a RunJobRequest message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.RunJobRequest & shardlab.RunJobRequest.$Shape} RunJobRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.RunJobRequest & shardlab.RunJobRequest.$Shape;
    }

    namespace RunJobRequest {

        /** Properties of a RunJobRequest. */
        interface $Properties {

            /** RunJobRequest token */
            token?: string;

            /** RunJobRequest work */
            work?: (shardlab.JobWork.$Properties|null);

            /** RunJobRequest rps */
            rps?: number;

            /** RunJobRequest priority */
            priority?: number;

            /** RunJobRequest permit */
            permit?: (shardlab.Permit.$Properties|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a RunJobRequest. */
        type $Shape = {
          token?: string;
          work?: shardlab.JobWork.$Shape|null;
          rps?: number;
          priority?: number;
          permit?: shardlab.Permit.$Shape|null;
          $unknowns?: Buffer[];
        };
    }

    /**
     * Properties of a ListJobsRequest.
     * @deprecated Use shardlab.ListJobsRequest.$Properties instead.
     */
    interface IListJobsRequest extends shardlab.ListJobsRequest.$Properties {
    }

    /** Represents a ListJobsRequest. */
    class ListJobsRequest {

        /**
         * Constructs a new ListJobsRequest.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.ListJobsRequest.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /**
         * Encodes the specified ListJobsRequest message. Does not implicitly {@link shardlab.ListJobsRequest.verify|verify} messages.
         * @param message ListJobsRequest message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.ListJobsRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a ListJobsRequest message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.ListJobsRequest & shardlab.ListJobsRequest.$Shape} ListJobsRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.ListJobsRequest & shardlab.ListJobsRequest.$Shape;
    }

    namespace ListJobsRequest {

        /** Properties of a ListJobsRequest. */
        interface $Properties {

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a ListJobsRequest. */
        type $Shape = shardlab.ListJobsRequest.$Properties;
    }

    /**
     * Properties of a ShowJobRequest.
     * @deprecated Use shardlab.ShowJobRequest.$Properties instead.
     */
    interface IShowJobRequest extends shardlab.ShowJobRequest.$Properties {
    }

    /** Represents a ShowJobRequest. */
    class ShowJobRequest {

        /**
         * Constructs a new ShowJobRequest.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.ShowJobRequest.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** ShowJobRequest id. */
        id: number;

        /** ShowJobRequest wait. */
        wait: boolean;

        /**
         * Encodes the specified ShowJobRequest message. Does not implicitly {@link shardlab.ShowJobRequest.verify|verify} messages.
         * @param message ShowJobRequest message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.ShowJobRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a ShowJobRequest message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.ShowJobRequest & shardlab.ShowJobRequest.$Shape} ShowJobRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.ShowJobRequest & shardlab.ShowJobRequest.$Shape;
    }

    namespace ShowJobRequest {

        /** Properties of a ShowJobRequest. */
        interface $Properties {

            /** ShowJobRequest id */
            id?: number;

            /** ShowJobRequest wait */
            wait?: boolean;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a ShowJobRequest. */
        type $Shape = shardlab.ShowJobRequest.$Properties;
    }

    /**
     * Properties of a SteerJobRequest.
     * @deprecated Use shardlab.SteerJobRequest.$Properties instead.
     */
    interface ISteerJobRequest extends shardlab.SteerJobRequest.$Properties {
    }

    /** Represents a SteerJobRequest. */
    class SteerJobRequest {

        /**
         * Constructs a new SteerJobRequest.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.SteerJobRequest.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** SteerJobRequest id. */
        id: number;

        /** SteerJobRequest rps. */
        rps: (number|null);

        /** SteerJobRequest priority. */
        priority: (number|null);

        /** SteerJobRequest abort. */
        abort: boolean;

        /** SteerJobRequest permit. */
        permit: (shardlab.Permit|null);

        /**
         * Encodes the specified SteerJobRequest message. Does not implicitly {@link shardlab.SteerJobRequest.verify|verify} messages.
         * @param message SteerJobRequest message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.SteerJobRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a SteerJobRequest message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.SteerJobRequest & shardlab.SteerJobRequest.$Shape} SteerJobRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.SteerJobRequest & shardlab.SteerJobRequest.$Shape;
    }

    namespace SteerJobRequest {

        /** Properties of a SteerJobRequest. */
        interface $Properties {

            /** SteerJobRequest id */
            id?: number;

            /** SteerJobRequest rps */
            rps?: (number|null);

            /** SteerJobRequest priority */
            priority?: (number|null);

            /** SteerJobRequest abort */
            abort?: boolean;

            /** SteerJobRequest permit */
            permit?: (shardlab.Permit.$Properties|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a SteerJobRequest. */
        type $Shape = shardlab.SteerJobRequest.$Properties;
    }

    /**
     * Properties of a JobEntry.
     * @deprecated Use shardlab.JobEntry.$Properties instead.
     */
    interface IJobEntry extends shardlab.JobEntry.$Properties {
    }

    /** Represents a JobEntry. */
    class JobEntry {

        /**
         * Constructs a new JobEntry.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.JobEntry.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** JobEntry id. */
        id: number;

        /** JobEntry token. */
        token: string;

        /** JobEntry work. */
        work: (shardlab.JobWork|null);

        /** JobEntry rps. */
        rps: number;

        /** JobEntry priority. */
        priority: number;

        /** JobEntry startedMs. */
        startedMs: number;

        /** JobEntry stoppedAt. */
        stoppedAt: number;

        /** JobEntry abortReason. */
        abortReason: string;

        /** JobEntry revived. */
        revived: number[];

        /** JobEntry user. */
        user: string;

        /**
         * Encodes the specified JobEntry message. Does not implicitly {@link shardlab.JobEntry.verify|verify} messages.
         * @param message JobEntry message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.JobEntry.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a JobEntry message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.JobEntry & shardlab.JobEntry.$Shape} JobEntry
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.JobEntry & shardlab.JobEntry.$Shape;
    }

    namespace JobEntry {

        /** Properties of a JobEntry. */
        interface $Properties {

            /** JobEntry id */
            id?: number;

            /** JobEntry token */
            token?: string;

            /** JobEntry work */
            work?: (shardlab.JobWork.$Properties|null);

            /** JobEntry rps */
            rps?: number;

            /** JobEntry priority */
            priority?: number;

            /** JobEntry startedMs */
            startedMs?: number;

            /** JobEntry stoppedAt */
            stoppedAt?: number;

            /** JobEntry abortReason */
            abortReason?: string;

            /** JobEntry revived */
            revived?: number[];

            /** JobEntry user */
            user?: string;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a JobEntry. */
        type $Shape = {
          id?: number;
          token?: string;
          work?: shardlab.JobWork.$Shape|null;
          rps?: number;
          priority?: number;
          startedMs?: number;
          stoppedAt?: number;
          abortReason?: string;
          revived?: number[];
          user?: string;
          $unknowns?: Buffer[];
        };
    }

    /**
     * Properties of a JobTally.
     * @deprecated Use shardlab.JobTally.$Properties instead.
     */
    interface IJobTally extends shardlab.JobTally.$Properties {
    }

    /** Represents a JobTally. */
    class JobTally {

        /**
         * Constructs a new JobTally.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.JobTally.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** JobTally partition. */
        partition: number;

        /** JobTally final. */
        final: boolean;

        /** JobTally done. */
        done: boolean;

        /** JobTally examined. */
        examined: number;

        /** JobTally matched. */
        matched: number;

        /** JobTally changed. */
        changed: number;

        /** JobTally failed. */
        failed: number;

        /** JobTally after. */
        after: Buffer;

        /** JobTally failures. */
        failures: shardlab.JobFailure[];

        /**
         * Encodes the specified JobTally message. Does not implicitly {@link shardlab.JobTally.verify|verify} messages.
         * @param message JobTally message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.JobTally.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a JobTally message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.JobTally & shardlab.JobTally.$Shape} JobTally
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.JobTally & shardlab.JobTally.$Shape;
    }

    namespace JobTally {

        /** Properties of a JobTally. */
        interface $Properties {

            /** JobTally partition */
            partition?: number;

            /** JobTally final */
            final?: boolean;

            /** JobTally done */
            done?: boolean;

            /** JobTally examined */
            examined?: number;

            /** JobTally matched */
            matched?: number;

            /** JobTally changed */
            changed?: number;

            /** JobTally failed */
            failed?: number;

            /** JobTally after */
            after?: Buffer;

            /** JobTally failures */
            failures?: shardlab.JobFailure.$Properties[];

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a JobTally. */
        type $Shape = shardlab.JobTally.$Properties;
    }

    /**
     * Properties of a JobFailure.
     * @deprecated Use shardlab.JobFailure.$Properties instead.
     */
    interface IJobFailure extends shardlab.JobFailure.$Properties {
    }

    /** Represents a JobFailure. */
    class JobFailure {

        /**
         * Constructs a new JobFailure.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.JobFailure.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** JobFailure set. */
        set: string;

        /** JobFailure key. */
        key: Buffer;

        /** JobFailure code. */
        code: string;

        /** JobFailure message. */
        message: string;

        /** JobFailure digest. */
        digest: Buffer;

        /**
         * Encodes the specified JobFailure message. Does not implicitly {@link shardlab.JobFailure.verify|verify} messages.
         * @param message JobFailure message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.JobFailure.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a JobFailure message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.JobFailure & shardlab.JobFailure.$Shape} JobFailure
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.JobFailure & shardlab.JobFailure.$Shape;
    }

    namespace JobFailure {

        /** Properties of a JobFailure. */
        interface $Properties {

            /** JobFailure set */
            set?: string;

            /** JobFailure key */
            key?: Buffer;

            /** JobFailure code */
            code?: string;

            /** JobFailure message */
            message?: string;

            /** JobFailure digest */
            digest?: Buffer;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a JobFailure. */
        type $Shape = shardlab.JobFailure.$Properties;
    }

    /**
     * Properties of a TallyRequest.
     * @deprecated Use shardlab.TallyRequest.$Properties instead.
     */
    interface ITallyRequest extends shardlab.TallyRequest.$Properties {
    }

    /** Represents a TallyRequest. */
    class TallyRequest {

        /**
         * Constructs a new TallyRequest.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.TallyRequest.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** TallyRequest clusterId. */
        clusterId: string;

        /** TallyRequest id. */
        id: number;

        /** TallyRequest stoppedAt. */
        stoppedAt: number;

        /** TallyRequest partitions. */
        partitions: number[];

        /**
         * Encodes the specified TallyRequest message. Does not implicitly {@link shardlab.TallyRequest.verify|verify} messages.
         * @param message TallyRequest message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.TallyRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a TallyRequest message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.TallyRequest & shardlab.TallyRequest.$Shape} TallyRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.TallyRequest & shardlab.TallyRequest.$Shape;
    }

    namespace TallyRequest {

        /** Properties of a TallyRequest. */
        interface $Properties {

            /** TallyRequest clusterId */
            clusterId?: string;

            /** TallyRequest id */
            id?: number;

            /** TallyRequest stoppedAt */
            stoppedAt?: number;

            /** TallyRequest partitions */
            partitions?: number[];

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a TallyRequest. */
        type $Shape = shardlab.TallyRequest.$Properties;
    }

    /**
     * Properties of a Tallies.
     * @deprecated Use shardlab.Tallies.$Properties instead.
     */
    interface ITallies extends shardlab.Tallies.$Properties {
    }

    /** Represents a Tallies. */
    class Tallies {

        /**
         * Constructs a new Tallies.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.Tallies.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Tallies tallies. */
        tallies: shardlab.JobTally[];

        /** Tallies failures. */
        failures: shardlab.JobFailure[];

        /** Tallies waiting. */
        waiting: string;

        /** Tallies abortReason. */
        abortReason: string;

        /**
         * Encodes the specified Tallies message. Does not implicitly {@link shardlab.Tallies.verify|verify} messages.
         * @param message Tallies message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.Tallies.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Tallies message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.Tallies & shardlab.Tallies.$Shape} Tallies
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.Tallies & shardlab.Tallies.$Shape;
    }

    namespace Tallies {

        /** Properties of a Tallies. */
        interface $Properties {

            /** Tallies tallies */
            tallies?: shardlab.JobTally.$Properties[];

            /** Tallies failures */
            failures?: shardlab.JobFailure.$Properties[];

            /** Tallies waiting */
            waiting?: string;

            /** Tallies abortReason */
            abortReason?: string;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a Tallies. */
        type $Shape = shardlab.Tallies.$Properties;
    }

    /**
     * Properties of a JobReport.
     * @deprecated Use shardlab.JobReport.$Properties instead.
     */
    interface IJobReport extends shardlab.JobReport.$Properties {
    }

    /** Represents a JobReport. */
    class JobReport {

        /**
         * Constructs a new JobReport.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.JobReport.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** JobReport id. */
        id: number;

        /** JobReport state. */
        state: string;

        /** JobReport namespace. */
        namespace: string;

        /** JobReport set. */
        set: string;

        /** JobReport filter. */
        filter: string;

        /** JobReport action. */
        action: string;

        /** JobReport dryRun. */
        dryRun: boolean;

        /** JobReport rps. */
        rps: number;

        /** JobReport priority. */
        priority: number;

        /** JobReport examined. */
        examined: number;

        /** JobReport matched. */
        matched: number;

        /** JobReport changed. */
        changed: number;

        /** JobReport failed. */
        failed: number;

        /** JobReport failures. */
        failures: shardlab.JobFailure[];

        /** JobReport partitions. */
        partitions: number;

        /** JobReport partitionsDone. */
        partitionsDone: number;

        /** JobReport lost. */
        lost: number[];

        /** JobReport reason. */
        reason: string;

        /** JobReport startedMs. */
        startedMs: number;

        /** JobReport endedMs. */
        endedMs: number;

        /** JobReport token. */
        token: string;

        /**
         * Encodes the specified JobReport message. Does not implicitly {@link shardlab.JobReport.verify|verify} messages.
         * @param message JobReport message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.JobReport.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a JobReport message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.JobReport & shardlab.JobReport.$Shape} JobReport
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.JobReport & shardlab.JobReport.$Shape;
    }

    namespace JobReport {

        /** Properties of a JobReport. */
        interface $Properties {

            /** JobReport id */
            id?: number;

            /** JobReport state */
            state?: string;

            /** JobReport namespace */
            namespace?: string;

            /** JobReport set */
            set?: string;

            /** JobReport filter */
            filter?: string;

            /** JobReport action */
            action?: string;

            /** JobReport dryRun */
            dryRun?: boolean;

            /** JobReport rps */
            rps?: number;

            /** JobReport priority */
            priority?: number;

            /** JobReport examined */
            examined?: number;

            /** JobReport matched */
            matched?: number;

            /** JobReport changed */
            changed?: number;

            /** JobReport failed */
            failed?: number;

            /** JobReport failures */
            failures?: shardlab.JobFailure.$Properties[];

            /** JobReport partitions */
            partitions?: number;

            /** JobReport partitionsDone */
            partitionsDone?: number;

            /** JobReport lost */
            lost?: number[];

            /** JobReport reason */
            reason?: string;

            /** JobReport startedMs */
            startedMs?: number;

            /** JobReport endedMs */
            endedMs?: number;

            /** JobReport token */
            token?: string;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a JobReport. */
        type $Shape = shardlab.JobReport.$Properties;
    }

    /**
     * Properties of a JobReports.
     * @deprecated Use shardlab.JobReports.$Properties instead.
     */
    interface IJobReports extends shardlab.JobReports.$Properties {
    }

    /** Represents a JobReports. */
    class JobReports {

        /**
         * Constructs a new JobReports.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.JobReports.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** JobReports jobs. */
        jobs: shardlab.JobReport[];

        /**
         * Encodes the specified JobReports message. Does not implicitly {@link shardlab.JobReports.verify|verify} messages.
         * @param message JobReports message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.JobReports.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a JobReports message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.JobReports & shardlab.JobReports.$Shape} JobReports
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.JobReports & shardlab.JobReports.$Shape;
    }

    namespace JobReports {

        /** Properties of a JobReports. */
        interface $Properties {

            /** JobReports jobs */
            jobs?: shardlab.JobReport.$Properties[];

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a JobReports. */
        type $Shape = shardlab.JobReports.$Properties;
    }

    /**
     * Properties of an Operate.
     * @deprecated Use shardlab.Operate.$Properties instead.
     */
    interface IOperate extends shardlab.Operate.$Properties {
    }

    /** Represents an Operate. */
    class Operate {

        /**
         * Constructs a new Operate.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.Operate.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Operate row. */
        row: Buffer;

        /** Operate kinds. */
        kinds: shardlab.Operate.Kind[];

        /** Operate bins. */
        bins: string[];

        /** Operate operands. */
        operands: Buffer;

        /**
         * Encodes the specified Operate message. Does not implicitly {@link shardlab.Operate.verify|verify} messages.
         * @param message Operate message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.Operate.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes an Operate message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.Operate & shardlab.Operate.$Shape} Operate
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.Operate & shardlab.Operate.$Shape;
    }

    namespace Operate {

        /** Properties of an Operate. */
        interface $Properties {

            /** Operate row */
            row?: Buffer;

            /** Operate kinds */
            kinds?: shardlab.Operate.Kind[];

            /** Operate bins */
            bins?: string[];

            /** Operate operands */
            operands?: Buffer;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of an Operate. */
        type $Shape = shardlab.Operate.$Properties;

        /** Kind enum. */
        enum Kind {

            /** SET value */
            SET = 0,

            /** ADD value */
            ADD = 1,

            /** APPEND value */
            APPEND = 2,

            /** REMOVE value */
            REMOVE = 3,

            /** LIST_APPEND value */
            LIST_APPEND = 4,

            /** LIST_INSERT value */
            LIST_INSERT = 5,

            /** LIST_SET value */
            LIST_SET = 6,

            /** LIST_REMOVE value */
            LIST_REMOVE = 7,

            /** LIST_REMOVE_VALUE value */
            LIST_REMOVE_VALUE = 8,

            /** LIST_TRIM value */
            LIST_TRIM = 9,

            /** MAP_PUT value */
            MAP_PUT = 10,

            /** MAP_ADD value */
            MAP_ADD = 11,

            /** MAP_REMOVE value */
            MAP_REMOVE = 12,

            /** TOUCH value */
            TOUCH = 13,

            /** DELETE value */
            DELETE = 14
        }
    }

    /**
     * Properties of an Empty.
     * @deprecated Use shardlab.Empty.$Properties instead.
     */
    interface IEmpty extends shardlab.Empty.$Properties {
    }

    /** Represents an Empty. */
    class Empty {

        /**
         * Constructs a new Empty.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.Empty.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /**
         * Encodes the specified Empty message. Does not implicitly {@link shardlab.Empty.verify|verify} messages.
         * @param message Empty message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.Empty.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes an Empty message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.Empty & shardlab.Empty.$Shape} Empty
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.Empty & shardlab.Empty.$Shape;
    }

    namespace Empty {

        /** Properties of an Empty. */
        interface $Properties {

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of an Empty. */
        type $Shape = shardlab.Empty.$Properties;
    }

    /**
     * Properties of a Leadership.
     * @deprecated Use shardlab.Leadership.$Properties instead.
     */
    interface ILeadership extends shardlab.Leadership.$Properties {
    }

    /** Represents a Leadership. */
    class Leadership {

        /**
         * Constructs a new Leadership.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.Leadership.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Leadership term. */
        term: number;

        /** Leadership leader. */
        leader: string;

        /**
         * Encodes the specified Leadership message. Does not implicitly {@link shardlab.Leadership.verify|verify} messages.
         * @param message Leadership message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.Leadership.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Leadership message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.Leadership & shardlab.Leadership.$Shape} Leadership
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.Leadership & shardlab.Leadership.$Shape;
    }

    namespace Leadership {

        /** Properties of a Leadership. */
        interface $Properties {

            /** Leadership term */
            term?: number;

            /** Leadership leader */
            leader?: string;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a Leadership. */
        type $Shape = shardlab.Leadership.$Properties;
    }

    /**
     * Properties of a Transition.
     * @deprecated Use shardlab.Transition.$Properties instead.
     */
    interface ITransition extends shardlab.Transition.$Properties {
    }

    /** Represents a Transition. */
    class Transition {

        /**
         * Constructs a new Transition.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.Transition.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Transition at. */
        at: number;

        /** Transition process. */
        process: string;

        /** Transition machine. */
        machine: string;

        /** Transition id. */
        id: string;

        /** Transition from. */
        from: string;

        /** Transition to. */
        to: string;

        /** Transition event. */
        event: string;

        /** Transition partition. */
        partition: (number|null);

        /** Transition node. */
        node: (string|null);

        /** Transition source. */
        source: (string|null);

        /** Transition target. */
        target: (string|null);

        /**
         * Encodes the specified Transition message. Does not implicitly {@link shardlab.Transition.verify|verify} messages.
         * @param message Transition message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.Transition.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Transition message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.Transition & shardlab.Transition.$Shape} Transition
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.Transition & shardlab.Transition.$Shape;
    }

    namespace Transition {

        /** Properties of a Transition. */
        interface $Properties {

            /** Transition at */
            at?: number;

            /** Transition process */
            process?: string;

            /** Transition machine */
            machine?: string;

            /** Transition id */
            id?: string;

            /** Transition from */
            from?: string;

            /** Transition to */
            to?: string;

            /** Transition event */
            event?: string;

            /** Transition partition */
            partition?: (number|null);

            /** Transition node */
            node?: (string|null);

            /** Transition source */
            source?: (string|null);

            /** Transition target */
            target?: (string|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a Transition. */
        type $Shape = shardlab.Transition.$Properties;
    }

    /**
     * Properties of a ScanReport.
     * @deprecated Use shardlab.ScanReport.$Properties instead.
     */
    interface IScanReport extends shardlab.ScanReport.$Properties {
    }

    /** Represents a ScanReport. */
    class ScanReport {

        /**
         * Constructs a new ScanReport.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.ScanReport.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** ScanReport id. */
        id: string;

        /** ScanReport target. */
        target: string;

        /** ScanReport state. */
        state: string;

        /** ScanReport delivered. */
        delivered: number;

        /** ScanReport resumes. */
        resumes: number;

        /** ScanReport finished. */
        finished: string;

        /**
         * Encodes the specified ScanReport message. Does not implicitly {@link shardlab.ScanReport.verify|verify} messages.
         * @param message ScanReport message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.ScanReport.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a ScanReport message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.ScanReport & shardlab.ScanReport.$Shape} ScanReport
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.ScanReport & shardlab.ScanReport.$Shape;
    }

    namespace ScanReport {

        /** Properties of a ScanReport. */
        interface $Properties {

            /** ScanReport id */
            id?: string;

            /** ScanReport target */
            target?: string;

            /** ScanReport state */
            state?: string;

            /** ScanReport delivered */
            delivered?: number;

            /** ScanReport resumes */
            resumes?: number;

            /** ScanReport finished */
            finished?: string;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a ScanReport. */
        type $Shape = shardlab.ScanReport.$Properties;
    }

    /**
     * Properties of a ClientEvents.
     * @deprecated Use shardlab.ClientEvents.$Properties instead.
     */
    interface IClientEvents extends shardlab.ClientEvents.$Properties {
    }

    /** Represents a ClientEvents. */
    class ClientEvents {

        /**
         * Constructs a new ClientEvents.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.ClientEvents.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** ClientEvents transitions. */
        transitions: shardlab.Transition[];

        /** ClientEvents scans. */
        scans: shardlab.ScanReport[];

        /**
         * Encodes the specified ClientEvents message. Does not implicitly {@link shardlab.ClientEvents.verify|verify} messages.
         * @param message ClientEvents message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.ClientEvents.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a ClientEvents message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.ClientEvents & shardlab.ClientEvents.$Shape} ClientEvents
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.ClientEvents & shardlab.ClientEvents.$Shape;
    }

    namespace ClientEvents {

        /** Properties of a ClientEvents. */
        interface $Properties {

            /** ClientEvents transitions */
            transitions?: shardlab.Transition.$Properties[];

            /** ClientEvents scans */
            scans?: shardlab.ScanReport.$Properties[];

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a ClientEvents. */
        type $Shape = shardlab.ClientEvents.$Properties;
    }

    /**
     * Properties of a NodeMessage.
     * @deprecated Use shardlab.NodeMessage.$Properties instead.
     */
    interface INodeMessage extends shardlab.NodeMessage.$Properties {
    }

    /** Represents a NodeMessage. */
    class NodeMessage {

        /**
         * Constructs a new NodeMessage.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.NodeMessage.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** NodeMessage number. */
        number: number;

        /** NodeMessage hello. */
        hello: (shardlab.Hello|null);

        /** NodeMessage mapVersion. */
        mapVersion: number;

        /** NodeMessage reports. */
        reports: shardlab.Report[];

        /** NodeMessage load. */
        load: (shardlab.NodeLoad|null);

        /** NodeMessage transitions. */
        transitions: shardlab.Transition[];

        /** NodeMessage replicaCounts. */
        replicaCounts: { [k: string]: number };

        /** NodeMessage trip. */
        trip: (shardlab.RoundTrip|null);

        /** NodeMessage clockMs. */
        clockMs: number;

        /** NodeMessage commit. */
        commit: number;

        /**
         * Encodes the specified NodeMessage message. Does not implicitly {@link shardlab.NodeMessage.verify|verify} messages.
         * @param message NodeMessage message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.NodeMessage.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a NodeMessage message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.NodeMessage & shardlab.NodeMessage.$Shape} NodeMessage
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.NodeMessage & shardlab.NodeMessage.$Shape;
    }

    namespace NodeMessage {

        /** Properties of a NodeMessage. */
        interface $Properties {

            /** NodeMessage number */
            number?: number;

            /** NodeMessage hello */
            hello?: (shardlab.Hello.$Properties|null);

            /** NodeMessage mapVersion */
            mapVersion?: number;

            /** NodeMessage reports */
            reports?: shardlab.Report.$Properties[];

            /** NodeMessage load */
            load?: (shardlab.NodeLoad.$Properties|null);

            /** NodeMessage transitions */
            transitions?: shardlab.Transition.$Properties[];

            /** NodeMessage replicaCounts */
            replicaCounts?: { [k: string]: number };

            /** NodeMessage trip */
            trip?: (shardlab.RoundTrip.$Properties|null);

            /** NodeMessage clockMs */
            clockMs?: number;

            /** NodeMessage commit */
            commit?: number;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a NodeMessage. */
        type $Shape = {
          number?: number;
          hello?: shardlab.Hello.$Shape|null;
          mapVersion?: number;
          reports?: shardlab.Report.$Shape[];
          load?: shardlab.NodeLoad.$Shape|null;
          transitions?: shardlab.Transition.$Shape[];
          replicaCounts?: { [k: string]: number };
          trip?: shardlab.RoundTrip.$Shape|null;
          clockMs?: number;
          commit?: number;
          $unknowns?: Buffer[];
        };
    }

    /**
     * Properties of a RoundTrip.
     * @deprecated Use shardlab.RoundTrip.$Properties instead.
     */
    interface IRoundTrip extends shardlab.RoundTrip.$Properties {
    }

    /** Represents a RoundTrip. */
    class RoundTrip {

        /**
         * Constructs a new RoundTrip.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.RoundTrip.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** RoundTrip sentMs. */
        sentMs: number;

        /** RoundTrip echoMs. */
        echoMs: (number|null);

        /**
         * Encodes the specified RoundTrip message. Does not implicitly {@link shardlab.RoundTrip.verify|verify} messages.
         * @param message RoundTrip message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.RoundTrip.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a RoundTrip message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.RoundTrip & shardlab.RoundTrip.$Shape} RoundTrip
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.RoundTrip & shardlab.RoundTrip.$Shape;
    }

    namespace RoundTrip {

        /** Properties of a RoundTrip. */
        interface $Properties {

            /** RoundTrip sentMs */
            sentMs?: number;

            /** RoundTrip echoMs */
            echoMs?: (number|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a RoundTrip. */
        type $Shape = shardlab.RoundTrip.$Properties;
    }

    /**
     * Properties of a ClusterTime.
     * @deprecated Use shardlab.ClusterTime.$Properties instead.
     */
    interface IClusterTime extends shardlab.ClusterTime.$Properties {
    }

    /** Represents a ClusterTime. */
    class ClusterTime {

        /**
         * Constructs a new ClusterTime.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.ClusterTime.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** ClusterTime earliestMs. */
        earliestMs: number;

        /** ClusterTime latestMs. */
        latestMs: number;

        /**
         * Encodes the specified ClusterTime message. Does not implicitly {@link shardlab.ClusterTime.verify|verify} messages.
         * @param message ClusterTime message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.ClusterTime.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a ClusterTime message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.ClusterTime & shardlab.ClusterTime.$Shape} ClusterTime
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.ClusterTime & shardlab.ClusterTime.$Shape;
    }

    namespace ClusterTime {

        /** Properties of a ClusterTime. */
        interface $Properties {

            /** ClusterTime earliestMs */
            earliestMs?: number;

            /** ClusterTime latestMs */
            latestMs?: number;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a ClusterTime. */
        type $Shape = shardlab.ClusterTime.$Properties;
    }

    /**
     * Properties of a Hello.
     * @deprecated Use shardlab.Hello.$Properties instead.
     */
    interface IHello extends shardlab.Hello.$Properties {
    }

    /** Represents a Hello. */
    class Hello {

        /**
         * Constructs a new Hello.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.Hello.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Hello id. */
        id: string;

        /** Hello address. */
        address: string;

        /** Hello storageId. */
        storageId: number;

        /** Hello clusterId. */
        clusterId: string;

        /** Hello durable. */
        durable: (boolean|null);

        /** Hello mapEra. */
        mapEra: number;

        /** Hello mapVersion. */
        mapVersion: number;

        /** Hello knownMap. */
        knownMap: (shardlab.MapUpdate|null);

        /** Hello damaged. */
        damaged: number[];

        /** Hello zone. */
        zone: (string|null);

        /** Hello fronts. */
        fronts: { [k: string]: string };

        /**
         * Encodes the specified Hello message. Does not implicitly {@link shardlab.Hello.verify|verify} messages.
         * @param message Hello message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.Hello.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Hello message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.Hello & shardlab.Hello.$Shape} Hello
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.Hello & shardlab.Hello.$Shape;
    }

    namespace Hello {

        /** Properties of a Hello. */
        interface $Properties {

            /** Hello id */
            id?: string;

            /** Hello address */
            address?: string;

            /** Hello storageId */
            storageId?: number;

            /** Hello clusterId */
            clusterId?: string;

            /** Hello durable */
            durable?: (boolean|null);

            /** Hello mapEra */
            mapEra?: number;

            /** Hello mapVersion */
            mapVersion?: number;

            /** Hello knownMap */
            knownMap?: (shardlab.MapUpdate.$Properties|null);

            /** Hello damaged */
            damaged?: number[];

            /** Hello zone */
            zone?: (string|null);

            /** Hello fronts */
            fronts?: { [k: string]: string };

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a Hello. */
        type $Shape = {
          id?: string;
          address?: string;
          storageId?: number;
          clusterId?: string;
          durable?: boolean|null;
          mapEra?: number;
          mapVersion?: number;
          knownMap?: shardlab.MapUpdate.$Shape|null;
          damaged?: number[];
          zone?: string|null;
          fronts?: { [k: string]: string };
          $unknowns?: Buffer[];
        };
    }

    /**
     * Properties of a Report.
     * @deprecated Use shardlab.Report.$Properties instead.
     */
    interface IReport extends shardlab.Report.$Properties {
    }

    /** Represents a Report. */
    class Report {

        /**
         * Constructs a new Report.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.Report.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Report kind. */
        kind: shardlab.Report.Kind;

        /** Report partition. */
        partition: number;

        /** Report epoch. */
        epoch: number;

        /** Report members. */
        members: number[];

        /**
         * Encodes the specified Report message. Does not implicitly {@link shardlab.Report.verify|verify} messages.
         * @param message Report message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.Report.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Report message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.Report & shardlab.Report.$Shape} Report
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.Report & shardlab.Report.$Shape;
    }

    namespace Report {

        /** Properties of a Report. */
        interface $Properties {

            /** Report kind */
            kind?: shardlab.Report.Kind;

            /** Report partition */
            partition?: number;

            /** Report epoch */
            epoch?: number;

            /** Report members */
            members?: number[];

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a Report. */
        type $Shape = shardlab.Report.$Properties;

        /** Kind enum. */
        enum Kind {

            /** SERVING value */
            SERVING = 0,

            /** HANDOFF value */
            HANDOFF = 1,

            /** CAUGHT_UP value */
            CAUGHT_UP = 2,

            /** NEED_EPOCH value */
            NEED_EPOCH = 3,

            /** STUCK value */
            STUCK = 4,

            /** DAMAGED value */
            DAMAGED = 5
        }
    }

    /**
     * Properties of a NodeLoad.
     * @deprecated Use shardlab.NodeLoad.$Properties instead.
     */
    interface INodeLoad extends shardlab.NodeLoad.$Properties {
    }

    /** Represents a NodeLoad. */
    class NodeLoad {

        /**
         * Constructs a new NodeLoad.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.NodeLoad.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** NodeLoad records. */
        records: number;

        /** NodeLoad storedBytes. */
        storedBytes: number;

        /** NodeLoad memoryBytes. */
        memoryBytes: number;

        /** NodeLoad full. */
        full: boolean;

        /** NodeLoad reads. */
        reads: number;

        /** NodeLoad writes. */
        writes: number;

        /** NodeLoad scannedRecords. */
        scannedRecords: number;

        /** NodeLoad copiedRecords. */
        copiedRecords: number;

        /** NodeLoad copiedBytes. */
        copiedBytes: number;

        /** NodeLoad scans. */
        scans: number;

        /** NodeLoad diskFailure. */
        diskFailure: (string|null);

        /**
         * Encodes the specified NodeLoad message. Does not implicitly {@link shardlab.NodeLoad.verify|verify} messages.
         * @param message NodeLoad message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.NodeLoad.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a NodeLoad message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.NodeLoad & shardlab.NodeLoad.$Shape} NodeLoad
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.NodeLoad & shardlab.NodeLoad.$Shape;
    }

    namespace NodeLoad {

        /** Properties of a NodeLoad. */
        interface $Properties {

            /** NodeLoad records */
            records?: number;

            /** NodeLoad storedBytes */
            storedBytes?: number;

            /** NodeLoad memoryBytes */
            memoryBytes?: number;

            /** NodeLoad full */
            full?: boolean;

            /** NodeLoad reads */
            reads?: number;

            /** NodeLoad writes */
            writes?: number;

            /** NodeLoad scannedRecords */
            scannedRecords?: number;

            /** NodeLoad copiedRecords */
            copiedRecords?: number;

            /** NodeLoad copiedBytes */
            copiedBytes?: number;

            /** NodeLoad scans */
            scans?: number;

            /** NodeLoad diskFailure */
            diskFailure?: (string|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a NodeLoad. */
        type $Shape = shardlab.NodeLoad.$Properties;
    }

    /**
     * Properties of a CoordinatorMessage.
     * @deprecated Use shardlab.CoordinatorMessage.$Properties instead.
     */
    interface ICoordinatorMessage extends shardlab.CoordinatorMessage.$Properties {
    }

    /** Represents a CoordinatorMessage. */
    class CoordinatorMessage {

        /**
         * Constructs a new CoordinatorMessage.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.CoordinatorMessage.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** CoordinatorMessage map. */
        map: (shardlab.MapUpdate|null);

        /** CoordinatorMessage trip. */
        trip: (shardlab.RoundTrip|null);

        /** CoordinatorMessage time. */
        time: (shardlab.ClusterTime|null);

        /** CoordinatorMessage commitMark. */
        commitMark: number;

        /** CoordinatorMessage wantsMap. */
        wantsMap: boolean;

        /**
         * Encodes the specified CoordinatorMessage message. Does not implicitly {@link shardlab.CoordinatorMessage.verify|verify} messages.
         * @param message CoordinatorMessage message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.CoordinatorMessage.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a CoordinatorMessage message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.CoordinatorMessage & shardlab.CoordinatorMessage.$Shape} CoordinatorMessage
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.CoordinatorMessage & shardlab.CoordinatorMessage.$Shape;
    }

    namespace CoordinatorMessage {

        /** Properties of a CoordinatorMessage. */
        interface $Properties {

            /** CoordinatorMessage map */
            map?: (shardlab.MapUpdate.$Properties|null);

            /** CoordinatorMessage trip */
            trip?: (shardlab.RoundTrip.$Properties|null);

            /** CoordinatorMessage time */
            time?: (shardlab.ClusterTime.$Properties|null);

            /** CoordinatorMessage commitMark */
            commitMark?: number;

            /** CoordinatorMessage wantsMap */
            wantsMap?: boolean;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a CoordinatorMessage. */
        type $Shape = {
          map?: shardlab.MapUpdate.$Shape|null;
          trip?: shardlab.RoundTrip.$Shape|null;
          time?: shardlab.ClusterTime.$Shape|null;
          commitMark?: number;
          wantsMap?: boolean;
          $unknowns?: Buffer[];
        };
    }

    /**
     * Properties of a NodeStatus.
     * @deprecated Use shardlab.NodeStatus.$Properties instead.
     */
    interface INodeStatus extends shardlab.NodeStatus.$Properties {
    }

    /** Represents a NodeStatus. */
    class NodeStatus {

        /**
         * Constructs a new NodeStatus.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.NodeStatus.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** NodeStatus id. */
        id: string;

        /** NodeStatus address. */
        address: string;

        /** NodeStatus state. */
        state: string;

        /** NodeStatus primaries. */
        primaries: number;

        /** NodeStatus copies. */
        copies: number;

        /** NodeStatus load. */
        load: (shardlab.NodeLoad|null);

        /** NodeStatus storageId. */
        storageId: number;

        /** NodeStatus gone. */
        gone: boolean;

        /** NodeStatus awaited. */
        awaited: number[];

        /** NodeStatus outdated. */
        outdated: boolean;

        /** NodeStatus damaged. */
        damaged: number[];

        /** NodeStatus zone. */
        zone: (string|null);

        /** NodeStatus fronts. */
        fronts: { [k: string]: string };

        /**
         * Encodes the specified NodeStatus message. Does not implicitly {@link shardlab.NodeStatus.verify|verify} messages.
         * @param message NodeStatus message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.NodeStatus.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a NodeStatus message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.NodeStatus & shardlab.NodeStatus.$Shape} NodeStatus
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.NodeStatus & shardlab.NodeStatus.$Shape;
    }

    namespace NodeStatus {

        /** Properties of a NodeStatus. */
        interface $Properties {

            /** NodeStatus id */
            id?: string;

            /** NodeStatus address */
            address?: string;

            /** NodeStatus state */
            state?: string;

            /** NodeStatus primaries */
            primaries?: number;

            /** NodeStatus copies */
            copies?: number;

            /** NodeStatus load */
            load?: (shardlab.NodeLoad.$Properties|null);

            /** NodeStatus storageId */
            storageId?: number;

            /** NodeStatus gone */
            gone?: boolean;

            /** NodeStatus awaited */
            awaited?: number[];

            /** NodeStatus outdated */
            outdated?: boolean;

            /** NodeStatus damaged */
            damaged?: number[];

            /** NodeStatus zone */
            zone?: (string|null);

            /** NodeStatus fronts */
            fronts?: { [k: string]: string };

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a NodeStatus. */
        type $Shape = shardlab.NodeStatus.$Properties;
    }

    /**
     * Properties of a ClusterStatus.
     * @deprecated Use shardlab.ClusterStatus.$Properties instead.
     */
    interface IClusterStatus extends shardlab.ClusterStatus.$Properties {
    }

    /** Represents a ClusterStatus. */
    class ClusterStatus {

        /**
         * Constructs a new ClusterStatus.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.ClusterStatus.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** ClusterStatus clusterId. */
        clusterId: string;

        /** ClusterStatus mapVersion. */
        mapVersion: number;

        /** ClusterStatus partitions. */
        partitions: number;

        /** ClusterStatus replicas. */
        replicas: number;

        /** ClusterStatus minCopies. */
        minCopies: number;

        /** ClusterStatus settled. */
        settled: boolean;

        /** ClusterStatus nodes. */
        nodes: shardlab.NodeStatus[];

        /** ClusterStatus migrations. */
        migrations: number;

        /** ClusterStatus underReplicated. */
        underReplicated: number;

        /** ClusterStatus unavailable. */
        unavailable: number[];

        /** ClusterStatus lost. */
        lost: number[];

        /** ClusterStatus settings. */
        settings: (shardlab.Settings|null);

        /** ClusterStatus feed. */
        feed: string;

        /** ClusterStatus catalogApplied. */
        catalogApplied: number;

        /**
         * Encodes the specified ClusterStatus message. Does not implicitly {@link shardlab.ClusterStatus.verify|verify} messages.
         * @param message ClusterStatus message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.ClusterStatus.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a ClusterStatus message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.ClusterStatus & shardlab.ClusterStatus.$Shape} ClusterStatus
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.ClusterStatus & shardlab.ClusterStatus.$Shape;
    }

    namespace ClusterStatus {

        /** Properties of a ClusterStatus. */
        interface $Properties {

            /** ClusterStatus clusterId */
            clusterId?: string;

            /** ClusterStatus mapVersion */
            mapVersion?: number;

            /** ClusterStatus partitions */
            partitions?: number;

            /** ClusterStatus replicas */
            replicas?: number;

            /** ClusterStatus minCopies */
            minCopies?: number;

            /** ClusterStatus settled */
            settled?: boolean;

            /** ClusterStatus nodes */
            nodes?: shardlab.NodeStatus.$Properties[];

            /** ClusterStatus migrations */
            migrations?: number;

            /** ClusterStatus underReplicated */
            underReplicated?: number;

            /** ClusterStatus unavailable */
            unavailable?: number[];

            /** ClusterStatus lost */
            lost?: number[];

            /** ClusterStatus settings */
            settings?: (shardlab.Settings.$Properties|null);

            /** ClusterStatus feed */
            feed?: string;

            /** ClusterStatus catalogApplied */
            catalogApplied?: number;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a ClusterStatus. */
        type $Shape = shardlab.ClusterStatus.$Properties;
    }

    /**
     * Properties of a RemoveNodeRequest.
     * @deprecated Use shardlab.RemoveNodeRequest.$Properties instead.
     */
    interface IRemoveNodeRequest extends shardlab.RemoveNodeRequest.$Properties {
    }

    /** Represents a RemoveNodeRequest. */
    class RemoveNodeRequest {

        /**
         * Constructs a new RemoveNodeRequest.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.RemoveNodeRequest.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** RemoveNodeRequest id. */
        id: string;

        /** RemoveNodeRequest force. */
        force: boolean;

        /** RemoveNodeRequest permit. */
        permit: (shardlab.Permit|null);

        /**
         * Encodes the specified RemoveNodeRequest message. Does not implicitly {@link shardlab.RemoveNodeRequest.verify|verify} messages.
         * @param message RemoveNodeRequest message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.RemoveNodeRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a RemoveNodeRequest message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.RemoveNodeRequest & shardlab.RemoveNodeRequest.$Shape} RemoveNodeRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.RemoveNodeRequest & shardlab.RemoveNodeRequest.$Shape;
    }

    namespace RemoveNodeRequest {

        /** Properties of a RemoveNodeRequest. */
        interface $Properties {

            /** RemoveNodeRequest id */
            id?: string;

            /** RemoveNodeRequest force */
            force?: boolean;

            /** RemoveNodeRequest permit */
            permit?: (shardlab.Permit.$Properties|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a RemoveNodeRequest. */
        type $Shape = shardlab.RemoveNodeRequest.$Properties;
    }

    /**
     * Properties of a ForgetStorageRequest.
     * @deprecated Use shardlab.ForgetStorageRequest.$Properties instead.
     */
    interface IForgetStorageRequest extends shardlab.ForgetStorageRequest.$Properties {
    }

    /** Represents a ForgetStorageRequest. */
    class ForgetStorageRequest {

        /**
         * Constructs a new ForgetStorageRequest.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.ForgetStorageRequest.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** ForgetStorageRequest storageId. */
        storageId: number;

        /**
         * Encodes the specified ForgetStorageRequest message. Does not implicitly {@link shardlab.ForgetStorageRequest.verify|verify} messages.
         * @param message ForgetStorageRequest message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.ForgetStorageRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a ForgetStorageRequest message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.ForgetStorageRequest & shardlab.ForgetStorageRequest.$Shape} ForgetStorageRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.ForgetStorageRequest & shardlab.ForgetStorageRequest.$Shape;
    }

    namespace ForgetStorageRequest {

        /** Properties of a ForgetStorageRequest. */
        interface $Properties {

            /** ForgetStorageRequest storageId */
            storageId?: number;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a ForgetStorageRequest. */
        type $Shape = shardlab.ForgetStorageRequest.$Properties;
    }

    /**
     * Properties of a MovePartitionRequest.
     * @deprecated Use shardlab.MovePartitionRequest.$Properties instead.
     */
    interface IMovePartitionRequest extends shardlab.MovePartitionRequest.$Properties {
    }

    /** Represents a MovePartitionRequest. */
    class MovePartitionRequest {

        /**
         * Constructs a new MovePartitionRequest.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.MovePartitionRequest.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** MovePartitionRequest partition. */
        partition: number;

        /** MovePartitionRequest to. */
        to: string;

        /** MovePartitionRequest permit. */
        permit: (shardlab.Permit|null);

        /**
         * Encodes the specified MovePartitionRequest message. Does not implicitly {@link shardlab.MovePartitionRequest.verify|verify} messages.
         * @param message MovePartitionRequest message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.MovePartitionRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a MovePartitionRequest message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.MovePartitionRequest & shardlab.MovePartitionRequest.$Shape} MovePartitionRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.MovePartitionRequest & shardlab.MovePartitionRequest.$Shape;
    }

    namespace MovePartitionRequest {

        /** Properties of a MovePartitionRequest. */
        interface $Properties {

            /** MovePartitionRequest partition */
            partition?: number;

            /** MovePartitionRequest to */
            to?: string;

            /** MovePartitionRequest permit */
            permit?: (shardlab.Permit.$Properties|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a MovePartitionRequest. */
        type $Shape = shardlab.MovePartitionRequest.$Properties;
    }

    /**
     * Properties of a ReviveRequest.
     * @deprecated Use shardlab.ReviveRequest.$Properties instead.
     */
    interface IReviveRequest extends shardlab.ReviveRequest.$Properties {
    }

    /** Represents a ReviveRequest. */
    class ReviveRequest {

        /**
         * Constructs a new ReviveRequest.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.ReviveRequest.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** ReviveRequest older. */
        older: boolean;

        /** ReviveRequest permit. */
        permit: (shardlab.Permit|null);

        /**
         * Encodes the specified ReviveRequest message. Does not implicitly {@link shardlab.ReviveRequest.verify|verify} messages.
         * @param message ReviveRequest message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.ReviveRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a ReviveRequest message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.ReviveRequest & shardlab.ReviveRequest.$Shape} ReviveRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.ReviveRequest & shardlab.ReviveRequest.$Shape;
    }

    namespace ReviveRequest {

        /** Properties of a ReviveRequest. */
        interface $Properties {

            /** ReviveRequest older */
            older?: boolean;

            /** ReviveRequest permit */
            permit?: (shardlab.Permit.$Properties|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a ReviveRequest. */
        type $Shape = shardlab.ReviveRequest.$Properties;
    }

    /**
     * Properties of a Revived.
     * @deprecated Use shardlab.Revived.$Properties instead.
     */
    interface IRevived extends shardlab.Revived.$Properties {
    }

    /** Represents a Revived. */
    class Revived {

        /**
         * Constructs a new Revived.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.Revived.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Revived partitions. */
        partitions: number[];

        /**
         * Encodes the specified Revived message. Does not implicitly {@link shardlab.Revived.verify|verify} messages.
         * @param message Revived message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.Revived.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Revived message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.Revived & shardlab.Revived.$Shape} Revived
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.Revived & shardlab.Revived.$Shape;
    }

    namespace Revived {

        /** Properties of a Revived. */
        interface $Properties {

            /** Revived partitions */
            partitions?: number[];

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a Revived. */
        type $Shape = shardlab.Revived.$Properties;
    }

    /**
     * Properties of a CoordinatorState.
     * @deprecated Use shardlab.CoordinatorState.$Properties instead.
     */
    interface ICoordinatorState extends shardlab.CoordinatorState.$Properties {
    }

    /** Represents a CoordinatorState. */
    class CoordinatorState {

        /**
         * Constructs a new CoordinatorState.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.CoordinatorState.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** CoordinatorState format. */
        format: number;

        /** CoordinatorState map. */
        map: (shardlab.MapUpdate|null);

        /** CoordinatorState endedJobs. */
        endedJobs: shardlab.JobReport[];

        /** CoordinatorState eras. */
        eras: shardlab.Era[];

        /** CoordinatorState commits. */
        commits: { [k: string]: number };

        /**
         * Encodes the specified CoordinatorState message. Does not implicitly {@link shardlab.CoordinatorState.verify|verify} messages.
         * @param message CoordinatorState message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.CoordinatorState.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a CoordinatorState message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.CoordinatorState & shardlab.CoordinatorState.$Shape} CoordinatorState
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.CoordinatorState & shardlab.CoordinatorState.$Shape;
    }

    namespace CoordinatorState {

        /** Properties of a CoordinatorState. */
        interface $Properties {

            /** CoordinatorState format */
            format?: number;

            /** CoordinatorState map */
            map?: (shardlab.MapUpdate.$Properties|null);

            /** CoordinatorState endedJobs */
            endedJobs?: shardlab.JobReport.$Properties[];

            /** CoordinatorState eras */
            eras?: shardlab.Era.$Properties[];

            /** CoordinatorState commits */
            commits?: { [k: string]: number };

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a CoordinatorState. */
        type $Shape = {
          format?: number;
          map?: shardlab.MapUpdate.$Shape|null;
          endedJobs?: shardlab.JobReport.$Shape[];
          eras?: shardlab.Era.$Shape[];
          commits?: { [k: string]: number };
          $unknowns?: Buffer[];
        };
    }

    /**
     * Properties of an Era.
     * @deprecated Use shardlab.Era.$Properties instead.
     */
    interface IEra extends shardlab.Era.$Properties {
    }

    /** Represents an Era. */
    class Era {

        /**
         * Constructs a new Era.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.Era.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Era id. */
        id: number;

        /** Era firstVersion. */
        firstVersion: number;

        /**
         * Encodes the specified Era message. Does not implicitly {@link shardlab.Era.verify|verify} messages.
         * @param message Era message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.Era.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes an Era message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.Era & shardlab.Era.$Shape} Era
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.Era & shardlab.Era.$Shape;
    }

    namespace Era {

        /** Properties of an Era. */
        interface $Properties {

            /** Era id */
            id?: number;

            /** Era firstVersion */
            firstVersion?: number;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of an Era. */
        type $Shape = shardlab.Era.$Properties;
    }

    /**
     * Properties of an Assignment.
     * @deprecated Use shardlab.Assignment.$Properties instead.
     */
    interface IAssignment extends shardlab.Assignment.$Properties {
    }

    /** Represents an Assignment. */
    class Assignment {

        /**
         * Constructs a new Assignment.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.Assignment.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Assignment partition. */
        partition: number;

        /** Assignment epoch. */
        epoch: number;

        /** Assignment primary. */
        primary: number;

        /** Assignment inSync. */
        inSync: number[];

        /** Assignment learners. */
        learners: number[];

        /** Assignment staleReplicas. */
        staleReplicas: number[];

        /** Assignment origin. */
        origin: number;

        /** Assignment silent. */
        silent: number[];

        /** Assignment alone. */
        alone: boolean;

        /**
         * Encodes the specified Assignment message. Does not implicitly {@link shardlab.Assignment.verify|verify} messages.
         * @param message Assignment message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.Assignment.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes an Assignment message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.Assignment & shardlab.Assignment.$Shape} Assignment
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.Assignment & shardlab.Assignment.$Shape;
    }

    namespace Assignment {

        /** Properties of an Assignment. */
        interface $Properties {

            /** Assignment partition */
            partition?: number;

            /** Assignment epoch */
            epoch?: number;

            /** Assignment primary */
            primary?: number;

            /** Assignment inSync */
            inSync?: number[];

            /** Assignment learners */
            learners?: number[];

            /** Assignment staleReplicas */
            staleReplicas?: number[];

            /** Assignment origin */
            origin?: number;

            /** Assignment silent */
            silent?: number[];

            /** Assignment alone */
            alone?: boolean;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of an Assignment. */
        type $Shape = shardlab.Assignment.$Properties;
    }

    /**
     * Properties of a NodeEntry.
     * @deprecated Use shardlab.NodeEntry.$Properties instead.
     */
    interface INodeEntry extends shardlab.NodeEntry.$Properties {
    }

    /** Represents a NodeEntry. */
    class NodeEntry {

        /**
         * Constructs a new NodeEntry.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.NodeEntry.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** NodeEntry id. */
        id: string;

        /** NodeEntry address. */
        address: string;

        /** NodeEntry storageId. */
        storageId: number;

        /** NodeEntry state. */
        state: string;

        /** NodeEntry gone. */
        gone: boolean;

        /** NodeEntry leaving. */
        leaving: boolean;

        /** NodeEntry durable. */
        durable: (boolean|null);

        /** NodeEntry outdated. */
        outdated: (boolean|null);

        /** NodeEntry zone. */
        zone: (string|null);

        /** NodeEntry fronts. */
        fronts: { [k: string]: string };

        /**
         * Encodes the specified NodeEntry message. Does not implicitly {@link shardlab.NodeEntry.verify|verify} messages.
         * @param message NodeEntry message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.NodeEntry.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a NodeEntry message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.NodeEntry & shardlab.NodeEntry.$Shape} NodeEntry
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.NodeEntry & shardlab.NodeEntry.$Shape;
    }

    namespace NodeEntry {

        /** Properties of a NodeEntry. */
        interface $Properties {

            /** NodeEntry id */
            id?: string;

            /** NodeEntry address */
            address?: string;

            /** NodeEntry storageId */
            storageId?: number;

            /** NodeEntry state */
            state?: string;

            /** NodeEntry gone */
            gone?: boolean;

            /** NodeEntry leaving */
            leaving?: boolean;

            /** NodeEntry durable */
            durable?: (boolean|null);

            /** NodeEntry outdated */
            outdated?: (boolean|null);

            /** NodeEntry zone */
            zone?: (string|null);

            /** NodeEntry fronts */
            fronts?: { [k: string]: string };

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a NodeEntry. */
        type $Shape = shardlab.NodeEntry.$Properties;
    }

    /**
     * Properties of a Settings.
     * @deprecated Use shardlab.Settings.$Properties instead.
     */
    interface ISettings extends shardlab.Settings.$Properties {
    }

    /** Represents a Settings. */
    class Settings {

        /**
         * Constructs a new Settings.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.Settings.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Settings concurrentCopies. */
        concurrentCopies: (number|null);

        /** Settings copyBandwidth. */
        copyBandwidth: (number|null);

        /** Settings chunkBytes. */
        chunkBytes: (number|null);

        /** Settings rebuildDelayMs. */
        rebuildDelayMs: (number|null);

        /** Settings singleQueryThreads. */
        singleQueryThreads: (number|null);

        /** Settings queryThreadsLimit. */
        queryThreadsLimit: (number|null);

        /** Settings scanMaxActive. */
        scanMaxActive: (number|null);

        /** Settings queryMaxDone. */
        queryMaxDone: (number|null);

        /** Settings backgroundQueryMaxRps. */
        backgroundQueryMaxRps: (number|null);

        /** Settings scanMaxUdfTransactions. */
        scanMaxUdfTransactions: (number|null);

        /** Settings maxClockSkewMs. */
        maxClockSkewMs: (number|null);

        /** Settings permit. */
        permit: (shardlab.Permit|null);

        /**
         * Encodes the specified Settings message. Does not implicitly {@link shardlab.Settings.verify|verify} messages.
         * @param message Settings message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.Settings.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Settings message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.Settings & shardlab.Settings.$Shape} Settings
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.Settings & shardlab.Settings.$Shape;
    }

    namespace Settings {

        /** Properties of a Settings. */
        interface $Properties {

            /** Settings concurrentCopies */
            concurrentCopies?: (number|null);

            /** Settings copyBandwidth */
            copyBandwidth?: (number|null);

            /** Settings chunkBytes */
            chunkBytes?: (number|null);

            /** Settings rebuildDelayMs */
            rebuildDelayMs?: (number|null);

            /** Settings singleQueryThreads */
            singleQueryThreads?: (number|null);

            /** Settings queryThreadsLimit */
            queryThreadsLimit?: (number|null);

            /** Settings scanMaxActive */
            scanMaxActive?: (number|null);

            /** Settings queryMaxDone */
            queryMaxDone?: (number|null);

            /** Settings backgroundQueryMaxRps */
            backgroundQueryMaxRps?: (number|null);

            /** Settings scanMaxUdfTransactions */
            scanMaxUdfTransactions?: (number|null);

            /** Settings maxClockSkewMs */
            maxClockSkewMs?: (number|null);

            /** Settings permit */
            permit?: (shardlab.Permit.$Properties|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a Settings. */
        type $Shape = shardlab.Settings.$Properties;
    }

    /**
     * Properties of a MapUpdate.
     * @deprecated Use shardlab.MapUpdate.$Properties instead.
     */
    interface IMapUpdate extends shardlab.MapUpdate.$Properties {
    }

    /** Represents a MapUpdate. */
    class MapUpdate {

        /**
         * Constructs a new MapUpdate.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.MapUpdate.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** MapUpdate clusterId. */
        clusterId: string;

        /** MapUpdate version. */
        version: number;

        /** MapUpdate baseVersion. */
        baseVersion: number;

        /** MapUpdate partitions. */
        partitions: number;

        /** MapUpdate replicas. */
        replicas: number;

        /** MapUpdate minCopies. */
        minCopies: number;

        /** MapUpdate nodes. */
        nodes: shardlab.NodeEntry[];

        /** MapUpdate assignments. */
        assignments: shardlab.Assignment[];

        /** MapUpdate settings. */
        settings: (shardlab.Settings|null);

        /** MapUpdate watched. */
        watched: boolean;

        /** MapUpdate summarised. */
        summarised: boolean;

        /** MapUpdate era. */
        era: number;

        /** MapUpdate catalog. */
        catalog: (shardlab.Catalog|null);

        /**
         * Encodes the specified MapUpdate message. Does not implicitly {@link shardlab.MapUpdate.verify|verify} messages.
         * @param message MapUpdate message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.MapUpdate.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a MapUpdate message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.MapUpdate & shardlab.MapUpdate.$Shape} MapUpdate
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.MapUpdate & shardlab.MapUpdate.$Shape;
    }

    namespace MapUpdate {

        /** Properties of a MapUpdate. */
        interface $Properties {

            /** MapUpdate clusterId */
            clusterId?: string;

            /** MapUpdate version */
            version?: number;

            /** MapUpdate baseVersion */
            baseVersion?: number;

            /** MapUpdate partitions */
            partitions?: number;

            /** MapUpdate replicas */
            replicas?: number;

            /** MapUpdate minCopies */
            minCopies?: number;

            /** MapUpdate nodes */
            nodes?: shardlab.NodeEntry.$Properties[];

            /** MapUpdate assignments */
            assignments?: shardlab.Assignment.$Properties[];

            /** MapUpdate settings */
            settings?: (shardlab.Settings.$Properties|null);

            /** MapUpdate watched */
            watched?: boolean;

            /** MapUpdate summarised */
            summarised?: boolean;

            /** MapUpdate era */
            era?: number;

            /** MapUpdate catalog */
            catalog?: (shardlab.Catalog.$Properties|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a MapUpdate. */
        type $Shape = {
          clusterId?: string;
          version?: number;
          baseVersion?: number;
          partitions?: number;
          replicas?: number;
          minCopies?: number;
          nodes?: shardlab.NodeEntry.$Shape[];
          assignments?: shardlab.Assignment.$Shape[];
          settings?: shardlab.Settings.$Shape|null;
          watched?: boolean;
          summarised?: boolean;
          era?: number;
          catalog?: shardlab.Catalog.$Shape|null;
          $unknowns?: Buffer[];
        };
    }

    /**
     * Properties of a GetMapRequest.
     * @deprecated Use shardlab.GetMapRequest.$Properties instead.
     */
    interface IGetMapRequest extends shardlab.GetMapRequest.$Properties {
    }

    /** Represents a GetMapRequest. */
    class GetMapRequest {

        /**
         * Constructs a new GetMapRequest.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.GetMapRequest.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** GetMapRequest knownVersion. */
        knownVersion: number;

        /** GetMapRequest confirmed. */
        confirmed: boolean;

        /**
         * Encodes the specified GetMapRequest message. Does not implicitly {@link shardlab.GetMapRequest.verify|verify} messages.
         * @param message GetMapRequest message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.GetMapRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a GetMapRequest message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.GetMapRequest & shardlab.GetMapRequest.$Shape} GetMapRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.GetMapRequest & shardlab.GetMapRequest.$Shape;
    }

    namespace GetMapRequest {

        /** Properties of a GetMapRequest. */
        interface $Properties {

            /** GetMapRequest knownVersion */
            knownVersion?: number;

            /** GetMapRequest confirmed */
            confirmed?: boolean;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a GetMapRequest. */
        type $Shape = shardlab.GetMapRequest.$Properties;
    }

    /**
     * Properties of a CallOpening.
     * @deprecated Use shardlab.CallOpening.$Properties instead.
     */
    interface ICallOpening extends shardlab.CallOpening.$Properties {
    }

    /** Represents a CallOpening. */
    class CallOpening {

        /**
         * Constructs a new CallOpening.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.CallOpening.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** CallOpening method. */
        method: string;

        /** CallOpening caller. */
        caller: string;

        /** CallOpening token. */
        token: (string|null);

        /**
         * Encodes the specified CallOpening message. Does not implicitly {@link shardlab.CallOpening.verify|verify} messages.
         * @param message CallOpening message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.CallOpening.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a CallOpening message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.CallOpening & shardlab.CallOpening.$Shape} CallOpening
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.CallOpening & shardlab.CallOpening.$Shape;
    }

    namespace CallOpening {

        /** Properties of a CallOpening. */
        interface $Properties {

            /** CallOpening method */
            method?: string;

            /** CallOpening caller */
            caller?: string;

            /** CallOpening token */
            token?: (string|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a CallOpening. */
        type $Shape = shardlab.CallOpening.$Properties;
    }

    /**
     * Properties of an IndexDelivery.
     * @deprecated Use shardlab.IndexDelivery.$Properties instead.
     */
    interface IIndexDelivery extends shardlab.IndexDelivery.$Properties {
    }

    /** Represents an IndexDelivery. */
    class IndexDelivery {

        /**
         * Constructs a new IndexDelivery.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.IndexDelivery.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** IndexDelivery index. */
        index: number;

        /** IndexDelivery cleared. */
        cleared: number;

        /** IndexDelivery earliestMs. */
        earliestMs: number;

        /** IndexDelivery latestMs. */
        latestMs: number;

        /** IndexDelivery backfills. */
        backfills: boolean;

        /** IndexDelivery rows. */
        rows: Buffer;

        /**
         * Encodes the specified IndexDelivery message. Does not implicitly {@link shardlab.IndexDelivery.verify|verify} messages.
         * @param message IndexDelivery message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.IndexDelivery.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes an IndexDelivery message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.IndexDelivery & shardlab.IndexDelivery.$Shape} IndexDelivery
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.IndexDelivery & shardlab.IndexDelivery.$Shape;
    }

    namespace IndexDelivery {

        /** Properties of an IndexDelivery. */
        interface $Properties {

            /** IndexDelivery index */
            index?: number;

            /** IndexDelivery cleared */
            cleared?: number;

            /** IndexDelivery earliestMs */
            earliestMs?: number;

            /** IndexDelivery latestMs */
            latestMs?: number;

            /** IndexDelivery backfills */
            backfills?: boolean;

            /** IndexDelivery rows */
            rows?: Buffer;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of an IndexDelivery. */
        type $Shape = shardlab.IndexDelivery.$Properties;
    }

    /**
     * Properties of an IndexSource.
     * @deprecated Use shardlab.IndexSource.$Properties instead.
     */
    interface IIndexSource extends shardlab.IndexSource.$Properties {
    }

    /** Represents an IndexSource. */
    class IndexSource {

        /**
         * Constructs a new IndexSource.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.IndexSource.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** IndexSource stampMs. */
        stampMs: number;

        /** IndexSource after. */
        after: Buffer;

        /** IndexSource built. */
        built: boolean;

        /** IndexSource examined. */
        examined: number;

        /** IndexSource skipped. */
        skipped: number;

        /**
         * Encodes the specified IndexSource message. Does not implicitly {@link shardlab.IndexSource.verify|verify} messages.
         * @param message IndexSource message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.IndexSource.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes an IndexSource message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.IndexSource & shardlab.IndexSource.$Shape} IndexSource
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.IndexSource & shardlab.IndexSource.$Shape;
    }

    namespace IndexSource {

        /** Properties of an IndexSource. */
        interface $Properties {

            /** IndexSource stampMs */
            stampMs?: number;

            /** IndexSource after */
            after?: Buffer;

            /** IndexSource built */
            built?: boolean;

            /** IndexSource examined */
            examined?: number;

            /** IndexSource skipped */
            skipped?: number;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of an IndexSource. */
        type $Shape = shardlab.IndexSource.$Properties;
    }

    /**
     * Properties of an IndexSurveyRequest.
     * @deprecated Use shardlab.IndexSurveyRequest.$Properties instead.
     */
    interface IIndexSurveyRequest extends shardlab.IndexSurveyRequest.$Properties {
    }

    /** Represents an IndexSurveyRequest. */
    class IndexSurveyRequest {

        /**
         * Constructs a new IndexSurveyRequest.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.IndexSurveyRequest.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** IndexSurveyRequest clusterId. */
        clusterId: string;

        /** IndexSurveyRequest index. */
        index: number;

        /** IndexSurveyRequest partitions. */
        partitions: number[];

        /** IndexSurveyRequest confirm. */
        confirm: boolean;

        /**
         * Encodes the specified IndexSurveyRequest message. Does not implicitly {@link shardlab.IndexSurveyRequest.verify|verify} messages.
         * @param message IndexSurveyRequest message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.IndexSurveyRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes an IndexSurveyRequest message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.IndexSurveyRequest & shardlab.IndexSurveyRequest.$Shape} IndexSurveyRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.IndexSurveyRequest & shardlab.IndexSurveyRequest.$Shape;
    }

    namespace IndexSurveyRequest {

        /** Properties of an IndexSurveyRequest. */
        interface $Properties {

            /** IndexSurveyRequest clusterId */
            clusterId?: string;

            /** IndexSurveyRequest index */
            index?: number;

            /** IndexSurveyRequest partitions */
            partitions?: number[];

            /** IndexSurveyRequest confirm */
            confirm?: boolean;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of an IndexSurveyRequest. */
        type $Shape = shardlab.IndexSurveyRequest.$Properties;
    }

    /**
     * Properties of an IndexSurvey.
     * @deprecated Use shardlab.IndexSurvey.$Properties instead.
     */
    interface IIndexSurvey extends shardlab.IndexSurvey.$Properties {
    }

    /** Represents an IndexSurvey. */
    class IndexSurvey {

        /**
         * Constructs a new IndexSurvey.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.IndexSurvey.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** IndexSurvey partitions. */
        partitions: number[];

        /** IndexSurvey built. */
        built: number[];

        /** IndexSurvey examined. */
        examined: number;

        /** IndexSurvey skipped. */
        skipped: number;

        /** IndexSurvey backlogs. */
        backlogs: shardlab.Backlog[];

        /** IndexSurvey passed. */
        passed: number;

        /**
         * Encodes the specified IndexSurvey message. Does not implicitly {@link shardlab.IndexSurvey.verify|verify} messages.
         * @param message IndexSurvey message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.IndexSurvey.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes an IndexSurvey message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.IndexSurvey & shardlab.IndexSurvey.$Shape} IndexSurvey
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.IndexSurvey & shardlab.IndexSurvey.$Shape;
    }

    namespace IndexSurvey {

        /** Properties of an IndexSurvey. */
        interface $Properties {

            /** IndexSurvey partitions */
            partitions?: number[];

            /** IndexSurvey built */
            built?: number[];

            /** IndexSurvey examined */
            examined?: number;

            /** IndexSurvey skipped */
            skipped?: number;

            /** IndexSurvey backlogs */
            backlogs?: shardlab.Backlog.$Properties[];

            /** IndexSurvey passed */
            passed?: number;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of an IndexSurvey. */
        type $Shape = shardlab.IndexSurvey.$Properties;
    }

    /**
     * Properties of a Backlog.
     * @deprecated Use shardlab.Backlog.$Properties instead.
     */
    interface IBacklog extends shardlab.Backlog.$Properties {
    }

    /** Represents a Backlog. */
    class Backlog {

        /**
         * Constructs a new Backlog.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.Backlog.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Backlog partition. */
        partition: number;

        /** Backlog entries. */
        entries: number;

        /** Backlog lagMs. */
        lagMs: number;

        /** Backlog firstSeq. */
        firstSeq: number;

        /** Backlog lastSeq. */
        lastSeq: number;

        /**
         * Encodes the specified Backlog message. Does not implicitly {@link shardlab.Backlog.verify|verify} messages.
         * @param message Backlog message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.Backlog.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Backlog message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.Backlog & shardlab.Backlog.$Shape} Backlog
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.Backlog & shardlab.Backlog.$Shape;
    }

    namespace Backlog {

        /** Properties of a Backlog. */
        interface $Properties {

            /** Backlog partition */
            partition?: number;

            /** Backlog entries */
            entries?: number;

            /** Backlog lagMs */
            lagMs?: number;

            /** Backlog firstSeq */
            firstSeq?: number;

            /** Backlog lastSeq */
            lastSeq?: number;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a Backlog. */
        type $Shape = shardlab.Backlog.$Properties;
    }

    /**
     * Properties of a DescribePeerRequest.
     * @deprecated Use shardlab.DescribePeerRequest.$Properties instead.
     */
    interface IDescribePeerRequest extends shardlab.DescribePeerRequest.$Properties {
    }

    /** Represents a DescribePeerRequest. */
    class DescribePeerRequest {

        /**
         * Constructs a new DescribePeerRequest.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.DescribePeerRequest.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** DescribePeerRequest settleMs. */
        settleMs: (number|null);

        /**
         * Encodes the specified DescribePeerRequest message. Does not implicitly {@link shardlab.DescribePeerRequest.verify|verify} messages.
         * @param message DescribePeerRequest message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.DescribePeerRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a DescribePeerRequest message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.DescribePeerRequest & shardlab.DescribePeerRequest.$Shape} DescribePeerRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.DescribePeerRequest & shardlab.DescribePeerRequest.$Shape;
    }

    namespace DescribePeerRequest {

        /** Properties of a DescribePeerRequest. */
        interface $Properties {

            /** DescribePeerRequest settleMs */
            settleMs?: (number|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a DescribePeerRequest. */
        type $Shape = shardlab.DescribePeerRequest.$Properties;
    }

    /**
     * Properties of a PeerDescription.
     * @deprecated Use shardlab.PeerDescription.$Properties instead.
     */
    interface IPeerDescription extends shardlab.PeerDescription.$Properties {
    }

    /** Represents a PeerDescription. */
    class PeerDescription {

        /**
         * Constructs a new PeerDescription.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.PeerDescription.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** PeerDescription json. */
        json: string;

        /**
         * Encodes the specified PeerDescription message. Does not implicitly {@link shardlab.PeerDescription.verify|verify} messages.
         * @param message PeerDescription message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.PeerDescription.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a PeerDescription message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.PeerDescription & shardlab.PeerDescription.$Shape} PeerDescription
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.PeerDescription & shardlab.PeerDescription.$Shape;
    }

    namespace PeerDescription {

        /** Properties of a PeerDescription. */
        interface $Properties {

            /** PeerDescription json */
            json?: string;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a PeerDescription. */
        type $Shape = shardlab.PeerDescription.$Properties;
    }

    /**
     * Properties of a LauncherIdentity.
     * @deprecated Use shardlab.LauncherIdentity.$Properties instead.
     */
    interface ILauncherIdentity extends shardlab.LauncherIdentity.$Properties {
    }

    /** Represents a LauncherIdentity. */
    class LauncherIdentity {

        /**
         * Constructs a new LauncherIdentity.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.LauncherIdentity.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** LauncherIdentity id. */
        id: string;

        /**
         * Encodes the specified LauncherIdentity message. Does not implicitly {@link shardlab.LauncherIdentity.verify|verify} messages.
         * @param message LauncherIdentity message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.LauncherIdentity.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a LauncherIdentity message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.LauncherIdentity & shardlab.LauncherIdentity.$Shape} LauncherIdentity
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.LauncherIdentity & shardlab.LauncherIdentity.$Shape;
    }

    namespace LauncherIdentity {

        /** Properties of a LauncherIdentity. */
        interface $Properties {

            /** LauncherIdentity id */
            id?: string;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a LauncherIdentity. */
        type $Shape = shardlab.LauncherIdentity.$Properties;
    }

    /**
     * Properties of an AddNodeRequest.
     * @deprecated Use shardlab.AddNodeRequest.$Properties instead.
     */
    interface IAddNodeRequest extends shardlab.AddNodeRequest.$Properties {
    }

    /** Represents an AddNodeRequest. */
    class AddNodeRequest {

        /**
         * Constructs a new AddNodeRequest.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.AddNodeRequest.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** AddNodeRequest zone. */
        zone: (string|null);

        /**
         * Encodes the specified AddNodeRequest message. Does not implicitly {@link shardlab.AddNodeRequest.verify|verify} messages.
         * @param message AddNodeRequest message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.AddNodeRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes an AddNodeRequest message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.AddNodeRequest & shardlab.AddNodeRequest.$Shape} AddNodeRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.AddNodeRequest & shardlab.AddNodeRequest.$Shape;
    }

    namespace AddNodeRequest {

        /** Properties of an AddNodeRequest. */
        interface $Properties {

            /** AddNodeRequest zone */
            zone?: (string|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of an AddNodeRequest. */
        type $Shape = shardlab.AddNodeRequest.$Properties;
    }

    /**
     * Properties of an AddedNode.
     * @deprecated Use shardlab.AddedNode.$Properties instead.
     */
    interface IAddedNode extends shardlab.AddedNode.$Properties {
    }

    /** Represents an AddedNode. */
    class AddedNode {

        /**
         * Constructs a new AddedNode.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.AddedNode.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** AddedNode id. */
        id: string;

        /**
         * Encodes the specified AddedNode message. Does not implicitly {@link shardlab.AddedNode.verify|verify} messages.
         * @param message AddedNode message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.AddedNode.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes an AddedNode message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.AddedNode & shardlab.AddedNode.$Shape} AddedNode
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.AddedNode & shardlab.AddedNode.$Shape;
    }

    namespace AddedNode {

        /** Properties of an AddedNode. */
        interface $Properties {

            /** AddedNode id */
            id?: string;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of an AddedNode. */
        type $Shape = shardlab.AddedNode.$Properties;
    }

    /**
     * Properties of a ControlRequest.
     * @deprecated Use shardlab.ControlRequest.$Properties instead.
     */
    interface IControlRequest extends shardlab.ControlRequest.$Properties {
    }

    /** Represents a ControlRequest. */
    class ControlRequest {

        /**
         * Constructs a new ControlRequest.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.ControlRequest.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** ControlRequest process. */
        process: string;

        /** ControlRequest action. */
        action: string;

        /** ControlRequest wipe. */
        wipe: boolean;

        /** ControlRequest force. */
        force: boolean;

        /** ControlRequest wait. */
        wait: boolean;

        /**
         * Encodes the specified ControlRequest message. Does not implicitly {@link shardlab.ControlRequest.verify|verify} messages.
         * @param message ControlRequest message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.ControlRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a ControlRequest message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.ControlRequest & shardlab.ControlRequest.$Shape} ControlRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.ControlRequest & shardlab.ControlRequest.$Shape;
    }

    namespace ControlRequest {

        /** Properties of a ControlRequest. */
        interface $Properties {

            /** ControlRequest process */
            process?: string;

            /** ControlRequest action */
            action?: string;

            /** ControlRequest wipe */
            wipe?: boolean;

            /** ControlRequest force */
            force?: boolean;

            /** ControlRequest wait */
            wait?: boolean;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a ControlRequest. */
        type $Shape = shardlab.ControlRequest.$Properties;
    }

    /**
     * Properties of an ApplyFaultRequest.
     * @deprecated Use shardlab.ApplyFaultRequest.$Properties instead.
     */
    interface IApplyFaultRequest extends shardlab.ApplyFaultRequest.$Properties {
    }

    /** Represents an ApplyFaultRequest. */
    class ApplyFaultRequest {

        /**
         * Constructs a new ApplyFaultRequest.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.ApplyFaultRequest.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** ApplyFaultRequest json. */
        json: string;

        /** ApplyFaultRequest forMs. */
        forMs: (number|null);

        /**
         * Encodes the specified ApplyFaultRequest message. Does not implicitly {@link shardlab.ApplyFaultRequest.verify|verify} messages.
         * @param message ApplyFaultRequest message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.ApplyFaultRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes an ApplyFaultRequest message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.ApplyFaultRequest & shardlab.ApplyFaultRequest.$Shape} ApplyFaultRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.ApplyFaultRequest & shardlab.ApplyFaultRequest.$Shape;
    }

    namespace ApplyFaultRequest {

        /** Properties of an ApplyFaultRequest. */
        interface $Properties {

            /** ApplyFaultRequest json */
            json?: string;

            /** ApplyFaultRequest forMs */
            forMs?: (number|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of an ApplyFaultRequest. */
        type $Shape = shardlab.ApplyFaultRequest.$Properties;
    }

    /**
     * Properties of an AppliedFault.
     * @deprecated Use shardlab.AppliedFault.$Properties instead.
     */
    interface IAppliedFault extends shardlab.AppliedFault.$Properties {
    }

    /** Represents an AppliedFault. */
    class AppliedFault {

        /**
         * Constructs a new AppliedFault.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.AppliedFault.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** AppliedFault id. */
        id: number;

        /** AppliedFault json. */
        json: string;

        /** AppliedFault description. */
        description: string;

        /** AppliedFault lasting. */
        lasting: boolean;

        /**
         * Encodes the specified AppliedFault message. Does not implicitly {@link shardlab.AppliedFault.verify|verify} messages.
         * @param message AppliedFault message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.AppliedFault.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes an AppliedFault message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.AppliedFault & shardlab.AppliedFault.$Shape} AppliedFault
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.AppliedFault & shardlab.AppliedFault.$Shape;
    }

    namespace AppliedFault {

        /** Properties of an AppliedFault. */
        interface $Properties {

            /** AppliedFault id */
            id?: number;

            /** AppliedFault json */
            json?: string;

            /** AppliedFault description */
            description?: string;

            /** AppliedFault lasting */
            lasting?: boolean;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of an AppliedFault. */
        type $Shape = shardlab.AppliedFault.$Properties;
    }

    /**
     * Properties of an AppliedFaults.
     * @deprecated Use shardlab.AppliedFaults.$Properties instead.
     */
    interface IAppliedFaults extends shardlab.AppliedFaults.$Properties {
    }

    /** Represents an AppliedFaults. */
    class AppliedFaults {

        /**
         * Constructs a new AppliedFaults.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.AppliedFaults.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** AppliedFaults faults. */
        faults: shardlab.AppliedFault[];

        /**
         * Encodes the specified AppliedFaults message. Does not implicitly {@link shardlab.AppliedFaults.verify|verify} messages.
         * @param message AppliedFaults message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.AppliedFaults.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes an AppliedFaults message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.AppliedFaults & shardlab.AppliedFaults.$Shape} AppliedFaults
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.AppliedFaults & shardlab.AppliedFaults.$Shape;
    }

    namespace AppliedFaults {

        /** Properties of an AppliedFaults. */
        interface $Properties {

            /** AppliedFaults faults */
            faults?: shardlab.AppliedFault.$Properties[];

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of an AppliedFaults. */
        type $Shape = shardlab.AppliedFaults.$Properties;
    }

    /**
     * Properties of an UndoFaultsRequest.
     * @deprecated Use shardlab.UndoFaultsRequest.$Properties instead.
     */
    interface IUndoFaultsRequest extends shardlab.UndoFaultsRequest.$Properties {
    }

    /** Represents an UndoFaultsRequest. */
    class UndoFaultsRequest {

        /**
         * Constructs a new UndoFaultsRequest.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.UndoFaultsRequest.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** UndoFaultsRequest id. */
        id: (number|null);

        /**
         * Encodes the specified UndoFaultsRequest message. Does not implicitly {@link shardlab.UndoFaultsRequest.verify|verify} messages.
         * @param message UndoFaultsRequest message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.UndoFaultsRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes an UndoFaultsRequest message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.UndoFaultsRequest & shardlab.UndoFaultsRequest.$Shape} UndoFaultsRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.UndoFaultsRequest & shardlab.UndoFaultsRequest.$Shape;
    }

    namespace UndoFaultsRequest {

        /** Properties of an UndoFaultsRequest. */
        interface $Properties {

            /** UndoFaultsRequest id */
            id?: (number|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of an UndoFaultsRequest. */
        type $Shape = shardlab.UndoFaultsRequest.$Properties;
    }

    /**
     * Properties of a QuotaRequest.
     * @deprecated Use shardlab.QuotaRequest.$Properties instead.
     */
    interface IQuotaRequest extends shardlab.QuotaRequest.$Properties {
    }

    /** Represents a QuotaRequest. */
    class QuotaRequest {

        /**
         * Constructs a new QuotaRequest.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.QuotaRequest.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** QuotaRequest user. */
        user: string;

        /** QuotaRequest write. */
        write: boolean;

        /** QuotaRequest wanted. */
        wanted: number;

        /** QuotaRequest least. */
        least: number;

        /**
         * Encodes the specified QuotaRequest message. Does not implicitly {@link shardlab.QuotaRequest.verify|verify} messages.
         * @param message QuotaRequest message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.QuotaRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a QuotaRequest message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.QuotaRequest & shardlab.QuotaRequest.$Shape} QuotaRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.QuotaRequest & shardlab.QuotaRequest.$Shape;
    }

    namespace QuotaRequest {

        /** Properties of a QuotaRequest. */
        interface $Properties {

            /** QuotaRequest user */
            user?: string;

            /** QuotaRequest write */
            write?: boolean;

            /** QuotaRequest wanted */
            wanted?: number;

            /** QuotaRequest least */
            least?: number;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a QuotaRequest. */
        type $Shape = shardlab.QuotaRequest.$Properties;
    }

    /**
     * Properties of a QuotaGrant.
     * @deprecated Use shardlab.QuotaGrant.$Properties instead.
     */
    interface IQuotaGrant extends shardlab.QuotaGrant.$Properties {
    }

    /** Represents a QuotaGrant. */
    class QuotaGrant {

        /**
         * Constructs a new QuotaGrant.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.QuotaGrant.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** QuotaGrant records. */
        records: number;

        /**
         * Encodes the specified QuotaGrant message. Does not implicitly {@link shardlab.QuotaGrant.verify|verify} messages.
         * @param message QuotaGrant message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.QuotaGrant.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a QuotaGrant message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.QuotaGrant & shardlab.QuotaGrant.$Shape} QuotaGrant
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.QuotaGrant & shardlab.QuotaGrant.$Shape;
    }

    namespace QuotaGrant {

        /** Properties of a QuotaGrant. */
        interface $Properties {

            /** QuotaGrant records */
            records?: number;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a QuotaGrant. */
        type $Shape = shardlab.QuotaGrant.$Properties;
    }

    /**
     * Properties of a Value.
     * @deprecated Use shardlab.Value.$Properties instead.
     */
    interface IValue extends shardlab.Value.$Properties {
    }

    /** Represents a Value. */
    class Value {

        /**
         * Constructs a new Value.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.Value.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Value boolean. */
        boolean: (boolean|null);

        /** Value integer. */
        integer: (Long|null);

        /** Value real. */
        real: (number|null);

        /** Value text. */
        text: (string|null);

        /** Value blob. */
        blob: (Buffer|null);

        /** Value list. */
        list: (shardlab.ValueList|null);

        /** Value map. */
        map: (shardlab.ValueMap|null);

        /** Value type. */
        type: string;

        /** Value kind. */
        kind?: ("boolean"|"integer"|"real"|"text"|"blob"|"list"|"map");

        /**
         * Encodes the specified Value message. Does not implicitly {@link shardlab.Value.verify|verify} messages.
         * @param message Value message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.Value.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Value message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.Value & shardlab.Value.$Shape} Value
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.Value & shardlab.Value.$Shape;
    }

    namespace Value {

        /** Properties of a Value. */
        interface $Properties {

            /** Value boolean */
            boolean?: (boolean|null);

            /** Value integer */
            integer?: (Long|null);

            /** Value real */
            real?: (number|null);

            /** Value text */
            text?: (string|null);

            /** Value blob */
            blob?: (Buffer|null);

            /** Value list */
            list?: (shardlab.ValueList.$Properties|null);

            /** Value map */
            map?: (shardlab.ValueMap.$Properties|null);

            /** Value type */
            type?: string;

            /** Value kind */
            kind?: ("boolean"|"integer"|"real"|"text"|"blob"|"list"|"map");

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Narrowed shape of a Value. */
        type $Shape = {
          boolean?: boolean|null;
          integer?: Long|null;
          real?: number|null;
          text?: string|null;
          blob?: Buffer|null;
          list?: shardlab.ValueList.$Shape|null;
          map?: shardlab.ValueMap.$Shape|null;
          type?: string;
          $unknowns?: Buffer[];
        } & (
          ({ kind?: undefined; boolean?: null; integer?: null; real?: null; text?: null; blob?: null; list?: null; map?: null }|{ kind?: "boolean"; boolean: boolean; integer?: null; real?: null; text?: null; blob?: null; list?: null; map?: null }|{ kind?: "integer"; boolean?: null; integer: Long; real?: null; text?: null; blob?: null; list?: null; map?: null }|{ kind?: "real"; boolean?: null; integer?: null; real: number; text?: null; blob?: null; list?: null; map?: null }|{ kind?: "text"; boolean?: null; integer?: null; real?: null; text: string; blob?: null; list?: null; map?: null }|{ kind?: "blob"; boolean?: null; integer?: null; real?: null; text?: null; blob: Buffer; list?: null; map?: null }|{ kind?: "list"; boolean?: null; integer?: null; real?: null; text?: null; blob?: null; list: shardlab.ValueList.$Shape; map?: null }|{ kind?: "map"; boolean?: null; integer?: null; real?: null; text?: null; blob?: null; list?: null; map: shardlab.ValueMap.$Shape })
        );
    }

    /**
     * Properties of a ValueList.
     * @deprecated Use shardlab.ValueList.$Properties instead.
     */
    interface IValueList extends shardlab.ValueList.$Properties {
    }

    /** Represents a ValueList. */
    class ValueList {

        /**
         * Constructs a new ValueList.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.ValueList.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** ValueList items. */
        items: shardlab.Value[];

        /**
         * Encodes the specified ValueList message. Does not implicitly {@link shardlab.ValueList.verify|verify} messages.
         * @param message ValueList message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.ValueList.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a ValueList message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.ValueList & shardlab.ValueList.$Shape} ValueList
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.ValueList & shardlab.ValueList.$Shape;
    }

    namespace ValueList {

        /** Properties of a ValueList. */
        interface $Properties {

            /** ValueList items */
            items?: shardlab.Value.$Properties[];

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a ValueList. */
        type $Shape = {
          items?: shardlab.Value.$Shape[];
          $unknowns?: Buffer[];
        };
    }

    /**
     * Properties of a ValueMap.
     * @deprecated Use shardlab.ValueMap.$Properties instead.
     */
    interface IValueMap extends shardlab.ValueMap.$Properties {
    }

    /** Represents a ValueMap. */
    class ValueMap {

        /**
         * Constructs a new ValueMap.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.ValueMap.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** ValueMap keys. */
        keys: shardlab.Value[];

        /** ValueMap values. */
        values: shardlab.Value[];

        /**
         * Encodes the specified ValueMap message. Does not implicitly {@link shardlab.ValueMap.verify|verify} messages.
         * @param message ValueMap message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.ValueMap.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a ValueMap message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.ValueMap & shardlab.ValueMap.$Shape} ValueMap
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.ValueMap & shardlab.ValueMap.$Shape;
    }

    namespace ValueMap {

        /** Properties of a ValueMap. */
        interface $Properties {

            /** ValueMap keys */
            keys?: shardlab.Value.$Properties[];

            /** ValueMap values */
            values?: shardlab.Value.$Properties[];

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a ValueMap. */
        type $Shape = {
          keys?: shardlab.Value.$Shape[];
          values?: shardlab.Value.$Shape[];
          $unknowns?: Buffer[];
        };
    }

    /**
     * Properties of a Bin.
     * @deprecated Use shardlab.Bin.$Properties instead.
     */
    interface IBin extends shardlab.Bin.$Properties {
    }

    /** Represents a Bin. */
    class Bin {

        /**
         * Constructs a new Bin.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.Bin.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Bin name. */
        name: string;

        /** Bin value. */
        value: (shardlab.Value|null);

        /**
         * Encodes the specified Bin message. Does not implicitly {@link shardlab.Bin.verify|verify} messages.
         * @param message Bin message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.Bin.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Bin message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.Bin & shardlab.Bin.$Shape} Bin
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.Bin & shardlab.Bin.$Shape;
    }

    namespace Bin {

        /** Properties of a Bin. */
        interface $Properties {

            /** Bin name */
            name?: string;

            /** Bin value */
            value?: (shardlab.Value.$Properties|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a Bin. */
        type $Shape = {
          name?: string;
          value?: shardlab.Value.$Shape|null;
          $unknowns?: Buffer[];
        };
    }

    /**
     * Properties of a Record.
     * @deprecated Use shardlab.Record.$Properties instead.
     */
    interface IRecord extends shardlab.Record.$Properties {
    }

    /** Represents a Record. */
    class Record {

        /**
         * Constructs a new Record.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.Record.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Record namespace. */
        namespace: string;

        /** Record set. */
        set: string;

        /** Record key. */
        key: (shardlab.Value|null);

        /** Record digest. */
        digest: Buffer;

        /** Record generation. */
        generation: number;

        /** Record lastUpdateMs. */
        lastUpdateMs: number;

        /** Record expiryMs. */
        expiryMs: number;

        /** Record bins. */
        bins: shardlab.Bin[];

        /** Record sortKey. */
        sortKey: (shardlab.Value|null);

        /**
         * Encodes the specified Record message. Does not implicitly {@link shardlab.Record.verify|verify} messages.
         * @param message Record message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.Record.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Record message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.Record & shardlab.Record.$Shape} Record
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.Record & shardlab.Record.$Shape;
    }

    namespace Record {

        /** Properties of a Record. */
        interface $Properties {

            /** Record namespace */
            namespace?: string;

            /** Record set */
            set?: string;

            /** Record key */
            key?: (shardlab.Value.$Properties|null);

            /** Record digest */
            digest?: Buffer;

            /** Record generation */
            generation?: number;

            /** Record lastUpdateMs */
            lastUpdateMs?: number;

            /** Record expiryMs */
            expiryMs?: number;

            /** Record bins */
            bins?: shardlab.Bin.$Properties[];

            /** Record sortKey */
            sortKey?: (shardlab.Value.$Properties|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a Record. */
        type $Shape = {
          namespace?: string;
          set?: string;
          key?: shardlab.Value.$Shape|null;
          digest?: Buffer;
          generation?: number;
          lastUpdateMs?: number;
          expiryMs?: number;
          bins?: shardlab.Bin.$Shape[];
          sortKey?: shardlab.Value.$Shape|null;
          $unknowns?: Buffer[];
        };
    }

    /**
     * Properties of a PartitionCursor.
     * @deprecated Use shardlab.PartitionCursor.$Properties instead.
     */
    interface IPartitionCursor extends shardlab.PartitionCursor.$Properties {
    }

    /** Represents a PartitionCursor. */
    class PartitionCursor {

        /**
         * Constructs a new PartitionCursor.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.PartitionCursor.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** PartitionCursor partition. */
        partition: number;

        /** PartitionCursor after. */
        after: Buffer;

        /**
         * Encodes the specified PartitionCursor message. Does not implicitly {@link shardlab.PartitionCursor.verify|verify} messages.
         * @param message PartitionCursor message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.PartitionCursor.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a PartitionCursor message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.PartitionCursor & shardlab.PartitionCursor.$Shape} PartitionCursor
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.PartitionCursor & shardlab.PartitionCursor.$Shape;
    }

    namespace PartitionCursor {

        /** Properties of a PartitionCursor. */
        interface $Properties {

            /** PartitionCursor partition */
            partition?: number;

            /** PartitionCursor after */
            after?: Buffer;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a PartitionCursor. */
        type $Shape = shardlab.PartitionCursor.$Properties;
    }

    /**
     * Properties of a ScanCursor.
     * @deprecated Use shardlab.ScanCursor.$Properties instead.
     */
    interface IScanCursor extends shardlab.ScanCursor.$Properties {
    }

    /** Represents a ScanCursor. */
    class ScanCursor {

        /**
         * Constructs a new ScanCursor.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.ScanCursor.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** ScanCursor clusterId. */
        clusterId: string;

        /** ScanCursor spec. */
        spec: string;

        /** ScanCursor partitions. */
        partitions: number;

        /** ScanCursor watermark. */
        watermark: number;

        /** ScanCursor finished. */
        finished: Buffer;

        /** ScanCursor positions. */
        positions: shardlab.PartitionCursor[];

        /** ScanCursor definition. */
        definition: number;

        /**
         * Encodes the specified ScanCursor message. Does not implicitly {@link shardlab.ScanCursor.verify|verify} messages.
         * @param message ScanCursor message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.ScanCursor.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a ScanCursor message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.ScanCursor & shardlab.ScanCursor.$Shape} ScanCursor
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.ScanCursor & shardlab.ScanCursor.$Shape;
    }

    namespace ScanCursor {

        /** Properties of a ScanCursor. */
        interface $Properties {

            /** ScanCursor clusterId */
            clusterId?: string;

            /** ScanCursor spec */
            spec?: string;

            /** ScanCursor partitions */
            partitions?: number;

            /** ScanCursor watermark */
            watermark?: number;

            /** ScanCursor finished */
            finished?: Buffer;

            /** ScanCursor positions */
            positions?: shardlab.PartitionCursor.$Properties[];

            /** ScanCursor definition */
            definition?: number;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a ScanCursor. */
        type $Shape = shardlab.ScanCursor.$Properties;
    }

    /**
     * Properties of a ScanRequest.
     * @deprecated Use shardlab.ScanRequest.$Properties instead.
     */
    interface IScanRequest extends shardlab.ScanRequest.$Properties {
    }

    /** Represents a ScanRequest. */
    class ScanRequest {

        /**
         * Constructs a new ScanRequest.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.ScanRequest.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** ScanRequest namespace. */
        namespace: string;

        /** ScanRequest set. */
        set: string;

        /** ScanRequest partitions. */
        partitions: shardlab.PartitionCursor[];

        /** ScanRequest limit. */
        limit: number;

        /** ScanRequest packed. */
        packed: boolean;

        /** ScanRequest clusterId. */
        clusterId: string;

        /** ScanRequest filter. */
        filter: string;

        /** ScanRequest bins. */
        bins: (shardlab.BinChoice|null);

        /** ScanRequest countOnly. */
        countOnly: boolean;

        /** ScanRequest key. */
        key: (shardlab.Value|null);

        /** ScanRequest index. */
        index: string;

        /** ScanRequest condition. */
        condition: (shardlab.KeyCondition|null);

        /** ScanRequest descending. */
        descending: boolean;

        /** ScanRequest allBins. */
        allBins: boolean;

        /** ScanRequest consistent. */
        consistent: boolean;

        /** ScanRequest terms. */
        terms: (shardlab.ScanTerms|null);

        /**
         * Encodes the specified ScanRequest message. Does not implicitly {@link shardlab.ScanRequest.verify|verify} messages.
         * @param message ScanRequest message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.ScanRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a ScanRequest message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.ScanRequest & shardlab.ScanRequest.$Shape} ScanRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.ScanRequest & shardlab.ScanRequest.$Shape;
    }

    namespace ScanRequest {

        /** Properties of a ScanRequest. */
        interface $Properties {

            /** ScanRequest namespace */
            namespace?: string;

            /** ScanRequest set */
            set?: string;

            /** ScanRequest partitions */
            partitions?: shardlab.PartitionCursor.$Properties[];

            /** ScanRequest limit */
            limit?: number;

            /** ScanRequest packed */
            packed?: boolean;

            /** ScanRequest clusterId */
            clusterId?: string;

            /** ScanRequest filter */
            filter?: string;

            /** ScanRequest bins */
            bins?: (shardlab.BinChoice.$Properties|null);

            /** ScanRequest countOnly */
            countOnly?: boolean;

            /** ScanRequest key */
            key?: (shardlab.Value.$Properties|null);

            /** ScanRequest index */
            index?: string;

            /** ScanRequest condition */
            condition?: (shardlab.KeyCondition.$Properties|null);

            /** ScanRequest descending */
            descending?: boolean;

            /** ScanRequest allBins */
            allBins?: boolean;

            /** ScanRequest consistent */
            consistent?: boolean;

            /** ScanRequest terms */
            terms?: (shardlab.ScanTerms.$Properties|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a ScanRequest. */
        type $Shape = {
          namespace?: string;
          set?: string;
          partitions?: shardlab.PartitionCursor.$Shape[];
          limit?: number;
          packed?: boolean;
          clusterId?: string;
          filter?: string;
          bins?: shardlab.BinChoice.$Shape|null;
          countOnly?: boolean;
          key?: shardlab.Value.$Shape|null;
          index?: string;
          condition?: shardlab.KeyCondition.$Shape|null;
          descending?: boolean;
          allBins?: boolean;
          consistent?: boolean;
          terms?: shardlab.ScanTerms.$Shape|null;
          $unknowns?: Buffer[];
        };
    }

    /**
     * Properties of a KeyCondition.
     * @deprecated Use shardlab.KeyCondition.$Properties instead.
     */
    interface IKeyCondition extends shardlab.KeyCondition.$Properties {
    }

    /** Represents a KeyCondition. */
    class KeyCondition {

        /**
         * Constructs a new KeyCondition.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.KeyCondition.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** KeyCondition operator. */
        operator: string;

        /** KeyCondition values. */
        values: shardlab.Value[];

        /**
         * Encodes the specified KeyCondition message. Does not implicitly {@link shardlab.KeyCondition.verify|verify} messages.
         * @param message KeyCondition message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.KeyCondition.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a KeyCondition message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.KeyCondition & shardlab.KeyCondition.$Shape} KeyCondition
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.KeyCondition & shardlab.KeyCondition.$Shape;
    }

    namespace KeyCondition {

        /** Properties of a KeyCondition. */
        interface $Properties {

            /** KeyCondition operator */
            operator?: string;

            /** KeyCondition values */
            values?: shardlab.Value.$Properties[];

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a KeyCondition. */
        type $Shape = {
          operator?: string;
          values?: shardlab.Value.$Shape[];
          $unknowns?: Buffer[];
        };
    }

    /**
     * Properties of a BinChoice.
     * @deprecated Use shardlab.BinChoice.$Properties instead.
     */
    interface IBinChoice extends shardlab.BinChoice.$Properties {
    }

    /** Represents a BinChoice. */
    class BinChoice {

        /**
         * Constructs a new BinChoice.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.BinChoice.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** BinChoice names. */
        names: string[];

        /**
         * Encodes the specified BinChoice message. Does not implicitly {@link shardlab.BinChoice.verify|verify} messages.
         * @param message BinChoice message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.BinChoice.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a BinChoice message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.BinChoice & shardlab.BinChoice.$Shape} BinChoice
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.BinChoice & shardlab.BinChoice.$Shape;
    }

    namespace BinChoice {

        /** Properties of a BinChoice. */
        interface $Properties {

            /** BinChoice names */
            names?: string[];

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a BinChoice. */
        type $Shape = shardlab.BinChoice.$Properties;
    }

    /**
     * Properties of a ScanFrame.
     * @deprecated Use shardlab.ScanFrame.$Properties instead.
     */
    interface IScanFrame extends shardlab.ScanFrame.$Properties {
    }

    /** Represents a ScanFrame. */
    class ScanFrame {

        /**
         * Constructs a new ScanFrame.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.ScanFrame.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** ScanFrame segments. */
        segments: shardlab.Segment[];

        /** ScanFrame terms. */
        terms: (shardlab.ScanTerms|null);

        /**
         * Encodes the specified ScanFrame message. Does not implicitly {@link shardlab.ScanFrame.verify|verify} messages.
         * @param message ScanFrame message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.ScanFrame.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a ScanFrame message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.ScanFrame & shardlab.ScanFrame.$Shape} ScanFrame
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.ScanFrame & shardlab.ScanFrame.$Shape;
    }

    namespace ScanFrame {

        /** Properties of a ScanFrame. */
        interface $Properties {

            /** ScanFrame segments */
            segments?: shardlab.Segment.$Properties[];

            /** ScanFrame terms */
            terms?: (shardlab.ScanTerms.$Properties|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a ScanFrame. */
        type $Shape = {
          segments?: shardlab.Segment.$Shape[];
          terms?: shardlab.ScanTerms.$Shape|null;
          $unknowns?: Buffer[];
        };
    }

    /**
     * Properties of a Segment.
     * @deprecated Use shardlab.Segment.$Properties instead.
     */
    interface ISegment extends shardlab.Segment.$Properties {
    }

    /** Represents a Segment. */
    class Segment {

        /**
         * Constructs a new Segment.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.Segment.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Segment partition. */
        partition: number;

        /** Segment status. */
        status: shardlab.Segment.Status;

        /** Segment from. */
        from: Buffer;

        /** Segment to. */
        to: Buffer;

        /** Segment count. */
        count: number;

        /** Segment records. */
        records: shardlab.Record[];

        /** Segment rows. */
        rows: Buffer;

        /** Segment epoch. */
        epoch: number;

        /** Segment filteredOut. */
        filteredOut: number;

        /** Segment positions. */
        positions: Buffer[];

        /** Segment definition. */
        definition: number;

        /**
         * Encodes the specified Segment message. Does not implicitly {@link shardlab.Segment.verify|verify} messages.
         * @param message Segment message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.Segment.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Segment message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.Segment & shardlab.Segment.$Shape} Segment
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.Segment & shardlab.Segment.$Shape;
    }

    namespace Segment {

        /** Properties of a Segment. */
        interface $Properties {

            /** Segment partition */
            partition?: number;

            /** Segment status */
            status?: shardlab.Segment.Status;

            /** Segment from */
            from?: Buffer;

            /** Segment to */
            to?: Buffer;

            /** Segment count */
            count?: number;

            /** Segment records */
            records?: shardlab.Record.$Properties[];

            /** Segment rows */
            rows?: Buffer;

            /** Segment epoch */
            epoch?: number;

            /** Segment filteredOut */
            filteredOut?: number;

            /** Segment positions */
            positions?: Buffer[];

            /** Segment definition */
            definition?: number;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a Segment. */
        type $Shape = {
          partition?: number;
          status?: shardlab.Segment.Status;
          from?: Buffer;
          to?: Buffer;
          count?: number;
          records?: shardlab.Record.$Shape[];
          rows?: Buffer;
          epoch?: number;
          filteredOut?: number;
          positions?: Buffer[];
          definition?: number;
          $unknowns?: Buffer[];
        };

        /** Status enum. */
        enum Status {

            /** MORE value */
            MORE = 0,

            /** DONE value */
            DONE = 1,

            /** MOVED value */
            MOVED = 2
        }
    }

    /**
     * Properties of a RequestId.
     * @deprecated Use shardlab.RequestId.$Properties instead.
     */
    interface IRequestId extends shardlab.RequestId.$Properties {
    }

    /** Represents a RequestId. */
    class RequestId {

        /**
         * Constructs a new RequestId.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.RequestId.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** RequestId client. */
        client: Buffer;

        /** RequestId sequence. */
        sequence: number;

        /** RequestId stampMs. */
        stampMs: number;

        /**
         * Encodes the specified RequestId message. Does not implicitly {@link shardlab.RequestId.verify|verify} messages.
         * @param message RequestId message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.RequestId.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a RequestId message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.RequestId & shardlab.RequestId.$Shape} RequestId
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.RequestId & shardlab.RequestId.$Shape;
    }

    namespace RequestId {

        /** Properties of a RequestId. */
        interface $Properties {

            /** RequestId client */
            client?: Buffer;

            /** RequestId sequence */
            sequence?: number;

            /** RequestId stampMs */
            stampMs?: number;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a RequestId. */
        type $Shape = shardlab.RequestId.$Properties;
    }

    /**
     * Properties of a GetRequest.
     * @deprecated Use shardlab.GetRequest.$Properties instead.
     */
    interface IGetRequest extends shardlab.GetRequest.$Properties {
    }

    /** Represents a GetRequest. */
    class GetRequest {

        /**
         * Constructs a new GetRequest.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.GetRequest.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** GetRequest namespace. */
        namespace: string;

        /** GetRequest set. */
        set: string;

        /** GetRequest key. */
        key: (shardlab.Value|null);

        /** GetRequest sortKey. */
        sortKey: (shardlab.Value|null);

        /**
         * Encodes the specified GetRequest message. Does not implicitly {@link shardlab.GetRequest.verify|verify} messages.
         * @param message GetRequest message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.GetRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a GetRequest message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.GetRequest & shardlab.GetRequest.$Shape} GetRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.GetRequest & shardlab.GetRequest.$Shape;
    }

    namespace GetRequest {

        /** Properties of a GetRequest. */
        interface $Properties {

            /** GetRequest namespace */
            namespace?: string;

            /** GetRequest set */
            set?: string;

            /** GetRequest key */
            key?: (shardlab.Value.$Properties|null);

            /** GetRequest sortKey */
            sortKey?: (shardlab.Value.$Properties|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a GetRequest. */
        type $Shape = {
          namespace?: string;
          set?: string;
          key?: shardlab.Value.$Shape|null;
          sortKey?: shardlab.Value.$Shape|null;
          $unknowns?: Buffer[];
        };
    }

    /**
     * Properties of a PutRequest.
     * @deprecated Use shardlab.PutRequest.$Properties instead.
     */
    interface IPutRequest extends shardlab.PutRequest.$Properties {
    }

    /** Represents a PutRequest. */
    class PutRequest {

        /**
         * Constructs a new PutRequest.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.PutRequest.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** PutRequest namespace. */
        namespace: string;

        /** PutRequest set. */
        set: string;

        /** PutRequest key. */
        key: (shardlab.Value|null);

        /** PutRequest bins. */
        bins: shardlab.Bin[];

        /** PutRequest policy. */
        policy: (shardlab.WritePolicy|null);

        /** PutRequest id. */
        id: (shardlab.RequestId|null);

        /**
         * Encodes the specified PutRequest message. Does not implicitly {@link shardlab.PutRequest.verify|verify} messages.
         * @param message PutRequest message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.PutRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a PutRequest message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.PutRequest & shardlab.PutRequest.$Shape} PutRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.PutRequest & shardlab.PutRequest.$Shape;
    }

    namespace PutRequest {

        /** Properties of a PutRequest. */
        interface $Properties {

            /** PutRequest namespace */
            namespace?: string;

            /** PutRequest set */
            set?: string;

            /** PutRequest key */
            key?: (shardlab.Value.$Properties|null);

            /** PutRequest bins */
            bins?: shardlab.Bin.$Properties[];

            /** PutRequest policy */
            policy?: (shardlab.WritePolicy.$Properties|null);

            /** PutRequest id */
            id?: (shardlab.RequestId.$Properties|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a PutRequest. */
        type $Shape = {
          namespace?: string;
          set?: string;
          key?: shardlab.Value.$Shape|null;
          bins?: shardlab.Bin.$Shape[];
          policy?: shardlab.WritePolicy.$Shape|null;
          id?: shardlab.RequestId.$Shape|null;
          $unknowns?: Buffer[];
        };
    }

    /**
     * Properties of a DeleteRequest.
     * @deprecated Use shardlab.DeleteRequest.$Properties instead.
     */
    interface IDeleteRequest extends shardlab.DeleteRequest.$Properties {
    }

    /** Represents a DeleteRequest. */
    class DeleteRequest {

        /**
         * Constructs a new DeleteRequest.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.DeleteRequest.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** DeleteRequest namespace. */
        namespace: string;

        /** DeleteRequest set. */
        set: string;

        /** DeleteRequest key. */
        key: (shardlab.Value|null);

        /** DeleteRequest policy. */
        policy: (shardlab.WritePolicy|null);

        /** DeleteRequest id. */
        id: (shardlab.RequestId|null);

        /** DeleteRequest sortKey. */
        sortKey: (shardlab.Value|null);

        /**
         * Encodes the specified DeleteRequest message. Does not implicitly {@link shardlab.DeleteRequest.verify|verify} messages.
         * @param message DeleteRequest message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.DeleteRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a DeleteRequest message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.DeleteRequest & shardlab.DeleteRequest.$Shape} DeleteRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.DeleteRequest & shardlab.DeleteRequest.$Shape;
    }

    namespace DeleteRequest {

        /** Properties of a DeleteRequest. */
        interface $Properties {

            /** DeleteRequest namespace */
            namespace?: string;

            /** DeleteRequest set */
            set?: string;

            /** DeleteRequest key */
            key?: (shardlab.Value.$Properties|null);

            /** DeleteRequest policy */
            policy?: (shardlab.WritePolicy.$Properties|null);

            /** DeleteRequest id */
            id?: (shardlab.RequestId.$Properties|null);

            /** DeleteRequest sortKey */
            sortKey?: (shardlab.Value.$Properties|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a DeleteRequest. */
        type $Shape = {
          namespace?: string;
          set?: string;
          key?: shardlab.Value.$Shape|null;
          policy?: shardlab.WritePolicy.$Shape|null;
          id?: shardlab.RequestId.$Shape|null;
          sortKey?: shardlab.Value.$Shape|null;
          $unknowns?: Buffer[];
        };
    }

    /**
     * Properties of a WritePolicy.
     * @deprecated Use shardlab.WritePolicy.$Properties instead.
     */
    interface IWritePolicy extends shardlab.WritePolicy.$Properties {
    }

    /** Represents a WritePolicy. */
    class WritePolicy {

        /**
         * Constructs a new WritePolicy.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.WritePolicy.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** WritePolicy generation. */
        generation: (number|null);

        /** WritePolicy ttl. */
        ttl: number;

        /** WritePolicy restores. */
        restores: boolean;

        /**
         * Encodes the specified WritePolicy message. Does not implicitly {@link shardlab.WritePolicy.verify|verify} messages.
         * @param message WritePolicy message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.WritePolicy.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a WritePolicy message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.WritePolicy & shardlab.WritePolicy.$Shape} WritePolicy
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.WritePolicy & shardlab.WritePolicy.$Shape;
    }

    namespace WritePolicy {

        /** Properties of a WritePolicy. */
        interface $Properties {

            /** WritePolicy generation */
            generation?: (number|null);

            /** WritePolicy ttl */
            ttl?: number;

            /** WritePolicy restores */
            restores?: boolean;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a WritePolicy. */
        type $Shape = shardlab.WritePolicy.$Properties;
    }

    /**
     * Properties of a WriteResult.
     * @deprecated Use shardlab.WriteResult.$Properties instead.
     */
    interface IWriteResult extends shardlab.WriteResult.$Properties {
    }

    /** Represents a WriteResult. */
    class WriteResult {

        /**
         * Constructs a new WriteResult.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.WriteResult.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** WriteResult generation. */
        generation: number;

        /** WriteResult existed. */
        existed: boolean;

        /**
         * Encodes the specified WriteResult message. Does not implicitly {@link shardlab.WriteResult.verify|verify} messages.
         * @param message WriteResult message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.WriteResult.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a WriteResult message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.WriteResult & shardlab.WriteResult.$Shape} WriteResult
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.WriteResult & shardlab.WriteResult.$Shape;
    }

    namespace WriteResult {

        /** Properties of a WriteResult. */
        interface $Properties {

            /** WriteResult generation */
            generation?: number;

            /** WriteResult existed */
            existed?: boolean;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a WriteResult. */
        type $Shape = shardlab.WriteResult.$Properties;
    }

    /**
     * Properties of a Requests.
     * @deprecated Use shardlab.Requests.$Properties instead.
     */
    interface IRequests extends shardlab.Requests.$Properties {
    }

    /** Represents a Requests. */
    class Requests {

        /**
         * Constructs a new Requests.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.Requests.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Requests clusterId. */
        clusterId: string;

        /** Requests requests. */
        requests: shardlab.Request[];

        /**
         * Encodes the specified Requests message. Does not implicitly {@link shardlab.Requests.verify|verify} messages.
         * @param message Requests message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.Requests.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Requests message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.Requests & shardlab.Requests.$Shape} Requests
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.Requests & shardlab.Requests.$Shape;
    }

    namespace Requests {

        /** Properties of a Requests. */
        interface $Properties {

            /** Requests clusterId */
            clusterId?: string;

            /** Requests requests */
            requests?: shardlab.Request.$Properties[];

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a Requests. */
        type $Shape = {
          clusterId?: string;
          requests?: shardlab.Request.$Shape[];
          $unknowns?: Buffer[];
        };
    }

    /**
     * Properties of a Request.
     * @deprecated Use shardlab.Request.$Properties instead.
     */
    interface IRequest extends shardlab.Request.$Properties {
    }

    /** Represents a Request. */
    class Request {

        /**
         * Constructs a new Request.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.Request.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Request tag. */
        tag: number;

        /** Request partition. */
        partition: number;

        /** Request id. */
        id: (shardlab.RequestId|null);

        /** Request policy. */
        policy: (shardlab.WritePolicy|null);

        /** Request get. */
        get: (Buffer|null);

        /** Request put. */
        put: (Buffer|null);

        /** Request remove. */
        remove: (Buffer|null);

        /** Request operate. */
        operate: (shardlab.Operate|null);

        /** Request execute. */
        execute: (shardlab.Execute|null);

        /** Request deliver. */
        deliver: (shardlab.IndexDelivery|null);

        /** Request extension. */
        extension: (shardlab.ExtensionRequest|null);

        /** Request operation. */
        operation?: ("get"|"put"|"remove"|"operate"|"execute"|"deliver"|"extension");

        /**
         * Encodes the specified Request message. Does not implicitly {@link shardlab.Request.verify|verify} messages.
         * @param message Request message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.Request.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Request message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.Request & shardlab.Request.$Shape} Request
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.Request & shardlab.Request.$Shape;
    }

    namespace Request {

        /** Properties of a Request. */
        interface $Properties {

            /** Request tag */
            tag?: number;

            /** Request partition */
            partition?: number;

            /** Request id */
            id?: (shardlab.RequestId.$Properties|null);

            /** Request policy */
            policy?: (shardlab.WritePolicy.$Properties|null);

            /** Request get */
            get?: (Buffer|null);

            /** Request put */
            put?: (Buffer|null);

            /** Request remove */
            remove?: (Buffer|null);

            /** Request operate */
            operate?: (shardlab.Operate.$Properties|null);

            /** Request execute */
            execute?: (shardlab.Execute.$Properties|null);

            /** Request deliver */
            deliver?: (shardlab.IndexDelivery.$Properties|null);

            /** Request extension */
            extension?: (shardlab.ExtensionRequest.$Properties|null);

            /** Request operation */
            operation?: ("get"|"put"|"remove"|"operate"|"execute"|"deliver"|"extension");

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Narrowed shape of a Request. */
        type $Shape = {
          tag?: number;
          partition?: number;
          id?: shardlab.RequestId.$Shape|null;
          policy?: shardlab.WritePolicy.$Shape|null;
          get?: Buffer|null;
          put?: Buffer|null;
          remove?: Buffer|null;
          operate?: shardlab.Operate.$Shape|null;
          execute?: shardlab.Execute.$Shape|null;
          deliver?: shardlab.IndexDelivery.$Shape|null;
          extension?: shardlab.ExtensionRequest.$Shape|null;
          $unknowns?: Buffer[];
        } & (
          ({ operation?: undefined; get?: null; put?: null; remove?: null; operate?: null; execute?: null; deliver?: null; extension?: null }|{ operation?: "get"; get: Buffer; put?: null; remove?: null; operate?: null; execute?: null; deliver?: null; extension?: null }|{ operation?: "put"; get?: null; put: Buffer; remove?: null; operate?: null; execute?: null; deliver?: null; extension?: null }|{ operation?: "remove"; get?: null; put?: null; remove: Buffer; operate?: null; execute?: null; deliver?: null; extension?: null }|{ operation?: "operate"; get?: null; put?: null; remove?: null; operate: shardlab.Operate.$Shape; execute?: null; deliver?: null; extension?: null }|{ operation?: "execute"; get?: null; put?: null; remove?: null; operate?: null; execute: shardlab.Execute.$Shape; deliver?: null; extension?: null }|{ operation?: "deliver"; get?: null; put?: null; remove?: null; operate?: null; execute?: null; deliver: shardlab.IndexDelivery.$Shape; extension?: null }|{ operation?: "extension"; get?: null; put?: null; remove?: null; operate?: null; execute?: null; deliver?: null; extension: shardlab.ExtensionRequest.$Shape })
        );
    }

    /**
     * Properties of an ExtensionRequest.
     * @deprecated Use shardlab.ExtensionRequest.$Properties instead.
     */
    interface IExtensionRequest extends shardlab.ExtensionRequest.$Properties {
    }

    /** Represents an ExtensionRequest. */
    class ExtensionRequest {

        /**
         * Constructs a new ExtensionRequest.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.ExtensionRequest.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** ExtensionRequest name. */
        name: string;

        /** ExtensionRequest body. */
        body: Buffer;

        /** ExtensionRequest writes. */
        writes: boolean;

        /**
         * Encodes the specified ExtensionRequest message. Does not implicitly {@link shardlab.ExtensionRequest.verify|verify} messages.
         * @param message ExtensionRequest message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.ExtensionRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes an ExtensionRequest message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.ExtensionRequest & shardlab.ExtensionRequest.$Shape} ExtensionRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.ExtensionRequest & shardlab.ExtensionRequest.$Shape;
    }

    namespace ExtensionRequest {

        /** Properties of an ExtensionRequest. */
        interface $Properties {

            /** ExtensionRequest name */
            name?: string;

            /** ExtensionRequest body */
            body?: Buffer;

            /** ExtensionRequest writes */
            writes?: boolean;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of an ExtensionRequest. */
        type $Shape = shardlab.ExtensionRequest.$Properties;
    }

    /**
     * Properties of a Responses.
     * @deprecated Use shardlab.Responses.$Properties instead.
     */
    interface IResponses extends shardlab.Responses.$Properties {
    }

    /** Represents a Responses. */
    class Responses {

        /**
         * Constructs a new Responses.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.Responses.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Responses responses. */
        responses: shardlab.Response[];

        /**
         * Encodes the specified Responses message. Does not implicitly {@link shardlab.Responses.verify|verify} messages.
         * @param message Responses message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.Responses.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Responses message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.Responses & shardlab.Responses.$Shape} Responses
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.Responses & shardlab.Responses.$Shape;
    }

    namespace Responses {

        /** Properties of a Responses. */
        interface $Properties {

            /** Responses responses */
            responses?: shardlab.Response.$Properties[];

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a Responses. */
        type $Shape = shardlab.Responses.$Properties;
    }

    /**
     * Properties of a Response.
     * @deprecated Use shardlab.Response.$Properties instead.
     */
    interface IResponse extends shardlab.Response.$Properties {
    }

    /** Represents a Response. */
    class Response {

        /**
         * Constructs a new Response.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.Response.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Response tag. */
        tag: number;

        /** Response failure. */
        failure: (shardlab.Failure|null);

        /** Response write. */
        write: (shardlab.WriteResult|null);

        /** Response row. */
        row: Buffer;

        /** Response lateAtMs. */
        lateAtMs: number;

        /**
         * Encodes the specified Response message. Does not implicitly {@link shardlab.Response.verify|verify} messages.
         * @param message Response message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.Response.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Response message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.Response & shardlab.Response.$Shape} Response
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.Response & shardlab.Response.$Shape;
    }

    namespace Response {

        /** Properties of a Response. */
        interface $Properties {

            /** Response tag */
            tag?: number;

            /** Response failure */
            failure?: (shardlab.Failure.$Properties|null);

            /** Response write */
            write?: (shardlab.WriteResult.$Properties|null);

            /** Response row */
            row?: Buffer;

            /** Response lateAtMs */
            lateAtMs?: number;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a Response. */
        type $Shape = shardlab.Response.$Properties;
    }

    /**
     * Properties of a Failure.
     * @deprecated Use shardlab.Failure.$Properties instead.
     */
    interface IFailure extends shardlab.Failure.$Properties {
    }

    /** Represents a Failure. */
    class Failure {

        /**
         * Constructs a new Failure.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.Failure.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Failure code. */
        code: string;

        /** Failure message. */
        message: string;

        /** Failure inDoubt. */
        inDoubt: boolean;

        /** Failure timeMs. */
        timeMs: number;

        /**
         * Encodes the specified Failure message. Does not implicitly {@link shardlab.Failure.verify|verify} messages.
         * @param message Failure message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.Failure.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Failure message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.Failure & shardlab.Failure.$Shape} Failure
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.Failure & shardlab.Failure.$Shape;
    }

    namespace Failure {

        /** Properties of a Failure. */
        interface $Properties {

            /** Failure code */
            code?: string;

            /** Failure message */
            message?: string;

            /** Failure inDoubt */
            inDoubt?: boolean;

            /** Failure timeMs */
            timeMs?: number;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a Failure. */
        type $Shape = shardlab.Failure.$Properties;
    }

    /**
     * Properties of a ScanTerms.
     * @deprecated Use shardlab.ScanTerms.$Properties instead.
     */
    interface IScanTerms extends shardlab.ScanTerms.$Properties {
    }

    /** Represents a ScanTerms. */
    class ScanTerms {

        /**
         * Constructs a new ScanTerms.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.ScanTerms.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** ScanTerms id. */
        id: string;

        /** ScanTerms revision. */
        revision: number;

        /** ScanTerms rps. */
        rps: number;

        /** ScanTerms priority. */
        priority: number;

        /** ScanTerms aborted. */
        aborted: boolean;

        /**
         * Encodes the specified ScanTerms message. Does not implicitly {@link shardlab.ScanTerms.verify|verify} messages.
         * @param message ScanTerms message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.ScanTerms.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a ScanTerms message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.ScanTerms & shardlab.ScanTerms.$Shape} ScanTerms
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.ScanTerms & shardlab.ScanTerms.$Shape;
    }

    namespace ScanTerms {

        /** Properties of a ScanTerms. */
        interface $Properties {

            /** ScanTerms id */
            id?: string;

            /** ScanTerms revision */
            revision?: number;

            /** ScanTerms rps */
            rps?: number;

            /** ScanTerms priority */
            priority?: number;

            /** ScanTerms aborted */
            aborted?: boolean;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a ScanTerms. */
        type $Shape = shardlab.ScanTerms.$Properties;
    }

    /**
     * Properties of a ScanTicket.
     * @deprecated Use shardlab.ScanTicket.$Properties instead.
     */
    interface IScanTicket extends shardlab.ScanTicket.$Properties {
    }

    /** Represents a ScanTicket. */
    class ScanTicket {

        /**
         * Constructs a new ScanTicket.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.ScanTicket.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** ScanTicket terms. */
        terms: (shardlab.ScanTerms|null);

        /** ScanTicket target. */
        target: string;

        /** ScanTicket waiting. */
        waiting: boolean;

        /**
         * Encodes the specified ScanTicket message. Does not implicitly {@link shardlab.ScanTicket.verify|verify} messages.
         * @param message ScanTicket message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.ScanTicket.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a ScanTicket message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.ScanTicket & shardlab.ScanTicket.$Shape} ScanTicket
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.ScanTicket & shardlab.ScanTicket.$Shape;
    }

    namespace ScanTicket {

        /** Properties of a ScanTicket. */
        interface $Properties {

            /** ScanTicket terms */
            terms?: (shardlab.ScanTerms.$Properties|null);

            /** ScanTicket target */
            target?: string;

            /** ScanTicket waiting */
            waiting?: boolean;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a ScanTicket. */
        type $Shape = shardlab.ScanTicket.$Properties;
    }

    /**
     * Properties of a ListScansRequest.
     * @deprecated Use shardlab.ListScansRequest.$Properties instead.
     */
    interface IListScansRequest extends shardlab.ListScansRequest.$Properties {
    }

    /** Represents a ListScansRequest. */
    class ListScansRequest {

        /**
         * Constructs a new ListScansRequest.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.ListScansRequest.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** ListScansRequest id. */
        id: string;

        /**
         * Encodes the specified ListScansRequest message. Does not implicitly {@link shardlab.ListScansRequest.verify|verify} messages.
         * @param message ListScansRequest message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.ListScansRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a ListScansRequest message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.ListScansRequest & shardlab.ListScansRequest.$Shape} ListScansRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.ListScansRequest & shardlab.ListScansRequest.$Shape;
    }

    namespace ListScansRequest {

        /** Properties of a ListScansRequest. */
        interface $Properties {

            /** ListScansRequest id */
            id?: string;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a ListScansRequest. */
        type $Shape = shardlab.ListScansRequest.$Properties;
    }

    /**
     * Properties of a ScanListing.
     * @deprecated Use shardlab.ScanListing.$Properties instead.
     */
    interface IScanListing extends shardlab.ScanListing.$Properties {
    }

    /** Represents a ScanListing. */
    class ScanListing {

        /**
         * Constructs a new ScanListing.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.ScanListing.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** ScanListing scans. */
        scans: shardlab.ScanEntry[];

        /**
         * Encodes the specified ScanListing message. Does not implicitly {@link shardlab.ScanListing.verify|verify} messages.
         * @param message ScanListing message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.ScanListing.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a ScanListing message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.ScanListing & shardlab.ScanListing.$Shape} ScanListing
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.ScanListing & shardlab.ScanListing.$Shape;
    }

    namespace ScanListing {

        /** Properties of a ScanListing. */
        interface $Properties {

            /** ScanListing scans */
            scans?: shardlab.ScanEntry.$Properties[];

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a ScanListing. */
        type $Shape = shardlab.ScanListing.$Properties;
    }

    /**
     * Properties of a ScanEntry.
     * @deprecated Use shardlab.ScanEntry.$Properties instead.
     */
    interface IScanEntry extends shardlab.ScanEntry.$Properties {
    }

    /** Represents a ScanEntry. */
    class ScanEntry {

        /**
         * Constructs a new ScanEntry.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.ScanEntry.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** ScanEntry terms. */
        terms: (shardlab.ScanTerms|null);

        /** ScanEntry target. */
        target: string;

        /** ScanEntry state. */
        state: string;

        /** ScanEntry workers. */
        workers: number;

        /** ScanEntry records. */
        records: number;

        /** ScanEntry partitionsDone. */
        partitionsDone: number;

        /** ScanEntry elapsedMs. */
        elapsedMs: number;

        /** ScanEntry owner. */
        owner: string;

        /**
         * Encodes the specified ScanEntry message. Does not implicitly {@link shardlab.ScanEntry.verify|verify} messages.
         * @param message ScanEntry message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.ScanEntry.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a ScanEntry message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.ScanEntry & shardlab.ScanEntry.$Shape} ScanEntry
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.ScanEntry & shardlab.ScanEntry.$Shape;
    }

    namespace ScanEntry {

        /** Properties of a ScanEntry. */
        interface $Properties {

            /** ScanEntry terms */
            terms?: (shardlab.ScanTerms.$Properties|null);

            /** ScanEntry target */
            target?: string;

            /** ScanEntry state */
            state?: string;

            /** ScanEntry workers */
            workers?: number;

            /** ScanEntry records */
            records?: number;

            /** ScanEntry partitionsDone */
            partitionsDone?: number;

            /** ScanEntry elapsedMs */
            elapsedMs?: number;

            /** ScanEntry owner */
            owner?: string;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a ScanEntry. */
        type $Shape = shardlab.ScanEntry.$Properties;
    }

    /**
     * Properties of a Batch.
     * @deprecated Use shardlab.Batch.$Properties instead.
     */
    interface IBatch extends shardlab.Batch.$Properties {
    }

    /** Represents a Batch. */
    class Batch {

        /**
         * Constructs a new Batch.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.Batch.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** Batch epoch. */
        epoch: number;

        /** Batch seq. */
        seq: number;

        /** Batch timeMs. */
        timeMs: number;

        /** Batch mutations. */
        mutations: Buffer;

        /**
         * Encodes the specified Batch message. Does not implicitly {@link shardlab.Batch.verify|verify} messages.
         * @param message Batch message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.Batch.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Batch message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.Batch & shardlab.Batch.$Shape} Batch
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.Batch & shardlab.Batch.$Shape;
    }

    namespace Batch {

        /** Properties of a Batch. */
        interface $Properties {

            /** Batch epoch */
            epoch?: number;

            /** Batch seq */
            seq?: number;

            /** Batch timeMs */
            timeMs?: number;

            /** Batch mutations */
            mutations?: Buffer;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a Batch. */
        type $Shape = shardlab.Batch.$Properties;
    }

    /**
     * Properties of a ReplicaState.
     * @deprecated Use shardlab.ReplicaState.$Properties instead.
     */
    interface IReplicaState extends shardlab.ReplicaState.$Properties {
    }

    /** Represents a ReplicaState. */
    class ReplicaState {

        /**
         * Constructs a new ReplicaState.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.ReplicaState.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** ReplicaState fence. */
        fence: number;

        /** ReplicaState complete. */
        complete: boolean;

        /** ReplicaState copyEpoch. */
        copyEpoch: number;

        /** ReplicaState last. */
        last: (shardlab.Batch|null);

        /** ReplicaState commit. */
        commit: (number|null);

        /** ReplicaState assignment. */
        assignment: (shardlab.Assignment|null);

        /**
         * Encodes the specified ReplicaState message. Does not implicitly {@link shardlab.ReplicaState.verify|verify} messages.
         * @param message ReplicaState message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.ReplicaState.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a ReplicaState message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.ReplicaState & shardlab.ReplicaState.$Shape} ReplicaState
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.ReplicaState & shardlab.ReplicaState.$Shape;
    }

    namespace ReplicaState {

        /** Properties of a ReplicaState. */
        interface $Properties {

            /** ReplicaState fence */
            fence?: number;

            /** ReplicaState complete */
            complete?: boolean;

            /** ReplicaState copyEpoch */
            copyEpoch?: number;

            /** ReplicaState last */
            last?: (shardlab.Batch.$Properties|null);

            /** ReplicaState commit */
            commit?: (number|null);

            /** ReplicaState assignment */
            assignment?: (shardlab.Assignment.$Properties|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a ReplicaState. */
        type $Shape = shardlab.ReplicaState.$Properties;
    }

    /**
     * Properties of a ReplicaRequests.
     * @deprecated Use shardlab.ReplicaRequests.$Properties instead.
     */
    interface IReplicaRequests extends shardlab.ReplicaRequests.$Properties {
    }

    /** Represents a ReplicaRequests. */
    class ReplicaRequests {

        /**
         * Constructs a new ReplicaRequests.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.ReplicaRequests.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** ReplicaRequests storageId. */
        storageId: number;

        /** ReplicaRequests requests. */
        requests: shardlab.ReplicaRequest[];

        /**
         * Encodes the specified ReplicaRequests message. Does not implicitly {@link shardlab.ReplicaRequests.verify|verify} messages.
         * @param message ReplicaRequests message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.ReplicaRequests.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a ReplicaRequests message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.ReplicaRequests & shardlab.ReplicaRequests.$Shape} ReplicaRequests
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.ReplicaRequests & shardlab.ReplicaRequests.$Shape;
    }

    namespace ReplicaRequests {

        /** Properties of a ReplicaRequests. */
        interface $Properties {

            /** ReplicaRequests storageId */
            storageId?: number;

            /** ReplicaRequests requests */
            requests?: shardlab.ReplicaRequest.$Properties[];

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a ReplicaRequests. */
        type $Shape = shardlab.ReplicaRequests.$Properties;
    }

    /**
     * Properties of a ReplicaRequest.
     * @deprecated Use shardlab.ReplicaRequest.$Properties instead.
     */
    interface IReplicaRequest extends shardlab.ReplicaRequest.$Properties {
    }

    /** Represents a ReplicaRequest. */
    class ReplicaRequest {

        /**
         * Constructs a new ReplicaRequest.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.ReplicaRequest.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** ReplicaRequest kind. */
        kind: shardlab.ReplicaRequest.Kind;

        /** ReplicaRequest partition. */
        partition: number;

        /** ReplicaRequest epoch. */
        epoch: number;

        /** ReplicaRequest number. */
        number: number;

        /** ReplicaRequest batch. */
        batch: (shardlab.Batch|null);

        /**
         * Encodes the specified ReplicaRequest message. Does not implicitly {@link shardlab.ReplicaRequest.verify|verify} messages.
         * @param message ReplicaRequest message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.ReplicaRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a ReplicaRequest message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.ReplicaRequest & shardlab.ReplicaRequest.$Shape} ReplicaRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.ReplicaRequest & shardlab.ReplicaRequest.$Shape;
    }

    namespace ReplicaRequest {

        /** Properties of a ReplicaRequest. */
        interface $Properties {

            /** ReplicaRequest kind */
            kind?: shardlab.ReplicaRequest.Kind;

            /** ReplicaRequest partition */
            partition?: number;

            /** ReplicaRequest epoch */
            epoch?: number;

            /** ReplicaRequest number */
            number?: number;

            /** ReplicaRequest batch */
            batch?: (shardlab.Batch.$Properties|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a ReplicaRequest. */
        type $Shape = shardlab.ReplicaRequest.$Properties;

        /** Kind enum. */
        enum Kind {

            /** APPEND value */
            APPEND = 0,

            /** CHECK value */
            CHECK = 1,

            /** RECOVER value */
            RECOVER = 2
        }
    }

    /**
     * Properties of a ReplicaReplies.
     * @deprecated Use shardlab.ReplicaReplies.$Properties instead.
     */
    interface IReplicaReplies extends shardlab.ReplicaReplies.$Properties {
    }

    /** Represents a ReplicaReplies. */
    class ReplicaReplies {

        /**
         * Constructs a new ReplicaReplies.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.ReplicaReplies.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** ReplicaReplies replies. */
        replies: shardlab.ReplicaReply[];

        /** ReplicaReplies full. */
        full: boolean;

        /**
         * Encodes the specified ReplicaReplies message. Does not implicitly {@link shardlab.ReplicaReplies.verify|verify} messages.
         * @param message ReplicaReplies message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.ReplicaReplies.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a ReplicaReplies message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.ReplicaReplies & shardlab.ReplicaReplies.$Shape} ReplicaReplies
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.ReplicaReplies & shardlab.ReplicaReplies.$Shape;
    }

    namespace ReplicaReplies {

        /** Properties of a ReplicaReplies. */
        interface $Properties {

            /** ReplicaReplies replies */
            replies?: shardlab.ReplicaReply.$Properties[];

            /** ReplicaReplies full */
            full?: boolean;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a ReplicaReplies. */
        type $Shape = shardlab.ReplicaReplies.$Properties;
    }

    /**
     * Properties of a ReplicaReply.
     * @deprecated Use shardlab.ReplicaReply.$Properties instead.
     */
    interface IReplicaReply extends shardlab.ReplicaReply.$Properties {
    }

    /** Represents a ReplicaReply. */
    class ReplicaReply {

        /**
         * Constructs a new ReplicaReply.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.ReplicaReply.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** ReplicaReply kind. */
        kind: shardlab.ReplicaRequest.Kind;

        /** ReplicaReply partition. */
        partition: number;

        /** ReplicaReply epoch. */
        epoch: number;

        /** ReplicaReply number. */
        number: number;

        /** ReplicaReply last. */
        last: (shardlab.Batch|null);

        /**
         * Encodes the specified ReplicaReply message. Does not implicitly {@link shardlab.ReplicaReply.verify|verify} messages.
         * @param message ReplicaReply message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.ReplicaReply.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a ReplicaReply message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.ReplicaReply & shardlab.ReplicaReply.$Shape} ReplicaReply
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.ReplicaReply & shardlab.ReplicaReply.$Shape;
    }

    namespace ReplicaReply {

        /** Properties of a ReplicaReply. */
        interface $Properties {

            /** ReplicaReply kind */
            kind?: shardlab.ReplicaRequest.Kind;

            /** ReplicaReply partition */
            partition?: number;

            /** ReplicaReply epoch */
            epoch?: number;

            /** ReplicaReply number */
            number?: number;

            /** ReplicaReply last */
            last?: (shardlab.Batch.$Properties|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a ReplicaReply. */
        type $Shape = shardlab.ReplicaReply.$Properties;
    }

    /**
     * Properties of a CopySteps.
     * @deprecated Use shardlab.CopySteps.$Properties instead.
     */
    interface ICopySteps extends shardlab.CopySteps.$Properties {
    }

    /** Represents a CopySteps. */
    class CopySteps {

        /**
         * Constructs a new CopySteps.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.CopySteps.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** CopySteps storageId. */
        storageId: number;

        /** CopySteps steps. */
        steps: shardlab.CopyStep[];

        /**
         * Encodes the specified CopySteps message. Does not implicitly {@link shardlab.CopySteps.verify|verify} messages.
         * @param message CopySteps message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.CopySteps.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a CopySteps message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.CopySteps & shardlab.CopySteps.$Shape} CopySteps
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.CopySteps & shardlab.CopySteps.$Shape;
    }

    namespace CopySteps {

        /** Properties of a CopySteps. */
        interface $Properties {

            /** CopySteps storageId */
            storageId?: number;

            /** CopySteps steps */
            steps?: shardlab.CopyStep.$Properties[];

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a CopySteps. */
        type $Shape = shardlab.CopySteps.$Properties;
    }

    /**
     * Properties of a CopyStep.
     * @deprecated Use shardlab.CopyStep.$Properties instead.
     */
    interface ICopyStep extends shardlab.CopyStep.$Properties {
    }

    /** Represents a CopyStep. */
    class CopyStep {

        /**
         * Constructs a new CopyStep.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.CopyStep.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** CopyStep kind. */
        kind: shardlab.CopyStep.Kind;

        /** CopyStep partition. */
        partition: number;

        /** CopyStep epoch. */
        epoch: number;

        /** CopyStep number. */
        number: number;

        /** CopyStep batch. */
        batch: (shardlab.Batch|null);

        /** CopyStep rows. */
        rows: Buffer;

        /**
         * Encodes the specified CopyStep message. Does not implicitly {@link shardlab.CopyStep.verify|verify} messages.
         * @param message CopyStep message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.CopyStep.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a CopyStep message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.CopyStep & shardlab.CopyStep.$Shape} CopyStep
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.CopyStep & shardlab.CopyStep.$Shape;
    }

    namespace CopyStep {

        /** Properties of a CopyStep. */
        interface $Properties {

            /** CopyStep kind */
            kind?: shardlab.CopyStep.Kind;

            /** CopyStep partition */
            partition?: number;

            /** CopyStep epoch */
            epoch?: number;

            /** CopyStep number */
            number?: number;

            /** CopyStep batch */
            batch?: (shardlab.Batch.$Properties|null);

            /** CopyStep rows */
            rows?: Buffer;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a CopyStep. */
        type $Shape = shardlab.CopyStep.$Properties;

        /** Kind enum. */
        enum Kind {

            /** CHUNK value */
            CHUNK = 0,

            /** BEGIN value */
            BEGIN = 1,

            /** BATCH value */
            BATCH = 2,

            /** END value */
            END = 3
        }
    }

    /**
     * Properties of a CopyReplies.
     * @deprecated Use shardlab.CopyReplies.$Properties instead.
     */
    interface ICopyReplies extends shardlab.CopyReplies.$Properties {
    }

    /** Represents a CopyReplies. */
    class CopyReplies {

        /**
         * Constructs a new CopyReplies.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.CopyReplies.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** CopyReplies replies. */
        replies: shardlab.CopyReply[];

        /**
         * Encodes the specified CopyReplies message. Does not implicitly {@link shardlab.CopyReplies.verify|verify} messages.
         * @param message CopyReplies message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.CopyReplies.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a CopyReplies message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.CopyReplies & shardlab.CopyReplies.$Shape} CopyReplies
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.CopyReplies & shardlab.CopyReplies.$Shape;
    }

    namespace CopyReplies {

        /** Properties of a CopyReplies. */
        interface $Properties {

            /** CopyReplies replies */
            replies?: shardlab.CopyReply.$Properties[];

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a CopyReplies. */
        type $Shape = shardlab.CopyReplies.$Properties;
    }

    /**
     * Properties of a CopyReply.
     * @deprecated Use shardlab.CopyReply.$Properties instead.
     */
    interface ICopyReply extends shardlab.CopyReply.$Properties {
    }

    /** Represents a CopyReply. */
    class CopyReply {

        /**
         * Constructs a new CopyReply.
         * @param [properties] Properties to set
         */
        constructor(properties?: shardlab.CopyReply.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Buffer[];

        /** CopyReply partition. */
        partition: number;

        /** CopyReply epoch. */
        epoch: number;

        /** CopyReply number. */
        number: number;

        /** CopyReply refused. */
        refused: boolean;

        /** CopyReply current. */
        current: boolean;

        /**
         * Encodes the specified CopyReply message. Does not implicitly {@link shardlab.CopyReply.verify|verify} messages.
         * @param message CopyReply message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: shardlab.CopyReply.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a CopyReply message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {shardlab.CopyReply & shardlab.CopyReply.$Shape} CopyReply
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Buffer), length?: number): shardlab.CopyReply & shardlab.CopyReply.$Shape;
    }

    namespace CopyReply {

        /** Properties of a CopyReply. */
        interface $Properties {

            /** CopyReply partition */
            partition?: number;

            /** CopyReply epoch */
            epoch?: number;

            /** CopyReply number */
            number?: number;

            /** CopyReply refused */
            refused?: boolean;

            /** CopyReply current */
            current?: boolean;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Buffer[];
        }

        /** Shape of a CopyReply. */
        type $Shape = shardlab.CopyReply.$Properties;
    }
}
