// Reads text aloud. Only voices on the device are used, since a server's voice fails offline.

/** Returns a voice for the language: the device's default, else one of the player's region, else any. */
function voiceFor(language) {
  const tag = (voice) => voice.lang.replace("_", "-").toLowerCase();
  const local = (globalThis.speechSynthesis?.getVoices() ?? [])
    .filter((voice) => voice.localService && tag(voice).split("-")[0] === language);
  const regions = navigator.languages.map((region) => region.toLowerCase());
  return local.find((voice) => voice.default) ?? local.find((voice) => regions.includes(tag(voice))) ?? local[0];
}

/** Resolves to true once the language has a voice. A browser lists its voices with a delay. */
export function whenAvailable(language) {
  return new Promise(function look(resolve) {
    if (voiceFor(language)) resolve(true);
    else globalThis.speechSynthesis?.addEventListener?.("voiceschanged", () => look(resolve), { once: true });
  });
}

export function speak(text, language) {
  const voice = voiceFor(language);
  if (!voice) return;
  const words = new SpeechSynthesisUtterance(text);
  speechSynthesis.speak(Object.assign(words, { voice, lang: voice.lang.replace("_", "-"), rate: 0.95 }));
}

export function stop() {
  speechSynthesis.cancel();
}
