/** The library and its weights are copied into the build as plain files, and fetched when a camera opens. */
import type * as FaceApi from "@vladmandic/face-api";
import libraryUrl from "@vladmandic/face-api/dist/face-api.esm.js?url";
import landmarkSpecs from "@vladmandic/face-api/model/face_landmark_68_tiny_model-weights_manifest.json?url";
import landmarkWeights from "@vladmandic/face-api/model/face_landmark_68_tiny_model.bin?url";
import recogniserSpecs from "@vladmandic/face-api/model/face_recognition_model-weights_manifest.json?url";
import recogniserWeights from "@vladmandic/face-api/model/face_recognition_model.bin?url";
import detectorSpecs from "@vladmandic/face-api/model/tiny_face_detector_model-weights_manifest.json?url&no-inline";
import detectorWeights from "@vladmandic/face-api/model/tiny_face_detector_model.bin?url";
import { DETECTOR } from "./face";

/** The package's types leave out TensorFlow's choice of backend. */
type Library = typeof FaceApi & { tf: { setBackend(name: string): Promise<boolean> } };
type Network = Pick<FaceApi.NeuralNetwork<unknown>, "isLoaded" | "loadFromWeightMap">;
type Specs = Parameters<Library["tf"]["io"]["decodeWeights"]>[1];

export interface Face {
  score: number;
  descriptor?: number[];
}

async function download(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return response;
}

async function loadNetwork(
  { tf }: Library,
  network: Network,
  specsUrl: string,
  weightsUrl: string,
): Promise<void> {
  if (network.isLoaded) return;
  const [specs, weights] = await Promise.all([download(specsUrl), download(weightsUrl)]);
  const groups = (await specs.json()) as { weights: Specs }[];
  network.loadFromWeightMap(
    tf.io.decodeWeights(
      await weights.arrayBuffer(),
      groups.flatMap((group) => group.weights),
    ),
  );
}

/** Never WebAssembly, which the content security policy forbids. WebGL in software is slower than plain script. */
async function chooseBackend({ tf }: Library): Promise<void> {
  const hasGpu = document.createElement("canvas").getContext("webgl", { failIfMajorPerformanceCaveat: true });
  if (!hasGpu || !(await tf.setBackend("webgl"))) await tf.setBackend("cpu");
}

/** Gives a function that finds the clearest face in a picture. Describing a face needs 6.5 MB more. */
export async function loadDetector(
  describes: boolean,
): Promise<(picture: HTMLCanvasElement) => Promise<Face | undefined>> {
  const library = (await import(/* @vite-ignore */ libraryUrl)) as Library;
  const { nets } = library;
  if (!nets.tinyFaceDetector.isLoaded) await chooseBackend(library);
  await Promise.all([
    loadNetwork(library, nets.tinyFaceDetector, detectorSpecs, detectorWeights),
    describes && loadNetwork(library, nets.faceLandmark68TinyNet, landmarkSpecs, landmarkWeights),
    describes && loadNetwork(library, nets.faceRecognitionNet, recogniserSpecs, recogniserWeights),
  ]);
  return async (picture) => {
    const search = library.detectSingleFace(picture, new library.TinyFaceDetectorOptions(DETECTOR));
    if (!describes) {
      const found = await search.run();
      return found && { score: found.score };
    }
    const found = await search.withFaceLandmarks(true).withFaceDescriptor().run();
    return found && { score: found.detection.score, descriptor: [...found.descriptor] };
  };
}
