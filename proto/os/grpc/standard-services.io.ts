import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type {
  Metadata,
  MethodDefinition,
  Server,
  ServerWritableStream,
  ServiceDefinition,
  StatusObject,
  UntypedServiceImplementation,
} from '@grpc/grpc-js';
import type { MessageTypeDefinition, PackageDefinition } from '@grpc/proto-loader';

const require = createRequire(import.meta.url);

const KINDS_BY_PATH = {
  '/grpc.health.v1.Health/Check': 'unary',
  '/grpc.health.v1.Health/List': 'unary',
  '/grpc.health.v1.Health/Watch': 'serverStream',
  '/grpc.reflection.v1.ServerReflection/ServerReflectionInfo': 'bidi',
  '/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo': 'bidi',
};

interface StandardMethod extends MethodDefinition<unknown, unknown> {
  handle(...parameters: unknown[]): void;
}

/**
 * Adds gRPC health and reflection. Their libraries parse .proto files as they load, which would
 * slow every start, so they are loaded by the first call that needs them.
 */
export function addStandardServices(
  server: Server,
  services: readonly string[],
  refusalOf: (path: string, metadata: Metadata) => StatusObject | undefined,
): void {
  let methods: Record<string, StandardMethod> | undefined;
  for (const [path, kind] of Object.entries(KINDS_BY_PATH)) {
    const loaded = (): StandardMethod => {
      methods ??= loadMethods(services);
      return methods[path];
    };
    server.register(
      path,
      (call: ServerWritableStream<unknown, unknown>, answer?: (refusal: StatusObject) => void) => {
        const refusal = refusalOf(path, call.metadata);
        if (!refusal) loaded().handle(call, answer);
        else if (answer) answer(refusal);
        else call.emit('error', refusal);
      },
      (response) => loaded().responseSerialize(response),
      (bytes) => loaded().requestDeserialize(bytes),
      kind,
    );
  }
}

function loadMethods(services: readonly string[]): Record<string, StandardMethod> {
  const health: typeof import('grpc-health-check') = require('grpc-health-check');
  const reflection: typeof import('@grpc/reflection') = require('@grpc/reflection');
  const loader: typeof import('@grpc/proto-loader') = require('@grpc/proto-loader');

  const methods: Record<string, StandardMethod> = {};
  const collector = {
    addService(service: ServiceDefinition, handlers: UntypedServiceImplementation): void {
      for (const [name, method] of Object.entries(service)) {
        const handle = handlers[name] ?? handlers[name.toLowerCase()];
        methods[method.path] = { ...method, handle } as StandardMethod;
      }
    },
  };
  const serving = Object.fromEntries(['', ...services].map((name) => [name, 'SERVING' as const]));
  new health.HealthImplementation(serving).addToServer(collector);

  const folder = join(dirname(require.resolve('#package/package.json')), 'proto');
  const files = readdirSync(folder).filter((name) => name.endsWith('.proto'));
  const contract = loader.loadSync([...files, health.protoPath], {
    includeDirs: [folder],
    keepCase: true,
  });
  conformDescriptors(contract);
  const listed = [...services, 'grpc.health.v1.Health'];
  new reflection.ReflectionService(contract, { services: listed }).addToServer(collector);
  return methods;
}

interface MessageDescriptor {
  name: string;
  field: { name: string; jsonName: string; typeName: string }[];
  nestedType: MessageDescriptor[];
  options?: { mapEntry?: boolean };
}

/**
 * proto-loader's descriptors differ from protoc's in two ways that grpcurl notices: fields have no
 * JSON names, and the entry type of a map `a_b` is not called `ABEntry`.
 */
function conformDescriptors(contract: PackageDefinition): void {
  const { FileDescriptorProto } = require('protobufjs/ext/descriptor.js');
  const conform = (message: MessageDescriptor): void => {
    for (const field of message.field) {
      field.jsonName = field.name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
      const entry = message.nestedType.find(({ name }) => name === field.typeName);
      if (entry?.options?.mapEntry) {
        entry.name = `${field.jsonName.replace(/^./, (letter) => letter.toUpperCase())}Entry`;
        field.typeName = entry.name;
      }
    }
    message.nestedType.forEach(conform);
  };
  // Every type shares one list of files.
  const { fileDescriptorProtos: files } = contract['shardlab.Empty'] as MessageTypeDefinition<
    object,
    object
  >;
  for (const [index, bytes] of files.entries()) {
    const file = FileDescriptorProto.decode(bytes);
    file.messageType.forEach(conform);
    files[index] = FileDescriptorProto.encode(file).finish();
  }
}
