// The part of Emscripten's module that the page uses, and the globals of an audio worklet.

interface FileStream {
  fd: number;
  node: unknown;
  position: number;
}

interface MemoryFiles {
  analyzePath(path: string): { object: unknown };
  chdir(path: string): void;
  close(stream: FileStream): void;
  cwd(): string;
  ftruncate(descriptor: number, size: number): void;
  mkdir(path: string): void;
  mkdirTree(path: string): void;
  open(path: string, flags: string): FileStream;
  read(stream: FileStream, bytes: Uint8Array, offset: number, length: number, position: number): number;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  stat(path: string): { size: number };
  unlink(path: string): void;
  write(stream: FileStream, bytes: Uint8Array, offset: number, length: number, position?: number): number;
  writeFile(path: string, bytes: Uint8Array): void;
}

interface Program {
  ENV: Record<string, string>;
  FS: MemoryFiles;
  wasmMemory: WebAssembly.Memory;
  /** It is there once the program has started. */
  sendEvent?(name: string, text: string): void;
  qtClipboardPasteTo?(event: ClipboardEvent): void;
}

declare function startParlor(program: Program): Promise<Program>;

declare class AudioWorkletProcessor {}
declare function registerProcessor(name: string, processor: new (options: any) => AudioWorkletProcessor): void;
