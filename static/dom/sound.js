// Synthesises the game's sounds with Web Audio, and plays each with a matching vibration.
import { afterPaint } from "./idle.js";

let speaker, output; // The live AudioContext, and the node that all current sounds play through.
let firstWoken; // When a sound first asked the live context to run.
let context, noise; // The offline context that is rendering a sound, and a second of white noise.
const recordings = new Map(); // Maps a sound's name to the promise of its AudioBuffer.
let lastSoundTimer;
const buzzes = new Set(); // The timers of vibrations that have not started.

/** Schedules filtered noise: a knock if it is short, a swish if it swells and sweeps. Times are seconds. */
function burst(at, { pitch, sweep = pitch, sharpness = 1, swell = 0.001, length, volume }) {
  const source = new AudioBufferSourceNode(context, { buffer: noise });
  const filter = new BiquadFilterNode(context, { type: "bandpass", Q: sharpness });
  filter.frequency.setValueAtTime(pitch, at);
  filter.frequency.exponentialRampToValueAtTime(sweep, at + length);
  source.connect(filter).connect(envelope(at, swell, length, volume));
  source.start(at, Math.random() / 2, length);
}

function tone(at, { pitch, sweep = pitch, type = "sine", length, volume }) {
  const source = new OscillatorNode(context, { type });
  source.frequency.setValueAtTime(pitch, at);
  source.frequency.exponentialRampToValueAtTime(sweep, at + length);
  source.connect(envelope(at, 0.004, length, volume));
  source.start(at);
  source.stop(at + length);
}

function envelope(at, swell, length, volume) {
  const node = new GainNode(context, { gain: 0 });
  node.gain.setValueAtTime(0, at);
  node.gain.linearRampToValueAtTime(volume, at + swell);
  node.gain.exponentialRampToValueAtTime(0.001, at + length);
  node.connect(context.destination);
  return node;
}

/** Schedules the sound of a die that hits the table: a hard click over a dull knock. */
function clack(at, force) {
  const pitch = 1900 + Math.random() * 1900;
  burst(at, { pitch, sharpness: 7, length: 0.045, volume: 1.7 * force });
  burst(at, { pitch: pitch / 3.3, sharpness: 3, length: 0.06, volume: 1.1 * force });
  tone(at, { pitch: 190, sweep: 110, length: 0.06, volume: 0.12 * force });
}

function chime(at, pitch, length, volume = 0.16) {
  tone(at, { pitch, type: "triangle", length, volume });
  tone(at, { pitch: pitch * 2, length: length / 2, volume: volume / 3 });
}

const SOUNDS = {
  // A rattle in the hand, then five dice that bounce in time with their animation.
  dice(at) {
    for (let die = 0; die < 5; die++) {
      clack(at + Math.random() * 0.12, 0.25);
      const late = die * 0.024;
      for (const [time, force] of [[0.22, 1], [0.44, 0.55], [0.56, 0.3], [0.63, 0.14]]) {
        clack(at + late + time + Math.random() * 0.015, force);
      }
    }
  },
  hold: (at) => clack(at, 0.8),
  pick: (at) => burst(at, { pitch: 2400, sweep: 4800, swell: 0.02, length: 0.09, volume: 0.25 }),
  place(at) {
    burst(at, { pitch: 3000, sweep: 900, swell: 0.06, length: 0.14, volume: 0.25 });
    tone(at + 0.08, { pitch: 240, sweep: 90, length: 0.11, volume: 0.35 });
  },
  flip(at) {
    burst(at, { pitch: 900, sweep: 4200, swell: 0.08, length: 0.17, volume: 0.25 });
    burst(at + 0.14, { pitch: 1800, length: 0.05, volume: 0.5 });
  },
  score(at) {
    chime(at, 784, 0.25);
    chime(at + 0.09, 1175, 0.5);
  },
  win(at) {
    const tune = [[0, 392], [0.13, 523], [0.26, 659], [0.39, 784], [0.65, 659]];
    for (const [time, pitch] of tune) chime(at + time, pitch, 0.4, 0.2);
    for (const pitch of [262, 523, 659, 784, 1047]) chime(at + 0.8, pitch, 1.5, 0.11);
  },
};

