// What the page says before the program, which has the catalogues, has started.

const texts = {
  en: {
    loading: "Loading…",
    refused:
      "This browser does not let Parlor store anything, and without that it cannot start. Allow cookies and site data " +
      "for this site, or leave the private window.",
    insecure: "Parlor needs a secure address, one that starts with https.",
    failed: "Parlor could not start. Check the connection and that the browser is up to date, and reload the page.",
    crashed: "Parlor has stopped. Your moves are stored: reload the page to go on.",
  },
  de: {
    loading: "Wird geladen…",
    refused:
      "Dieser Browser lässt Parlor nichts speichern, und so kann es nicht starten. Erlaube Cookies und Websitedaten " +
      "für diese Seite, oder verlasse das private Fenster.",
    insecure: "Parlor braucht eine sichere Adresse, die mit https beginnt.",
    failed: "Parlor konnte nicht starten. Prüfe die Verbindung und ob der Browser aktuell ist, und lade die Seite neu.",
    crashed: "Parlor wurde beendet. Deine Züge sind gespeichert: Lade die Seite neu, um weiterzuspielen.",
  },
  es: {
    loading: "Cargando…",
    refused:
      "Este navegador no deja que Parlor guarde nada, y así no puede arrancar. Permite las cookies y los datos de " +
      "este sitio, o sal de la ventana privada.",
    insecure: "Parlor necesita una dirección segura, que empiece por https.",
    failed: "Parlor no ha podido arrancar. Comprueba la conexión y que el navegador esté al día, y recarga la página.",
    crashed: "Parlor se ha detenido. Tus jugadas están guardadas: recarga la página para seguir.",
  },
};

/** @typedef {keyof typeof texts.en} TextKey */

export const language = /** @type {keyof typeof texts} */ (
  navigator.languages.map((tag) => tag.slice(0, 2)).find((key) => key in texts) ?? "en"
);

/** @param {TextKey} key */
export function say(key) {
  return texts[language][key];
}
