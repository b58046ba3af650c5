const CHUNK_TIMEOUT_MS = 120_000;

class ChunkLoadError extends Error {
  override name = "ChunkLoadError";
}

/** Waits for a part of the script that is loaded on demand, but not for ever. */
export function loadChunk<Module>(loading: Promise<Module>): Promise<Module> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new ChunkLoadError("A script did not arrive in time.")),
      CHUNK_TIMEOUT_MS,
    );
    void loading
      .then(resolve, (cause: unknown) => reject(new ChunkLoadError("A script failed to load.", { cause })))
      .finally(() => clearTimeout(timer));
  });
}
