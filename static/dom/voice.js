// Reads aloud, with a voice on the device: one on a server would fall silent on a train.

/** The device's own choice if it can be, else a voice of the player's region, else any. */
function voiceFor(language) {
  const tag = (voice) => voice.lang.replace("_", "-").toLowerCase();
  const local = (globalThis.speechSynthesis?.getVoices() ?? [])
    .filter((voice) => voice.localService && tag(voice).split("-")[0] === language);
  const regions = navigator.languages.map((region) => region.toLowerCase());
  return local.find((voice) => voice.default) ?? local.find((voice) => regions.includes(tag(voice))) ?? local[0];
}

/** Resolves once there is a voice. Browsers list theirs some time after they are first asked. */
export function found(language) {
  return new Promise(function look(resolve) {
    if (voiceFor(language)) resolve();
    else globalThis.speechSynthesis?.addEventListener?.("voiceschanged", () => look(resolve), { once: true });
  });
}

export function speak(text, language) {
  const voice = voiceFor(language);
  if (!voice) return;
  const words = new SpeechSynthesisUtterance(text);
  speechSynthesis.speak(Object.assign(words, { voice, lang: voice.lang.replace("_", "-"), rate: 0.95 }));
}

export function hush() {
  speechSynthesis.cancel();
}
