// Reads text aloud. Only voices on the device are used, since a server's voice fails offline.

// Matches the `voiceURI` of Apple's robotic voices and of its joke voices.
const ROBOTIC = /eloquence|speech\.synthesis\.voice/;

/** Returns the best voice for the language: the device's default, else a natural one of its region. */
function voiceFor(language) {
  const tag = (voice) => voice.lang.replace("_", "-").toLowerCase();
  const all = globalThis.speechSynthesis?.getVoices() ?? [];
  const local = all.filter((voice) => voice.localService && tag(voice).split("-")[0] === language);
  // WebKit marks every voice as the default, which then says nothing.
  const chosen = !all.every((voice) => voice.default) && local.find((voice) => voice.default);
  const natural = local.filter((voice) => !ROBOTIC.test(voice.voiceURI));
  const voices = natural.length ? natural : local;
  // The regions of the device's languages come first, and then the language's main one.
  const locales = [...navigator.languages, String(new Intl.Locale(language).maximize())];
  const wanted = locales.map((locale) => `${language}-${locale.match(/-([a-z]{2})\b/i)?.[1]}`.toLowerCase());
  const regional = wanted.flatMap((locale) => voices.filter((voice) => tag(voice) === locale));
  return chosen || regional[0] || voices[0];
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