// Each pattern alternates milliseconds of vibration and of pause.
const VIBRATIONS = {
  dice: [8, 210, 30, 190, 18, 100, 10],
  hold: [10],
  pick: [6],
  place: [18],
  flip: [10],
  score: [12, 70, 18],
  win: [40, 90, 40, 90, 40, 90, 60, 350, 220],
};

// The length of each sound that is longer than 0.3 seconds.
const SECONDS = { win: 2.4, dice: 1, score: 0.7 };
const RATE = 44_100;
// How long an audio output may take to start, in milliseconds.
const START_TIME = 1000;

/** Renders a sound into a buffer. A throw takes about 200 audio nodes, too many to build at each play. */
function render(name) {
  context = new OfflineAudioContext(1, RATE * (SECONDS[name] ?? 0.3), RATE);
  if (!noise) {
    noise = context.createBuffer(1, RATE, RATE);
    const samples = noise.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  }
  SOUNDS[name](0.005);
  return context.startRendering();
}

function recording(name) {
  if (!recordings.has(name)) recordings.set(name, afterPaint().then(() => render(name)));
  return recordings.get(name);
}

/** Opens the audio output and renders the dice ahead of the first throw, since both are slow. */
export async function warmUpAudio() {
  if (speaker || document.hidden) return;
  speaker = new AudioContext();
  await recording("dice");
}

/** Starts the audio output, and returns a promise that may never settle. Safari needs a tap for it. */
function wake() {
  // After a call or another app's audio, iOS may never resume a context, whereas a new one runs.
  const isStuck = speaker?.state !== "running" && performance.now() - firstWoken > START_TIME;
  if (isStuck || speaker?.state === "interrupted") closeSpeaker();
  speaker ??= new AudioContext();
  firstWoken ??= performance.now();
  return speaker.state === "running" ? Promise.resolve() : speaker.resume();
}

function closeSpeaker() {
  speaker?.close().catch(() => {});
  speaker = output = firstWoken = undefined;
}

// A context that iOS has silenced in the background can still claim to be running, so none is kept.
// The next tap opens another even if it makes no sound, for the sake of a computer player's moves.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden || !speaker) return;
  closeSpeaker();
  addEventListener("click", () => wake().catch(() => {}), { once: true, capture: true });
});

async function sound(name, delaySeconds) {
  const asked = performance.now();
  // Safari starts audio only during a tap, so this comes before the first `await`.
  const running = wake();
  output ??= speaker.createDynamicsCompressor();
  const wanted = output;
  const [buffer] = await Promise.all([recording(name), running]);
  // Audio can stay suspended until some later tap, and by then this sound is out of date.
  const wait = delaySeconds - (performance.now() - asked) / 1000;
  if (output !== wanted || speaker.state !== "running" || wait < -0.5) return;
  // A random speed keeps repeated noises from sounding alike. Tunes keep their pitch.
  const playbackRate = name === "win" || name === "score" ? 1 : 0.94 + Math.random() * 0.12;
  const source = new AudioBufferSourceNode(speaker, { buffer, playbackRate });
  source.connect(output).connect(speaker.destination);
  source.start(speaker.currentTime + Math.max(wait, 0));
}

/** Plays one of `SOUNDS`. The delay lines the sound up with an animation. */
export function play(name, delaySeconds = 0) {
  if (!delaySeconds || !matchMedia("(prefers-reduced-motion: reduce)").matches) return start(name, delaySeconds);
  // With reduced motion a reveal ends at once, so only its last sound is played, without delay.
  if (name === "flip") return;
  clearTimeout(lastSoundTimer);
  lastSoundTimer = setTimeout(start, 0, name, 0);
}

function start(name, delaySeconds) {
  // Before the first tap a browser refuses sound and vibration, and logs a warning.
  if (!Object.hasOwn(SOUNDS, name) || navigator.userActivation?.hasBeenActive === false) return;
  // The game also plays without sound, so missing audio is no error.
  if (!document.hidden) sound(name, delaySeconds).catch(() => {});
  const buzz = setTimeout(() => {
    buzzes.delete(buzz);
    navigator.vibrate?.(VIBRATIONS[name]);
  }, delaySeconds * 1000);
  buzzes.add(buzz);
}

/** Stops all sounds and vibrations, including those that are scheduled. */
export function stopSounds() {
  output?.disconnect();
  output = undefined;
  buzzes.forEach(clearTimeout);
  buzzes.clear();
  if (speaker) navigator.vibrate?.(0);
}
