// What Emscripten makes of exports.cc. Only the type checker reads this.

export interface Instance {
  HEAPU8: Uint8Array;
  onProgress(share: number): void;
  _quadrille_input(size: number): number;
  _quadrille_answer(form: number, size: number, seconds: number): number;
  _quadrille_output(): number;
  _quadrille_output_size(): number;
}

export default function start(hooks: {
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): object;
}): Promise<Instance>;
